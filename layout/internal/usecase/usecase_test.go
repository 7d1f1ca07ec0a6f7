package usecase_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/scene"
)

func TestNotation(t *testing.T) {
	p := diagramtest.Draw(t, `usecase-beta
actor Guest <<Person>>, Member
systemBoundary desk@{ type: package }
  Book
end
json Bill@{ "total": 30 }
note for Book "By card"
Guest --> Book
Member --|> Guest
Book ..> : include Pay`)
	p.CheckClean()
	p.Shows("«Person»", "«include»", "total", "30", "card")
	guest, desk := p.Find("node", "Guest").Bounds(), p.Find("cluster", "desk").Bounds()
	if guest.Right() > desk.X || !desk.Encloses(p.Find("node", "Book").Bounds()) {
		t.Errorf("the actor is at %v and the boundary at %v", guest, desk)
	}
	if head := p.Find("edge", "Member->Guest").Shapes()[1]; head.Style.Fill != scene.None || !head.Bounds().Overlaps(guest.Grow(4, 4)) {
		t.Errorf("a generalization needs a hollow head at the general actor; got %+v", head)
	}
	if p.Find("edge", "Book->Pay").Shapes()[0].Style.Dash[0] == 0 {
		t.Error("an include is not dashed")
	}
}

func TestAnyDiagramIsCleanAndShowsItsWords(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source := []string{"usecase-beta"}
		var words []string
		for i := range rapid.IntRange(1, 6).Draw(t, "elements") {
			text := diagramtest.Phrase().Draw(t, "text")
			words = append(words, strings.Fields(text)...)
			form := rapid.SampledFrom([]string{`actor n%d("%s")`, `n%d["%s"]`, `n%d("%s")@{ business: true }`, `json n%d@{ "k": "%s" }`})
			source = append(source, fmt.Sprintf(form.Draw(t, "form"), i, text), fmt.Sprintf("n%d --> n%d", rapid.IntRange(0, i).Draw(t, "from"), i))
		}
		p := diagramtest.Draw(t, strings.Join(source, "\n"))
		p.CheckClean()
		p.Shows(words...)
	})
}

func TestAssociationsFanOutInStraightLines(t *testing.T) {
	p := diagramtest.Draw(t, "usecase-beta\ndirection LR\nactor A\nA --> U1\nA --> U2\nA --> U3")
	previous := -1e9
	for _, id := range []string{"U1", "U2", "U3"} {
		line := p.Find("edge", "A->"+id).Shapes()[0].Points
		if len(line) != 2 || line[0].Y <= previous {
			t.Errorf("the line to %s is %v, after one that starts at y=%v", id, line, previous)
		}
		previous = line[0].Y
	}
}

func TestAStraightLineCrossesNoOtherElement(t *testing.T) {
	p := diagramtest.Draw(t, "usecase-beta\ndirection LR\nactor A\nA --> U1\nU1 --> U2\nA --> U2")
	between, line := p.Find("node", "U1").Box(), p.Find("edge", "A->U2").Shapes()[0].Points
	for i := range len(line) - 1 {
		for step := range 50 {
			if at := line[i].Lerp(line[i+1], float64(step)/50); between.Contains(at) {
				t.Fatalf("the line passes through U1 at %v", at)
			}
		}
	}
}

func TestActorsStandInLine(t *testing.T) {
	p := diagramtest.Draw(t, "usecase-beta\ndirection LR\nactor Al\nactor Administrator\nAl --> Read\nAdministrator --> Edit")
	if a, b := p.Find("node", "Al").Box(), p.Find("node", "Administrator").Box(); a.Center().X != b.Center().X {
		t.Errorf("the actors are at %v and %v", a, b)
	}
}
