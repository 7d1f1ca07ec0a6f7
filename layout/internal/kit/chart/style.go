package chart

import (
	"strconv"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
)

// Font returns the font whose size is set under key, or else the ordinary one at a scale.
func Font(c *canvas.Canvas, config ast.Config, key string, scale float64, face scene.Face) label.Font {
	font := c.Sized(scale, face)
	font.Size = config.Number(key, font.Size, 4, 200)
	return font
}

// Series returns the colour of the i-th series. Once the theme's colours are
// used up they come again, paler.
func Series(i int) scene.Paint {
	return scene.Series(i).Fade([...]float64{1, 0.55, 0.3}[i/scene.SeriesCount%3])
}

// SeriesVariable returns the colour in a numbered theme variable such as cScale0, or else fallback.
func SeriesVariable(c *canvas.Canvas, prefix string, number int, fallback scene.Paint) scene.Paint {
	if len(c.Variables()) == 0 {
		return fallback
	}
	return c.Paint(prefix+strconv.Itoa(number), fallback)
}

// Dots draws a dot at each point. They are strokes of no length with round caps,
// which take far fewer numbers than circles.
func Dots(c *canvas.Canvas, points []geom.Point, paint scene.Paint, size float32) {
	path := c.Draw(scene.Style{Stroke: paint, Width: size, RoundCaps: true})
	for _, at := range points {
		path.MoveTo(at).LineTo(at.Add(geom.Pt(0.1, 0)))
	}
}

// Fit wraps text at a width, and reports whether it fits with no word broken.
// Chinese, Japanese and Korean may break anywhere.
func Fit(c *canvas.Canvas, text ast.Text, font label.Font, width float64) (label.Block, bool) {
	block := c.Label(text, font, max(width, 1))
	if block.W > width || block.H < 2*font.Size {
		return block, block.W <= width
	}
	for word := range strings.FieldsFuncSeq(label.Plain(text.Value), func(c rune) bool { return c <= ' ' || c >= 0x2e80 }) {
		if font.Width(word) > width {
			return block, false
		}
	}
	return block, true
}
