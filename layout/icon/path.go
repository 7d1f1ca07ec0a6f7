package icon

import (
	"bytes"
	"math"
	"strings"

	"github.com/tdewolff/parse/v2/strconv"

	"github.com/undine/undine/layout/geom"
)

// numbers is what is left of a list of numbers in SVG's terse syntax.
type numbers []byte

func (n *numbers) skipSeparators() bool {
	*n = bytes.TrimLeft(*n, ", \t\r\n")
	return len(*n) > 0
}

// next takes a number. A flag is one digit, which needs no separator after it.
func (n *numbers) next(isFlag bool) (float64, bool) {
	if !n.skipSeparators() {
		return 0, false
	}
	text := *n
	if isFlag {
		text = text[:1]
	}
	value, length := strconv.ParseFloat(text)
	*n = (*n)[length:]
	return value, length > 0 && !math.IsInf(value, 0)
}

func parseNumbers(list string) (values []float64) {
	for n := numbers(list); ; {
		value, ok := n.next(false)
		if !ok {
			return values
		}
		values = append(values, value)
	}
}

// parsePath reads SVG path data. Like a browser, it keeps what comes before an error.
func parsePath(data string) geom.Path {
	const commands, arities = "zhvmltqsca", "0112224467"
	var p pen
	var command byte
	for n := numbers(data); n.skipSeparators(); {
		if n[0] >= 'A' {
			command, n = n[0], n[1:]
		}
		kind := command | 0x20
		index := strings.IndexByte(commands, kind)
		if index < 0 || len(p.Verbs) == 0 && kind != 'm' {
			break
		}
		var v [7]float64
		for i := range arities[index] - '0' {
			var ok bool
			if v[i], ok = n.next(kind == 'a' && (i == 3 || i == 4)); !ok {
				return p.Path
			}
		}
		p.step(kind, command == kind, v)
		switch kind {
		case 'm':
			command -= 'm' - 'l' // further points are joined by lines
		case 'z':
			command = 0
		}
	}
	return p.Path
}

// pen follows path commands.
type pen struct {
	geom.Path
	at, start geom.Point
	// previous is the last command, and control its last control point.
	previous byte
	control  geom.Point
}

func (p *pen) step(kind byte, relative bool, v [7]float64) {
	var base geom.Point
	if relative {
		base = p.at
	}
	point := func(i int) geom.Point { return base.Add(geom.Pt(v[i], v[i+1])) }
	if p.previous == 'z' && kind != 'm' {
		p.MoveTo(p.start)
	}
	switch kind {
	case 'm':
		p.start = point(0)
		p.MoveTo(p.start)
	case 'l':
		p.LineTo(point(0))
	case 'h':
		p.LineTo(geom.Pt(base.X+v[0], p.at.Y))
	case 'v':
		p.LineTo(geom.Pt(p.at.X, base.Y+v[0]))
	case 'c':
		p.CubicTo(point(0), point(2), point(4))
	case 's':
		p.CubicTo(p.reflection("cs"), point(0), point(2))
	case 'q':
		p.QuadTo(point(0), point(2))
	case 't':
		p.QuadTo(p.reflection("qt"), point(0))
	case 'a':
		p.arcTo(point(5), geom.Pt(math.Abs(v[0]), math.Abs(v[1])), v[2]*degree, v[3] != 0, v[4] != 0)
	case 'z':
		p.Close()
	}
	last := len(p.Points) - 1
	p.previous, p.at, p.control = kind, p.Points[last], p.Points[max(last-1, 0)]
	if kind == 'z' {
		p.at = p.start
	}
}

// reflection returns the control point that smoothly goes on from a curve of one of the kinds.
func (p *pen) reflection(kinds string) geom.Point {
	if strings.IndexByte(kinds, p.previous) < 0 {
		return p.at
	}
	return p.control.Lerp(p.at, 2)
}

// arcTo adds an elliptical arc. It finds the centre in the plane where the
// ellipse is the unit circle and the chord's middle is the origin.
func (p *pen) arcTo(to, radii geom.Point, tilt float64, large, clockwise bool) {
	half := scaling(geom.Pt(1/radii.X, 1/radii.Y)).after(rotation(-tilt)).vector(to.Sub(p.at).Mul(0.5))
	reach := half.Len()
	if !(reach > 1e-9 && reach < 1e9) {
		p.LineTo(to)
		return
	}
	if reach > 1 { // radii too small to span the chord grow until they do
		radii, half, reach = radii.Mul(reach), half.Unit(), 1
	}
	center := half.Unit().Normal().Mul(math.Sqrt(1 - float64(reach*reach)))
	sweep := 2 * math.Asin(reach)
	if large {
		sweep = 2*math.Pi - sweep
	}
	if !clockwise {
		sweep = -sweep
	}
	if large == clockwise {
		center = center.Mul(-1)
	}
	from := math.Atan2(-half.Y-center.Y, -half.X-center.X)
	var arc geom.Path
	arc.Arc(center, 1, 1, from, from+sweep)
	translation(p.at.Lerp(to, 0.5)).after(rotation(tilt)).after(scaling(radii)).apply(arc.Points)
	arc.Points[len(arc.Points)-1] = to
	p.Verbs, p.Points = append(p.Verbs, arc.Verbs[1:]...), append(p.Points, arc.Points[1:]...)
}
