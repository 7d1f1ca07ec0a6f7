package paint

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"

	"github.com/undine/undine/export/internal/typeset"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// Proportions of text, as fractions of its size.
const (
	underlineDrop = 0.07
	strikeRise    = 0.3
	ruleThickness = 0.07
	// A fallback font is made bold with an outline, and italic with a slant.
	boldOutline = 0.035
	italicSlant = 0.25
)

func (p *painter) text(t *scene.Text) {
	if !(t.Size > 0) {
		return
	}
	glyphs, width := p.setter.Line(t)
	along := geom.Point{}.Polar(1, t.Angle*math.Pi/180)
	line := Frame{t.At, along, along.Normal()}
	// The layout could only estimate the width of another font's glyphs.
	if t.Width > 0 && width > t.Width && slices.ContainsFunc(glyphs, func(g typeset.Glyph) bool { return !g.IsBuiltin() }) {
		line.X = line.X.Mul(t.Width / width)
	}
	measured := scene.Text{Anchor: t.Anchor, Width: width}
	line.Origin = line.At(-measured.Lead(), 0)
	for len(glyphs) > 0 {
		n := 1
		for n < len(glyphs) && glyphs[n].Run == glyphs[0].Run {
			n++
		}
		run := t.Runs[glyphs[0].Run]
		p.run(glyphs[:n], run.Face, line, p.theme.TextColor(cmp.Or(run.Color, t.Color), t.On))
		glyphs = glyphs[n:]
	}
}

func (p *painter) run(glyphs []typeset.Glyph, face scene.Face, line Frame, ink color.NRGBA) {
	width := 0.0
	for i := range glyphs {
		g := &glyphs[i]
		width += g.Advance
		p.miss(g.Lacks)
		em := line.Within(geom.R(g.At.X, g.At.Y, g.Size, g.Size))
		if p.document == nil || !p.document.Glyph(g, em, ink) {
			p.glyph(g, face, em, ink)
		}
	}
	rule := func(trait scene.Face, drop float64) {
		if first := glyphs[0]; face&trait != 0 {
			f := line.Within(geom.R(first.At.X, first.At.Y+float64(drop*first.Size), width, ruleThickness*first.Size))
			p.device.Shape(p.path.Reset().Polygon(f.At(0, 0), f.At(1, 0), f.At(1, 1), f.At(0, 1)), scene.Style{}, ink, color.NRGBA{})
		}
	}
	rule(scene.Underline, underlineDrop)
	rule(scene.Strike, -strikeRise)
}

// glyph paints a glyph from its picture, its coloured layers or its outline.
func (p *painter) glyph(g *typeset.Glyph, traits scene.Face, em Frame, ink color.NRGBA) {
	face := p.setter.Face(g.Font)
	unit := 1 / float64(face.Upem())
	design := em.Within(geom.R(0, 0, unit, -unit))
	if p.bitmap(g, face, design) {
		return
	}
	if layers := layersOf(face, g.ID, design, ink); len(layers) > 0 {
		for _, l := range layers {
			p.outline(face, l.glyph, l.frame, l.color, 0)
		}
		return
	}
	weight := 0.0
	if !g.IsBuiltin() {
		if traits&scene.Bold != 0 {
			weight = boldOutline * g.Size
		}
		if traits&scene.Italic != 0 {
			design.Y = design.Y.Add(design.X.Mul(italicSlant))
		}
	}
	// A font may hold a glyph only in a form that we cannot read.
	if !p.outline(face, g.ID, design, ink, weight) && strings.IndexFunc(g.Text, unicode.IsSymbol) == 0 {
		p.miss([]rune(g.Text)[0])
	}
}

func (p *painter) bitmap(g *typeset.Glyph, face *font.Face, design Frame) bool {
	bitmap, ok := face.GlyphDataBitmap(g.ID)
	if !ok || bitmap.Format != font.PNG {
		return false
	}
	type key struct {
		font *typeset.Font
		id   font.GID
	}
	picture, err := p.decode(key{g.Font, g.ID}, bitmap.Data)
	box, ok := face.GlyphExtents(g.ID)
	if err != nil || !ok {
		return false
	}
	p.device.Picture(picture, design.Within(geom.R(float64(box.XBearing), float64(box.YBearing), float64(box.Width), float64(box.Height))))
	return true
}

// outline fills a glyph's outline, and reports whether it has one.
func (p *painter) outline(face *font.Face, id font.GID, design Frame, ink color.NRGBA, weight float64) bool {
	outline, _ := face.GlyphDataOutline(id)
	if len(outline.Segments) == 0 {
		return false
	}
	path := p.path.Reset()
	for i, segment := range outline.Segments {
		at := func(n int) geom.Point { return design.At(float64(segment.Args[n].X), float64(segment.Args[n].Y)) }
		switch segment.Op {
		case ot.SegmentOpMoveTo:
			if i > 0 {
				path.Close()
			}
			path.MoveTo(at(0))
		case ot.SegmentOpLineTo:
			path.LineTo(at(0))
		case ot.SegmentOpQuadTo:
			path.QuadTo(at(0), at(1))
		case ot.SegmentOpCubeTo:
			path.CubicTo(at(0), at(1), at(2))
		}
	}
	var stroke color.NRGBA
	if weight > 0 {
		stroke = ink
	}
	p.device.Shape(path.Close(), scene.Style{Width: float32(weight)}, ink, stroke)
	return true
}

func (p *painter) miss(character rune) {
	if character != 0 && !p.missed[character] {
		p.missed[character], p.missing = true, append(p.missing, character)
	}
}

func (p *painter) warnOfMissing() {
	const most = 20
	if len(p.missing) == 0 {
		return
	}
	var names []string
	for _, character := range p.missing[:min(len(p.missing), most)] {
		names = append(names, fmt.Sprintf("%#U", character))
	}
	if more := len(p.missing) - most; more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	p.warn("missing-glyph", "no font can draw "+strings.Join(names, ", ")+"; install one that can, or name its file")
}
