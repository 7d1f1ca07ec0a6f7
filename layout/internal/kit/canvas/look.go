package canvas

import (
	"math"
	"strconv"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
)

// longestValue bounds a CSS value, which is read again for each element that has it.
const longestValue = 256

// Look is how an element is painted, once the author's CSS is applied. CSS is
// read into numbers and colours here, so none of its text reaches a writer.
type Look struct {
	scene.Style
	Font label.Font
	// Text is the colour of the element's label.
	Text scene.Paint
	// Radius rounds the corners of a box.
	Radius float64
}

// NodeLook returns the look of a node that has no style.
func (c *Canvas) NodeLook() Look {
	style := scene.Style{Fill: scene.NodeFill, Stroke: scene.NodeStroke, Width: 1.25}
	return Look{Style: style, Font: c.Font, Text: scene.NodeText, Radius: 4}
}

// Ink returns the colours of the element's label. Behind is the fill under the
// element, which shows if it has none of its own.
func (l Look) Ink(behind scene.Paint) label.Ink {
	if l.Fill == scene.None || l.Fill.Alpha() == 0 {
		return label.Ink{Color: l.Text, On: behind}
	}
	return label.Ink{Color: l.Text, On: l.Fill}
}

// Styled returns l with the element's classes, and then its own style, applied.
func (l Look) Styled(defs ast.ClassDefs, styling ast.Styling) Look {
	for _, class := range styling.Classes {
		l = l.With(defs[class])
	}
	return l.With(styling.Style)
}

// With returns l with the declarations applied. It passes over those that it
// cannot read, as a browser does.
func (l Look) With(style ast.Style) Look {
	fill, stroke, all := 1.0, 1.0, 1.0
	for _, d := range style {
		if len(d.Value) > longestValue {
			continue
		}
		switch d.Property {
		case "fill", "background", "background-color":
			l.Fill = PaintOr(d.Value, l.Fill)
		case "stroke", "border-color":
			l.Stroke = PaintOr(d.Value, l.Stroke)
		case "color":
			l.Text = PaintOr(d.Value, l.Text)
		case "stroke-width":
			if l.Width = float32(length(d.Value, float64(l.Width), l.Font.Size, 40)); l.Width == 0 {
				l.Stroke = scene.None
			}
		case "stroke-dasharray":
			l.Dash = dashes(d.Value)
		case "stroke-linecap":
			l.RoundCaps = d.Value == "round"
		case "rx", "ry", "border-radius":
			l.Radius = length(d.Value, l.Radius, l.Font.Size, 1000)
		case "fill-opacity":
			fill = length(d.Value, 1, 1, 1)
		case "stroke-opacity":
			stroke = length(d.Value, 1, 1, 1)
		case "opacity":
			all = length(d.Value, 1, 1, 1)
		default:
			l.Font = styledFont(l.Font, d)
		}
	}
	l.Fill, l.Stroke = l.Fill.Fade(fill*all), l.Stroke.Fade(stroke*all)
	return l
}

func styledFont(font label.Font, d ast.Declaration) label.Font {
	set := func(trait scene.Face, on bool) {
		if font.Face &^= trait; on {
			font.Face |= trait
		}
	}
	switch d.Property {
	case "font-size":
		font.Size = max(4, length(d.Value, font.Size, font.Size, 200))
	case "font-weight":
		set(scene.Bold, strings.HasPrefix(d.Value, "bold") || length(d.Value, 0, 0, 1000) >= 600)
	case "font-style":
		set(scene.Italic, d.Value == "italic" || d.Value == "oblique")
	case "font-family":
		set(scene.Mono, label.FamilyOf(d.Value) == label.Monospace)
	case "text-decoration":
		set(scene.Underline, strings.Contains(d.Value, "underline"))
		set(scene.Strike, strings.Contains(d.Value, "line-through"))
	}
	return font
}

// length reads a CSS length of at most limit pixels, in which em and 100% are
// the given size.
func length(css string, fallback, em, limit float64) float64 {
	number := strings.TrimRight(css, "abcdefghijklmnopqrstuvwxyz%")
	n, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || n < 0 || math.IsNaN(n) {
		return fallback
	}
	switch css[len(number):] {
	case "em", "rem":
		n *= em
	case "%":
		n *= em / 100
	case "pt":
		n *= 4.0 / 3
	}
	return min(n, limit)
}

func dashes(css string) (pattern [4]float32) {
	count := 0
	for field := range strings.FieldsFuncSeq(css, func(c rune) bool { return c == ' ' || c == ',' || c == '\\' }) {
		n := length(field, 0, DefaultFontSize, 1000)
		if n == 0 || count == len(pattern) {
			break
		}
		// Finer dashes cannot be seen, and cost a rasteriser dearly.
		pattern[count] = float32(max(n, 0.5))
		count++
	}
	if count%2 == 1 {
		pattern[count] = pattern[count-1]
	}
	return pattern
}
