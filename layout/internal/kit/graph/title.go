package graph

import (
	"slices"
	"strings"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/layered"
)

// alignTitles slides each group's title along the top of its frame to where the
// diagram asks for it, unless an edge is in the way there.
func (g *Graph) alignTitles() {
	const inset, mostTests = 14, 1 << 20
	_, side, _ := strings.Cut(g.titlePosition, "-")
	if side != "center" && side != "right" || g.Lanes || len(g.Groups)*len(g.Edges) > mostTests {
		return
	}
	for i := range g.Placed.Groups {
		frame := &g.Placed.Groups[i]
		moved := frame.Title
		if moved.X = frame.Box.Center().X - moved.W/2; side == "right" {
			moved.X = max(moved.X, frame.Box.Right()-inset-moved.W)
		}
		if !slices.ContainsFunc(g.Placed.Edges, func(route layered.Route) bool { return touches(route, moved.Grow(4, 0)) }) {
			frame.Title = moved
		}
	}
}

func touches(route layered.Route, box geom.Rect) bool {
	for i := 1; i < len(route.Points); i++ {
		if geom.Around(route.Points[i-1], 1, 1).Union(geom.Around(route.Points[i], 1, 1)).Overlaps(box) {
			return true
		}
	}
	return route.Label.Overlaps(box) || route.TailLabel.Overlaps(box) || route.HeadLabel.Overlaps(box)
}
