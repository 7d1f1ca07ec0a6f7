package graph

import (
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
)

// AddNote adds a remark on a sheet with a folded corner.
func (g *Graph) AddNote(element Element, parent Ref, text ast.Text) Ref {
	look := canvas.Look{
		Style: scene.Style{Fill: scene.NoteFill, Stroke: scene.NoteStroke, Width: 1},
		Font:  g.c.Sized(0.93, 0), Text: scene.NoteText,
	}
	return g.AddNode(Node{Element: element, Parent: parent, Shape: figure.Note, Look: look, Label: g.wrapped(text, look.Font, g.Wrap*1.25)})
}

// Tie joins a note and its subject with a dotted line.
func (g *Graph) Tie(from, to Ref, span ast.Span) {
	look := g.EdgeLook()
	look.Stroke, look.Width, look.Dash = scene.Muted, 1, Dotted
	g.AddEdge(Edge{Element: Element{Span: span}, From: from, To: to, Look: look})
}

// Number returns the Refs that count parts will have if they are added in
// order, so that a part can name a parent that comes after it.
func Number(count int, isGroup func(i int) bool) []Ref {
	refs, groups := make([]Ref, count), 0
	for i := range refs {
		if refs[i] = layered.NodeRef(i - groups); isGroup(i) {
			refs[i] = layered.GroupRef(groups)
			groups++
		}
	}
	return refs
}

// RefAt returns refs[i], or the graph itself if i is negative.
func RefAt(refs []Ref, i int) Ref {
	if i < 0 {
		return 0
	}
	return refs[i]
}

// Styled returns the look of a node: the diagram's default class, and then the node's own styling.
func Styled(look canvas.Look, defs ast.ClassDefs, styling ast.Styling) canvas.Look {
	return look.With(defs["default"]).Styled(defs, styling)
}

// Markdown marks text as Markdown, which in some types every label is.
func Markdown(text ast.Text) ast.Text {
	text.Markdown = true
	return text
}
