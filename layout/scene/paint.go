package scene

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/mazznoer/csscolorparser"
)

// Paint is a role, to which a theme gives a colour, or a literal colour.
// Either can be made translucent with Fade.
type Paint uint64

// A Paint holds a role in its lowest byte, how far it is faded in the next,
// then a flag for a literal colour, whose RGB is in the upper half. A legible
// role keeps its fill instead: that colour there, or that role in the fourth
// byte, and how far it is faded in the last.
const (
	roleMask      Paint = 0xff
	fadeShift           = 8
	literal       Paint = 1 << 16
	legible       Paint = 1 << 17
	rgbMask       Paint = 0xffffff << 32
	fillRoleShift       = 24
	fillFadeShift       = 56
	onLiteral     Paint = 1 << 18
)

// SeriesCount is how many colours a theme has for telling data series apart.
const SeriesCount = 12

// ZoneCount is how many colours a theme has for telling groups apart.
const ZoneCount = 6

// The roles.
const (
	None       Paint = iota // not painted
	Background              // the page
	Ink                     // ordinary text
	Muted                   // text of lesser rank: ticks, types, captions
	Line                    // edges, arrowheads and axes
	Grid                    // faint rules
	Stripe                  // faint bands, such as every other row
	NodeFill
	NodeStroke
	NodeText
	GroupFill
	GroupStroke
	GroupText
	LabelFill // behind the label of an edge
	LabelStroke
	LabelText
	NoteFill
	NoteStroke
	NoteText
	Accent // each of these four is a strong colour, followed by its tint
	AccentTint
	Danger
	DangerTint
	Warning
	WarningTint
	Success
	SuccessTint
	firstSeries
	firstTint       = firstSeries + SeriesCount
	firstZone       = firstTint + SeriesCount
	firstZoneStroke = firstZone + ZoneCount

	// RoleCount is one more than the greatest role.
	RoleCount = int(firstZoneStroke + ZoneCount)
)

// Series returns the strong colour of the i-th data series, for lines, bars and
// borders. The colours repeat after SeriesCount.
func Series(i int) Paint { return firstSeries + Paint(uint(i)%SeriesCount) }

// Tint returns the soft fill that goes with Series(i), for areas that hold text.
func Tint(i int) Paint { return firstTint + Paint(uint(i)%SeriesCount) }

// Zone returns the fill and border of the i-th of several groups. A theme may
// give each a faint hue of its own, or else GroupFill and GroupStroke.
func Zone(i int) (fill, stroke Paint) {
	n := Paint(uint(i) % ZoneCount)
	return firstZone + n, firstZoneStroke + n
}

// IsZone reports whether p is the fill of a Zone.
func (p Paint) IsZone() bool { return firstZone <= p && p < firstZoneStroke }

// Literal returns the paint of exactly this colour.
func Literal(c color.NRGBA) Paint {
	return literal | Paint(c.R)<<48 | Paint(c.G)<<40 | Paint(c.B)<<32 | Paint(255-c.A)<<fadeShift
}

// ParseColor reads a CSS colour, or "none".
func ParseColor(css string) (Paint, bool) {
	if strings.EqualFold(css, "none") {
		return None, true
	}
	c, err := csscolorparser.Parse(css)
	if err != nil {
		return None, false
	}
	r, g, b, a := c.RGBA255()
	return Literal(color.NRGBA{r, g, b, a}), true
}

// Role returns the paint's role, unfaded. It is None for a literal colour.
func (p Paint) Role() Paint { return p & roleMask }

// Color returns the paint's literal colour, if it is one.
func (p Paint) Color() (color.NRGBA, bool) {
	return color.NRGBA{uint8(p >> 48), uint8(p >> 40), uint8(p >> 32), p.Alpha()}, p&literal != 0
}

// LegibleOn returns the paint that text of colour p has on a fill, for shapes
// that belong with text, such as an icon or the bar of a fraction.
func (p Paint) LegibleOn(fill Paint) Paint {
	if p&literal != 0 {
		return p
	}
	p = cmp.Or(p&(literal-1), Ink) | legible | Paint(255-fill.Alpha())<<fillFadeShift
	if fill&literal != 0 {
		return p | onLiteral | fill&rgbMask
	}
	return p | fill.Role()<<fillRoleShift
}

// Behind returns the fill that was given to LegibleOn, if p comes from there.
func (p Paint) Behind() (fill Paint, ok bool) {
	fill = p>>fillFadeShift<<fadeShift | p>>fillRoleShift&roleMask
	if p&onLiteral != 0 {
		fill |= literal | p&rgbMask
	}
	return fill, p&legible != 0
}

// Alpha returns the paint's opacity, from 0 to 255.
func (p Paint) Alpha() uint8 { return 255 - uint8(p>>fadeShift) }

// Fade returns p with its opacity multiplied by a factor from 0 to 1.
func (p Paint) Fade(opacity float64) Paint {
	if p == None || !(opacity < 1) {
		return p
	}
	alpha := Paint(float64(float64(p.Alpha())*max(opacity, 0)) + 0.5)
	return p&^(0xff<<fadeShift) | (255-alpha)<<fadeShift
}
