package layout_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

func drawWith(t *testing.T, config, source string) *diagramtest.Picture {
	t.Helper()
	return diagramtest.Draw(t, "---\nconfig: {"+config+"}\n---\n"+source)
}

func TestLineHops(t *testing.T) {
	count := func(setting string, verb geom.Verb) (n int) {
		for _, edge := range drawWith(t, "lineHops: "+setting, "flowchart\na & b & c --> x & y & z").All("edge") {
			for _, v := range edge.Shapes()[0].Verbs {
				if v == verb {
					n++
				}
			}
		}
		return n
	}
	arcs, gaps := count("arc", geom.Cubic)-count("false", geom.Cubic), count("gap", geom.Move)-count("false", geom.Move)
	if arcs == 0 || arcs != gaps {
		t.Errorf("the crossings get %d arcs, or %d gaps", arcs, gaps)
	}
}

func TestGroupTitlePosition(t *testing.T) {
	for setting, from := range map[string]func(geom.Rect) float64{
		"groupTitlePosition: top-center":             func(r geom.Rect) float64 { return r.Center().X },
		"flowchart: {groupTitlePosition: top-right}": geom.Rect.Right,
	} {
		group := drawWith(t, setting, "flowchart LR\nsubgraph G\na --> b --> c\nend").Find("cluster", "G")
		if off := from(group.Box()) - from(group.Texts()[0].Bounds()); math.Abs(off) > 15 {
			t.Errorf("%s: the title is %v off", setting, off)
		}
	}
}

func TestMarkdownAlwaysOn(t *testing.T) {
	for setting, want := range map[string]string{
		"": "**b**", "markdownAlwaysOn: true": "b", "markdownAlwaysOn: true, flowchart: {markdownAlwaysOn: false}": "**b**",
	} {
		if got := drawWith(t, setting, `flowchart`+"\n"+`a["**b**"]`).Find("node", "a").Text(); got != want {
			t.Errorf("with %q the label is %q, want %q", setting, got, want)
		}
	}
}

func TestStepNumbers(t *testing.T) {
	const source = "flowchart\na e1@-->|ask| b\nb e2@--> c\ne1@{ step: 1 }\ne2@{ step: 2 }"
	p := drawWith(t, "flowchart: {stepNumbers: true}", source)
	if first, second := p.Find("edgeLabel", "e1").Text(), p.Find("edgeLabel", "e2").Text(); first != "1 ask" || second != "2" {
		t.Errorf("the labels are %q and %q", first, second)
	}
	if got := len(drawWith(t, "", source).All("edgeLabel")); got != 1 {
		t.Errorf("without the setting there are %d labels", got)
	}
}

func TestMindmapColoredByDepth(t *testing.T) {
	var strokes []scene.Paint
	for _, node := range drawWith(t, "mindmap: {colorBy: depth}", "mindmap\nr\n a[a]\n  x[x]\n b[b]").All("node")[1:] {
		strokes = append(strokes, node.Shapes()[0].Style.Stroke)
	}
	if want := []scene.Paint{scene.Series(0), scene.Series(1), scene.Series(0)}; !slices.Equal(strokes, want) {
		t.Errorf("the borders are %v, want %v", strokes, want)
	}
}

func TestHiddenStereotypes(t *testing.T) {
	for setting, want := range map[string]int{"": 2, "hideStereotypes: [person]": 1, "showStereotypes: false": 0} {
		p := drawWith(t, "c4beta: {"+setting+"}", "c4-beta context\nperson u \"User\"\nsoftwareSystem s \"Shop\"")
		if got := strings.Count(p.Text(), "["); got != want {
			t.Errorf("with %q there are %d type lines, want %d", setting, got, want)
		}
	}
}
