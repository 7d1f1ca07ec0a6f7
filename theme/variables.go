package theme

import (
	"image/color"
	"strings"

	"github.com/undine/undine/layout/scene"
)

// variables maps Mermaid's general themeVariables to roles. Where two name one
// role, the later and more specific one wins.
var variables = [...]struct {
	name string
	role scene.Paint
}{
	{"textColor", scene.Ink},
	{"textColor", scene.GroupText},
	{"textColor", scene.LabelText},
	{"textColor", scene.NodeText},
	{"lineColor", scene.Line},
	{"defaultLinkColor", scene.Line},
	{"gridColor", scene.Grid},
	{"primaryColor", scene.NodeFill},
	{"nodeBkg", scene.NodeFill},
	{"mainBkg", scene.NodeFill},
	{"primaryBorderColor", scene.NodeStroke},
	{"nodeBorder", scene.NodeStroke},
	{"primaryTextColor", scene.NodeText},
	{"nodeTextColor", scene.NodeText},
	{"secondaryColor", scene.LabelFill},
	{"edgeLabelBackground", scene.LabelFill},
	{"secondaryTextColor", scene.LabelText},
	{"secondaryBorderColor", scene.LabelStroke},
	{"tertiaryColor", scene.GroupFill},
	{"clusterBkg", scene.GroupFill},
	{"tertiaryBorderColor", scene.GroupStroke},
	{"clusterBorder", scene.GroupStroke},
	{"tertiaryTextColor", scene.GroupText},
	{"titleColor", scene.GroupText},
	{"noteBkgColor", scene.NoteFill},
	{"noteBorderColor", scene.NoteStroke},
	{"noteTextColor", scene.NoteText},
	{"errorBkgColor", scene.DangerTint},
}

// WithVariables returns t with Mermaid's themeVariables applied. Colours that
// derive from a variable follow it. Unknown names, and values that are not
// colours, change nothing.
func (t *Theme) WithVariables(vars map[string]any) *Theme {
	if len(vars) == 0 {
		return t
	}
	p, fixesPage := t.pageFor(vars)
	var chosen palette
	for _, v := range variables {
		if c, ok := colorOf(vars[v.name]); ok {
			chosen.set(v.role, c)
		}
	}
	p.overlay(&chosen)
	p.leadSeries(vars)

	changed := p.theme()
	changed.transparent = t.transparent
	if t.dark != nil && !fixesPage {
		changed.dark = t.dark.WithVariables(vars)
	}
	return changed
}

// pageFor returns the palette that suits the page which the variables ask for,
// and whether they ask for one. When that page is dark and t is light, or the
// reverse, none of t's colours would suit it.
func (t *Theme) pageFor(vars map[string]any) (p palette, fixed bool) {
	page := t.colors[scene.Background]
	wasDark := isDark(page)
	dark := wasDark
	background, hasBackground := colorOf(vars["background"])
	line, hasLine := colorOf(vars["lineColor"])
	switch {
	case hasBackground && background.A > 127:
		dark, fixed = isDark(background), true
	case vars["darkMode"] == true || vars["darkMode"] == "true":
		dark, fixed = true, true
	case hasLine && line.A > 127 && Contrast(line, page) < 1.25:
		// Lines that would vanish were chosen for the other kind of page.
		dark, fixed = !wasDark, true
	}
	switch {
	case dark == wasDark:
		p = t.given
	case dark:
		p = defaultDark().given
	default:
		p = Default().given
	}
	if hasBackground {
		if background.A <= 127 {
			// Text needs a page to contrast with, even one that hardly shows.
			alpha := background.A
			background = over(background, opaque(p.colors[scene.Background]))
			background.A = alpha
		}
		p.set(scene.Background, background)
		p.unset(scene.GroupFill, scene.GroupStroke)
		p.zoned = false
	}
	return p, fixed
}

// overlay replaces p's colours by the chosen ones. A new fill drops the border
// that went with the old one.
func (p *palette) overlay(chosen *palette) {
	for _, panel := range [...][2]scene.Paint{{scene.NodeFill, scene.NodeStroke}, {scene.GroupFill, scene.GroupStroke}} {
		if chosen.has[panel[0]] {
			p.unset(panel[1])
		}
	}
	for role, has := range chosen.has {
		if has {
			p.set(scene.Paint(role), chosen.colors[role])
			p.asked[role], p.zoned = true, false // hues of ours could clash with the author's
		}
	}
}

// leadSeries makes the primary, secondary and tertiary colours the first of
// the series, as in Mermaid's charts. Greys would not tell series apart.
func (p *palette) leadSeries(vars map[string]any) {
	page := opaque(p.colors[scene.Background])
	for i, name := range [...]string{"primaryColor", "secondaryColor", "tertiaryColor"} {
		c, ok := colorOf(vars[name])
		if c = over(c, page); !ok || !isColorful(c) {
			continue
		}
		strong := withContrast(c, page, 1.8)
		p.set(scene.Series(i), strong)
		// A colour that is strong already gets a soft tint, as the other series do.
		if strong == c {
			p.unset(scene.Tint(i))
		} else {
			p.set(scene.Tint(i), c)
		}
		if i == 0 {
			p.set(scene.Accent, withContrast(c, page, MinContrast))
		}
	}
}

func colorOf(value any) (color.NRGBA, bool) {
	css, ok := value.(string)
	if !ok {
		return color.NRGBA{}, false
	}
	paint, ok := scene.ParseColor(strings.TrimSpace(css))
	if paint == scene.None {
		return color.NRGBA{}, ok
	}
	return paint.Color()
}
