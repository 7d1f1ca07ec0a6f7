package block_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
)

func box(p *diagramtest.Picture, id string) geom.Rect { return p.Find("node", id).Shapes()[0].Bounds() }

func TestBlocksFillTheGrid(t *testing.T) {
	p := diagramtest.Draw(t, "block\ncolumns 3\na b c[\"The widest\"]\nspace d:2\nblock:g:3\ne f\nend")
	a, b, c, d := box(p, "a"), box(p, "b"), box(p, "c"), box(p, "d")
	if a.W != c.W || a.Y != c.Y || d.Y < a.Bottom() || d.X != b.X || d.Right() != c.Right() {
		t.Errorf("got %v, %v, %v and %v", a, b, c, d)
	}
	if g := p.Find("cluster", "g").Bounds(); g.X != a.X || g.Right() != c.Right() || !g.Encloses(box(p, "f")) || box(p, "f").X < g.Center().X {
		t.Errorf("the composite is %v, and f is %v", g, box(p, "f"))
	}
}

func TestArrowPointsItsWay(t *testing.T) {
	p := diagramtest.Draw(t, `block
a<["go"]>(right)`)
	all := box(p, "a")
	for _, point := range p.Find("node", "a").Shapes()[0].Points {
		if point.X == all.Right() && point.Y != all.Center().Y || point.X == all.X && point.Y == all.Center().Y {
			t.Errorf("the arrow in %v has a corner at %v", all, point)
		}
	}
}

func TestEdgesGoRoundBlocks(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		var source strings.Builder
		fmt.Fprintf(&source, "block\ncolumns %d\n", rapid.IntRange(1, 4).Draw(t, "columns"))
		count := rapid.IntRange(1, 9).Draw(t, "blocks")
		for i := range count {
			fmt.Fprintf(&source, "n%d[\"%s\"]\n", i, diagramtest.Phrase().Draw(t, "text"))
		}
		for range rapid.IntRange(0, 4).Draw(t, "edges") {
			fmt.Fprintf(&source, "n%d --> n%d\n", rapid.IntRange(0, count-1).Draw(t, "from"), rapid.IntRange(0, count-1).Draw(t, "to"))
		}
		p := diagramtest.Draw(t, source.String())
		p.CheckClean()
		for _, edge := range p.All("edge") {
			points := edge.Shapes()[0].Points
			for i := 1; i < len(points); i++ {
				for _, node := range p.All("node") {
					if line := (&geom.Path{Points: points[i-1 : i+1]}).Bounds(); line.Overlaps(node.Bounds().Grow(-2, -2)) {
						t.Fatalf("%s runs through %s", edge.ID, node.ID)
					}
				}
			}
		}
	})
}

func TestLabelWidensItsGap(t *testing.T) {
	p := diagramtest.Draw(t, "block\na b\na -- \"a rather long label\" --> b")
	if pill := p.Find("edgeLabel", "a->b").Bounds(); pill.X <= box(p, "a").Right() || pill.Right() >= box(p, "b").X {
		t.Errorf("the label at %v is not between the blocks", pill)
	}
}
