package graph

import (
	"image/color"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
)

// Dashes for the line of an edge.
var (
	Dashed = [4]float32{5, 4}
	Dotted = [4]float32{3, 3}
)

// GroupLook returns the look of a group that has no style.
func (g *Graph) GroupLook() canvas.Look {
	style := scene.Style{Fill: scene.GroupFill, Stroke: scene.GroupStroke, Width: 1}
	return canvas.Look{Style: style, Font: g.c.Sized(0.93, scene.Bold), Text: scene.GroupText, Radius: 8}
}

// EdgeLook returns the look of an edge that has no style.
func (g *Graph) EdgeLook() canvas.Look {
	style := scene.Style{Fill: scene.LabelFill, Stroke: scene.Line, Width: 1.5}
	return canvas.Look{Style: style, Font: g.c.Sized(0.93, 0), Text: scene.LabelText, Radius: 6}
}

var tips = [...]marker.Kind{figure.Point: marker.Arrow, figure.Dot: marker.Circle, figure.Cross: marker.Cross}

// Arrow returns an edge of the form that the author wrote, with no ends yet.
func (g *Graph) Arrow(a figure.Arrow) Edge {
	e := Edge{Tail: tips[a.Tail], Head: tips[a.Head], Look: g.EdgeLook(), MinLen: int(a.Length)}
	switch a.Stroke {
	case figure.Thick:
		e.Look.Width = 3
	case figure.Dotted:
		e.Look.Dash = Dotted
	case figure.Invisible:
		e.Invisible = true
	case figure.Solid:
	}
	return e
}

// Border returns the stroke that suits a look. If the author chose only the
// fill, that is a deeper shade of it, as the theme's border could clash.
func Border(c *canvas.Canvas, look canvas.Look) scene.Paint {
	fill, chosen := look.Fill.Color()
	themed := look.Stroke == scene.NodeStroke || look.Stroke == scene.GroupStroke
	if !chosen || fill.A < 128 || !themed || len(c.Variables()) > 0 {
		return look.Stroke
	}
	top, low := int(max(fill.R, fill.G, fill.B)), int(min(fill.R, fill.G, fill.B))
	if top < 96 {
		return scene.Muted // anything deeper would be lost on a dark page
	}
	// Pale fills have little colour, so what they have is spread out first.
	shade := func(v uint8) uint8 { return uint8(max(0, int(v)-(top-int(v))*low/160) * 72 / 100) }
	return scene.Literal(color.NRGBA{R: shade(fill.R), G: shade(fill.G), B: shade(fill.B), A: 255})
}

// NodeLabel sets the label of a node. It wraps sooner in a shape that grows in
// height as its label grows in width, and is empty for a symbol.
func (g *Graph) NodeLabel(text ast.Text, form figure.Shape, look canvas.Look) label.Block {
	width := g.Wrap * look.Font.Size / g.c.Font.Size
	switch form {
	case figure.Diamond, figure.Ellipse, figure.Cloud, figure.Bang:
		width *= 0.75
	case figure.Circle, figure.DoubleCircle, figure.Triangle, figure.FlippedTriangle:
		width *= 0.6
	default:
		if form.Symbol() {
			return label.Block{}
		}
	}
	return g.wrapped(text, look.Font, width)
}

// EdgeLabel sets a label of an edge.
func (g *Graph) EdgeLabel(text ast.Text, look canvas.Look) label.Block {
	return g.wrapped(text, look.Font, g.Wrap*0.85)
}

// Title sets the title of a group.
func (g *Graph) Title(text ast.Text, look canvas.Look) label.Block {
	return g.wrapped(text, look.Font, g.Wrap*2)
}

func (g *Graph) wrapped(text ast.Text, font label.Font, width float64) label.Block {
	if text.Value == "" {
		return label.Block{}
	}
	// Lines that the author broke are broken again only if they are far too long.
	if strings.Contains(text.Value, "<br") || strings.Contains(text.Value, `\n`) || strings.Contains(text.Value, "\n") {
		width *= 1.5
	}
	if text.Markdown && !g.c.Config.Bool("markdownAutoWrap", true) {
		width = 0
	}
	return g.c.Label(text, font, width)
}

// PillSize returns the size of the pill that holds an edge's label.
func PillSize(text label.Block) geom.Size {
	if text.H == 0 {
		return geom.Size{}
	}
	return geom.Size{W: text.W + 12, H: text.H + 4}
}
