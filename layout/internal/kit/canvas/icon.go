package canvas

import (
	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/icon"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
)

// Icon draws the named icon as large as fits in box: a built-in such as
// "database" or "person", or "logos:aws-s3", "fa:fa-car" or "mdi mdi-fire" from
// the host's packs. If there is no such icon it warns, and draws a plain cube.
// On a fill, pass color.LegibleOn(fill).
func (c *Canvas) Icon(name string, at ast.Span, box geom.Rect, color scene.Paint) {
	found := c.FindIcon(name, at)
	if found == nil {
		found = icon.Fallback()
	}
	found.Draw(c.Scene, box, color)
}

// FindIcon returns the named icon, or warns and returns nil. It is for layouts
// that would rather leave a missing icon out than show a stand-in.
func (c *Canvas) FindIcon(name string, at ast.Span) *icon.Icon {
	found, err := c.Icons.Find(name)
	if err != nil {
		c.Warnf(at, label.CodeUnknownIcon, "%v", err)
	}
	return found
}
