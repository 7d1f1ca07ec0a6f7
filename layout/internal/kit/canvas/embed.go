package canvas

import (
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
)

// Inset is a finished drawing that waits for its place in the scene.
type Inset struct {
	geom.Rect
	items []scene.Item
}

// Inset lays out a diagram that is embedded in this one, in the same font and
// colours. The ids of its elements start with id and a slash.
func (c *Canvas) Inset(id string, d ast.Diagram) (Inset, error) {
	outer, items, meta := *c, c.Items, d.Info()
	c.Items = nil
	c.Config, c.Title, c.TitleFont = c.Config.Merge(meta.Config), meta.Title, c.Sized(1, scene.Bold)
	c.markdown = alwaysMarkdown(c.Config, meta)
	err := c.Layout(c, d)
	bounds := c.drawTitle(scene.Bounds(c.Items))
	inset := Inset{bounds, c.Items}
	outer.Warnings, outer.spent = c.Warnings, c.spent
	*c, c.Items = outer, items
	for _, item := range inset.items {
		if g, ok := item.(*scene.Group); ok {
			for _, name := range [...]*string{&g.ID, &g.From, &g.To} {
				if *name != "" {
					c.Spend(len(id))
					*name = id + "/" + *name
				}
			}
		}
	}
	return inset, err
}

// Draw adds the inset to the scene, centred on a point.
func (i Inset) Draw(s *scene.Scene, center geom.Point) {
	scene.Move(i.items, center.Sub(i.Center()))
	s.Items = append(s.Items, i.items...)
}
