// Package shape sizes and draws the shapes of nodes, and finds where a line
// meets one.
package shape

import (
	"math"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/figure"
)

// The room between a label and the sides of a plain rectangle, and the radius
// of its corners.
const (
	PadX   = 14
	PadY   = 9
	Corner = 4
)

// form describes one shape.
type form struct {
	// margin is the room needed besides the padding: left, top, right, bottom.
	margin [4]float64
	// fit, if set, replaces padding and margin: it returns the size for a label.
	fit func(w, h float64) (float64, float64)
	// drop moves the label down by this share of the room above and below it.
	drop float64
	// outline adds the border, and detail the lines drawn over it.
	outline, detail func(*geom.Path, geom.Rect)
	paint           paint
	ports           layered.Ports
}

// paint says how a form uses the node's style.
type paint uint8

const (
	plain       paint = iota
	solid             // the outline is filled in the stroke's colour
	solidDetail       // the detail is
	borderless        // the outline is only filled
	bare              // the outline is not painted
)

// Size returns the size that a shape needs around a label.
func Size(shape figure.Shape, label geom.Size) geom.Size {
	f := &forms[shape]
	w, h := label.W+2*PadX+f.margin[0]+f.margin[2], label.H+2*PadY+f.margin[1]+f.margin[3]
	if f.fit != nil {
		w, h = f.fit(label.W, label.H)
	}
	return geom.Size{W: math.Ceil(w), H: math.Ceil(h)}
}

// LabelCenter returns where the middle of a label goes in a shape that fills box.
func LabelCenter(shape figure.Shape, box geom.Rect, label geom.Size) geom.Point {
	f := &forms[shape]
	return box.Center().Add(geom.Pt(f.margin[0]-f.margin[2], f.margin[1]-f.margin[3]+float64(f.drop*(box.H-label.H))).Mul(0.5))
}

// Ports returns where on a shape's box edges look right.
func Ports(shape figure.Shape) layered.Ports { return forms[shape].ports }

// Filled reports whether a shape shows its fill behind its label.
func Filled(shape figure.Shape) bool { return forms[shape].paint != bare }

// Outline adds the border of a shape that fills box to p.
func Outline(p *geom.Path, shape figure.Shape, box geom.Rect) { forms[shape].outline(p, box) }

// Draw adds a shape that fills box to the scene, and returns its outline.
func Draw(s *scene.Scene, shape figure.Shape, box geom.Rect, style scene.Style) *geom.Path {
	f := &forms[shape]
	border, lines := style, style
	lines.Fill = scene.None
	switch f.paint {
	case solid:
		if style.Fill.Role() != scene.None {
			border.Fill, border.Stroke = scene.Line, scene.Line
		}
	case solidDetail:
		if style.Stroke.Role() != scene.None {
			border.Stroke = scene.Line
		}
		lines = scene.Style{Fill: border.Stroke}
	case borderless:
		border.Stroke = scene.None
	case bare:
		border = scene.Style{}
	}
	outline := s.Draw(border)
	f.outline(outline, box)
	if f.detail != nil {
		f.detail(s.Draw(lines), box)
	}
	return outline
}
