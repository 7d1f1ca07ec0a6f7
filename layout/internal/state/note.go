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

// addNotes adds the notes that go before or after their state in the flow, and
// returns the others.
func (m *machine) addNotes() (asides []aside) {
	if len(m.Notes) == 0 {
		return nil
	}
	nextSide := make([]int, len(m.States))
	for _, t := range m.Transitions {
		if t.From == t.To {
			nextSide[t.From]++
		}
	}
	for side := range leftSide + 1 {
		for i, note := range m.Notes {
			if note.Left == (side == leftSide) {
				asides = m.addNote(asides, i, side, &nextSide[note.State])
			}
		}
	}
	return asides
}

func (m *machine) addNote(asides []aside, i, side int, nextSide *int) []aside {
	g, note := m.graph, m.Notes[i]
	state, subject := &m.States[note.State], m.refs[note.State]
	element := graph.Element{ID: state.ID + "-note" + strconv.Itoa(i+1), Span: note.Span}
	sheet := g.Note(element, graph.RefAt(m.refs, state.Parent), graph.Markdown(note.Text))
	switch inFlow := *nextSide > side || m.flowAround(state) >= ast.LeftRight; {
	case inFlow && note.Left:
		g.Tie(g.AddNode(sheet), subject, note.Span)
	case inFlow:
		g.Tie(subject, g.AddNode(sheet), note.Span)
	default:
		// A loop that is never drawn takes up the right side, if that is still free.
		for ; *nextSide <= side; *nextSide++ {
			g.Tie(subject, subject, note.Span)
		}
		g.Edges[len(g.Edges)-1].Label = label.Block{Size: shape.Size(sheet.Shape, sheet.Label.Size)}
		asides = append(asides, aside{sheet, len(g.Edges) - 1})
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
		if g.Edges[i].From != g.Edges[i].To {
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
