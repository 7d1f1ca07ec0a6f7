package geom

import (
	"math"
	"slices"
)

// Verb is a drawing step of a Path.
type Verb uint8

// The verbs. Arcs are stored as cubic curves, so that writers need only these.
const (
	Move  Verb = iota // takes one point
	Line              // takes one point
	Quad              // takes a control point and an end
	Cubic             // takes two control points and an end
	Close             // takes none
)

// Arity returns how many points the verb takes.
func (v Verb) Arity() int { return int([...]uint8{1, 1, 2, 3, 0}[v]) }

// Path is an outline. Its zero value is empty, and its methods chain.
type Path struct {
	Verbs  []Verb
	Points []Point
}

// Reset empties p and keeps its memory.
func (p *Path) Reset() *Path {
	p.Verbs, p.Points = p.Verbs[:0], p.Points[:0]
	return p
}

// expect makes room for a figure at one go, rather than as it grows.
func (p *Path) expect(verbs, points int) *Path {
	if cap(p.Verbs)-len(p.Verbs) < verbs || cap(p.Points)-len(p.Points) < points {
		p.Verbs, p.Points = slices.Grow(p.Verbs, verbs), slices.Grow(p.Points, points)
	}
	return p
}

// MoveTo starts a new piece at to.
func (p *Path) MoveTo(to Point) *Path {
	p.Verbs, p.Points = append(p.Verbs, Move), append(p.Points, to)
	return p
}

// LineTo adds a straight line.
func (p *Path) LineTo(to Point) *Path {
	p.Verbs, p.Points = append(p.Verbs, Line), append(p.Points, to)
	return p
}

// QuadTo adds a quadratic curve.
func (p *Path) QuadTo(control, to Point) *Path {
	p.Verbs, p.Points = append(p.Verbs, Quad), append(p.Points, control, to)
	return p
}

// CubicTo adds a cubic curve.
func (p *Path) CubicTo(c1, c2, to Point) *Path {
	p.Verbs, p.Points = append(p.Verbs, Cubic), append(p.Points, c1, c2, to)
	return p
}

// EaseTo adds an S-shaped curve that is level at both ends. The path must not be empty.
func (p *Path) EaseTo(to Point) *Path {
	from := p.Points[len(p.Points)-1]
	middle := (from.X + to.X) / 2
	return p.CubicTo(Point{middle, from.Y}, Point{middle, to.Y}, to)
}

// Close joins the current piece to its start.
func (p *Path) Close() *Path {
	p.Verbs = append(p.Verbs, Close)
	return p
}

// Polyline adds an open piece through the points.
func (p *Path) Polyline(points ...Point) *Path {
	verb := Move
	p.expect(len(points)+1, len(points))
	for range points {
		p.Verbs, verb = append(p.Verbs, verb), Line
	}
	p.Points = append(p.Points, points...)
	return p
}

// Polygon adds a closed piece through the points.
func (p *Path) Polygon(points ...Point) *Path { return p.Polyline(points...).Close() }

// RoundedLine adds an open piece through the points, with each corner rounded
// by up to radius.
func (p *Path) RoundedLine(radius float64, points ...Point) *Path {
	if len(points) < 3 || radius <= 0 {
		return p.Polyline(points...)
	}
	p.expect(2*len(points)-2, 3*len(points)-4).MoveTo(points[0])
	for i := 1; i < len(points)-1; i++ {
		corner := points[i]
		in, out := points[i-1].Sub(corner), points[i+1].Sub(corner)
		r := min(radius, in.Len()/2, out.Len()/2)
		p.LineTo(corner.Add(in.Unit().Mul(r))).QuadTo(corner, corner.Add(out.Unit().Mul(r)))
	}
	return p.LineTo(points[len(points)-1])
}

// kappa is how far along the tangent a cubic's control points lie when it
// stands for a quarter of the unit circle.
const kappa = 0.5522847498

// cornerTo adds a quarter ellipse that bends round corner.
func (p *Path) cornerTo(corner, to Point) *Path {
	from := p.Points[len(p.Points)-1]
	return p.CubicTo(from.Lerp(corner, kappa), to.Lerp(corner, kappa), to)
}

// Rect adds a rectangle with corners rounded by up to radius.
func (p *Path) Rect(r Rect, radius float64) *Path {
	left, top, right, bottom := r.X, r.Y, r.Right(), r.Bottom()
	k := min(radius, r.W/2, r.H/2)
	if k <= 0 {
		return p.Polygon(Pt(left, top), Pt(right, top), Pt(right, bottom), Pt(left, bottom))
	}
	p.expect(10, 13).MoveTo(Pt(left+k, top))
	p.LineTo(Pt(right-k, top)).bendTo(k, Pt(right, top), Pt(right, top+k))
	p.LineTo(Pt(right, bottom-k)).bendTo(k, Pt(right, bottom), Pt(right-k, bottom))
	p.LineTo(Pt(left+k, bottom)).bendTo(k, Pt(left, bottom), Pt(left, bottom-k))
	return p.LineTo(Pt(left, top+k)).bendTo(k, Pt(left, top), Pt(left+k, top)).Close()
}

// Cap is Rect with only the top corners rounded, for the heading of a box.
func (p *Path) Cap(r Rect, radius float64) *Path {
	left, top, right, k := r.X, r.Y, r.Right(), min(radius, r.W/2, r.H)
	p.expect(7, 8).MoveTo(Pt(left, r.Bottom())).LineTo(Pt(left, top+k)).bendTo(k, Pt(left, top), Pt(left+k, top))
	p.LineTo(Pt(right-k, top)).bendTo(k, Pt(right, top), Pt(right, top+k))
	return p.LineTo(Pt(right, r.Bottom())).Close()
}

// bendTo adds the corner of a box. A small one is a parabola, which is within
// half a pixel of the arc and takes half as many digits.
func (p *Path) bendTo(radius float64, corner, to Point) *Path {
	const small = 8
	if radius <= small {
		return p.QuadTo(corner, to)
	}
	return p.cornerTo(corner, to)
}

// Ellipse adds the ellipse that fills r.
func (p *Path) Ellipse(r Rect) *Path {
	c, right, bottom := r.Center(), r.Right(), r.Bottom()
	return p.expect(6, 13).MoveTo(Pt(c.X, r.Y)).
		cornerTo(Pt(right, r.Y), Pt(right, c.Y)).cornerTo(Pt(right, bottom), Pt(c.X, bottom)).
		cornerTo(Pt(r.X, bottom), Pt(r.X, c.Y)).cornerTo(Pt(r.X, r.Y), Pt(c.X, r.Y)).Close()
}

// Circle adds a circle.
func (p *Path) Circle(center Point, radius float64) *Path {
	return p.Ellipse(Around(center, 2*radius, 2*radius))
}

// Arc adds part of an ellipse, from one angle to another, in radians clockwise
// from the positive x axis. It is joined to the open piece by a line, or starts
// a piece if none is open.
func (p *Path) Arc(center Point, rx, ry, from, to float64) *Path {
	at := func(angle float64) (point, tangent Point) {
		sin, cos := math.Sincos(angle)
		return center.Add(Pt(float64(rx*cos), float64(ry*sin))), Pt(-rx*sin, ry*cos)
	}
	start, leaving := at(from)
	if n := len(p.Verbs); n == 0 || p.Verbs[n-1] == Close {
		p.MoveTo(start)
	} else if p.Points[len(p.Points)-1].Sub(start).Len() > 1e-6 {
		p.LineTo(start)
	}
	sweep := max(-2*math.Pi, min(to-from, 2*math.Pi))
	pieces := math.Ceil(math.Abs(sweep)/(math.Pi/2) - 1e-9)
	reach := 4.0 / 3 * math.Tan(sweep/pieces/4)
	for i := 1.0; i <= pieces; i++ {
		end, arriving := at(from + sweep*i/pieces)
		p.CubicTo(start.Add(leaving.Mul(reach)), end.Sub(arriving.Mul(reach)), end)
		start, leaving = end, arriving
	}
	return p
}

// Bounds returns a rectangle that holds the path and its control points.
func (p *Path) Bounds() Rect {
	if len(p.Points) == 0 {
		return Rect{}
	}
	low, high := p.Points[0], p.Points[0]
	for _, q := range p.Points[1:] {
		// Plain comparisons: min and max pay for their NaN rules.
		if q.X < low.X {
			low.X = q.X
		} else if q.X > high.X {
			high.X = q.X
		}
		if q.Y < low.Y {
			low.Y = q.Y
		} else if q.Y > high.Y {
			high.Y = q.Y
		}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}
