package chart

import (
	"strconv"

	"github.com/undine/undine/internal/label"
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
