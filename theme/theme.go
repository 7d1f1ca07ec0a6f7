// Package theme gives colours to the roles of a scene. A theme names a few
// colours and derives the rest, and keeps text readable on any fill.
package theme

import (
	"image/color"

	"github.com/undine/undine/layout/scene"
)

// MinContrast is the least contrast between text and the fill behind it, which
// is what level AA of the Web Content Accessibility Guidelines asks for.
const MinContrast = 4.5

// minLineContrast is what the same guidelines ask of graphics.
const minLineContrast = 3

// edgeContrast is the least that edges get, unless their colour was chosen.
const edgeContrast = 5

// Theme is a colour for every role. It never changes, so goroutines can share it.
type Theme struct {
	given       palette
	colors      [scene.RoleCount]color.NRGBA
	dark        *Theme
	transparent bool
}

// FromColors returns a theme whose shapes, lines and text are blends of two colours.
func FromColors(background, foreground color.Color) *Theme {
	var p palette
	p.set(scene.Background, color.NRGBAModel.Convert(background).(color.NRGBA))
	p.set(scene.Ink, opaque(color.NRGBAModel.Convert(foreground).(color.NRGBA)))
	return p.theme()
}

// Transparent returns t without a painted page.
func (t *Theme) Transparent() *Theme {
	bare := *t
	bare.transparent = true
	if t.dark != nil {
		bare.dark = t.dark.Transparent()
	}
	return &bare
}

// WithBackground returns t on a page of another colour, which may be translucent.
// Shapes keep their fills; lines and text change if they would not show.
func (t *Theme) WithBackground(background color.Color) *Theme {
	page := color.NRGBAModel.Convert(background).(color.NRGBA)
	if page.A == 0 {
		return t.Transparent()
	}
	p := t.given
	p.set(scene.Background, page)
	p.set(scene.Line, withContrast(t.colors[scene.Line], opaque(page), minLineContrast))
	return p.theme()
}

// Dark returns the theme for viewers who prefer a dark page, or nil if t looks
// the same to everyone.
func (t *Theme) Dark() *Theme { return t.dark }

// Page returns the paint of the whole page, which is None if t is transparent.
func (t *Theme) Page() scene.Paint {
	if t.transparent || t.colors[scene.Background].A == 0 {
		return scene.None
	}
	return scene.Background
}

// Color returns the colour of a paint. None is fully transparent.
func (t *Theme) Color(p scene.Paint) color.NRGBA {
	if c, ok := p.Color(); ok {
		return c
	}
	if int(p.Role()) >= scene.RoleCount {
		return color.NRGBA{}
	}
	c := t.colors[p.Role()]
	if fill, ok := p.Behind(); ok {
		c = t.TextColor(p.Role(), fill)
	}
	c.A = uint8((int(c.A)*int(p.Alpha()) + 127) / 255)
	return c
}

// TextColor returns the colour of text that lies on a fill. A literal colour
// stays as it is. A role, or Ink in place of None, is lightened or darkened
// until it has MinContrast. One whose colour a variable names needs only 3.
func (t *Theme) TextColor(text, on scene.Paint) color.NRGBA {
	if c, ok := text.Color(); ok {
		return c
	}
	if text == scene.None {
		text = scene.Ink
	}
	page := opaque(t.colors[scene.Background])
	fill := over(t.Color(on), page)
	c := over(t.Color(text), fill)
	ratio := Contrast(c, fill)
	if ratio >= MinContrast || ratio >= minLineContrast && t.given.isAsked(text.Role()) {
		return c
	}
	// Text that is far from readable turns over to the other side: a grey that
	// only just passes looks washed out. That goes sooner on an author's fill,
	// for which the theme's colours were not chosen.
	far := farthest(fill)
	_, foreign := on.Color()
	if ratio < 1.6 || foreign && ratio < 3 || (luminance(c) < luminance(fill)) != (far == black) {
		for _, other := range [...]color.NRGBA{t.colors[scene.Ink], page} {
			if Contrast(other, fill) >= MinContrast {
				return opaque(other)
			}
		}
		return withContrast(mix(far, fill, 8), fill, MinContrast)
	}
	return withContrast(c, fill, MinContrast)
}
