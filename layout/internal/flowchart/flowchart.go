// Package flowchart lays out flowcharts, swimlanes and agentflows.
package flowchart

import (
	"cmp"
	"strconv"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/shape"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	model "github.com/undine/undine/parser/flowchart"
)

type chart struct {
	*canvas.Canvas
	*model.Diagram
	graph  *graph.Graph
	config ast.Config
	// shown has, for each node, itself or the collapsed subgraph that hides it,
	// and refs has what stands for it in the graph.
	shown []int
	refs  []graph.Ref

	lanes []lane
	// headSize is how far the heads of the lanes reach along them.
	headSize float64
}

// Draw lays out a flowchart.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config := c.Config.Section("flowchart")
	if d.Type != "flowchart" {
		config = config.Merge(c.Config.Section(d.Type))
	}
	f := &chart{Canvas: c, Diagram: d, graph: graph.New(c, config), config: config}
	defer f.graph.Release()
	f.graph.Lanes = d.Type == "swimlane" || c.Config.String("layout", "") == "swimlane"
	f.graph.Curve = cmp.Or(graph.CurveNamed(d.EdgeCurve), f.graph.Curve)
	f.graph.Expect(len(d.Nodes), len(d.Edges))
	f.number()
	f.addGroups()
	f.addNodes()
	f.addEdges()
	f.graph.EvenWidths()
	if err := f.graph.Place(d.Direction); err != nil {
		return err
	}
	f.setLaneTitles()
	f.graph.Paint()
	return nil
}

func isFrame(n *model.Node) bool { return n.Subgraph != nil && !n.Subgraph.Collapsed }

// number fills shown and refs, in the order that addGroups and addNodes keep.
func (f *chart) number() {
	f.shown, f.refs = make([]int, len(f.Nodes)), make([]graph.Ref, len(f.Nodes))
	nodes, groups := 0, 0
	for i := range f.Nodes {
		f.shown[i] = i
		for up := f.Nodes[i].Parent; up != model.Outside; up = f.Nodes[up].Parent {
			if f.Nodes[up].Subgraph.Collapsed {
				f.shown[i] = up
			}
		}
		if f.shown[i] == i && !isFrame(&f.Nodes[i]) {
			f.refs[i] = layered.NodeRef(nodes)
			nodes++
		}
	}
	for _, i := range f.Subgraphs {
		if f.shown[i] == i && isFrame(&f.Nodes[i]) {
			f.refs[i] = layered.GroupRef(groups)
			groups++
		}
	}
}

func (f *chart) parent(n *model.Node) graph.Ref {
	if n.Parent == model.Outside {
		return 0
	}
	return f.refs[n.Parent]
}

func element(n *model.Node) graph.Element {
	e := graph.Element{ID: n.ID, Span: n.Span}
	if n.Link != nil {
		e.Link = *n.Link
	}
	return e
}

func (f *chart) addGroups() {
	for _, i := range f.Subgraphs {
		n := &f.Nodes[i]
		if _, framed := f.refs[i].Group(); !framed {
			continue
		}
		if f.graph.Lanes && n.Parent == model.Outside {
			f.addLane(n)
			continue
		}
		look := f.graph.GroupLook().Styled(f.ClassDefs, n.Styling)
		f.graph.AddGroup(graph.Group{
			Element: element(n), Parent: f.parent(n), Look: look,
			Title: f.graph.Title(n.Label, look), Direction: n.Subgraph.Direction,
		})
	}
	f.graph.TellGroupsApart()
}

func (f *chart) addNodes() {
	const narrowest = 48 // a box round one letter still looks like a box
	minWidth := f.config.Number("minNodeWidth", narrowest, 0, 2000)
	const usualPadding = 15
	extra := 2 * (f.config.Number("padding", usualPadding, 0, 500) - usualPadding)
	for i := range f.Nodes {
		if _, drawn := f.refs[i].Node(); !drawn {
			continue
		}
		n := &f.Nodes[i]
		node := graph.Node{Element: element(n), Parent: f.parent(n), Shape: n.Shape, Look: f.nodeLook(n)}
		switch {
		case n.Subgraph != nil:
			node.Shape = figure.StackedRect
		case n.Embed != nil:
			f.graph.AddNode(f.graph.Embedding(node, n.Label, n.Embed))
			continue
		case n.Picture != nil:
			f.graph.AddNode(f.picture(n, node))
			continue
		case n.Shape.Symbol() && n.Label.Value != n.ID:
			node.Link.Tooltip = cmp.Or(node.Link.Tooltip, n.Label.Value)
		case n.Shape <= figure.Cylinder:
			node.Size.W = minWidth
		}
		node.Label = f.graph.NodeLabel(n.Label, node.Shape, node.Look)
		if extra > 0 && node.Label.H > 0 {
			padded := shape.Size(node.Shape, geom.Size{W: node.Label.W + extra, H: node.Label.H + extra})
			node.Size = geom.Size{W: max(node.Size.W, padded.W), H: padded.H}
		}
		f.graph.AddNode(node)
	}
}

func (f *chart) nodeLook(n *model.Node) canvas.Look {
	look := f.NodeLook()
	switch {
	case n.Subgraph != nil:
		look.Fill, look.Stroke, look.Font.Face = scene.GroupFill, scene.Muted, scene.Bold
	case f.Type == "agentflow":
		look.Fill, look.Stroke = stepPaints(n)
	case n.Shape == figure.Note:
		look.Fill, look.Stroke, look.Text = scene.NoteFill, scene.NoteStroke, scene.NoteText
	}
	if len(f.ClassDefs) > 0 {
		look = look.With(f.ClassDefs["default"]).With(f.ClassDefs["node"])
	}
	return look.Styled(f.ClassDefs, n.Styling)
}

// stepPaints returns the fill and border that tell the kinds of an agent's step apart.
func stepPaints(n *model.Node) (fill, stroke scene.Paint) {
	switch {
	case n.Connector:
		return scene.Background, scene.Muted
	case n.Shape == figure.Subroutine:
		return scene.Tint(1), scene.Series(1)
	case n.Shape == figure.LeanRight:
		return scene.Tint(4), scene.Series(4)
	case n.Shape == figure.Diamond:
		return scene.WarningTint, scene.Warning
	case n.Shape == figure.LinedDocument:
		return scene.NoteFill, scene.NoteStroke
	case n.Shape == figure.Hexagon:
		return scene.SuccessTint, scene.Success
	}
	return scene.NodeFill, scene.NodeStroke
}

func (f *chart) addEdges() {
	for i := range f.Edges {
		e := &f.Edges[i]
		from, to := f.shown[e.From], f.shown[e.To]
		if from == to && (from != e.From || to != e.To) {
			continue // it is folded away
		}
		edge := f.graph.Arrow(e.Arrow)
		if e.Head == figure.Cross && f.Type == "agentflow" {
			edge.Look.Stroke = scene.Danger
		}
		edge.Look = edge.Look.With(f.EdgeStyle).Styled(f.ClassDefs, e.Styling)
		// The author's fill is for the line, where it is nearly always "none".
		edge.Look.Fill = scene.LabelFill
		edge.Element, edge.From, edge.To = graph.Element{ID: e.ID, Span: e.Span}, f.refs[from], f.refs[to]
		edge.Label, edge.Curve = f.graph.EdgeLabel(f.numbered(e), edge.Look), graph.CurveNamed(e.Curve)
		f.graph.AddEdge(edge)
	}
}

// numbered returns an edge's label, after its step if the diagram asks to see those.
func (f *chart) numbered(e *model.Edge) ast.Text {
	text := e.Label
	if e.Step > 0 && f.config.Bool("stepNumbers", false) {
		text.Value = "<b>" + strconv.Itoa(e.Step) + "</b> " + text.Value
	}
	return text
}
