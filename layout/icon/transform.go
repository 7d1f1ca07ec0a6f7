package icon

import (
	"math"
	"strings"

	"github.com/undine/undine/layout/geom"
)

// affine is a transform, given by where it takes the two axes and the origin.
type affine struct{ x, y, origin geom.Point }

const degree = math.Pi / 180

func scaling(by geom.Point) affine     { return affine{x: geom.Pt(by.X, 0), y: geom.Pt(0, by.Y)} }
func translation(by geom.Point) affine { return affine{geom.Pt(1, 0), geom.Pt(0, 1), by} }

func rotation(angle float64) affine {
	x := geom.Point{}.Polar(1, angle)
	return affine{x: x, y: x.Normal()}
}

func (t affine) vector(v geom.Point) geom.Point { return t.x.Mul(v.X).Add(t.y.Mul(v.Y)) }
func (t affine) point(p geom.Point) geom.Point  { return t.vector(p).Add(t.origin) }

// after returns the transform that does first, and then t.
func (t affine) after(first affine) affine {
	return affine{t.vector(first.x), t.vector(first.y), t.point(first.origin)}
}

func (t affine) apply(points []geom.Point) {
	for i, p := range points {
		points[i] = t.point(p)
	}
}

// scale returns the mean factor by which t stretches lengths.
func (t affine) scale() float64 {
	return math.Sqrt(math.Abs(float64(t.x.X*t.y.Y) - float64(t.x.Y*t.y.X)))
}

// within returns the transform that holds inside an element, given its transform attribute.
func (t affine) within(list string) affine {
	for call := range strings.SplitSeq(list, ")") {
		name, arguments, _ := strings.Cut(call, "(")
		var v [6]float64
		given := copy(v[:], parseNumbers(arguments))
		switch strings.Trim(name, ", \t\r\n") {
		case "matrix":
			t = t.after(affine{geom.Pt(v[0], v[1]), geom.Pt(v[2], v[3]), geom.Pt(v[4], v[5])})
		case "translate":
			t = t.after(translation(geom.Pt(v[0], v[1])))
		case "scale":
			if given == 1 {
				v[1] = v[0]
			}
			t = t.after(scaling(geom.Pt(v[0], v[1])))
		case "rotate":
			pivot := geom.Pt(v[1], v[2])
			t = t.after(translation(pivot)).after(rotation(v[0] * degree)).after(translation(pivot.Mul(-1)))
		case "skewX":
			t = t.after(affine{x: geom.Pt(1, 0), y: geom.Pt(math.Tan(v[0]*degree), 1)})
		case "skewY":
			t = t.after(affine{x: geom.Pt(1, math.Tan(v[0]*degree)), y: geom.Pt(0, 1)})
		}
	}
	return t
}
