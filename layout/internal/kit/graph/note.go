package graph

import (
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
)

// Note returns a node for a remark: a sheet with a folded corner.
func (g *Graph) Note(element Element, parent Ref, text ast.Text) Node {
	look := canvas.Look{
		Style: scene.Style{Fill: scene.NoteFill, Stroke: scene.NoteStroke, Width: 1},
		Font:  g.c.Sized(0.93, 0), Text: scene.NoteText,
	}
	return Node{Element: element, Parent: parent, Shape: figure.Note, Look: look, Label: g.wrapped(text, look.Font, g.Wrap*1.25)}
}

// Tie joins a note and its subject with a dotted line.
func (g *Graph) Tie(from, to Ref, span ast.Span) {
	look := g.EdgeLook()
	look.Stroke, look.Width, look.Dash = scene.Muted, 1, Dotted
	g.AddEdge(Edge{Element: Element{Span: span}, From: from, To: to, Look: look})
}
