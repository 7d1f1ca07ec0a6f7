package class_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/scene"
)

func TestHeadsAreAtTheEndThatHasThem(t *testing.T) {
	type head struct {
		at, bare string
		corners  int
		filled   bool
	}
	for arrow, want := range map[string]head{
		"<|--": {"A", "B", 3, false}, "..|>": {"B", "A", 3, false},
		"*--": {"A", "B", 4, true}, "--*": {"B", "A", 4, true},
		"o--": {"A", "B", 4, false}, "-->": {"B", "A", 3, false},
	} {
		p := diagramtest.Draw(t, "classDiagram\nA "+arrow+" B")
		marks := p.MarksAt("A->B", want.at)
		if len(marks) != 1 || len(p.MarksAt("A->B", want.bare)) != 0 {
			t.Fatalf("%s: the head is not at %s alone", arrow, want.at)
		}
		if len(marks[0].Points) != want.corners || marks[0].Style.Fill != scene.None != want.filled {
			t.Errorf("%s: the head is %+v", arrow, marks[0])
		}
		if dashed := p.Find("edge", "A->B").Shapes()[0].Style.Dash[0] > 0; dashed != strings.Contains(arrow, "..") {
			t.Errorf("%s: dashed is %v", arrow, dashed)
		}
	}
}

func TestCardinalitiesAreBesideTheirEnds(t *testing.T) {
	texts := diagramtest.Draw(t, `classDiagram`+"\n"+`A "one" --> "many" B`).Find("edgeLabel", "A->B").Texts()
	if texts[0].String() != "one" || texts[1].String() != "many" || texts[0].At.Y >= texts[1].At.Y {
		t.Errorf("got %v and %v", texts[0], texts[1])
	}
}

func TestCompartments(t *testing.T) {
	box := diagramtest.Draw(t, "classDiagram\nclass A~T~ {\n+run()*\n<<service>>\n-__count__ List<b>$\n}").Find("node", "A")
	if got := box.Text(); got != "«service»\nA<T>\n-__count__ List<b>\n+run()" {
		t.Fatalf("got %q", got)
	}
	lines := box.Texts()
	if !slices.IsSortedFunc(lines, func(a, b *scene.Text) int { return int(a.At.Y - b.At.Y) }) ||
		lines[2].Runs[0].Face != scene.Underline || lines[3].Runs[0].Face != scene.Italic {
		t.Errorf("got %v and %v", lines[2].Runs, lines[3].Runs)
	}
}

func TestConfiguration(t *testing.T) {
	const body = "classDiagram\nnamespace a.b {\nclass C\n}"
	usual := diagramtest.Draw(t, body)
	other := diagramtest.Draw(t, "---\nconfig:\n  class:\n    hideEmptyMembersBox: true\n    hierarchicalNamespaces: false\n---\n"+body)
	if len(usual.All("cluster")) != 2 || len(other.All("cluster")) != 1 || other.Find("cluster", "a.b").Text() != "a.b" {
		t.Error("hierarchicalNamespaces is not obeyed")
	}
	if other.Find("node", "C").Bounds().H >= usual.Find("node", "C").Bounds().H {
		t.Error("hideEmptyMembersBox is not obeyed")
	}
}

func TestAnyModelIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source, words := "classDiagram\nnamespace N {\nclass A\nclass B\n}\n", []string{}
		id, arrow := rapid.SampledFrom([]string{"A", "B", "C", "D", "E"}), rapid.SampledFrom([]string{"<|--", `"1" *-- "0..*"`, "..>", "--()", `o-- "many"`})
		for _, text := range rapid.SliceOfN(diagramtest.Phrase(), 1, 10).Draw(t, "texts") {
			form := rapid.SampledFrom([]string{"%s %s %s : %s\n", "%s %s %s : %s\n", "%s : +%[4]s()\n", "note for %s \"%[4]s\"\n"}).Draw(t, "form")
			source += fmt.Sprintf(form, id.Draw(t, "from"), arrow.Draw(t, "arrow"), id.Draw(t, "to"), text)
			words = append(words, text)
		}
		p := diagramtest.Draw(t, source)
		p.Shows(words...)
		p.CheckClean()
		p.CheckApart()
	})
}

func TestCardinalityKeepsOffTheArrowhead(t *testing.T) {
	p := diagramtest.Draw(t, "classDiagram\nA --> \"*\" B")
	head, count := p.MarksAt("A->B", "B")[0].Bounds(), p.Find("edgeLabel", "A->B").Bounds()
	if head.Grow(5, 0).Overlaps(count) {
		t.Errorf("the head is at %v and the count at %v", head, count)
	}
}

func TestWrappedMemberIsIndented(t *testing.T) {
	p := diagramtest.Draw(t, "classDiagram\nA : +send(recipient, subject, attachments, priority, retries, deadline, callback, context)")
	box, lines := p.Find("node", "A").Box(), p.Find("node", "A").Texts()[1:]
	if len(lines) != 2 || lines[1].At.X < lines[0].At.X+10 || !box.Encloses(lines[1].Bounds()) {
		t.Errorf("got %d lines, the first at %v and the last at %v", len(lines), lines[0].At, lines[len(lines)-1].At)
	}
}

func TestClassesOfOneKindShareAColour(t *testing.T) {
	p := diagramtest.Draw(t, "classDiagram\nclass A\nclass B\nclass C\nclass D\n<<interface>> A\n<<enum>> B\n<<Interface>> C")
	border := func(id string) scene.Paint { return p.Find("node", id).Shapes()[0].Style.Stroke }
	got := [...]scene.Paint{border("A"), border("B"), border("C"), border("D")}
	if got != [...]scene.Paint{scene.Series(1), scene.Series(2), scene.Series(1), scene.NodeStroke} {
		t.Errorf("the borders are %v", got)
	}
}

func TestTheLinesOfANoteStartTogether(t *testing.T) {
	lines := diagramtest.Draw(t, "classDiagram\nnote \"- a long first point<br>- short\"").Find("node", "note1").Texts()
	if a, b := lines[0].Bounds(), lines[1].Bounds(); a.X != b.X {
		t.Errorf("the lines are at %v and %v", a, b)
	}
}
