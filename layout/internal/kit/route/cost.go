package route

import (
	"math"

	"github.com/undine/undine/layout/geom"
)

// What a route pays for each fault, in pixels of length.
const (
	bendCost    = 30
	crossCost   = 24
	overlapCost = 500
	blockCost   = 20_000
)

// try keeps the route by way of some points, if it is the best so far.
func (r *Router) try(via ...geom.Point) {
	var room [8]geom.Point
	points := Corners(append(append(append(room[:0], r.from.At), via...), r.to.At))
	cost, faults := float64(bendCost*len(points)), 0.0
	for i := 1; i < len(points); i++ {
		s := geom.Between(points[i-1], points[i])
		cost += s.W + s.H
	}
	r.work += 16
	for i := 1; i < len(points) && cost+faults < r.least; i++ {
		faults += r.faultsOf(geom.Between(points[i-1], points[i]))
	}
	if len(points) > 1 && cost+faults < r.least-0.5 {
		r.best, r.least, r.faults = append(r.best[:0], points...), cost+faults, faults
	}
}

// Corners drops the points at which a line does not turn, and all of a line
// that doubles back.
func Corners(points []geom.Point) []geom.Point {
	n, last := 1, geom.Point{}
	for _, p := range points[1:] {
		step := p.Sub(points[n-1])
		if math.Abs(step.X)+math.Abs(step.Y) < 0.01 {
			continue
		}
		switch along := step.Dot(last); {
		case along < 0:
			return nil
		case along == 0:
			n++
		}
		points[n-1], last = p, step
	}
	return points[:n]
}

func (r *Router) faultsOf(s geom.Rect) float64 {
	r.work += len(r.nearSolids) + len(r.nearLines)
	// A route keeps its distance sideways, but may end on a box.
	wide := s.Grow(-0.5, laneGap/2)
	if s.W == 0 {
		wide = s.Grow(laneGap/2, -0.5)
	}
	total := 0
	for _, box := range r.nearSolids {
		if wide.Overlaps(box) {
			total += blockCost
		}
	}
	for i := range r.nearLines {
		switch l := &r.nearLines[i]; {
		case !wide.Overlaps(l.Rect), r.sharesPort(l):
		case (s.W == 0) == (l.W == 0):
			total += overlapCost
		default:
			total += crossCost
		}
	}
	return float64(total)
}
