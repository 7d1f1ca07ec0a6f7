// Package info has the grammar and syntax tree of the diagram that shows the renderer's version.
package info

import (
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// Diagram asks for the renderer's name and version.
type Diagram struct {
	ast.Meta
	// ShowInfo records the showInfo keyword, which changes nothing.
	ShowInfo bool
}

type showStatement struct {
	Shape struct{} `parser:"'showInfo'"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex:   (*builder).lex,
		Rules: []syntax.Rule[*builder]{syntax.On((*builder).show, "showInfo"), syntax.Titles[*builder]()},
	}
})

// Parse reads the body of an info diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}}
	r.Begin(&b.diagram.Meta)
	grammar().Run(b)
	return b.diagram
}

type builder struct {
	*syntax.Reader
	diagram *Diagram
}

func (b *builder) lex() {
	if b.More() && !b.LexTitle("%") && !b.LexAccessibility() && !b.LexKeyword("showInfo") {
		b.EmitTo(syntax.Bad, b.LineEnd())
	}
}

func (b *builder) show(*showStatement) { b.diagram.ShowInfo = true }
