// Package route finds level and upright lines between boxes that a diagram type
// has placed itself, and places for their labels.
package route

import (
	"math"
	"slices"

	"github.com/undine/undine/layout/geom"
)

// Stub is how far a route runs from a port before it turns.
const Stub = 18

const (
	laneGap = 10
	// How far beyond its ends a route looks for a way: at first, and if it is walled in.
	nearReach, farReach = 260, 1500
	// mostWork is how many boxes are compared. After that, routes ignore them.
	mostWork = 60_000_000
)

// Port is where a route ends. Out is the unit step away from the box there.
type Port struct{ At, Out geom.Point }

// Middle returns the port in the middle of the side of a box that faces a way.
func Middle(box geom.Rect, out geom.Point) Port {
	return Port{box.Center().Add(geom.Pt(out.X*box.W/2, out.Y*box.H/2)), out}
}

// Router makes routes that keep off boxes and off each other, but for a trunk
// from a port that they share. Its zero value has the whole plane free.
type Router struct {
	solids, nearSolids []geom.Rect
	lines, nearLines   []line
	xs, ys             []float64
	work               int

	from, to Port
	reach    float64
	best     []geom.Point
	least    float64 // the cost of best
	faults   float64 // the part of it that is not for length and bends
}

// line is a segment of a route or a frame, as a flat rectangle.
type line struct {
	geom.Rect
	from, to Port
}

// Avoid keeps routes and labels off a box.
func (r *Router) Avoid(box geom.Rect) {
	if box.H > 0 {
		r.solids = append(r.solids, box)
	}
}

// Frame adds a border that routes may cross, but not run along.
func (r *Router) Frame(f geom.Rect) {
	for _, side := range [...]geom.Rect{{X: f.X, Y: f.Y, W: f.W}, {X: f.X, Y: f.Bottom(), W: f.W}, {X: f.X, Y: f.Y, H: f.H}, {X: f.Right(), Y: f.Y, H: f.H}} {
		r.lines = append(r.lines, line{Rect: side})
	}
}

// Connect returns the points of the best route between two ports.
func (r *Router) Connect(from, to Port) []geom.Point {
	r.from, r.to, r.best = from, to, nil
	a, b := from.At.Add(from.Out.Mul(Stub)), to.At.Add(to.Out.Mul(Stub))
	if r.search(a, b, nearReach); r.faults >= blockCost {
		r.search(a, b, farReach)
	}
	if r.best == nil {
		// Only a port that is joined to itself has no route.
		aside := from.Out.Normal().Mul(laneGap)
		r.best = []geom.Point{from.At.Sub(aside), a.Sub(aside), b.Add(aside), to.At.Add(aside)}
	}
	for i := 1; i < len(r.best); i++ {
		r.lines = append(r.lines, line{geom.Between(r.best[i-1], r.best[i]), from, to})
	}
	return r.best
}

// search tries routes between the ends of the stubs: more of them, and with more
// bends, for as long as the best so far has a serious fault.
func (r *Router) search(a, b geom.Point, reach float64) {
	r.reach, r.least, r.faults = reach, math.MaxFloat64, math.MaxFloat64
	r.gather(geom.Between(a, b).Grow(reach+Stub, reach+Stub))
	r.findTrunks()
	r.xs, r.ys = append(r.xs, (a.X+b.X)/2, a.X, b.X), append(r.ys, (a.Y+b.Y)/2, a.Y, b.Y)
	r.tryOneChannel(a, b)
	if r.faults >= overlapCost {
		r.findChannels(a, b)
		r.tryOneChannel(a, b)
	}
	if r.faults >= overlapCost {
		r.tryTwoChannels(a, b)
	}
	if r.faults >= blockCost {
		r.tryThreeChannels(a, b, r.xs, r.ys, func(p geom.Point) geom.Point { return p })
		r.tryThreeChannels(a, b, r.ys, r.xs, func(p geom.Point) geom.Point { return geom.Pt(p.Y, p.X) })
	}
}

// gather picks out the boxes and lines in a window.
func (r *Router) gather(window geom.Rect) {
	r.nearSolids, r.nearLines = r.nearSolids[:0], r.nearLines[:0]
	if r.work += (len(r.solids) + len(r.lines)) / 4; r.work > mostWork {
		return
	}
	for _, box := range r.solids {
		if box.Overlaps(window) {
			r.nearSolids = append(r.nearSolids, box)
		}
	}
	for i := range r.lines {
		if r.lines[i].Overlaps(window) {
			r.nearLines = append(r.nearLines, r.lines[i])
		}
	}
}

// sharesPort reports whether a line is part of a route from or to one of the present ports.
func (r *Router) sharesPort(l *line) bool {
	return l.from == r.from || l.to == r.to || l.from == r.to || l.to == r.from
}

// findTrunks lists the channels in which routes that share a port turn aside.
func (r *Router) findTrunks() {
	const most = 4
	r.xs, r.ys = r.xs[:0], r.ys[:0]
	for i := 0; i < len(r.nearLines) && len(r.xs)+len(r.ys) < most; i++ {
		switch l := &r.nearLines[i]; {
		case !r.sharesPort(l):
		case l.W == 0 && r.from.Out.X != 0:
			r.xs = append(r.xs, l.X)
		case l.H == 0 && r.from.Out.Y != 0:
			r.ys = append(r.ys, l.Y)
		}
	}
}

// findChannels lists where a route could run: beside each box and each line.
func (r *Router) findChannels(a, b geom.Point) {
	r.xs, r.ys = append(r.xs, a.X-Stub, a.X+Stub), append(r.ys, a.Y-Stub, a.Y+Stub)
	for _, box := range r.nearSolids {
		r.xs, r.ys = append(r.xs, box.X-Stub, box.Right()+Stub), append(r.ys, box.Y-Stub, box.Bottom()+Stub)
	}
	for _, l := range r.nearLines {
		if l.W == 0 {
			r.xs = append(r.xs, l.X-laneGap, l.X, l.X+laneGap)
		} else {
			r.ys = append(r.ys, l.Y-laneGap, l.Y, l.Y+laneGap)
		}
	}
	r.xs, r.ys = r.within(r.xs, a.X, b.X), r.within(r.ys, a.Y, b.Y)
	r.work += 16 * (len(r.nearSolids) + len(r.nearLines))
}

// within returns the distinct places that are in reach of the stretch from a to b.
func (r *Router) within(places []float64, a, b float64) []float64 {
	places = slices.DeleteFunc(places, func(p float64) bool { return p < min(a, b)-r.reach || p > max(a, b)+r.reach })
	slices.Sort(places)
	return slices.Compact(places)
}

// tryOneChannel starts with the channels across the way out, as the first of equals wins.
func (r *Router) tryOneChannel(a, b geom.Point) {
	for _, upright := range [...]bool{r.from.Out.X != 0, r.from.Out.X == 0} {
		if upright {
			for _, x := range r.xs {
				r.try(a, geom.Pt(x, a.Y), geom.Pt(x, b.Y), b)
			}
			continue
		}
		for _, y := range r.ys {
			r.try(a, geom.Pt(a.X, y), geom.Pt(b.X, y), b)
		}
	}
}

func (r *Router) tryTwoChannels(a, b geom.Point) {
	limit := min(mostWork, r.work+mostWork/40)
	for _, x := range r.xs {
		for _, y := range r.ys {
			if r.work > limit {
				return
			}
			r.try(a, geom.Pt(x, a.Y), geom.Pt(x, y), geom.Pt(b.X, y), b)
			r.try(a, geom.Pt(a.X, y), geom.Pt(x, y), geom.Pt(x, b.Y), b)
		}
	}
}

// tryThreeChannels steps aside at each end, to a channel between the two. It
// works in a plane that turn may transpose.
func (r *Router) tryThreeChannels(a, b geom.Point, xs, ys []float64, turn func(geom.Point) geom.Point) {
	const aside = 120
	from, to, limit := turn(a), turn(b), min(mostWork, r.work+mostWork/40)
	for _, first := range xs {
		for _, last := range xs {
			if r.work++; r.work > limit {
				return
			}
			if math.Abs(first-from.X) > aside || math.Abs(last-to.X) > aside {
				continue
			}
			for _, y := range ys {
				r.try(a, turn(geom.Pt(first, from.Y)), turn(geom.Pt(first, y)), turn(geom.Pt(last, y)), turn(geom.Pt(last, to.Y)), b)
			}
		}
	}
}
