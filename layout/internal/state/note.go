package state

import (
	"cmp"
	"strconv"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/shape"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/state"
)

// aside is a note that lies level with its state, on the right. The engine
// keeps room there for the label of a loop, so until the graph is placed the
// note's line is a loop, with an empty label as large as the note.
type aside struct {
	note graph.Node
	edge int
}

// addNotes adds the notes that go before or after their state in the flow, and
// returns the others.
func (m *machine) addNotes() (asides []aside) {
	if len(m.Notes) == 0 {
		return nil
	}
	looped := make([]bool, len(m.States))
	for _, t := range m.Transitions {
		looped[t.From] = looped[t.From] || t.From == t.To
	}
	onRight := make([]bool, len(m.States))
	for _, note := range m.Notes {
		onRight[note.State] = onRight[note.State] || !note.Left
	}
	for i, note := range m.Notes {
		state, subject := &m.States[note.State], m.refs[note.State]
		element := graph.Element{ID: state.ID + "-note" + strconv.Itoa(i+1), Span: note.Span}
		sheet := m.graph.Note(element, graph.RefAt(m.refs, state.Parent), graph.Markdown(note.Text))
		switch inFlow := looped[note.State] || m.flowAround(state) >= ast.LeftRight; {
		case note.Left && (inFlow || onRight[note.State]):
			m.graph.Tie(m.graph.AddNode(sheet), subject, note.Span)
		case inFlow:
			m.graph.Tie(subject, m.graph.AddNode(sheet), note.Span)
		default:
			looped[note.State] = true
			asides = append(asides, aside{sheet, len(m.graph.Edges)})
			m.graph.Tie(subject, subject, note.Span)
			m.graph.Edges[len(m.graph.Edges)-1].Label = label.Block{Size: shape.Size(sheet.Shape, sheet.Label.Size)}
		}
	}
	return asides
}

func (m *machine) flowAround(s *model.State) (flow ast.Direction) {
	for i := s.Parent; i != model.Root && flow == ast.Unset; i = m.States[i].Parent {
		flow = m.States[i].Direction
	}
	return cmp.Or(flow, m.Direction)
}

// settle puts a note in the room that was kept for it, and turns its loop into a straight line.
func (m *machine) settle(a aside) {
	g := m.graph
	edge, route := &g.Edges[a.edge], &g.Placed.Edges[a.edge]
	box := geom.Around(route.Label.Center(), edge.Label.W, edge.Label.H)
	edge.To, edge.Label = g.AddNode(a.note), label.Block{}
	g.Placed.Nodes = append(g.Placed.Nodes, box)
	start, end := route.Points[0], geom.Pt(box.X, box.Center().Y)
	if start.Y = end.Y; start.X > box.X {
		end.X = box.Right()
	}
	route.Points = append(route.Points[:0], start, end)
}
