// Package block lays out block diagrams: grids within grids, with edges that run
// in the gaps between the cells.
package block

import (
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/layered"
	model "github.com/undine/undine/parser/block"
	"github.com/undine/undine/parser/figure"
)

type diagram struct {
	*canvas.Canvas
	*model.Diagram
	graph *graph.Graph
	cells []cell // parallel to Blocks
	// gap lies between cells, and padding between a composite's frame and its cells.
	gap, padding float64
}

// cell is the geometry of one block.
type cell struct {
	ref  graph.Ref
	need geom.Size
	box  geom.Rect
	// column, row and span say where it is in its parent's grid.
	column, row, span int

	// The rest is a composite's own grid.
	widths, heights []float64
	gapX, gapY      float64
	band            float64 // the height of its title
}

// Draw lays out a block diagram.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config := c.Config.Section("block")
	l := &diagram{Canvas: c, Diagram: d, graph: graph.New(c, config), cells: make([]cell, len(d.Blocks))}
	defer l.graph.Release()
	l.gap = config.Number("padding", 10, 0, 500)
	l.padding = l.gap
	if len(d.Edges) > 0 {
		l.gap, l.padding = max(l.gap, 36), max(l.gap, 24)
	}
	for i := 1; i < len(d.Blocks); i++ {
		l.addBlock(i)
	}
	for _, e := range d.Edges {
		edge := l.graph.Arrow(e.Arrow)
		edge.Span, edge.From, edge.To = e.Span, l.cells[e.From].ref, l.cells[e.To].ref
		edge.Label = l.graph.EdgeLabel(e.Label, edge.Look)
		l.graph.AddEdge(edge)
	}
	l.arrange()
	l.record()
	if err := l.routeEdges(); err != nil {
		return err
	}
	l.graph.Paint()
	return nil
}

func (l *diagram) addBlock(i int) {
	const narrowest = 56
	block, c := &l.Blocks[i], &l.cells[i]
	element, parent := graph.Element{ID: block.ID, Span: block.Span}, l.cells[block.Parent].ref
	switch block.Kind {
	case model.Space:
	case model.Composite:
		look := l.graph.GroupLook().Styled(l.ClassDefs, block.Styling)
		title := l.graph.Title(block.Label, look)
		c.ref = l.graph.AddGroup(graph.Group{Element: element, Parent: parent, Look: look, Title: title})
		if title.H > 0 {
			c.need.W, c.band = title.W+2*l.padding, title.H+titleMargin
		}
	case model.Shaped, model.Arrow:
		look := graph.Styled(l.NodeLook(), l.ClassDefs, block.Styling)
		node := graph.Node{Element: element, Parent: parent, Shape: block.Shape, Look: look, Size: geom.Size{W: narrowest}}
		node.Label = l.graph.NodeLabel(block.Label, block.Shape, look)
		if block.Kind == model.Arrow {
			node = l.arrow(node, block.Points)
		}
		c.ref = l.graph.AddNode(node)
		c.need = l.graph.Nodes[len(l.graph.Nodes)-1].Size
	}
}

const titleMargin = 6

// record tells the graph where the blocks lie.
func (l *diagram) record() {
	placed := &l.graph.Placed
	for i := 1; i < len(l.Blocks); i++ {
		block, c := &l.Blocks[i], &l.cells[i]
		switch {
		case block.Kind == model.Space:
			continue
		case block.Kind == model.Composite:
			title := l.graph.Groups[len(placed.Groups)].Title.Size
			at := geom.Pt(c.box.Center().X, c.box.Y+titleMargin+title.H/2)
			placed.Groups = append(placed.Groups, layered.Frame{Box: c.box, Title: geom.Around(at, title.W, title.H)})
			continue
		case block.Kind == model.Arrow && c.span == 1:
			c.box = geom.Around(c.box.Center(), c.need.W, c.need.H)
		case block.Kind == model.Arrow:
			c.box = geom.Around(c.box.Center(), c.box.W, c.need.H)
		case block.Shape == figure.Circle || block.Shape == figure.DoubleCircle:
			side := min(c.box.W, c.box.H)
			c.box = geom.Around(c.box.Center(), side, side)
		}
		placed.Nodes = append(placed.Nodes, c.box)
	}
}
