package scene

import (
	"math"
	"strings"

	"github.com/undine/undine/layout/geom"
)

// Text is one line of text, made of runs that differ in style.
type Text struct {
	// At is the point of the baseline that Anchor names.
	At     geom.Point
	Anchor Anchor
	// Size is the font size, and Width the measured width of all the runs.
	Size, Width float64
	// Angle turns the line about At, in degrees clockwise.
	Angle float64
	// Color is the colour wanted, and On the fill behind the text (None for the
	// background). A theme adjusts a role until it can be read there; a literal
	// colour is the author's choice and stays.
	Color, On Paint
	Runs      []Run
}

// Run is a stretch of text in one style.
type Run struct {
	Text string
	Face Face
	// Color overrides the line's colour unless it is None.
	Color Paint
}

// Anchor says which part of a line lies at its position.
type Anchor uint8

// The anchors.
const (
	Middle Anchor = iota
	Left
	Right
)

// Face is a set of font traits.
type Face uint8

// The traits. Sub, Sup and Small text is drawn at SmallScale times the size.
const (
	Bold Face = 1 << iota
	Italic
	Mono
	Underline
	Strike
	Sub
	Sup
	Small
)

// Font proportions, as fractions of the line's size.
const (
	Ascent     = 0.905 // the height of the font above the baseline
	Descent    = 0.212 // and its depth below
	SmallScale = 0.8
	SubDrop    = 0.2  // how far a subscript's baseline sinks
	SupRise    = 0.35 // and a superscript's rises
)

// String returns the text of all the runs.
func (t *Text) String() string {
	var all strings.Builder
	for _, run := range t.Runs {
		all.WriteString(run.Text)
	}
	return all.String()
}

// Lead returns how far before At the line begins.
func (t *Text) Lead() float64 {
	switch t.Anchor {
	case Left:
		return 0
	case Right:
		return t.Width
	default:
		return t.Width / 2
	}
}

// Bounds returns the upright rectangle that holds the line.
func (t *Text) Bounds() geom.Rect {
	box := geom.R(-t.Lead(), -Ascent*t.Size, t.Width, (Ascent+Descent)*t.Size)
	if t.Angle == 0 {
		return box.Move(t.At)
	}
	along := geom.Point{}.Polar(1, t.Angle*math.Pi/180)
	middle := box.Center()
	center := t.At.Add(along.Mul(middle.X)).Add(along.Normal().Mul(middle.Y))
	cos, sin := math.Abs(along.X), math.Abs(along.Y)
	return geom.Around(center, float64(box.W*cos)+float64(box.H*sin), float64(box.W*sin)+float64(box.H*cos))
}
