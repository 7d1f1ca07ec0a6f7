package sankey_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
)

func node(p *diagramtest.Picture, id string) geom.Rect {
	return p.Find("node", id).Shapes()[0].Bounds()
}

func TestNodesAreAsTallAsTheirFlows(t *testing.T) {
	p := diagramtest.Draw(t, "sankey\na,b,30\na,c,10\nb,d,5")
	a, b, c, d := node(p, "a"), node(p, "b"), node(p, "c"), node(p, "d")
	if math.Abs(a.H-4*c.H) > 0.01 || math.Abs(b.H-6*d.H) > 0.01 || a.X >= b.X || b.X >= d.X || c.X != d.X {
		t.Errorf("nodes are %v, %v, %v and %v", a, b, c, d)
	}
	if link := p.Find("link", "b-d").Bounds(); link.X != b.Right() || math.Abs(link.Right()-d.X) > 0.01 {
		t.Errorf("the link from %v to %v covers %v", b, d, link)
	}
}

func TestALongLinkRunsRoundTheNodeBetween(t *testing.T) {
	p := diagramtest.Draw(t, "sankey\na,b,10\nb,c,10\na,c,10")
	b := node(p, "b")
	// The top edge is two curves, which meet in b's column.
	top := p.Find("link", "a-c").Shapes()[0].Points[3]
	if lane := geom.R(top.X, top.Y, 1, b.H); top.X != b.Center().X || lane.Overlaps(b) {
		t.Errorf("the link passes %v at %v", b, lane)
	}
}

func TestAnyDiagramIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source := fmt.Sprintf("---\nconfig:\n  sankey: {nodeAlignment: %s}\n---\nsankey\n", rapid.SampledFrom([]string{"left", "right", "center", "justify"}).Draw(t, "alignment"))
		name := func(i int) string { return fmt.Sprint("n", i, strings.Repeat(" warehouse", i%5)) }
		var names []string
		for range rapid.IntRange(1, 30).Draw(t, "links") {
			from := rapid.IntRange(0, 12).Draw(t, "from")
			to := from + rapid.IntRange(1, 6).Draw(t, "step")
			source += fmt.Sprintf("%s,%s,%d\n", name(from), name(to), rapid.IntRange(0, 5000).Draw(t, "value"))
			names = append(names, name(from), name(to))
		}
		p := diagramtest.Draw(t, source)
		p.Shows(names...)
		p.CheckClean()
	})
}

func TestValuesOnRibbonsAreAsStrongAsNames(t *testing.T) {
	texts := diagramtest.Draw(t, "sankey\na,b,1\nb,c,1").Find("node", "b").Texts()
	if texts[1].Color != texts[0].Color {
		t.Errorf("the name is %v and the value %v", texts[0].Color, texts[1].Color)
	}
}

func TestLinksThatSkipAColumnKeepTheirOrder(t *testing.T) {
	p := diagramtest.Draw(t, "sankey\nall,dropped,7\nall,kept,5\nkept,won,3\nkept,lost,2")
	if dropped, won := p.Find("node", "dropped").Box(), p.Find("node", "won").Box(); dropped.Y >= won.Y {
		t.Errorf("the first is at %v, and a later one at %v", dropped, won)
	}
}
