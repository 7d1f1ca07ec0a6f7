package layered

import (
	"math"
	"testing"

	"github.com/undine/undine/layout/geom"
)

func TestPortsKeepOffTheCornersOfAWideBox(t *testing.T) {
	for width := 100.0; width < 300; width += 6 {
		g := plain(3, 0, 2, 1, 2)
		g.Nodes[2].Size.W = width
		p := draw(t, g)
		for _, route := range p.Edges {
			end, box := route.Points[len(route.Points)-1], p.Nodes[2]
			if end.Y == box.Y && min(end.X-box.X, box.Right()-end.X) < 20 {
				t.Fatalf("an edge ends at %v on %v", end, box)
			}
		}
	}
}

func TestSideExitIsNoHook(t *testing.T) {
	for width := 180.0; width < 260; width += 4 {
		g := plain(4, 0, 1, 0, 2, 0, 3)
		g.Nodes[0] = Node{Size: geom.Size{W: width, H: 40}, Ports: Middle}
		for _, route := range draw(t, g).Edges {
			if a, b := route.Points[0], route.Points[1]; a.Y == b.Y && math.Abs(a.X-b.X) < 20 {
				t.Fatalf("an edge runs %v", route.Points)
			}
		}
	}
}

func TestLabelledPairRunsStraight(t *testing.T) {
	for _, dir := range [...]Direction{Down, Right} {
		for _, g := range [...]*Graph{plain(2, 0, 1, 1, 0), plain(2, 0, 1, 0, 1)} {
			g.Direction = dir
			g.Edges[0].Label, g.Edges[1].Label = geom.Size{W: 71, H: 22}, geom.Size{W: 60, H: 22}
			p := draw(t, g)
			if p.want(t, 0, 0); p.Nodes[0].X != p.Nodes[1].X && p.Nodes[0].Y != p.Nodes[1].Y {
				t.Errorf("nodes at %v", p.Nodes)
			}
			g.Edges[0].Label = geom.Size{}
			draw(t, g).want(t, 0, 0)
		}
	}
}
