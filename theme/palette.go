package theme

import (
	"image/color"

	"github.com/undine/undine/layout/scene"
)

// palette holds the colours that were chosen for some of the roles.
type palette struct {
	colors [scene.RoleCount]color.NRGBA
	has    [scene.RoleCount]bool
	// asked marks the roles whose colour a variable names.
	asked [scene.RoleCount]bool
	// zoned gives each zone a hue of its own.
	zoned bool
}

func (p *palette) set(role scene.Paint, c color.NRGBA) { p.colors[role], p.has[role] = c, true }

func (p *palette) isAsked(role scene.Paint) bool { return int(role) < len(p.asked) && p.asked[role] }

func (p *palette) unset(roles ...scene.Paint) {
	for _, role := range roles {
		p.has[role] = false
	}
}

// or gives a role the colour c unless it has one, and returns how the role
// looks on the page.
func (p *palette) or(role scene.Paint, c color.NRGBA) color.NRGBA {
	if !p.has[role] {
		p.set(role, c)
	}
	return over(p.colors[role], opaque(p.colors[scene.Background]))
}

// theme derives every colour that p lacks. Only Background is needed.
func (p palette) theme() *Theme {
	t := &Theme{given: p}
	page := opaque(p.colors[scene.Background])
	ink := p.or(scene.Ink, mix(farthest(page), page, 12))
	p.deriveParts(page, ink)
	p.deriveHues(page)
	p.deriveZones(page)
	t.colors = p.colors
	return t
}

func (p *palette) deriveParts(page, ink color.NRGBA) {
	p.or(scene.Muted, mix(page, ink, 68))
	p.or(scene.Line, withContrast(mix(page, ink, 62), page, edgeContrast))
	p.or(scene.Grid, mix(page, ink, 13))
	p.or(scene.Stripe, mix(page, ink, 4))

	accent := p.or(scene.Accent, mix(page, ink, 62))
	p.derivePanel(scene.NodeFill, scene.NodeStroke, tint(page, accent), accent)
	p.derivePanel(scene.GroupFill, scene.GroupStroke, mix(page, ink, 3), mix(page, ink, 34))
	p.derivePanel(scene.LabelFill, scene.LabelStroke, page, mix(page, ink, 28))
	// Yellower than the amber series, so that a note does not seem to belong to it.
	yellow := rgb(0xfad71e)
	p.derivePanel(scene.NoteFill, scene.NoteStroke, mix(page, yellow, 20), mix(page, mix(yellow, black, 18), 85))

	p.or(scene.NodeText, ink)
	p.or(scene.GroupText, mix(page, ink, 85))
	p.or(scene.LabelText, mix(page, ink, 90))
	p.or(scene.NoteText, ink)
}

// derivePanel fills in a fill and its border. A chosen fill gets a border of its own hue.
func (p *palette) derivePanel(fillRole, strokeRole scene.Paint, fill, stroke color.NRGBA) {
	if p.has[fillRole] {
		page := opaque(p.colors[scene.Background])
		stroke = mix(over(p.colors[fillRole], page), farthest(page), 28)
	}
	p.or(fillRole, fill)
	p.or(strokeRole, stroke)
}

func (p *palette) deriveHues(page color.NRGBA) {
	hues := &lightHues
	if isDark(page) {
		hues = &darkHues
	}
	pair := func(strong, soft scene.Paint, hex uint32) { p.or(soft, tint(page, p.or(strong, rgb(hex)))) }
	pair(scene.Accent, scene.AccentTint, hues.series[0])
	pair(scene.Danger, scene.DangerTint, hues.danger)
	pair(scene.Warning, scene.WarningTint, hues.warning)
	pair(scene.Success, scene.SuccessTint, hues.success)
	for i, hex := range hues.series {
		strong := p.or(scene.Series(i), rgb(hex))
		p.or(scene.Tint(i), mix(tint(page, strong), strong, 7))
	}
}

func (p *palette) deriveZones(page color.NRGBA) {
	// The first series is left out, as nodes have its hue.
	for i, series := range [scene.ZoneCount]int{1, 2, 4, 3, 5, 6} {
		fill, stroke := scene.Zone(i)
		if hue := p.colors[scene.Series(series)]; p.zoned {
			p.set(fill, mix(page, hue, 6))
			p.set(stroke, mix(page, hue, 58))
		} else {
			p.set(fill, p.colors[scene.GroupFill])
			p.set(stroke, p.colors[scene.GroupStroke])
		}
	}
}

// tint returns a soft fill of a strong colour's hue. A dark page needs more of
// the colour for it to show.
func tint(page, strong color.NRGBA) color.NRGBA {
	if isDark(page) {
		return mix(page, strong, 17)
	}
	return mix(page, strong, 11)
}

// hues are the colours that carry meaning or tell series apart. Neighbours in
// the series differ in both hue and lightness.
type hues struct {
	danger, warning, success uint32
	series                   [scene.SeriesCount]uint32
}

var (
	lightHues = hues{0xd43740, 0xd98a0b, 0x22995a, [...]uint32{
		0x5b67d8, 0x14a394, 0xf09a1a, 0xe0527c, 0x38a5e8, 0x74b230,
		0x914dcf, 0xe8622c, 0x1c6e8c, 0xc9b117, 0xa06a45, 0x76839a,
	}}
	darkHues = hues{0xf47174, 0xf2b44b, 0x52c788, [...]uint32{
		0x8b95f6, 0x3cc9b7, 0xf5b14c, 0xf27ea2, 0x66c2f7, 0x9bcf5c,
		0xc08af0, 0xf5865a, 0x3f97b5, 0xe0d060, 0xbf9070, 0x9aa7bc,
	}}
)
