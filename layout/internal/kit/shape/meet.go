package shape

import (
	"math"

	"github.com/undine/undine/layout/geom"
)

// Meet returns the first point of an outline that lies on the ray from one
// point through another. If the ray misses, it returns through.
func Meet(outline *geom.Path, from, through geom.Point) geom.Point {
	r := ray{from: from, along: through.Sub(from).Unit(), nearest: math.MaxFloat64}
	var start geom.Point
	next := 0
	for _, verb := range outline.Verbs {
		switch verb {
		case geom.Move:
			start = outline.Points[next]
		case geom.Close:
			r.segment(outline.Points[next-1], start)
		case geom.Line:
			r.segment(outline.Points[next-1], outline.Points[next])
		default:
			r.curve(outline.Points[next-1 : next+verb.Arity()])
		}
		next += verb.Arity()
	}
	if r.nearest == math.MaxFloat64 {
		return through
	}
	return from.Add(r.along.Mul(r.nearest))
}

// ray keeps the distance to the nearest hit so far.
type ray struct {
	from, along geom.Point
	nearest     float64
}

// side returns how far p lies to one side of the ray.
func (r *ray) side(p geom.Point) float64 {
	return float64(r.along.X*(p.Y-r.from.Y)) - float64(r.along.Y*(p.X-r.from.X))
}

func (r *ray) segment(a, b geom.Point) {
	sa, sb := r.side(a), r.side(b)
	if sa*sb > 0 || sa == sb {
		return
	}
	hit := a.Lerp(b, sa/(sa-sb)).Sub(r.from)
	if distance := hit.Dot(r.along); distance >= 0 && distance < r.nearest {
		r.nearest = distance
	}
}

// curve tests a Bézier curve by its chords, unless it lies wholly to one side.
func (r *ray) curve(controls []geom.Point) {
	const chords = 8
	first, crosses := r.side(controls[0]), false
	for _, p := range controls[1:] {
		crosses = crosses || first*r.side(p) <= 0
	}
	last := controls[0]
	for step := 1.0; crosses && step <= chords; step++ {
		var hull [4]geom.Point
		for n := copy(hull[:], controls) - 1; n > 0; n-- {
			for i := range n {
				hull[i] = hull[i].Lerp(hull[i+1], step/chords)
			}
		}
		r.segment(last, hull[0])
		last = hull[0]
	}
}
