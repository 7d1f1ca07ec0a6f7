// Package chart has the parts that charts share: legends, axes and numbers.
package chart

import (
	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/scene"
)

// Entry is one row of a legend.
type Entry struct {
	Label label.Block
	Paint scene.Paint
}

// Legend is a column of colour swatches with their names.
type Legend []Entry

const (
	swatch    = 12
	swatchGap = 8
	rowGap    = 6
)

// Size returns the room that the legend needs.
func (l Legend) Size() geom.Size {
	var size geom.Size
	for _, entry := range l {
		size.W = max(size.W, swatch+swatchGap+entry.Label.W)
		size.H += max(swatch, entry.Label.H) + rowGap
	}
	size.H = max(0, size.H-rowGap)
	return size
}

// Draw draws the legend with its top left corner at a point.
func (l Legend) Draw(c *canvas.Canvas, at geom.Point, text scene.Paint) {
	c.Open("legend", "")
	for _, entry := range l {
		height := max(swatch, entry.Label.H)
		middle := at.Y + height/2
		c.Draw(scene.Style{Fill: entry.Paint}).Rect(geom.R(at.X, middle-swatch/2, swatch, swatch), 3)
		c.Place(entry.Label, geom.Pt(at.X+swatch+swatchGap, middle), scene.Left, label.Ink{Color: text})
		at.Y += height + rowGap
	}
	c.Close()
}
