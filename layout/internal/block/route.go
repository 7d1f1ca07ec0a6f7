package block

import (
	"math"
	"slices"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/route"
	"github.com/undine/undine/layout/layered"
)

// What a route pays for each fault, in pixels of length.
const (
	bendCost    = 30
	crossCost   = 40
	overlapCost = 400
	blockCost   = 5000
)

// router chooses for each edge the best of the routes that leave by one side of
// a block, turn in a gap, and come in by one side of the other.
type router struct {
	// solid holds what routes avoid: blocks, titles and labels.
	solid []geom.Rect
	// lines are the segments of earlier routes, as flat rectangles.
	lines []geom.Rect
	// stub is how far a route runs from a block before it turns.
	stub float64
	// effort is how many more tests may be made. Without any, routes ignore the rest.
	effort int
}

func (l *diagram) routeEdges() error {
	if len(l.Edges) == 0 {
		return nil
	}
	placed := &l.graph.Placed
	r := &router{solid: slices.Clone(placed.Nodes), stub: l.gap / 2, effort: 20_000_000}
	for _, frame := range placed.Groups {
		if frame.Title.H > 0 {
			r.solid = append(r.solid, frame.Title)
		}
	}
	pairs := map[[2]int]int{}
	for _, e := range l.Edges {
		pairs[pairOf(e.From, e.To)]++
	}
	done := map[[2]int]int{}
	for i, e := range l.Edges {
		if err := l.Context.Err(); err != nil {
			return err
		}
		// Edges between the same two blocks run side by side.
		pair := pairOf(e.From, e.To)
		lane := (float64(done[pair]) + 0.5) / float64(pairs[pair])
		done[pair]++
		points := r.route(l.cells[e.From].box, l.cells[e.To].box, lane)
		placed.Edges = append(placed.Edges, layered.Route{Points: points})
		placed.Edges[i].Label = r.placeLabel(points, graph.PillSize(l.graph.Edges[i].Label))
		for j := 1; j < len(points); j++ {
			r.lines = append(r.lines, geom.Between(points[j-1], points[j]))
		}
	}
	return nil
}

func pairOf(a, b int) [2]int { return [2]int{min(a, b), max(a, b)} }

var outwards = [...]geom.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

// port returns the point of a side of box that lies opposite the other box, or
// else by the side's middle. Lane is the share of the way along that stretch.
func port(box, other geom.Rect, out geom.Point, lane float64, facing bool) geom.Point {
	along := func(low, high, otherLow, otherHigh float64) float64 {
		if from, to := max(low, otherLow), min(high, otherHigh); facing && to-from >= 8 {
			low, high = from, to
		}
		return low + float64((high-low)*lane)
	}
	c := box.Center()
	if out.X != 0 {
		return geom.Pt(c.X+float64(out.X*box.W/2), along(box.Y, box.Bottom(), other.Y, other.Bottom()))
	}
	return geom.Pt(along(box.X, box.Right(), other.X, other.Right()), c.Y+float64(out.Y*box.H/2))
}

func (r *router) route(from, to geom.Rect, lane float64) []geom.Point {
	var best []geom.Point
	least := math.MaxFloat64
	for _, exit := range outwards {
		for _, entry := range outwards {
			if from == to && exit == entry {
				continue
			}
			facing := exit == entry.Mul(-1)
			start, end := port(from, to, exit, lane, facing), port(to, from, entry, lane, facing)
			a, b := start.Add(exit.Mul(r.stub)), end.Add(entry.Mul(r.stub))
			for _, corner := range [...]geom.Point{{X: a.X, Y: b.Y}, {X: b.X, Y: a.Y}} {
				points := route.Corners([]geom.Point{start, a, corner, b, end})
				if cost := r.cost(points, from, to, least); len(points) > 1 && cost < least {
					best, least = append(best[:0], points...), cost
				}
			}
		}
	}
	return best
}

// cost returns the price of a route, or any price past the limit.
func (r *router) cost(points []geom.Point, from, to geom.Rect, limit float64) float64 {
	total := float64(bendCost * len(points))
	for i := 1; i < len(points); i++ {
		line := geom.Between(points[i-1], points[i])
		total += line.W + line.H
		if !from.Encloses(to) && !to.Encloses(from) && (line.Overlaps(from) || line.Overlaps(to)) {
			total += blockCost
		}
	}
	for i := 1; i < len(points) && total < limit && r.effort > 0; i++ {
		line := geom.Between(points[i-1], points[i])
		r.effort -= len(r.solid) + len(r.lines)
		total += float64(blockCost * overlaps(line, r.solid))
		for _, other := range r.lines {
			if parallel := (line.W == 0) == (other.W == 0); parallel && line.Overlaps(other.Grow(2, 2)) {
				total += overlapCost
			} else if line.Overlaps(other) {
				total += crossCost
			}
		}
	}
	return total
}

func overlaps(box geom.Rect, others []geom.Rect) (count int) {
	for _, other := range others {
		if box.Overlaps(other) {
			count++
		}
	}
	return count
}

// placeLabel takes the place on a route where a label covers least.
func (r *router) placeLabel(points []geom.Point, size geom.Size) geom.Rect {
	if size.H == 0 {
		return geom.Rect{}
	}
	best, _ := route.Cheapest(points, size, func(box geom.Rect) float64 {
		if r.effort <= 0 {
			return 0
		}
		r.effort -= len(r.solid) + len(r.lines)
		return float64(blockCost*overlaps(box, r.solid) + overlapCost*overlaps(box, r.lines))
	})
	r.solid = append(r.solid, best)
	return best
}
