package canvas

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// Finish draws the title above the diagram and fits the view round everything.
func (c *Canvas) Finish(padding float64) {
	const strokeRoom = 1
	bounds := c.drawTitle(scene.Bounds(c.Items))
	c.snapText()
	margin := max(padding, strokeRoom)
	view := bounds.Grow(margin, margin)
	left, top := whole(view.X, math.Floor), whole(view.Y, math.Floor)
	c.View = geom.R(left, top, whole(view.Right(), math.Ceil)-left, whole(view.Bottom(), math.Ceil)-top)
}

// drawTitle draws the title above bounds, and returns the bounds of both.
func (c *Canvas) drawTitle(bounds geom.Rect) geom.Rect {
	const narrowest, gap = 480, 16
	if c.Title.Value == "" {
		return bounds
	}
	title := c.Label(c.Title, c.TitleFont, max(bounds.W, narrowest))
	c.Element("title", "title", c.Title.Span)
	defer c.Close()
	at := geom.Pt(bounds.Center().X, bounds.Y-gap-title.H/2)
	return bounds.Union(c.Place(title, at, scene.Middle, label.Ink{Color: c.TitleColor}))
}

// whole rounds x to a pixel, after dropping the last bits, in which platforms differ.
func whole(x float64, round func(float64) float64) float64 { return round(math.Round(x*64) / 64) }

// snapText moves each line to a whole pixel, where the SVG has it, so that every
// format shows the same picture.
func (c *Canvas) snapText() {
	for _, item := range c.Items {
		if text, ok := item.(*scene.Text); ok {
			text.At = geom.Pt(whole(text.At.X+0.5, math.Floor), whole(text.At.Y+0.5, math.Floor))
		}
	}
}
