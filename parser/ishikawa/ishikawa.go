// Package ishikawa has the grammar and syntax tree of fishbone diagrams.
package ishikawa

import (
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// Diagram is an effect and its causes.
type Diagram struct {
	ast.Meta
	// Effect is empty if the diagram is.
	Effect ast.Text
	// Causes are in source order, so each is followed by its own causes.
	Causes []Cause
}

// Cause is a category, at Depth 0, or a cause of the latest one that is less deep.
type Cause struct {
	Text  ast.Text
	Depth int
}

type lineStatement struct {
	Shape struct{} `parser:"Text"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex:   (*builder).lex,
		Rules: []syntax.Rule[*builder]{syntax.On((*builder).line, "Some cause")},
	}
})

// Parse reads the body of a fishbone diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}}
	r.Begin(&b.diagram.Meta)
	b.diagram.Causes = make([]Cause, 0, r.LinesLeft())
	grammar().Run(b)
	return b.diagram
}

type builder struct {
	*syntax.Reader
	diagram *Diagram
	outline syntax.Outline
	// firstIndent is the first cause's. No line counts as less indented, and
	// the effect's indent means nothing.
	firstIndent int
}

func (b *builder) lex() {
	if b.More() && !b.RejectHeader("ishikawa") {
		b.EmitTo(syntax.Text, b.LineEnd())
	}
}

func (b *builder) line(*lineStatement) {
	d, text, indent := b.diagram, syntax.TextOf(b.Token(0)), b.IndentWidth()
	if d.Effect.Value == "" {
		d.Effect = text
		return
	}
	if len(d.Causes) == 0 {
		b.firstIndent = indent
	}
	indent = max(indent, b.firstIndent)
	b.outline.Parent(indent)
	if depth := b.outline.Depth(); b.AddNodes(1) && b.Nest(depth) {
		b.outline.Open(indent, len(d.Causes))
		d.Causes = append(d.Causes, Cause{text, depth})
	}
}
