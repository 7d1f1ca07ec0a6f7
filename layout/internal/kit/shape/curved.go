package shape

import (
	"math"

	"github.com/undine/undine/layout/geom"
)

// The angles of an arc, clockwise.
const (
	east  = 0
	south = math.Pi / 2
	west  = math.Pi
	north = 3 * math.Pi / 2
	turn  = 2 * math.Pi
)

func stadium(p *geom.Path, box geom.Rect)   { p.Rect(box, min(box.H/2, 30)) }
func ellipse(p *geom.Path, box geom.Rect)   { p.Ellipse(box) }
func innerRing(p *geom.Path, box geom.Rect) { p.Ellipse(box.Grow(-stack, -stack)) }

func cross(p *geom.Path, box geom.Rect) {
	inset := float64(box.W * (1 - math.Sqrt2/2) / 2)
	l, t, r, b := sides(box.Grow(-inset, -inset))
	line(line(p, l, t, r, b), r, t, l, b)
}

// vessel adds a cylinder whose base is narrower than its top by taper a side.
func vessel(p *geom.Path, box geom.Rect, taper float64) {
	x := box.Center().X
	p.Arc(geom.Pt(x, box.Y+lid), box.W/2, lid, west, turn).
		Arc(geom.Pt(x, box.Bottom()-lid), box.W/2-taper, lid, east, west).Close()
}

func cylinder(p *geom.Path, box geom.Rect) { vessel(p, box, 0) }
func bucket(p *geom.Path, box geom.Rect)   { vessel(p, box, band) }

func cylinderRim(p *geom.Path, box geom.Rect) {
	p.MoveTo(geom.Pt(box.Right(), box.Y+lid)).Arc(geom.Pt(box.Center().X, box.Y+lid), box.W/2, lid, east, west)
}

func cylinderRims(p *geom.Path, box geom.Rect) {
	cylinderRim(p, box)
	cylinderRim(p, box.Move(geom.Pt(0, 5)))
}

func horizontalCylinder(p *geom.Path, box geom.Rect) {
	y := box.Center().Y
	p.Arc(geom.Pt(box.X+lid, y), lid, box.H/2, south, north).
		Arc(geom.Pt(box.Right()-lid, y), lid, box.H/2, north, turn+south).Close()
}

func horizontalRim(p *geom.Path, box geom.Rect) {
	p.Arc(geom.Pt(box.Right()-lid, box.Center().Y), lid, box.H/2, south, north)
}

func bowTie(p *geom.Path, box geom.Rect) {
	y := box.Center().Y
	p.Arc(geom.Pt(box.X+lid, y), lid, box.H/2, south, north).
		Arc(geom.Pt(box.Right(), y), lid, box.H/2, north, south).Close()
}

// nose adds a round right end.
func nose(p *geom.Path, box geom.Rect) *geom.Path {
	depth := min(box.H/2, 24)
	return p.Arc(geom.Pt(box.Right()-depth, box.Center().Y), depth, box.H/2, north, turn+south)
}

func delay(p *geom.Path, box geom.Rect) {
	through(nose(p, box), box.X, box.Bottom(), box.X, box.Y).Close()
}

func display(p *geom.Path, box geom.Rect) {
	through(nose(p, box), box.X+slant, box.Bottom(), box.X, box.Center().Y, box.X+slant, box.Y).Close()
}

// ripple continues the open piece to x by one wave, which starts upwards when
// it runs to the left.
func ripple(p *geom.Path, x float64) *geom.Path {
	from := p.Points[len(p.Points)-1]
	to := geom.Pt(x, from.Y)
	// A cubic reaches 1/√12 of the way to its control points.
	lift := geom.Pt(0, math.Copysign(wave*3.46, x-from.X))
	return p.CubicTo(from.Lerp(to, 0.45).Add(lift), from.Lerp(to, 0.55).Sub(lift), to)
}

func document(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	ripple(line(p, l, t, r, t, r, b-wave), l).Close()
}

func documentLine(p *geom.Path, box geom.Rect) {
	line(p, box.X+band, box.Y, box.X+band, box.Bottom()-wave/2)
}

func documentTag(p *geom.Path, box geom.Rect) {
	line(p, box.Right()-slant, box.Bottom()-wave-3, box.Right(), box.Bottom()-wave-3-slant)
}

func stackedDocument(p *geom.Path, box geom.Rect) {
	ripple(sheets(p, box, box.Bottom()-wave), box.X).Close()
}

func stackedDocumentEdges(p *geom.Path, box geom.Rect) { sheetEdges(p, box, box.Bottom()-wave) }

func paperTape(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	ripple(through(ripple(line(p, l, t+wave), r), r, b-wave), l).Close()
}

// brace adds a curly bracket with its point at x and its ends reach further on.
func brace(p *geom.Path, box geom.Rect, x, reach float64) {
	const curl = 5
	t, y, b := box.Y, box.Center().Y, box.Bottom()
	spine := x + reach/2
	p.MoveTo(geom.Pt(x+reach, t)).QuadTo(geom.Pt(spine, t), geom.Pt(spine, t+curl)).
		LineTo(geom.Pt(spine, y-curl)).QuadTo(geom.Pt(spine, y), geom.Pt(x, y)).
		QuadTo(geom.Pt(spine, y), geom.Pt(spine, y+curl)).
		LineTo(geom.Pt(spine, b-curl)).QuadTo(geom.Pt(spine, b), geom.Pt(x+reach, b))
}

func braceLeft(p *geom.Path, box geom.Rect)  { brace(p, box, box.X, 10) }
func braceRight(p *geom.Path, box geom.Rect) { brace(p, box, box.Right(), -10) }

func braces(p *geom.Path, box geom.Rect) {
	braceLeft(p, box)
	braceRight(p, box)
}

// scallops adds a ring of arcs between points of an ellipse. They bulge
// outwards, or inwards if bulge is negative.
func scallops(p *geom.Path, ring geom.Rect, count, bulge float64) {
	at := func(i float64) geom.Point {
		unit := geom.Point{}.Polar(1, turn*i/count)
		return ring.Center().Add(geom.Pt(float64(unit.X*ring.W/2), float64(unit.Y*ring.H/2)))
	}
	from := at(0.5)
	p.MoveTo(from)
	for i := 1.5; i < count+1; i++ {
		to := at(i)
		out := from.Sub(to).Unit().Normal().Mul(bulge)
		if bulge > 0 {
			p.CubicTo(from.Lerp(to, 0.08).Add(out), from.Lerp(to, 0.92).Add(out), to)
		} else {
			p.QuadTo(from.Lerp(to, 0.5).Add(out), to)
		}
		from = to
	}
	p.Close()
}

func cloud(p *geom.Path, box geom.Rect) { scallops(p, box.Grow(-8, -9), 10, 12) }
func bang(p *geom.Path, box geom.Rect)  { scallops(p, box, 14, -13) }

// A person's head sinks into the body, and meets it this far from straight down.
const (
	sink = 4
	neck = 0.700 // acos((head - sink) / head)
)

func person(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	top := t + 2*head - sink
	const shoulder = 20
	p.Arc(geom.Pt(box.Center().X, t+head), head, head, south+neck, turn+south-neck).
		Arc(geom.Pt(r-shoulder, top+shoulder), shoulder, shoulder, north, turn).
		Arc(geom.Pt(r-Corner, b-Corner), Corner, Corner, east, south).
		Arc(geom.Pt(l+Corner, b-Corner), Corner, Corner, south, west).
		Arc(geom.Pt(l+shoulder, top+shoulder), shoulder, shoulder, west, north).Close()
}

func chin(p *geom.Path, box geom.Rect) {
	p.Arc(geom.Pt(box.Center().X, box.Y+head), head, head, south-neck, south+neck)
}
