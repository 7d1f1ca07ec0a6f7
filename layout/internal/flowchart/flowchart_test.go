package flowchart_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/figure"
)

func box(p *diagramtest.Picture, class, id string) geom.Rect {
	return p.Find(class, id).Shapes()[0].Bounds()
}

func route(p *diagramtest.Picture, id string) *scene.Shape { return p.Find("edge", id).Shapes()[0] }

func TestFirstNodeStartsTheFlowEvenInACycle(t *testing.T) {
	for direction, along := range map[string]geom.Point{"TD": {Y: 1}, "BT": {Y: -1}, "LR": {X: 1}, "RL": {X: -1}} {
		p := diagramtest.Draw(t, "flowchart "+direction+"\nA --> B --> C --> A")
		if step := box(p, "node", "B").Center().Sub(box(p, "node", "A").Center()); step.X*along.X+step.Y*along.Y < 30 {
			t.Errorf("%s: B is %v from A", direction, step)
		}
	}
}

func TestArrowEndsOnTheTrueOutline(t *testing.T) {
	p := diagramtest.Draw(t, "flowchart LR\nA --> B>notched]")
	shapes := p.Find("edge", "A->B").Shapes()
	if gap := shapes[1].Bounds().Right() - box(p, "node", "B").X; len(shapes) != 2 || gap < 5 || gap > 14 {
		t.Errorf("the head reaches %v into the box of a notched shape", gap)
	}
}

func TestLinesAndTheirIDs(t *testing.T) {
	p := diagramtest.Draw(t, "flowchart TD\nA --> B\nA ==> B\nA own@-.- B\nA ~~~ C\nlinkStyle 0 stroke:red,fill:none")
	red, _ := scene.ParseColor("red")
	if route(p, "A->B").Style.Stroke != red || route(p, "A->B#2").Style.Width < 2 || route(p, "own").Style.Dash[0] == 0 {
		t.Error("a line is not as it was written")
	}
	if shapes := p.Find("invisible", "A->C").Shapes(); len(shapes) > 0 {
		t.Errorf("an invisible edge has %d shapes", len(shapes))
	}
}

func TestCurves(t *testing.T) {
	for curve, want := range map[string]string{"": "round", "step": "square", "linear": "slanted", "basis": "round"} {
		line := route(diagramtest.Draw(t, "---\nconfig: {flowchart: {curve: '"+curve+"'}}\n---\nflowchart TD\nA --> B --> C\nA --> C & D & E"), "A->E")
		got := "square"
		for i := 1; i < len(line.Points); i++ {
			if step := line.Points[i].Sub(line.Points[i-1]); step.X != 0 && step.Y != 0 {
				got = "slanted"
			}
		}
		if slices.Contains(line.Verbs, geom.Quad) {
			got = "round"
		}
		if got != want {
			t.Errorf("curve %q has %s corners, want %s", curve, got, want)
		}
	}
}

func TestSpacingAndPaddingAreHonoured(t *testing.T) {
	p := diagramtest.Draw(t, "---\nconfig: {flowchart: {rankSpacing: 120, padding: 35}}\n---\nflowchart TD\nA --> B")
	if a, b := box(p, "node", "A"), box(p, "node", "B"); b.Y-a.Bottom() != 120 || a.H < 75 {
		t.Errorf("A is %v and B is %v", a, b)
	}
}

func TestLongLabelsWrapAndLikeBoxesMatch(t *testing.T) {
	p := diagramtest.Draw(t, "flowchart TD\nA["+strings.Repeat("many words ", 20)+"] --> B[Read input] --> C[Write output]")
	if a := box(p, "node", "A"); a.W > 260 {
		t.Errorf("a long label makes a box of %v", a)
	}
	if b, c := box(p, "node", "B"), box(p, "node", "C"); b.W != c.W {
		t.Errorf("widths are %v and %v", b.W, c.W)
	}
}

func TestTitlesAndLabelsHaveRoomOfTheirOwn(t *testing.T) {
	p := diagramtest.Draw(t, `flowchart TD
X --> A & B
subgraph s ["A long title<br>of several<br>lines"]
  A -->|请求发送到服务器并等待| B
  B -->|the reply comes back| A
end`)
	p.CheckClean()
	title := scene.Bounds(p.Find("cluster", "s").Items[1:])
	for _, edge := range p.All("edge") {
		points := edge.Shapes()[0].Points
		for i := 1; i < len(points); i++ {
			if line := (&geom.Path{Points: points[i-1 : i+1]}).Bounds(); line.Overlaps(title) {
				t.Errorf("%s strikes the title", edge.ID)
			}
		}
	}
	if box(p, "node", "A").Overlaps(title) || box(p, "node", "B").Overlaps(title) {
		t.Error("a node covers the title")
	}
}

func TestSubgraphKeepsItsDirectionWhenLinkedOutside(t *testing.T) {
	p := diagramtest.Draw(t, "flowchart TD\nsubgraph s\ndirection LR\nA --> B\nend\nB --> C")
	if a, b := box(p, "node", "A"), box(p, "node", "B"); b.X < a.Right() || math.Abs(a.Y-b.Y) > 1 {
		t.Errorf("A is %v and B is %v", a, b)
	}
}

func TestTextKnowsTheFillBehindIt(t *testing.T) {
	p := diagramtest.Draw(t, "flowchart TD\nsubgraph s\nA & B@{ shape: text }\nend\nstyle s fill:#000\nstyle A fill:#fdd")
	black, _ := scene.ParseColor("#000")
	pink, _ := scene.ParseColor("#fdd")
	if p.Find("node", "A").Texts()[0].On != pink || p.Find("node", "B").Texts()[0].On != black {
		t.Error("a label does not know its fill")
	}
	if border, _ := p.Find("node", "A").Shapes()[0].Style.Stroke.Color(); border.R <= border.B || border.R > 200 {
		t.Errorf("a pink node has the border %v", border)
	}
}

func TestOnlyImagesInTheSourceAreShown(t *testing.T) {
	svg := diagramtest.SVG(t, `flowchart TD
A@{ img: "data:image/png;base64,AAAA", label: Held } --> B@{ img: "https://example.com/b.png" } --> C@{ icon: database }`)
	if strings.Count(svg, "<image") != 1 || strings.Contains(svg, "example.com") {
		t.Error(svg)
	}
}

func TestCollapsedFlowTakesTheEdgesOfItsContent(t *testing.T) {
	p := diagramtest.Draw(t, "agentflow\nflow f[Folded]@{ view: collapsed }\na --> b\nend\nb --x c")
	if edges := p.All("edge"); len(p.All("node")) != 2 || len(edges) != 1 || route(p, "f->c").Style.Stroke != scene.Danger {
		t.Errorf("got %d edges and the text %q", len(edges), p.Text())
	}
}

func TestLanesLieSideBySide(t *testing.T) {
	const lanes = "\nsubgraph one [First lane]\nA\nC\nend\nsubgraph two [A second lane with a long title]\nB\nend\nA --> B --> C"
	for _, direction := range []string{"LR", "TB"} {
		p := diagramtest.Draw(t, "swimlane-beta "+direction+lanes)
		p.CheckClean()
		one, two := box(p, "cluster", "one"), box(p, "cluster", "two")
		aligned := one.X == two.X && one.W == two.W && one.Bottom() == two.Y
		if direction == "TB" {
			aligned = one.Y == two.Y && one.H == two.H && one.Right() == two.X
		}
		if !aligned || !two.Encloses(box(p, "node", "B")) || !two.Encloses(p.Find("cluster", "two").Bounds()) {
			t.Errorf("%s: the lanes are %v and %v", direction, one, two)
		}
	}
}

func TestAnyFlowchartIsCleanAndShowsItsWords(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		var source strings.Builder
		var words []string
		phrase := func() string {
			text := diagramtest.Phrase().Draw(t, "text")
			words = append(words, strings.Fields(text)...)
			return text
		}
		source.WriteString("flowchart " + rapid.SampledFrom([]string{"TD", "LR", "BT", "RL"}).Draw(t, "direction") + "\n")
		count := rapid.IntRange(1, 7).Draw(t, "nodes")
		for i := range count {
			node := fmt.Sprintf("n%d@{ shape: %v, label: \"%s\" }\n", i, figure.Shape(rapid.IntRange(0, int(figure.Person)).Draw(t, "shape")), phrase())
			if rapid.Bool().Draw(t, "grouped") {
				node = fmt.Sprintf("subgraph g%d [\"%s\"]\n%send\n", i, phrase(), node)
			}
			source.WriteString(node)
		}
		for range rapid.IntRange(0, 8).Draw(t, "edges") {
			fmt.Fprintf(&source, "n%d -->|\"%s\"| n%d\n", rapid.IntRange(0, count-1).Draw(t, "from"), phrase(), rapid.IntRange(0, count-1).Draw(t, "to"))
		}
		p := diagramtest.Draw(t, source.String())
		p.CheckClean()
		p.Shows(words...)
	})
}
