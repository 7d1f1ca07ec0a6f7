package er_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// foot reads a marker as a person does: a ring means that there may be none, and
// strokes that fan out onto the entity mean that there may be many.
func foot(mark *scene.Shape, entity geom.Rect) (optional, many bool) {
	touching := 0
	for _, p := range mark.Points {
		if entity.Grow(1, 1).Contains(p) {
			touching++
		}
	}
	return slices.Contains(mark.Verbs, geom.Cubic), touching >= 2
}

func TestEachEndHasItsOwnFoot(t *testing.T) {
	for _, left := range []string{"||", "|o", "}|", "}o"} {
		for _, right := range []string{"||", "o|", "|{", "o{"} {
			p := diagramtest.Draw(t, "erDiagram\nA "+left+"--"+right+" B : has")
			for id, typed := range map[string]string{"A": left, "B": right} {
				optional, many := foot(p.MarksAt("A->B", id)[0], p.Find("node", id).Bounds())
				if optional != strings.Contains(typed, "o") || many != strings.ContainsAny(typed, "{}") {
					t.Errorf("%s--%s: at %s optional is %v and many is %v", left, right, id, optional, many)
				}
			}
		}
	}
}

func TestOnlyNonIdentifyingLinesAreDashed(t *testing.T) {
	p := diagramtest.Draw(t, "erDiagram\nA ||--|| B : x\nA ||..|| C : y")
	if p.Find("edge", "A->B").Shapes()[0].Style.Dash[0] != 0 || p.Find("edge", "A->C").Shapes()[0].Style.Dash[0] == 0 {
		t.Error("the wrong line is dashed")
	}
}

func TestAttributesStandInColumns(t *testing.T) {
	box := diagramtest.Draw(t, "erDiagram\nA {\nint _id_ PK\ntimestamp **seen** \"last\"\n}").Find("node", "A")
	if got := box.Text(); got != "A\nint\n_id_\nPK\ntimestamp\nseen\nlast" {
		t.Fatalf("got %q", got)
	}
	if texts := box.Texts(); texts[2].At.X != texts[5].At.X || texts[6].At.X <= texts[3].Bounds().Right() {
		t.Errorf("the columns are ragged: %v", texts)
	}
}

func TestAnySchemaIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source, words := "erDiagram\nsubgraph S\nA\nB\nend\n", []string{}
		id := rapid.SampledFrom([]string{"A", "B", "C", "D", "E"})
		for _, text := range rapid.SliceOfN(diagramtest.Phrase(), 1, 10).Draw(t, "texts") {
			form := rapid.SampledFrom([]string{"%s ||--o{ %s : %q\n", "%s }o..|{ %s : %q\n", "%s {\nint %s FK %q\n}\n"}).Draw(t, "form")
			source += fmt.Sprintf(form, id.Draw(t, "from"), id.Draw(t, "to"), text)
			words = append(words, text)
		}
		p := diagramtest.Draw(t, source)
		p.Shows(words...)
		p.CheckClean()
		p.CheckApart()
	})
}

func TestAShortNonIdentifyingLineShowsItsDashes(t *testing.T) {
	p := diagramtest.Draw(t, "erDiagram\nA |o..o{ B : has")
	line, pill := p.Find("edge", "A->B").Shapes()[0], p.Find("edgeLabel", "A->B").Box()
	if shown := line.Bounds().H - pill.H; shown < 3*float64(line.Style.Dash[0]+line.Style.Dash[1]) {
		t.Errorf("%v pixels of the line show, with dashes of %v", shown, line.Style.Dash)
	}
}

func TestAFillBringsItsOwnBorder(t *testing.T) {
	p := diagramtest.Draw(t, "erDiagram\nA {\nint id\n}\nstyle A fill:#fcc")
	if c, own := p.Find("node", "A").Shapes()[0].Style.Stroke.Color(); !own || c.R <= c.B {
		t.Errorf("the border of a red box is %v", c)
	}
}
