package graph

import (
	"cmp"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
)

// Embedding makes n a frame with a title, and under that another diagram or, if
// that is collapsed, the name of its type. An error is kept for Place to return.
func (g *Graph) Embedding(n Node, title ast.Text, e *ast.Embed) Node {
	const padding, bandPadding = 16, 7
	band, body := n.Look, n.Look
	band.Font, body.Fill = band.Font.With(scene.Bold), scene.Background
	heading := g.Title(title, band)
	var size geom.Size
	var content func(center geom.Point)
	if e.Collapsed {
		kind := g.c.Literal(strings.TrimSuffix(e.Diagram.Info().Header.Value, "-beta"), g.c.Sized(0.86, 0))
		size = geom.Size{W: kind.W + 2*padding, H: kind.H + 2*bandPadding}
		content = func(center geom.Point) { g.c.Place(kind, center, scene.Middle, label.Ink{Color: scene.Muted}) }
	} else {
		inset, err := g.c.Inset(n.ID, e.Diagram)
		g.err, n.holdsOthers = cmp.Or(g.err, err), true
		size = geom.Size{W: inset.W + 2*padding, H: inset.H + 2*padding}
		content = func(center geom.Point) { inset.Draw(g.c.Scene, center) }
	}
	bandHeight := heading.H + 2*bandPadding
	n.Shape, n.Size = figure.Rect, geom.Size{W: max(size.W, heading.W+2*padding), H: size.H + bandHeight}
	n.Draw = func(box geom.Rect, behind scene.Paint) {
		top := geom.R(box.X, box.Y, box.W, bandHeight)
		g.c.Draw(body.Style).Rect(box, body.Radius)
		g.c.Draw(band.Style).Cap(top, band.Radius)
		heading.Draw(g.c.Scene, top, scene.Middle, band.Ink(behind))
		content(box.Center().Add(geom.Pt(0, bandHeight/2)))
	}
	return n
}
