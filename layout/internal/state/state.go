// Package state lays out state diagrams.
package state

import (
	"strconv"
	"strings"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/table"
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
	m := &machine{Canvas: c, Diagram: d, graph: graph.New(c, config), plain: c.NodeLook(), minWidth: config.Number("minNodeWidth", 56, 0, 2000)}
	defer m.graph.Release()
	m.plain.Radius = config.Number("radius", 10, 0, 100)
	m.plain.Fill, m.plain.Stroke = c.Paint("stateBkg", m.plain.Fill), c.Paint("stateBorder", m.plain.Stroke)
	m.plain.Text = c.Paint("stateLabelColor", m.plain.Text)
	m.refs = graph.Number(len(d.States), func(i int) bool { return d.States[i].Kind >= model.Composite })
	for i := range d.States {
		m.addState(&d.States[i])
	}
	m.addTransitions()
	m.addNotes()
	return m.graph.Draw(d.Direction)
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

func (m *machine) addFrame(s *model.State, plain graph.Node) {
	group := graph.Group{Element: plain.Element, Parent: plain.Parent, Direction: s.Direction, Look: m.graph.GroupLook()}
	if s.Kind == model.Region {
		group.Look.Fill, group.Look.Dash = scene.None, graph.Dashed
	} else {
		title := name(s)
		if len(s.Descriptions) > 1 {
			lines := make([]string, len(s.Descriptions))
			for i, line := range s.Descriptions {
				lines[i] = line.Value
			}
			title.Value = strings.Join(lines, "<br>")
		}
		group.Look.Fill, group.Look.Radius = m.Paint("compositeBackground", group.Look.Fill), m.plain.Radius
		group.Look = group.Look.Styled(m.ClassDefs, s.Styling)
		group.Title = m.graph.Title(title, group.Look)
	}
	m.graph.AddGroup(group)
}

func (m *machine) addTransitions() {
	look := m.graph.EdgeLook()
	look.Stroke, look.Text = m.Paint("transitionColor", look.Stroke), m.Paint("transitionLabelColor", look.Text)
	look.Fill = m.Paint("labelBackgroundColor", look.Fill)
	for _, t := range m.Transitions {
		m.graph.AddEdge(graph.Edge{
			Element: graph.Element{Span: t.Span}, From: m.refs[t.From], To: m.refs[t.To], Head: marker.Arrow,
			Look: look, Label: m.graph.EdgeLabel(graph.Markdown(t.Label), look),
		})
	}
}

func (m *machine) addNotes() {
	for i, note := range m.Notes {
		state, subject := &m.States[note.State], m.refs[note.State]
		element := graph.Element{ID: state.ID + "-note" + strconv.Itoa(i+1), Span: note.Span}
		sheet := m.graph.AddNote(element, graph.RefAt(m.refs, state.Parent), graph.Markdown(note.Text))
		if note.Left {
			m.graph.Tie(sheet, subject, note.Span)
		} else {
			m.graph.Tie(subject, sheet, note.Span)
		}
	}
}
