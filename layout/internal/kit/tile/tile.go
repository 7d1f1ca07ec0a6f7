// Package tile draws the coloured boxes of text from which mindmaps, timelines,
// journeys, boards and fishbones are made.
package tile

import (
	"strconv"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/scene"
)

// The room between a label and the sides of its tile, and the radius of the corners.
const (
	PadX   = 12
	PadY   = 8
	Corner = 6
)

// Colors are those of a tile. Strong is for lines and marks that belong with it.
type Colors struct{ Fill, Border, Text, Strong scene.Paint }

// Series returns the i-th colours: a tint with a strong border.
func Series(i int) Colors {
	return Colors{Fill: scene.Tint(i), Border: scene.Series(i), Text: scene.Ink, Strong: scene.Series(i)}
}

// Themed returns k with the fill and text that the author gave the theme
// variables of these names, each followed by n.
func (k Colors) Themed(c *canvas.Canvas, fill, text string, n int) Colors {
	if len(c.Variables()) == 0 {
		return k
	}
	suffix := strconv.Itoa(n % scene.SeriesCount)
	if own := c.Paint(fill+suffix, scene.None); own != scene.None {
		k.Fill, k.Border, k.Strong = own, own, own
	}
	k.Text = c.Paint(text+suffix, k.Text)
	return k
}

// Scaled is Themed with Mermaid's colour scale: cScale0, cScaleLabel0 and so on.
func (k Colors) Scaled(c *canvas.Canvas, n int) Colors {
	return k.Themed(c, "cScale", "cScaleLabel", n)
}

// Soft returns k without a border.
func (k Colors) Soft() Colors {
	k.Border = scene.None
	return k
}

// Deep returns k with a fill between its tint and its strong colour, for headings.
func (k Colors) Deep() Colors {
	if k.Fill != k.Strong {
		k.Fill = k.Strong.Fade(0.4)
	}
	return k.Soft()
}

// Solid returns k filled with its strong colour.
func (k Colors) Solid() Colors {
	if k.Text == scene.Ink {
		k.Text = scene.Background
	}
	k.Fill, k.Border = k.Strong, scene.None
	return k
}

// Style returns the style of a tile's outline.
func (k Colors) Style() scene.Style { return scene.Style{Fill: k.Fill, Stroke: k.Border, Width: 1.25} }

// Ink returns the ink of a tile's text.
func (k Colors) Ink() label.Ink { return label.Ink{Color: k.Text, On: k.Fill} }

// Size returns the size of a tile that holds text.
func Size(text label.Block) geom.Size { return geom.Size{W: text.W + 2*PadX, H: text.H + 2*PadY} }

// Draw draws a tile that fills box, with text in its middle.
func Draw(c *canvas.Canvas, box geom.Rect, text label.Block, k Colors) {
	c.Draw(k.Style()).Rect(box, Corner)
	text.Draw(c.Scene, box, scene.Middle, k.Ink())
}
