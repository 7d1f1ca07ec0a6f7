package state

import (
	"cmp"
	"strconv"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/shape"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/state"
)

// aside is a note that lies level with its state. The engine keeps room there
// for the label of a loop, so until the graph is placed the note's line is a
// loop, with an empty label as large as the note.
type aside struct {
	note graph.Node
	edge int
}

// The loops of a state take its sides in this order.
const (
	rightSide = iota
	leftSide
)

// sidesTaken counts the loops of a state. If any is a transition, loop is its index.
type sidesTaken struct {
	count, loop int
	transition  bool
}

// addNotes adds the notes that go before or after their state in the flow, and
// returns the others.
func (m *machine) addNotes() (asides []aside) {
	if len(m.Notes) == 0 {
		return nil
	}
	sides := make([]sidesTaken, len(m.States))
	for i, t := range m.Transitions {
		if t.From == t.To {
			sides[t.From] = sidesTaken{sides[t.From].count + 1, i, true}
		}
	}
	for side := range leftSide + 1 {
		for i, note := range m.Notes {
			if note.Left == (side == leftSide) {
				asides = m.addNote(asides, i, side, &sides[note.State])
			}
		}
	}
	return asides
}

func (m *machine) addNote(asides []aside, i, side int, taken *sidesTaken) []aside {
	g, note := m.graph, m.Notes[i]
	state, subject := &m.States[note.State], m.refs[note.State]
	element := graph.Element{ID: state.ID + "-note" + strconv.Itoa(i+1), Span: note.Span}
	sheet := g.Note(element, graph.RefAt(m.refs, state.Parent), graph.Markdown(note.Text))
	// A state's one loop gives way to a note on the right.
	yields := side == rightSide && taken.count == 1 && taken.transition
	switch inFlow := taken.count > side && !yields || m.flowAround(state) >= ast.LeftRight; {
	case inFlow && note.Left:
		g.Tie(g.AddNode(sheet), subject, note.Span)
	case inFlow:
		g.Tie(subject, g.AddNode(sheet), note.Span)
	default:
		// A loop that is never drawn takes up the right side, if that is still free.
		if taken.count < side {
			g.Tie(subject, subject, note.Span)
		}
		g.Tie(subject, subject, note.Span)
		taken.count = max(taken.count, side) + 1
		edge := len(g.Edges) - 1
		if yields {
			g.Edges[edge], g.Edges[taken.loop], edge = g.Edges[taken.loop], g.Edges[edge], taken.loop
		}
		g.Edges[edge].Label = label.Block{Size: shape.Size(sheet.Shape, sheet.Label.Size)}
		asides = append(asides, aside{sheet, edge})
	}
	return asides
}

// settleNotes makes notes of the asides, and drops the loops that only kept a side.
func (m *machine) settleNotes(asides []aside) {
	for _, a := range asides {
		m.settle(a)
	}
	g, kept := m.graph, len(m.Transitions)
	for i := kept; i < len(g.Edges); i++ {
		if e := &g.Edges[i]; e.From != e.To || e.Head == marker.Arrow {
			g.Edges[kept], g.Placed.Edges[kept] = g.Edges[i], g.Placed.Edges[i]
			kept++
		}
	}
	clear(g.Edges[kept:])
	g.Edges = g.Edges[:kept]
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
