package flowchart

import (
	"cmp"
	"strings"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/figure"
	model "github.com/undine/undine/parser/flowchart"
)

// picture makes a node an icon or an image, with its label under or over it.
func (f *chart) picture(n *model.Node, node graph.Node) graph.Node {
	const side = 48
	p, look := n.Picture, node.Look
	node.Label = f.graph.NodeLabel(n.Label, figure.Rect, look)
	art := geom.Size{W: cmp.Or(p.Width, p.Height, side), H: cmp.Or(p.Height, p.Width, side)}
	return f.graph.Captioned(node, art, p.LabelAbove, func(frame geom.Rect, behind scene.Paint) {
		if p.Image != "" {
			f.image(n, frame, look)
		} else {
			f.icon(n, frame, look, behind)
		}
	})
}

func (f *chart) icon(n *model.Node, frame geom.Rect, look canvas.Look, behind scene.Paint) {
	inset := 0.2
	switch n.Picture.Form {
	case "circle":
		f.Draw(look.Style).Ellipse(frame)
	case "rounded":
		f.Draw(look.Style).Rect(frame, frame.H/5)
	case "square":
		f.Draw(look.Style).Rect(frame, 2)
	default:
		inset, look.Fill = 0.05, scene.None
	}
	color := cmp.Or(look.Stroke, look.Text).LegibleOn(look.Ink(behind).On)
	f.Icon(n.Picture.Icon, n.Span, frame.Grow(-frame.W*inset, -frame.H*inset), color)
}

// image shows an image that the source holds. Nothing is fetched, so any other
// is drawn as an empty picture frame.
func (f *chart) image(n *model.Node, frame geom.Rect, look canvas.Look) {
	if strings.HasPrefix(n.Picture.Image, "data:image/") {
		f.Show(scene.Image{Box: frame, URL: n.Picture.Image})
		return
	}
	f.Warnf(n.Span, "image-not-fetched", "only an image in a data: URL is shown, so this one is drawn as a placeholder")
	f.Draw(look.Style).Rect(frame, look.Radius)
	side, c := min(frame.W, frame.H), frame.Center()
	at := func(x, y float64) geom.Point { return c.Add(geom.Pt(x, y).Mul(side)) }
	f.Draw(scene.Style{Fill: look.Stroke.Fade(0.6)}).
		Polygon(at(-0.32, 0.26), at(-0.1, -0.06), at(0.05, 0.13), at(0.15, 0.02), at(0.32, 0.26)).Circle(at(0.17, -0.19), side*0.07)
}
