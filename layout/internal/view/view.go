// Package view lays out the type-neutral view of a graph, in which parts may be
// marked as added, removed or changed.
package view

import (
	"cmp"
	"strconv"

	"github.com/undine/undine/internal/graphview"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/table"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
)

var (
	strokes = [...]scene.Paint{graphview.Added: scene.Success, graphview.Removed: scene.Danger, graphview.Changed: scene.Warning}
	tints   = [...]scene.Paint{graphview.Added: scene.SuccessTint, graphview.Removed: scene.DangerTint, graphview.Changed: scene.WarningTint}
	markers = [...]marker.Kind{
		graphview.Arrow: marker.Arrow, graphview.Dot: marker.Circle, graphview.Cross: marker.Cross, graphview.Triangle: marker.Triangle,
		graphview.Diamond: marker.Diamond, graphview.HollowDiamond: marker.HollowDiamond, graphview.Lollipop: marker.Lollipop,
		graphview.CirclePlus: marker.CirclePlus,
	}
)

type chart struct {
	*canvas.Canvas
	graph *graph.Graph
	refs  []graph.Ref
}

// Draw lays out a graph. What is not marked has no colour, so that the marks stand out.
func Draw(c *canvas.Canvas, d *graphview.Graph) error {
	ch := &chart{Canvas: c, graph: graph.New(c, graph.Roomy(nil))}
	defer ch.graph.Release()
	ch.refs = graph.Number(len(d.Nodes), func(i int) bool { return d.Nodes[i].Group })
	for i := range d.Nodes {
		n := &d.Nodes[i]
		ch.addNode(n, graph.Element{ID: cmp.Or(n.ID, n.Kind+strconv.Itoa(i))})
	}
	for i := range d.Edges {
		ch.addEdge(&d.Edges[i])
	}
	return ch.graph.Draw(d.Direction)
}

func text(plain string) ast.Text { return ast.Text{Value: graphview.Escape(plain)} }

// marked gives a look the colours of a mark.
func marked(look canvas.Look, mark graphview.Mark) canvas.Look {
	if mark != graphview.Same {
		look.Fill, look.Stroke, look.Text = tints[mark], strokes[mark], scene.Ink
	}
	return look
}

func (c *chart) addNode(n *graphview.Node, element graph.Element) {
	parent := graph.RefAt(c.refs, n.Parent)
	if n.Group {
		look := marked(c.graph.GroupLook(), n.Mark)
		look.Fill = scene.GroupFill // a tint would hide the marks of its members
		c.graph.AddGroup(graph.Group{Element: element, Parent: parent, Look: look, Title: c.graph.Title(text(n.Title()), look), Direction: n.Direction})
		return
	}
	look := c.NodeLook()
	look.Fill, look.Stroke, look.Text = scene.Background, scene.Muted, scene.Ink
	if look = marked(look, n.Mark); len(n.Members) == 0 {
		c.graph.AddNode(graph.Node{Element: element, Parent: parent, Shape: n.Shape, Look: look, Label: c.graph.NodeLabel(text(n.Heading()), n.Shape, look)})
		return
	}
	if n.Mark == graphview.Changed {
		look.Fill = scene.Background // likewise
	}
	t := table.New(c.Canvas, look, 1+len(n.Members))
	t.Heading(table.Cell{Text: c.Label(text(n.Heading()), look.Font.With(scene.Bold), 1.5*c.graph.Wrap)})
	for i, m := range n.Members {
		if i == 0 || m.Compartment != n.Members[i-1].Compartment {
			t.Compartment()
		}
		cells := make([]table.Cell, len(m.Cells))
		for column, cell := range m.Cells {
			cells[column] = table.Cell{Text: c.Label(text(cell), look.Font.Scaled(0.93), 2*c.graph.Wrap), Fill: tints[m.Mark]}
		}
		t.Row(cells...)
	}
	c.graph.AddNode(t.Node(element, parent))
}

func (c *chart) addEdge(e *graphview.Edge) {
	edge := c.graph.Arrow(figure.Arrow{Stroke: e.Stroke, Length: uint8(e.Length)})
	edge.From, edge.To, edge.Tail, edge.Head = c.refs[e.From.Node], c.refs[e.To.Node], markers[e.From.Tip], markers[e.To.Tip]
	edge.Look = marked(edge.Look, e.Mark)
	edge.Label = c.graph.EdgeLabel(text(e.Label), edge.Look)
	edge.TailLabel, edge.HeadLabel = c.graph.EdgeLabel(text(e.From.Count), edge.Look), c.graph.EdgeLabel(text(e.To.Count), edge.Look)
	c.graph.AddEdge(edge)
}
