// Package sankey lays out Sankey diagrams.
package sankey

import (
	"cmp"
	"math"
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
	// hops are the links, cut where they pass a column. The first of each has the link's index.
	hops []hop
	// scale is the thickness of one unit of flow.
	scale, height, padding float64
}

type hop struct {
	from, to        int
	value           float64
	leaves, arrives float64 // the heights of its middle
}

// node is one of the diagram's or, after those, a lane in which a link passes a column.
type node struct {
	lane         bool
	in, out      []int // indexes of hops
	value        float64
	column       int
	first        int // the first link that names it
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
	f.addLanes()
	f.size(f.config.Number("height", 400, 40, 20_000))
	f.relax()
	width := f.config.Number("nodeWidth", 12, 1, 400)
	f.spaceColumns(f.config.Number("width", 600, 40, 20_000), width)
	f.drawLinks(width)
	for i := range f.Nodes {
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
	coloring := f.config.String("linkColor", "")
	for i := range f.nodes {
		f.stackHops(&f.nodes[i])
	}
	points := make([]geom.Point, 0, 8)
	for i, link := range f.Links {
		source, target := f.Nodes[link.From].Name.Value, f.Nodes[link.To].Name.Value
		g := f.c.Element("link", source+"-"+target, link.Span)
		g.From, g.To = source, target
		if link.Value > 0 {
			points = f.route(points[:0], i, width)
			paint := linkPaint(coloring, &f.nodes[link.From], &f.nodes[link.To])
			ribbon(f.c.Draw(scene.Style{Fill: paint.Fade(0.35)}), points, max(link.Value*f.scale, 1))
		}
		f.c.Close()
	}
}

// route appends the points that the middle of a link runs through.
func (f *flows) route(points []geom.Point, link int, width float64) []geom.Point {
	h := f.hops[link]
	points = append(points, geom.Pt(f.nodes[h.from].x+width, h.leaves))
	for ; f.nodes[h.to].lane; h = f.hops[f.nodes[h.to].out[0]] {
		points = append(points, geom.Pt(f.nodes[h.to].x+width/2, h.arrives))
	}
	return append(points, geom.Pt(f.nodes[h.to].x, h.arrives))
}

// stackHops sets where hops meet the two sides of a node, in the order of their other ends.
func (f *flows) stackHops(n *node) {
	for side, hops := range [...][]int{n.in, n.out} {
		if len(hops) > 1 {
			other := func(i int) float64 { return f.nodes[[...]int{f.hops[i].from, f.hops[i].to}[side]].middle }
			slices.SortStableFunc(hops, func(a, b int) int { return cmp.Compare(other(a), other(b)) })
		}
		y := n.middle - float64(n.value*f.scale)/2
		for _, i := range hops {
			h := &f.hops[i]
			thickness := float64(h.value * f.scale)
			*[...]*float64{&h.arrives, &h.leaves}[side] = y + thickness/2
			y += thickness
		}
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

// ribbon adds a band that is level at each of the points, which run from left to right.
func ribbon(path *geom.Path, points []geom.Point, thickness float64) {
	edge := func(from, to geom.Point, offset float64) {
		// On a slope the two edges are shifted apart, so that the ribbon does not look pinched.
		run := math.Abs(to.X-from.X) / 2
		slope := (to.Y - from.Y) / to.Sub(from).Len()
		x := (from.X+to.X)/2 + max(-run, min(thickness/2*slope, run))
		path.CubicTo(geom.Pt(x, from.Y+offset), geom.Pt(x, to.Y+offset), geom.Pt(to.X, to.Y+offset))
	}
	last, half := len(points)-1, geom.Pt(0, thickness/2)
	path.MoveTo(points[0].Sub(half))
	for i := range last {
		edge(points[i], points[i+1], -half.Y)
	}
	path.LineTo(points[last].Add(half))
	for i := last; i > 0; i-- {
		edge(points[i], points[i-1], half.Y)
	}
	path.Close()
}

func (f *flows) drawNode(i int, width float64) {
	n := &f.nodes[i]
	f.c.Element("node", f.Nodes[i].Name.Value, f.Nodes[i].Span)
	f.c.Draw(scene.Style{Fill: n.paint}).Rect(geom.Around(geom.Pt(n.x+width/2, n.middle), width, max(n.value*f.scale, 1)), 0)
	x, amountColor := n.x+width+labelGap, scene.Muted
	if n.column == 0 {
		x = n.x - labelGap/2 - n.labelSize().W
	} else if len(n.out) > 0 {
		amountColor = scene.Ink // it lies on ribbons
	}
	f.c.Place(n.name, geom.Pt(x, n.middle), scene.Left, label.Ink{Color: scene.Ink})
	f.c.Place(n.amount, geom.Pt(x+n.name.W+labelGap*0.7, n.middle), scene.Left, label.Ink{Color: amountColor})
	f.c.Close()
}
