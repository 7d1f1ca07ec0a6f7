package chart

import (
	"math"
	"slices"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/scene"
)

// Side is a side of a plot.
type Side uint8

// The sides.
const (
	Bottom Side = iota
	Top
	Left
	Right
)

// SideNamed reads "bottom", "top", "left" or "right". Anything else is fallback.
func SideNamed(name string, fallback Side) Side {
	if i := slices.Index([]string{"bottom", "top", "left", "right"}, name); i >= 0 {
		return Side(i)
	}
	return fallback
}

// Upright reports whether the side runs up and down.
func (s Side) Upright() bool { return s == Left || s == Right }

// Point returns the point at a place along this side of box, and a distance outside it.
func (s Side) Point(box geom.Rect, along, out float64) geom.Point {
	switch s {
	case Top:
		return geom.Pt(along, box.Y-out)
	case Left:
		return geom.Pt(box.X-out, along)
	case Right:
		return geom.Pt(box.Right()+out, along)
	default:
		return geom.Pt(along, box.Bottom()+out)
	}
}

// ends returns where this side of box starts and ends.
func (s Side) ends(box geom.Rect) (from, to float64) {
	if s.Upright() {
		return box.Y, box.Bottom()
	}
	return box.X, box.Right()
}

// Caption draws text parallel to this side of box, centred on a place along it
// and a gap outside it.
func (s Side) Caption(c *canvas.Canvas, text label.Block, box geom.Rect, along, gap float64, color scene.Paint) {
	at, ink := s.Point(box, along, gap+text.H/2), label.Ink{Color: color}
	if s.Upright() {
		c.PlaceTurned(text, at, scene.Middle, ink, -90)
	} else {
		c.Place(text, at, scene.Middle, ink)
	}
}

// Tick is a mark at an x or a y, with its label.
type Tick struct {
	At    float64
	Label label.Block
}

// Axis is a rule with ticks and a title along one side of a plot.
type Axis struct {
	Side  Side
	Ticks []Tick // in order, either way
	Title label.Block
	// Line and Marks are not drawn if they have no stroke.
	Line, Marks            scene.Style
	MarkLength             float64
	LabelGap, TitleGap     float64
	LabelColor, TitleColor scene.Paint
	// Angle turns the labels of a bottom or top axis, by -90 to 90 degrees clockwise.
	Angle float64
}

// NewAxis returns an axis in the house style.
func NewAxis(side Side) Axis {
	rule := scene.Style{Stroke: scene.Line.Fade(0.6)}
	return Axis{
		Side: side, Line: rule, Marks: rule, MarkLength: 4, LabelGap: 4, TitleGap: 8,
		LabelColor: scene.Muted, TitleColor: scene.Ink,
	}
}

// Grid draws a line across the plot at each tick.
func (a *Axis) Grid(c *canvas.Canvas, plot geom.Rect, stroke scene.Paint) {
	across := plot.H
	if a.Side.Upright() {
		across = plot.W
	}
	a.rules(c, plot, scene.Style{Stroke: stroke}, -across)
}

func (a *Axis) rules(c *canvas.Canvas, plot geom.Rect, style scene.Style, length float64) {
	if len(a.Ticks) == 0 || style.Stroke == scene.None {
		return
	}
	path := c.Draw(style)
	for _, tick := range a.Ticks {
		path.MoveTo(a.Side.Point(plot, tick.At, 0)).LineTo(a.Side.Point(plot, tick.At, length))
	}
}

// Draw draws the axis, and returns how far it reaches out from the plot. Where
// labels would touch, only every second, third or later one is drawn.
func (a *Axis) Draw(c *canvas.Canvas, plot geom.Rect) float64 {
	from, to := a.Side.ends(plot)
	if a.Line.Stroke != scene.None {
		c.Draw(a.Line).MoveTo(a.Side.Point(plot, from, 0)).LineTo(a.Side.Point(plot, to, 0))
	}
	a.rules(c, plot, a.Marks, a.MarkLength)
	out, depth := a.MarkLength+a.LabelGap, 0.0
	for i, stride := 0, a.Stride(); i < len(a.Ticks); i += stride {
		depth = max(depth, a.drawLabel(c, a.Ticks[i].Label, a.Side.Point(plot, a.Ticks[i].At, out)))
	}
	if out += depth; a.Title.H > 0 {
		a.Side.Caption(c, a.Title, plot, (from+to)/2, out+a.TitleGap, a.TitleColor)
		out += a.TitleGap + a.Title.H
	}
	return out
}

// drawLabel draws a label outwards from a point, and returns how far it reaches.
func (a *Axis) drawLabel(c *canvas.Canvas, text label.Block, at geom.Point) float64 {
	ink, outwards := label.Ink{Color: a.LabelColor}, 1.0
	if a.Side == Top {
		outwards = -1
	}
	switch {
	case a.Side == Left:
		return c.Place(text, at, scene.Right, ink).W
	case a.Side == Right:
		return c.Place(text, at, scene.Left, ink).W
	case a.Angle == 0:
		return c.Place(text, geom.Pt(at.X, at.Y+outwards*text.H/2), scene.Middle, ink).H
	}
	anchor, slant := scene.Left, a.slant()
	if a.Angle*outwards < 0 {
		anchor = scene.Right
	}
	across := float64(text.H * slant.X)
	c.PlaceTurned(text, geom.Pt(at.X, at.Y+outwards*across/2), anchor, ink, a.Angle)
	return float64(text.W*slant.Y) + across
}

// slant returns the cosine and sine of the size of the labels' angle.
func (a *Axis) slant() geom.Point { return geom.Point{}.Polar(1, math.Abs(a.Angle)*math.Pi/180) }

// Room returns the length of axis that a label needs.
func (a *Axis) Room(text label.Block) float64 {
	const between = 10
	switch {
	case text.H == 0 || a.Side.Upright():
		return text.H
	case a.Angle == 0:
		return text.W + between
	default:
		return min(text.W+text.H+between, text.H/a.slant().Y)
	}
}

// Stride returns how many ticks apart the labels must be not to touch.
func (a *Axis) Stride() int {
	stride := 1
	for a.crowded(stride) {
		stride += 1 + stride/8
	}
	return stride
}

func (a *Axis) crowded(stride int) bool {
	last := -1
	for i := 0; i < len(a.Ticks); i += stride {
		tick := a.Ticks[i]
		if tick.Label.H == 0 {
			continue
		}
		if last >= 0 && 2*math.Abs(tick.At-a.Ticks[last].At)+0.01 < a.Room(tick.Label)+a.Room(a.Ticks[last].Label) {
			return true
		}
		last = i
	}
	return false
}
