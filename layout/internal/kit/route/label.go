package route

import (
	"math"

	"github.com/undine/undine/layout/geom"
)

// longEnough is the length past which a segment is no better a place for a label.
const longEnough = 200

// Cheapest returns the place for a label on a route that costs least, by
// preference the middle of a long segment, and its cost.
func Cheapest(points []geom.Point, size geom.Size, price func(box geom.Rect) float64) (best geom.Rect, least float64) {
	least = math.MaxFloat64
	for i := 1; i < len(points); i++ {
		s := geom.Between(points[i-1], points[i])
		for tried, share := range [...]float64{0.5, 0.35, 0.65, 0.2, 0.8} {
			box := geom.Around(points[i-1].Lerp(points[i], share), size.W, size.H)
			if cost := price(box) + float64(bendCost*tried) - min(s.W+s.H, longEnough); cost < least {
				best, least = box, cost
			}
		}
	}
	return best, least
}

// Label takes the place on a route where a label covers least. Labels are
// placed once all routes are made. It reports false, and takes nothing, if
// every place is on a box or a label.
func (r *Router) Label(points []geom.Point, size geom.Size) (geom.Rect, bool) {
	r.gather((&geom.Path{Points: points}).Bounds().Grow(size.W, size.H))
	best, least := Cheapest(points, size, func(box geom.Rect) float64 { return r.covered(box.Grow(2, 2)) })
	free := least < blockCost-longEnough && r.work <= mostWork
	if free {
		r.Avoid(best)
	}
	return best, free
}

// covered returns the price of what is under a box.
func (r *Router) covered(box geom.Rect) float64 {
	r.work += len(r.nearSolids) + len(r.nearLines)
	for _, solid := range r.nearSolids {
		if box.Overlaps(solid) {
			return blockCost
		}
	}
	total := 0
	for i := range r.nearLines {
		if box.Overlaps(r.nearLines[i].Rect) {
			total += overlapCost
		}
	}
	return float64(min(total, blockCost/2))
}

// Solids returns the boxes to avoid, labels included.
func (r *Router) Solids() []geom.Rect { return r.solids }
