// Package marker draws the ends of lines as ordinary shapes, which every
// output format shows alike.
package marker

import (
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// Kind is a form of line end.
type Kind uint8

// The kinds. Left and right are as seen when travelling towards the tip, so
// Left is the upper half of an arrow that points to the right.
const (
	None          Kind = iota
	Arrow              // a filled arrowhead
	OpenArrow          // two strokes
	Circle             // a filled dot
	Cross              // an x
	Triangle           // hollow, for inheritance
	Diamond            // filled, for composition
	HollowDiamond      // for aggregation
	Lollipop           // a hollow circle
	CirclePlus         // for containment
	ExactlyOne         // the crow's feet
	ZeroOrOne
	OneOrMore
	ZeroOrMore
	HalfLeft // halves of Arrow
	HalfRight
	OpenHalfLeft // halves of OpenArrow
	OpenHalfRight
	count
)

// form describes a marker. Points are measured from the tip: X back along the
// line, and Y to its left.
type form struct {
	// length is how far back the marker reaches, and cut where the line stops.
	length, cut float64
	// body is a polygon, and strokes are open lines.
	body    []geom.Point
	strokes [][]geom.Point
	// ring is the distance to the middle of a circle, if there is one.
	ring, radius float64
	filled       bool
}

var forms = [count]form{
	Arrow:         {length: 9, cut: 7, filled: true, body: []geom.Point{{}, {X: 9, Y: 4}, {X: 9, Y: -4}}},
	OpenArrow:     {length: 9, cut: 1, strokes: [][]geom.Point{{{X: 9, Y: 4.5}, {X: 1}, {X: 9, Y: -4.5}}}},
	Circle:        {length: 9, cut: 7, filled: true, ring: 4.5, radius: 4},
	Cross:         {length: 10, cut: 6, strokes: [][]geom.Point{{{X: 2, Y: 4}, {X: 10, Y: -4}}, {{X: 2, Y: -4}, {X: 10, Y: 4}}}},
	Triangle:      {length: 13, cut: 13, body: []geom.Point{{X: 1}, {X: 13, Y: 6.5}, {X: 13, Y: -6.5}}},
	Diamond:       {length: 16, cut: 14, filled: true, body: []geom.Point{{}, {X: 8, Y: 5}, {X: 16}, {X: 8, Y: -5}}},
	HollowDiamond: {length: 16, cut: 16, body: []geom.Point{{X: 1}, {X: 8.5, Y: 4.5}, {X: 16}, {X: 8.5, Y: -4.5}}},
	Lollipop:      {length: 11, cut: 11, ring: 6, radius: 5},
	CirclePlus:    {length: 13, cut: 13, ring: 7, radius: 6, strokes: [][]geom.Point{{{X: 1}, {X: 13}}, {{X: 7, Y: 6}, {X: 7, Y: -6}}}},
	ExactlyOne:    {length: 11, strokes: [][]geom.Point{{{X: 7, Y: 5.5}, {X: 7, Y: -5.5}}, {{X: 11, Y: 5.5}, {X: 11, Y: -5.5}}}},
	ZeroOrOne:     {length: 18, cut: 18, ring: 14.25, radius: 3.75, strokes: [][]geom.Point{{{}, {X: 10.5}}, {{X: 7, Y: 5.5}, {X: 7, Y: -5.5}}}},
	OneOrMore:     {length: 13, strokes: [][]geom.Point{{{Y: 5.5}, {X: 10}, {Y: -5.5}}, {{X: 13, Y: 5.5}, {X: 13, Y: -5.5}}}},
	ZeroOrMore:    {length: 18, cut: 18, ring: 14.25, radius: 3.75, strokes: [][]geom.Point{{{}, {X: 10.5}}, {{Y: 5.5}, {X: 10}, {Y: -5.5}}}},
	HalfLeft:      {length: 10, cut: 2, filled: true, body: []geom.Point{{Y: -0.5}, {X: 10, Y: 5.5}, {X: 10, Y: -0.5}}},
	HalfRight:     {length: 10, cut: 2, filled: true, body: []geom.Point{{Y: 0.5}, {X: 10, Y: -5.5}, {X: 10, Y: 0.5}}},
	OpenHalfLeft:  {length: 10, cut: 1, strokes: [][]geom.Point{{{X: 1}, {X: 10, Y: 5.5}}}},
	OpenHalfRight: {length: 10, cut: 1, strokes: [][]geom.Point{{{X: 1}, {X: 10, Y: -5.5}}}},
}

// scale returns how much a marker grows on a line of this width.
func scale(width float32) float64 { return min(max(1, 0.7+float64(float64(width)*0.2)), 2.5) }

// Length returns how much of a line of this width the marker covers.
func (k Kind) Length(width float32) float64 { return float64(forms[k].length * scale(width)) }

// Size returns the room that the marker needs along a line, and across it.
func (k Kind) Size(width float32) geom.Size {
	f := &forms[k]
	half := f.radius
	for _, p := range f.body {
		half = max(half, p.Y, -p.Y)
	}
	for _, stroke := range f.strokes {
		for _, p := range stroke {
			half = max(half, p.Y, -p.Y)
		}
	}
	return geom.Size{W: k.Length(width), H: 2 * half * scale(width)}
}

// Cut returns how far before the tip a line of this width stops.
func (k Kind) Cut(width float32) float64 { return float64(forms[k].cut * scale(width)) }

// Stop returns where a line stops that comes from one point and has the marker
// at its tip.
func (k Kind) Stop(from, tip geom.Point, width float32) geom.Point {
	back := from.Sub(tip)
	return tip.Add(back.Unit().Mul(min(k.Cut(width), back.Len()*0.95)))
}

// Draw adds the marker at the tip of a line that comes from a point, in the
// colour and width of the line's style.
func (k Kind) Draw(s *scene.Scene, from, tip geom.Point, line scene.Style) {
	if k == None {
		return
	}
	f := &forms[k]
	style := scene.Style{Stroke: line.Stroke, Width: min(line.Width, 2.5), RoundCaps: true}
	if f.filled {
		style = scene.Style{Fill: line.Stroke}
	}
	size := scale(line.Width)
	back := from.Sub(tip).Unit().Mul(size)
	p := s.Draw(style)
	trace := func(points []geom.Point) {
		start := len(p.Points)
		p.Polyline(points...)
		for i, q := range points {
			p.Points[start+i] = tip.Add(back.Mul(q.X)).Add(back.Normal().Mul(q.Y))
		}
	}
	if f.body != nil {
		trace(f.body)
		p.Close()
	}
	for _, stroke := range f.strokes {
		trace(stroke)
	}
	if f.radius > 0 {
		p.Circle(tip.Add(back.Mul(f.ring)), f.radius*size)
	}
}

// Line adds a line through the points, with corners rounded by radius and a
// marker at each end. It moves the first and last point to where the line
// stops, and returns the line's path.
func Line(s *scene.Scene, points []geom.Point, radius float64, start, end Kind, style scene.Style) *geom.Path {
	n := len(points) - 1
	first, second, beforeLast, last := points[0], points[1], points[n-1], points[n]
	points[0], points[n] = start.Stop(second, first, style.Width), end.Stop(beforeLast, last, style.Width)
	path := s.Draw(style).RoundedLine(radius, points...)
	start.Draw(s, second, first, style)
	end.Draw(s, beforeLast, last, style)
	return path
}
