// Package sankey lays out Sankey diagrams.
package sankey

import (
	"cmp"
	"slices"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/sankey"
)

const labelGap = 7

type flows struct {
	*model.Diagram
	c       *canvas.Canvas
	config  ast.Config
	nodes   []node
	columns [][]int
	// scale is the thickness of one unit of flow.
	scale, height, padding float64
}

type node struct {
	in, out      []int // indexes of links
	value        float64
	column       int
	x, middle    float64
	name, amount label.Block
	paint        scene.Paint
}

// Draw draws the nodes in columns, joined by ribbons as thick as their flows.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	f := &flows{Diagram: d, c: c, config: c.Config.Section("sankey"), nodes: make([]node, len(d.Nodes))}
	f.padding = f.config.Number("nodePadding", 12, 0, 400)
	f.connect()
	f.setLabels()
	f.assignColumns(f.config.String("nodeAlignment", "justify"))
	f.size(f.config.Number("height", 400, 40, 20_000))
	f.relax()
	width := f.config.Number("nodeWidth", 12, 1, 400)
	f.spaceColumns(f.config.Number("width", 600, 40, 20_000), width)
	f.drawLinks(width)
	for i := range f.nodes {
		f.drawNode(i, width)
	}
	return nil
}

func (f *flows) setLabels() {
	font, colors := f.c.Sized(0.93, 0), f.config.Section("nodeColors")
	prefix, suffix := f.config.String("prefix", ""), f.config.String("suffix", "")
	for i := range f.nodes {
		n, name := &f.nodes[i], f.Nodes[i].Name
		n.name, n.paint = f.c.Label(name, font, 170), canvas.PaintOr(colors.String(name.Value, ""), scene.Series(i))
		if f.config.Bool("showValues", true) {
			n.amount = f.c.Literal(prefix+chart.Number(chart.Round(n.value, min(0.01, n.value/10)))+suffix, font)
		}
	}
}

func (n *node) labelSize() geom.Size {
	return geom.Size{W: n.name.W + labelGap + n.amount.W, H: max(n.name.H, n.amount.H)}
}

// spaceColumns spreads the columns over the width, or further if labels need the room.
// Those of the first column lie before it, and all others after theirs.
func (f *flows) spaceColumns(total, width float64) {
	const leastGap = 90
	x := 0.0
	for i, column := range f.columns {
		gap := max(total/float64(max(len(f.columns)-1, 1))-width, leastGap)
		for _, id := range column {
			if f.nodes[id].x = x; i > 0 {
				gap = max(gap, f.nodes[id].labelSize().W+3*labelGap)
			}
		}
		x += width + gap
	}
}

func (f *flows) drawLinks(width float64) {
	const thinnest = 1
	leaves, arrives := make([]float64, len(f.Links)), make([]float64, len(f.Links))
	for i := range f.nodes {
		n := &f.nodes[i]
		f.stackLinks(n, n.out, leaves, func(l model.Link) int { return l.To })
		f.stackLinks(n, n.in, arrives, func(l model.Link) int { return l.From })
	}
	coloring := f.config.String("linkColor", "")
	for i, link := range f.Links {
		from, to := &f.nodes[link.From], &f.nodes[link.To]
		source, target := f.Nodes[link.From].Name.Value, f.Nodes[link.To].Name.Value
		g := f.c.Element("link", source+"-"+target, link.Span)
		g.From, g.To = source, target
		if link.Value > 0 {
			path := f.c.Draw(scene.Style{Fill: linkPaint(coloring, from, to).Fade(0.35)})
			ribbon(path, geom.Pt(from.x+width, leaves[i]), geom.Pt(to.x, arrives[i]), max(link.Value*f.scale, thinnest))
		}
		f.c.Close()
	}
}

// stackLinks sets the middle of each link at one side of a node, in the order of their other ends.
func (f *flows) stackLinks(n *node, links []int, middles []float64, other func(model.Link) int) {
	slices.SortStableFunc(links, func(a, b int) int {
		return cmp.Compare(f.nodes[other(f.Links[a])].middle, f.nodes[other(f.Links[b])].middle)
	})
	y := n.middle - float64(n.value*f.scale)/2
	for _, i := range links {
		thickness := float64(f.Links[i].Value * f.scale)
		middles[i], y = y+thickness/2, y+thickness
	}
}

// linkPaint returns the colour that is asked for, or else that of the end which better tells the link from its neighbours.
func linkPaint(coloring string, from, to *node) scene.Paint {
	switch {
	case coloring == "source":
		return from.paint
	case coloring == "target":
		return to.paint
	case len(to.in) == 1 && len(from.out) > 1:
		return canvas.PaintOr(coloring, to.paint)
	default:
		return canvas.PaintOr(coloring, from.paint)
	}
}

func ribbon(path *geom.Path, from, to geom.Point, thickness float64) {
	half, x := thickness/2, (from.X+to.X)/2
	// On a slope the two edges are shifted apart, so that the ribbon does not look pinched.
	shift := half * (to.Y - from.Y) / to.Sub(from).Len()
	shift = max(from.X-x, min(shift, x-from.X))
	path.MoveTo(geom.Pt(from.X, from.Y-half)).CubicTo(geom.Pt(x+shift, from.Y-half), geom.Pt(x+shift, to.Y-half), geom.Pt(to.X, to.Y-half)).
		LineTo(geom.Pt(to.X, to.Y+half)).CubicTo(geom.Pt(x-shift, to.Y+half), geom.Pt(x-shift, from.Y+half), geom.Pt(from.X, from.Y+half)).Close()
}

func (f *flows) drawNode(i int, width float64) {
	n := &f.nodes[i]
	f.c.Element("node", f.Nodes[i].Name.Value, f.Nodes[i].Span)
	f.c.Draw(scene.Style{Fill: n.paint}).Rect(geom.Around(geom.Pt(n.x+width/2, n.middle), width, max(n.value*f.scale, 1)), 0)
	x := n.x + width + labelGap
	if n.column == 0 {
		x = n.x - labelGap/2 - n.labelSize().W
	}
	f.c.Place(n.name, geom.Pt(x, n.middle), scene.Left, label.Ink{Color: scene.Ink})
	f.c.Place(n.amount, geom.Pt(x+n.name.W+labelGap*0.7, n.middle), scene.Left, label.Ink{Color: scene.Muted})
	f.c.Close()
}
