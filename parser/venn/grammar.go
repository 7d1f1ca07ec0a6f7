package venn

import (
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// A Word is an id, with any quotes that it has. A Node is a label in brackets.

type areaStatement struct {
	Key   syntax.Token `parser:"@('set' | 'union') Word (',' Word)*"`
	Label syntax.Token `parser:"@Node?"`
	Size  syntax.Token `parser:"(':' @Number)?"`
}

type textStatement struct {
	Key   syntax.Token `parser:"@'text' Word (',' Word)*"`
	ID    syntax.Token `parser:"( @Number | @Word"`
	Label syntax.Token `parser:"@Node? )"`
}

// itemStatement is a text statement that is indented under its area.
type itemStatement struct {
	ID    syntax.Token `parser:"'item' ( @Number | @Word"`
	Label syntax.Token `parser:"@Node? )"`
}

type styleStatement struct {
	Key syntax.Token `parser:"@'style' Word (',' Word)*"`
	CSS syntax.Token `parser:"@Text"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).area, `set A["Cats"] or union A,B["Both"]`),
			syntax.On((*builder).item, `text t1["Whiskers"]`),
			syntax.On((*builder).text, `text A,B t1["Whiskers"]`),
			syntax.On((*builder).style, "style A fill:#f96"),
			syntax.Titles[*builder](),
		},
	}
})

// Parse reads the body of a Venn diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}}
	r.Begin(&b.diagram.Meta)
	before := r.Text[:r.Meta.Header.Span.Start]
	b.margin = len(before) - len(strings.TrimRight(before, " \t"))
	if grammar().Run(b); !r.Failed() {
		b.finish()
	}
	return b.diagram
}
