// Package state lays out state diagrams.
package state

import (
	"strings"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/table"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	model "github.com/undine/undine/parser/state"
)

type machine struct {
	*canvas.Canvas
	*model.Diagram
	graph *graph.Graph
	refs  []graph.Ref
	// plain is the look of a state with no style, and minWidth its least width.
	plain    canvas.Look
	minWidth float64
}

// Draw lays out a state diagram.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config := c.Config.Section("state")
	m := &machine{Canvas: c, Diagram: d, graph: graph.New(c, config), plain: c.NodeLook(), minWidth: config.Number("minNodeWidth", 72, 0, 2000)}
	defer m.graph.Release()
	m.plain.Radius = config.Number("radius", 10, 0, 100)
	m.plain.Fill, m.plain.Stroke = c.Paint("stateBkg", m.plain.Fill), c.Paint("stateBorder", m.plain.Stroke)
	m.plain.Text = c.Paint("stateLabelColor", m.plain.Text)
	m.graph.Expect(len(d.States), len(d.Transitions))
	m.refs = graph.Number(len(d.States), func(i int) bool { return d.States[i].Kind >= model.Composite })
	for i := range d.States {
		m.addState(&d.States[i])
	}
	m.graph.EvenWidths()
	m.addTransitions()
	asides := m.addNotes()
	if err := m.graph.Place(d.Direction); err != nil {
		return err
	}
	m.settleNotes(asides)
	m.evenRegions()
	m.graph.Paint()
	return nil
}

var symbols = [...]figure.Shape{
	model.Start: figure.Start, model.End: figure.Stop, model.Fork: figure.Fork, model.Join: figure.Fork, model.Choice: figure.Diamond,
}

func (m *machine) addState(s *model.State) {
	node := graph.Node{
		Element: graph.Element{ID: s.ID, Span: s.Span, Link: s.Link}, Parent: graph.RefAt(m.refs, s.Parent),
		Look: graph.Styled(m.plain, m.ClassDefs, s.Styling),
	}
	switch {
	case s.Kind >= model.Composite:
		m.addFrame(s, node)
		return
	case s.Embed != nil:
		node = m.graph.Embedding(node, name(s), s.Embed)
	case len(s.Descriptions) > 1:
		node = m.described(s, node)
	case s.Kind == model.Simple || len(s.Descriptions) == 1:
		if node.Size.W = m.minWidth; s.Kind == model.Choice {
			node.Shape = figure.Diamond
		}
		node.Label = m.graph.NodeLabel(name(s), node.Shape, node.Look)
	case s.Kind == model.Choice:
		const side = 28
		node.Shape, node.Size = figure.Diamond, geom.Size{W: side, H: side}
	default:
		look := m.plain
		look.Stroke = m.Paint("specialStateColor", scene.Line)
		node.Shape, node.Look = symbols[s.Kind], look.Styled(m.ClassDefs, s.Styling)
	}
	m.graph.AddNode(node)
}

// name returns what a state is called in the drawing.
func name(s *model.State) ast.Text {
	if len(s.Descriptions) == 0 {
		return ast.Text{Value: s.ID, Span: s.Span, Markdown: true}
	}
	return graph.Markdown(s.Descriptions[0])
}

// described returns a box with a state's name over its other descriptions.
func (m *machine) described(s *model.State, plain graph.Node) graph.Node {
	t := table.New(m.Canvas, plain.Look, len(s.Descriptions))
	t.Heading(table.Cell{Text: m.graph.NodeLabel(name(s), figure.Rect, plain.Look)})
	t.Compartment()
	for _, line := range s.Descriptions[1:] {
		t.Row(table.Cell{Text: m.Label(graph.Markdown(line), plain.Look.Font.Scaled(0.93), 1.25*m.graph.Wrap)})
	}
	return t.Node(plain.Element, plain.Parent)
}

// addFrame adds a composite state, which has its name on a band, or one of its regions.
func (m *machine) addFrame(s *model.State, plain graph.Node) {
	group := graph.Group{Element: plain.Element, Parent: plain.Parent, Direction: s.Direction, Look: m.graph.GroupLook()}
	if s.Kind == model.Region {
		group.Look.Fill, group.Look.Stroke, group.Look.Dash = scene.None, m.plain.Stroke.Fade(0.6), graph.Dashed
		m.graph.AddGroup(group)
		return
	}
	band, text := plain.Look, name(s)
	if len(s.Descriptions) > 1 {
		lines := make([]string, len(s.Descriptions))
		for i, line := range s.Descriptions {
			lines[i] = line.Value
		}
		text.Value = strings.Join(lines, "<br>")
	}
	band.Font = band.Font.Scaled(0.93).With(scene.Bold)
	body, title := band, m.graph.Title(text, band)
	if band.Fill == m.plain.Fill {
		body.Fill, band.Fill = m.Paint("compositeBackground", scene.Background), m.Paint("compositeTitleBackground", band.Fill)
	}
	const clearance = 8 // between the band and the content
	group.Look, group.TitleSize = body, geom.Size{W: title.W, H: title.H + clearance}
	group.Draw = func(frame layered.Frame, behind scene.Paint) {
		top, at := frame.Box, frame.Title
		top.H = 2*(at.Y-top.Y) + title.H - clearance/2
		at.Y, at.H = top.Y, top.H
		m.Canvas.Draw(body.Style).Rect(frame.Box, body.Radius)
		m.Canvas.Draw(band.Style).Cap(top, band.Radius)
		title.Draw(m.Scene, at, scene.Middle, band.Ink(behind))
	}
	m.graph.AddGroup(group)
}

// evenRegions gives the regions of a composite one height if they stand in a
// row, or one width if they lie in a column.
func (m *machine) evenRegions() {
	type extent struct {
		geom.Rect
		ragged [2]bool // whether the regions differ in X, and in Y
	}
	frames := m.graph.Placed.Groups
	extents := make([]extent, len(frames))
	eachRegion := func(visit func(box *geom.Rect, all *extent)) {
		for i := range m.States {
			if s := &m.States[i]; s.Kind == model.Region {
				own, _ := m.refs[i].Group()
				parent, _ := m.refs[s.Parent].Group()
				visit(&frames[own].Box, &extents[parent])
			}
		}
	}
	eachRegion(func(box *geom.Rect, all *extent) {
		if all.W > 0 {
			all.ragged = [2]bool{all.ragged[0] || box.X != all.X, all.ragged[1] || box.Y != all.Y}
		}
		all.Rect = all.Union(*box)
	})
	eachRegion(func(box *geom.Rect, all *extent) {
		if !all.ragged[1] {
			box.H = all.H
		} else if !all.ragged[0] {
			box.W = all.W
		}
	})
}

func (m *machine) addTransitions() {
	look := m.graph.EdgeLook()
	look.Stroke, look.Text = m.Paint("transitionColor", look.Stroke), m.Paint("transitionLabelColor", look.Text)
	look.Fill = m.Paint("labelBackgroundColor", look.Fill)
	for _, t := range m.Transitions {
		m.graph.AddEdge(graph.Edge{
			Element: graph.Element{Span: t.Span}, From: m.refs[t.From], To: m.refs[t.To], Head: marker.Arrow,
			Weight: 2, // keeps it straighter than the line of a note
			Look:   look, Label: m.graph.EdgeLabel(graph.Markdown(t.Label), look),
		})
	}
}
