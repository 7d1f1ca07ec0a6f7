package pdf

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/undine/undine/export/internal/paint"
	"github.com/undine/undine/export/internal/typeset"
	"github.com/undine/undine/layout/geom"
)

// textLine is the text object that is open, if any: glyphs of one font and
// colour on one baseline.
type textLine struct {
	open  bool
	font  int
	ink   color.NRGBA
	frame paint.Frame
	// pen is where the next glyph would go, in thousandths of an em.
	pen int
}

// Glyph implements paint.Document. Built-in fonts are embedded. A glyph of
// another font, which may be of any kind and under any licence, is left to be
// painted as a shape; a blank of its width holds its text.
func (p *page) Glyph(g *typeset.Glyph, on paint.Frame, ink color.NRGBA) (painted bool) {
	c := character{glyph: uint16(g.ID), text: g.Text}
	source, embedded := g.Font, g.IsBuiltin()
	if embedded {
		c.width = thousandths(g.NaturalAdvance / g.Size)
	} else {
		source, c.glyph, c.width = typeset.Builtin(0), blankGlyph, thousandths(g.Advance/g.Size)
	}
	font := slices.IndexFunc(p.fonts, func(f *embeddedFont) bool { return f.source == source })
	if font < 0 {
		font, p.fonts = len(p.fonts), append(p.fonts, &embeddedFont{source: source, codes: map[character]int{}})
	}
	if !embedded && g.Text == "" {
		return false
	}
	code, ok := p.fonts[font].code(c)
	if !ok {
		return false
	}
	p.moveText(font, on, ink)
	p.content = fmt.Appendf(p.content, "<%04X>", code)
	p.line.pen += c.width
	return embedded
}

func thousandths(ems float64) int { return int(math.Floor(float64(ems*1000) + 0.5001)) }

// moveText brings the pen to a frame's origin, in the open text object if it can.
func (p *page) moveText(font int, to paint.Frame, ink color.NRGBA) {
	line := &p.line
	if line.open && line.font == font && line.ink == ink && line.frame.X == to.X {
		shift, size := to.Origin.Sub(line.frame.Origin), to.X.Len()
		along := (float64(shift.X*to.X.X) + float64(shift.Y*to.X.Y)) / size / size
		// A wide gap is the way to another label.
		if gap := thousandths(along) - line.pen; line.frame.At(along, 0).Sub(to.Origin).Len() < 1e-3 && max(gap, -gap) < 1000 {
			if gap != 0 {
				p.content = appendNumbers(p.content, 0, float64(-gap))
			}
			line.pen += gap
			return
		}
	}
	p.endText()
	*line = textLine{open: true, font: font, ink: ink, frame: to}
	p.begin(ink, color.NRGBA{})
	p.content = fmt.Appendf(p.content, "BT/F%d 1 Tf\n", font)
	p.transform(to.Within(geom.R(0, 0, 1, -1)), "Tm")
	p.content = append(p.content, '[')
}

func (p *page) endText() {
	if p.line.open {
		p.line.open = false
		p.do("]TJ ET Q")
	}
}
