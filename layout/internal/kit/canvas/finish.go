package canvas

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// Finish draws the title above the diagram and fits the view round everything.
func (c *Canvas) Finish(padding float64) {
	const (
		narrowestTitle = 480
		titleGap       = 16
		strokeRoom     = 1
	)
	bounds := scene.Bounds(c.Items)
	if c.Title.Value != "" {
		title := c.Label(c.Title, c.TitleFont, max(bounds.W, narrowestTitle))
		c.Element("title", "title", c.Title.Span)
		at := geom.Pt(bounds.Center().X, bounds.Y-titleGap-title.H/2)
		bounds = bounds.Union(c.Place(title, at, scene.Middle, label.Ink{Color: c.TitleColor}))
		c.Close()
	}
	margin := max(padding, strokeRoom)
	view := bounds.Grow(margin, margin)
	left, top := whole(view.X, math.Floor), whole(view.Y, math.Floor)
	c.View = geom.R(left, top, whole(view.Right(), math.Ceil)-left, whole(view.Bottom(), math.Ceil)-top)
}

// whole rounds x to a pixel, after dropping the last bits, in which platforms differ.
func whole(x float64, round func(float64) float64) float64 { return round(math.Round(x*64) / 64) }
