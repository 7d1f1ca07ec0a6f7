package graph

import (
	"cmp"
	"math"
	"slices"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/parser/ast"
)

const hopRadius = 5

// hops makes the level runs of edges jump the upright runs that they cross.
type hops struct {
	// arcs and gaps are the two ways to jump, of which the diagram may ask for one.
	arcs, gaps bool
	uprights   []geom.Rect // from left to right
	// tests is how many more crossings may be looked for. A larger tangle gets plain ones.
	tests int
}

func hopsOf(config ast.Config) hops {
	kind := config["lineHops"]
	return hops{arcs: kind == true || kind == "arc", gaps: kind == "gap", tests: 1 << 20}
}

func (g *Graph) findUprights() {
	if !g.hops.arcs && !g.hops.gaps {
		return
	}
	for i := range g.Edges {
		points := g.Placed.Edges[i].Points
		for j := 1; j < len(points); j++ {
			if a, b := points[j-1], points[j]; a.X == b.X {
				g.hops.uprights = append(g.hops.uprights, geom.R(a.X, min(a.Y, b.Y), 0, math.Abs(b.Y-a.Y)))
			}
		}
	}
	slices.SortFunc(g.hops.uprights, func(a, b geom.Rect) int { return cmp.Compare(a.X, b.X) })
}

// add puts the jumps into the path of an edge.
func (h *hops) add(path *geom.Path) {
	if len(h.uprights) == 0 {
		return
	}
	plain, next := *path, 0
	*path = geom.Path{}
	for _, verb := range plain.Verbs {
		if verb == geom.Line && plain.Points[next-1].Y == plain.Points[next].Y {
			h.jump(path, plain.Points[next-1], plain.Points[next])
		}
		path.Verbs, path.Points = append(path.Verbs, verb), append(path.Points, plain.Points[next:next+verb.Arity()]...)
		next += verb.Arity()
	}
}

// jump draws a level run as far as its last crossing.
func (h *hops) jump(path *geom.Path, from, to geom.Point) {
	crossings, way := h.crossings(min(from.X, to.X), max(from.X, to.X), from.Y), 1.0
	if to.X < from.X {
		slices.Reverse(crossings)
		way = -1
	}
	for _, x := range crossings {
		at, reach := geom.Pt(x, from.Y), geom.Pt(way*hopRadius, 0)
		if path.LineTo(at.Sub(reach)); h.gaps {
			path.MoveTo(at.Add(reach))
		} else {
			const rise = 4.0 / 3 * hopRadius // of the control points of a half circle
			path.CubicTo(at.Sub(reach).Sub(geom.Pt(0, rise)), at.Add(reach).Sub(geom.Pt(0, rise)), at.Add(reach))
		}
	}
}

// crossings returns where there is room to jump an upright between left and right.
func (h *hops) crossings(left, right, y float64) (xs []float64) {
	first, _ := slices.BinarySearchFunc(h.uprights, left+hopRadius, func(u geom.Rect, x float64) int { return cmp.Compare(u.X, x) })
	for _, u := range h.uprights[first:] {
		if h.tests--; h.tests < 0 || u.X+hopRadius > right {
			break
		}
		if u.X-hopRadius >= left && u.Y+hopRadius < y && y < u.Bottom()-hopRadius {
			xs, left = append(xs, u.X), u.X+hopRadius
		}
	}
	return xs
}
