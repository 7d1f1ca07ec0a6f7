// Package mindmap lays out mindmaps as trees that spread to both sides of the root.
package mindmap

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/shape"
	"github.com/undine/undine/layout/internal/kit/tile"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/figure"
	model "github.com/undine/undine/parser/mindmap"
)

const (
	iconScale = 1.4 // of the font size
	iconGap   = 6
)

type drawing struct {
	*canvas.Canvas
	ideas []model.Node
	tree  tree
	// wrap is the widest that text may be, and padding the room beside it.
	wrap, padding float64
	// byDepth gives each level a colour, in place of each branch.
	byDepth bool
}

// Draw draws the first branches on the right of the root and the rest on its
// left, each side from the top down and each branch in a colour of its own.
func Draw(c *canvas.Canvas, m *model.Diagram) error {
	if len(m.Nodes) == 0 {
		return nil
	}
	config := c.Config.Section("mindmap")
	d := drawing{
		Canvas: c, ideas: m.Nodes, tree: make(tree, len(m.Nodes)),
		wrap: config.Number("maxNodeWidth", 200*c.Font.Size/canvas.DefaultFontSize, 40, 2000), padding: config.Number("padding", 10, 2, 100),
		byDepth: config.String("colorBy", "") == "depth",
	}
	for i := range d.ideas {
		d.measure(i)
	}
	for i := len(d.ideas) - 1; i > 0; i-- {
		parent := &d.tree[d.ideas[i].Parent]
		parent.next = max(parent.next, d.tree[i].next)
	}
	d.tree.arrange()
	for i := range d.ideas {
		d.drawLinks(i)
	}
	for i := range d.ideas {
		d.drawNode(i)
	}
	return nil
}

func (d *drawing) measure(i int) {
	idea, n := &d.ideas[i], &d.tree[i]
	options := label.Options{Font: d.Font, MaxWidth: d.wrap, Markdown: true}
	switch {
	case idea.Label.Markdown: // its own emphasis must show
	case idea.Depth == 0:
		options.Font = d.Sized(1.2, scene.Bold)
	case idea.Depth == 1:
		options.Face = scene.Bold
	}
	if idea.Shape == figure.Circle {
		options.MaxWidth *= 0.65
	}
	n.text, n.next = d.Set(idea.Label, options), i+1
	if idea.Icon.Value != "" {
		n.icon = d.FindIcon(idea.Icon.Value, idea.Icon.Span)
	}
	size := d.content(n)
	switch idea.Shape {
	case figure.Text, figure.Rect, figure.Rounded:
		pad := d.padding + float64(4*max(0, 2-idea.Depth))
		size = geom.Size{W: math.Ceil(size.W + 2*pad), H: math.Ceil(size.H + pad)}
	default:
		size = shape.Size(idea.Shape, size)
	}
	n.box.W, n.box.H = size.W, size.H
}

// content returns the size of a node's icon and text together.
func (d *drawing) content(n *node) geom.Size {
	if n.icon == nil {
		return n.text.Size
	}
	side := float64(d.Font.Size * iconScale)
	return geom.Size{W: side + iconGap + n.text.W, H: max(side, n.text.H)}
}

func (d *drawing) colors(i int) tile.Colors {
	if i == 0 {
		root := tile.Colors{Text: scene.Ink, Strong: scene.Line}
		return root.Themed(d.Canvas, "git", "gitBranchLabel", 0).Solid()
	}
	branch := d.tree[i].branch
	if d.byDepth {
		branch = d.ideas[i].Depth - 1
	}
	colors := tile.Series(branch).Scaled(d.Canvas, branch+1)
	if idea := &d.ideas[i]; idea.Depth > 1 && idea.Shape == figure.Text {
		return colors.Soft()
	}
	return colors
}

// drawLinks draws the curves to a node's children: as one path, unless they differ in colour.
func (d *drawing) drawLinks(parent int) {
	p := &d.tree[parent]
	width := [...]float32{3, 2, 1.5}[min(d.ideas[parent].Depth, 2)]
	var path *geom.Path
	for i := parent + 1; i < p.next; i = d.tree[i].next {
		n := &d.tree[i]
		if path == nil || parent == 0 {
			path = d.Draw(scene.Style{Stroke: d.colors(i).Strong, Width: width})
		}
		from, to := p.port(n.side), n.port(-n.side)
		// A ragged outline lies inside its box, so the link goes on under it.
		if path.MoveTo(from); isRagged(d.ideas[parent].Shape) {
			path.LineTo(p.box.Center()).MoveTo(from)
		}
		path.EaseTo(to)
		if isRagged(d.ideas[i].Shape) {
			path.LineTo(n.box.Center())
		}
	}
}

func isRagged(s figure.Shape) bool { return s == figure.Cloud || s == figure.Bang }

func (d *drawing) drawNode(i int) {
	idea, n, colors := &d.ideas[i], &d.tree[i], d.colors(i)
	d.Element("node", idea.ID, idea.Span)
	switch idea.Shape {
	case figure.Text:
		d.Draw(colors.Style()).Rect(n.box, tile.Corner)
	case figure.Rect:
		d.Draw(colors.Style()).Rect(n.box, 0)
	case figure.Rounded:
		d.Draw(colors.Style()).Rect(n.box, d.Font.Size)
	default:
		shape.Draw(d.Scene, idea.Shape, n.box, colors.Style())
	}
	middle, half := n.box.Center(), d.content(n).W/2
	if n.icon != nil {
		side := float64(d.Font.Size * iconScale)
		n.icon.Draw(d.Scene, geom.R(middle.X-half, middle.Y-side/2, side, side), colors.Text.LegibleOn(colors.Fill))
	}
	d.Place(n.text, geom.Pt(middle.X+half-n.text.W/2, middle.Y), scene.Middle, colors.Ink())
	d.Close()
}
