package paint

import (
	"image/color"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/undine/undine/layout/geom"
)

// layer is one flat-coloured outline of a colour glyph.
type layer struct {
	glyph font.GID
	frame Frame
	color color.NRGBA
}

// flattener turns the paint graph of a COLR table into layers. At the size of
// text, little is lost by taking a gradient's mean colour and leaving out shading.
type flattener struct {
	colr    *tables.COLR1
	palette []tables.ColorRecord
	ink     color.NRGBA

	layers []layer
	steps  int
}

// maxPaintSteps ends a graph that refers to itself.
const maxPaintSteps = 20_000

// fixedOne is 1 in the table's fixed-point numbers.
const fixedOne = 1 << 14

func layersOf(face *font.Face, id font.GID, design Frame, ink color.NRGBA) []layer {
	colored, ok := face.GlyphDataColor(id)
	if !ok || len(face.CPAL) == 0 {
		return nil
	}
	f := flattener{colr: face.COLR, palette: face.CPAL[0], ink: ink}
	f.walk(colored.Paint, design, layer{})
	return f.layers
}

// walk follows a paint in a frame. A colour fills the outline that clip names.
func (f *flattener) walk(paint tables.PaintTable, in Frame, clip layer) {
	if f.steps++; f.steps > maxPaintSteps {
		return
	}
	switch p := paint.(type) {
	case tables.PaintColrLayersResolved:
		for _, l := range p {
			f.fill(layer{glyph: font.GID(l.GlyphID), frame: in}, tables.ColorStop{PaletteIndex: l.PaletteIndex, Alpha: fixedOne})
		}
	case tables.PaintColrLayers:
		paints, _ := f.colr.LayerList.Resolve(p)
		for _, each := range paints {
			f.walk(each, in, clip)
		}
	case tables.PaintColrGlyph:
		other, _ := f.colr.Search(p.GlyphID)
		f.walk(other, in, clip)
	case tables.PaintGlyph:
		f.walk(p.Paint, in, layer{glyph: font.GID(p.GlyphID), frame: in})
	case tables.PaintComposite:
		const sourceOver = 3
		if f.walk(p.BackdropPaint, in, clip); p.CompositeMode == sourceOver {
			f.walk(p.SourcePaint, in, clip)
		}
	case tables.PaintSolid:
		f.fill(clip, tables.ColorStop{PaletteIndex: p.PaletteIndex, Alpha: p.Alpha})
	case tables.PaintLinearGradient:
		f.fill(clip, p.ColorLine.ColorStops...)
	case tables.PaintRadialGradient:
		f.fill(clip, p.ColorLine.ColorStops...)
	case tables.PaintSweepGradient:
		f.fill(clip, p.ColorLine.ColorStops...)
	default:
		if inner, frame := transformed(paint, in); inner != nil {
			f.walk(inner, frame, clip)
		}
	}
}

// transformed returns what a moving or scaling paint applies to, and the frame that results.
func transformed(paint tables.PaintTable, in Frame) (tables.PaintTable, Frame) {
	scale := func(x, y tables.Fixed214, centerX, centerY int16) Frame {
		kx, ky := float64(x)/fixedOne, float64(y)/fixedOne
		return in.Within(geom.R(float64(centerX)*(1-kx), float64(centerY)*(1-ky), kx, ky))
	}
	switch p := paint.(type) {
	case tables.PaintTransform:
		m, axes := p.Transform, Frame{X: in.X, Y: in.Y}
		return p.Paint, Frame{in.At(float64(m.Dx), float64(m.Dy)), axes.At(float64(m.Xx), float64(m.Yx)), axes.At(float64(m.Xy), float64(m.Yy))}
	case tables.PaintTranslate:
		return p.Paint, in.Within(geom.R(float64(p.Dx), float64(p.Dy), 1, 1))
	case tables.PaintScale:
		return p.Paint, scale(p.ScaleX, p.ScaleY, 0, 0)
	case tables.PaintScaleAroundCenter:
		return p.Paint, scale(p.ScaleX, p.ScaleY, p.CenterX, p.CenterY)
	case tables.PaintScaleUniform:
		return p.Paint, scale(p.Scale, p.Scale, 0, 0)
	case tables.PaintScaleUniformAroundCenter:
		return p.Paint, scale(p.Scale, p.Scale, p.CenterX, p.CenterY)
	}
	return nil, in
}

// fill adds a layer in the mean colour of the stops.
func (f *flattener) fill(l layer, stops ...tables.ColorStop) {
	var r, g, b, weight int
	for _, stop := range stops {
		c := f.ink
		if int(stop.PaletteIndex) < len(f.palette) {
			entry := f.palette[stop.PaletteIndex]
			c = color.NRGBA{R: entry.Red, G: entry.Green, B: entry.Blue, A: entry.Alpha}
		}
		alpha := int(c.A) * min(max(int(stop.Alpha), 0), fixedOne) / fixedOne
		r, g, b, weight = r+int(c.R)*alpha, g+int(c.G)*alpha, b+int(c.B)*alpha, weight+alpha
	}
	if l.glyph != 0 && weight > 0 {
		l.color = color.NRGBA{R: uint8(r / weight), G: uint8(g / weight), B: uint8(b / weight), A: uint8(weight / len(stops))}
		f.layers = append(f.layers, l)
	}
}
