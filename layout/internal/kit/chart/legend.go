// Package chart has the parts that charts share: axes, legends, numbers, and
// ways to keep labels apart.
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
	// Line makes the swatch a stroke, for a series that is drawn as a line.
	Line bool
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
		size.W = max(size.W, entry.size().W)
		size.H += entry.size().H + rowGap
	}
	size.H = max(0, size.H-rowGap)
	return size
}

// Draw draws the legend with its top left corner at a point.
func (l Legend) Draw(c *canvas.Canvas, at geom.Point, text scene.Paint) {
	c.Open("legend", "")
	for _, entry := range l {
		height := entry.size().H
		entry.draw(c, geom.Pt(at.X, at.Y+height/2), text)
		at.Y += height + rowGap
	}
	c.Close()
}

// DrawBeside draws the legend a gap from one side of box, centred on that side.
// Above or below, the entries run in rows no wider than the box.
func (l Legend) DrawBeside(c *canvas.Canvas, box geom.Rect, side Side, gap float64, text scene.Paint) {
	if len(l) == 0 {
		return
	}
	first := len(c.Items)
	size := l.Size()
	if side.Upright() {
		l.Draw(c, geom.Pt(-size.W/2, -size.H/2), text)
		scene.Move(c.Items[first:], side.Point(box, box.Center().Y, gap+size.W/2))
		return
	}
	height := l.drawRows(c, box.W, text)
	scene.Move(c.Items[first:], side.Point(box, box.Center().X, gap+height/2).Sub(geom.Pt(0, height/2)))
}

// drawRows draws rows that are centred below the origin, and returns their height.
func (l Legend) drawRows(c *canvas.Canvas, width float64, text scene.Paint) float64 {
	const between = 20
	c.Open("legend", "")
	y := 0.0
	for len(l) > 0 {
		count, row := 0, geom.Size{W: -between}
		for ; count < len(l); count++ {
			size := l[count].size()
			if count > 0 && row.W+between+size.W > width {
				break
			}
			row = geom.Size{W: row.W + between + size.W, H: max(row.H, size.H)}
		}
		x := -row.W / 2
		for _, entry := range l[:count] {
			entry.draw(c, geom.Pt(x, y+row.H/2), text)
			x += entry.size().W + between
		}
		l, y = l[count:], y+row.H+rowGap
	}
	c.Close()
	return y - rowGap
}

func (e Entry) size() geom.Size {
	return geom.Size{W: swatch + swatchGap + e.Label.W, H: max(swatch, e.Label.H)}
}

// draw draws the entry with the middle of its left side at a point.
func (e Entry) draw(c *canvas.Canvas, at geom.Point, text scene.Paint) {
	height := float64(swatch)
	if e.Line {
		height = 3
	}
	c.Draw(scene.Style{Fill: e.Paint}).Rect(geom.R(at.X, at.Y-height/2, swatch, height), 3)
	c.Place(e.Label, geom.Pt(at.X+swatch+swatchGap, at.Y), scene.Left, label.Ink{Color: text})
}
