// Package graph is the bridge between diagram types and the layered engine. A
// type adds nodes, groups and edges; the graph places them and draws them in
// the form that the SVG contract gives to graph diagrams.
//
//	g := graph.New(c, c.Config.Section("state"))
//	defer g.Release()
//	look := c.NodeLook()
//	a := g.AddNode(graph.Node{Element: graph.Element{ID: "a"}, Look: look, Label: g.NodeLabel(text, figure.Rect, look)})
//	g.AddEdge(graph.Edge{From: a, To: a, Head: marker.Arrow, Look: g.EdgeLook()})
//	return g.Draw(ast.TopDown)
package graph

import (
	"sync"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/shape"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
)

// Ref names a node or a group. The zero Ref is the graph itself. They are
// numbered as they are added, so layered.NodeRef and layered.GroupRef can name
// one that is added later.
type Ref = layered.Ref

// Element ties a part of the graph to its statement.
type Element struct {
	// ID is the author's name. An edge without one gets "from->to", and its
	// repeats "from->to#2" and so on.
	ID   string
	Span ast.Span
	Link ast.Link
}

// Node is a shape with a label, or a box that the diagram type draws itself.
type Node struct {
	Element
	Parent Ref
	// Shape is also the outline at which edges end if Draw is set.
	Shape figure.Shape
	Label label.Block
	Look  canvas.Look
	// Size is the least size, or the very size if Draw is set.
	Size geom.Size
	// Draw, if set, draws the node inside its element. Behind is the fill under it.
	Draw func(box geom.Rect, behind scene.Paint)
	// Elastic says that Draw can fill a wider box.
	Elastic bool
	// Outline, if set, adds the path at which edges end in place of Shape's.
	Outline func(p *geom.Path, box geom.Rect)

	holdsOthers bool // so that to a reader of the drawing it is a group
}

// Group is a titled frame round nodes and other groups.
type Group struct {
	Element
	Parent    Ref
	Title     label.Block
	Look      canvas.Look
	Direction ast.Direction
	// TitleSize, if set, is the room to keep for the title in place of Title's size.
	TitleSize geom.Size
	// Padding, if set, is the room between the frame and its content.
	Padding float64
	// Hidden makes it only a means of placing its content.
	Hidden bool
	// Draw, if set, draws the group inside its element, starting with its frame.
	// Look.Fill should still be the fill that the content lies on.
	Draw func(frame layered.Frame, behind scene.Paint)
}

// Edge is a line between two nodes or groups.
type Edge struct {
	Element
	From, To Ref
	// Tail is the marker at From, and Head the one at To.
	Tail, Head marker.Kind
	// Look is the line's stroke, the fill of the label's pill and the labels' colour.
	Look                        canvas.Look
	Label, TailLabel, HeadLabel label.Block
	// MinLen, Weight and Invisible are as in layered.Edge.
	MinLen, Weight int
	Invisible      bool
	// Reversed ranks To before From, as suits an arrow from a class to its parent.
	Reversed bool
	Curve    Curve
}

// Graph collects a diagram's parts.
type Graph struct {
	Nodes  []Node
	Groups []Group
	Edges  []Edge

	// These settings start as the configuration has them.
	Spacing layered.Spacing
	Curve   Curve
	// Wrap is the width beyond which the label of a rectangle wraps.
	Wrap float64
	// Lanes makes swimlanes of the outermost groups.
	Lanes bool
	// Flush is as in layered.Graph.
	Flush bool
	// Placed is where the parts lie once Place has run. A type that places them
	// itself fills it in and calls Paint.
	Placed layered.Result

	c             *canvas.Canvas
	err           error
	hops          hops
	titlePosition string
	scratch
}

// scratch is memory that is kept from one diagram to the next.
type scratch struct {
	input   layered.Graph
	inside  []scene.Paint // of each group, once it is painted
	painted []bool
	ids     []string
	order   []*Node
	repeats map[[2]Ref]int
	route   []geom.Point
	outline geom.Path
}

var graphs = sync.Pool{New: func() any { return &Graph{scratch: scratch{repeats: map[[2]Ref]int{}}} }}

// New returns an empty graph that draws on c. It reads nodeSpacing, rankSpacing,
// wrappingWidth, curve, groupTitlePosition and lineHops from the diagram type's
// section of the configuration.
func New(c *canvas.Canvas, config ast.Config) *Graph {
	const wrapEms, mostRoom = 15, 2000
	g := graphs.Get().(*Graph)
	g.c, g.err, g.Lanes, g.Flush, g.Spacing = c, nil, false, false, layered.DefaultSpacing()
	g.Spacing.Node = config.Number("nodeSpacing", g.Spacing.Node, 4, mostRoom)
	g.Spacing.Rank = config.Number("rankSpacing", g.Spacing.Rank, 4, mostRoom)
	if c.NodeSpacing > 0 {
		g.Spacing.Node = c.NodeSpacing
	}
	if c.RankSpacing > 0 {
		g.Spacing.Rank = c.RankSpacing
	}
	g.Wrap = config.Number("wrappingWidth", wrapEms*c.Font.Size, 20, 10*mostRoom)
	g.Curve = CurveNamed(config.String("curve", c.Config.String("curve", "")))
	g.titlePosition = config.String("groupTitlePosition", c.Config.String("groupTitlePosition", ""))
	if g.hops = hopsOf(c.Config); config["lineHops"] != nil {
		g.hops = hopsOf(config)
	}
	return g
}

// Release gives the graph's memory back for another diagram.
func (g *Graph) Release() {
	const mostKept = 4096
	if len(g.Nodes)+len(g.Groups)+len(g.Edges) > mostKept {
		return
	}
	clear(g.Nodes)
	clear(g.Groups)
	clear(g.Edges)
	clear(g.ids)
	g.Nodes, g.Groups, g.Edges, g.c = g.Nodes[:0], g.Groups[:0], g.Edges[:0], nil
	g.Placed.Nodes, g.Placed.Groups, g.Placed.Edges = g.Placed.Nodes[:0], g.Placed.Groups[:0], g.Placed.Edges[:0]
	graphs.Put(g)
}

// AddNode adds a node.
func (g *Graph) AddNode(n Node) Ref {
	if n.Draw == nil {
		n.Look.Stroke = Border(g.c, n.Look)
		need := shape.Size(n.Shape, n.Label.Size)
		n.Size = geom.Size{W: max(n.Size.W, need.W), H: max(n.Size.H, need.H)}
	}
	g.Nodes = append(g.Nodes, n)
	return layered.NodeRef(len(g.Nodes) - 1)
}

// AddGroup adds a group.
func (g *Graph) AddGroup(group Group) Ref {
	group.Look.Stroke = Border(g.c, group.Look)
	g.Groups = append(g.Groups, group)
	return layered.GroupRef(len(g.Groups) - 1)
}

// AddEdge adds an edge.
func (g *Graph) AddEdge(e Edge) { g.Edges = append(g.Edges, e) }

// Draw places the graph and paints it.
func (g *Graph) Draw(direction ast.Direction) error {
	if err := g.Place(direction); err != nil {
		return err
	}
	g.Paint()
	return nil
}
