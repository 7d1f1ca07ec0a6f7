package xychart

import (
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// A Data token is a list in brackets, whose items the lexer keeps.

type seriesStatement struct {
	Kind syntax.Token `parser:"@('bar' | 'line')"`
	Name syntax.Token `parser:"@(String | Text)? Data"`
}

type axisStatement struct {
	Key   syntax.Token `parser:"@('x-axis' | 'y-axis')"`
	Title syntax.Token `parser:"@(String | Text)?"`
	List  syntax.Token `parser:"( @Data"`
	From  syntax.Token `parser:"| @Number Arrow"`
	To    syntax.Token `parser:"@Number )?"`
}

type orientationStatement struct {
	Key syntax.Token `parser:"@('horizontal' | 'vertical')"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).series, `bar "Sales" [5, 7.5, 6]`),
			syntax.On((*builder).axis, `x-axis "Month" [Jan, Feb] or y-axis "Sales" 0 --> 10`),
			syntax.On((*builder).orientation, "xychart horizontal"),
			syntax.Titles[*builder](),
		},
	}
})

// Parse reads the body of an XY chart for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}}
	r.Begin(&b.diagram.Meta)
	if grammar().Run(b); !r.Failed() {
		b.finish()
	}
	return b.diagram
}
