// Package info draws the renderer's name and version.
package info

import (
	"runtime/debug"
	"sync"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/info"
)

const module = "github.com/undine/undine"

// caption has a version only if the program was built from a numbered one.
var caption = sync.OnceValue(func() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append(build.Deps, &build.Main) {
			if m.Path == module && m.Version != "" && m.Version != "(devel)" {
				return "undine " + m.Version
			}
		}
	}
	return "undine"
})

// Draw draws the caption.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	c.Element("version", "version", d.Header.Span)
	c.Place(c.Literal(caption(), c.Sized(1.5, 0)), geom.Point{}, scene.Middle, label.Ink{Color: scene.Ink})
	c.Close()
	return nil
}
