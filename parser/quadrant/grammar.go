package quadrant

import (
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// A Text token is a label, with any quotes that it has.

type pointStatement struct {
	Shape struct{} `parser:"Text Word? Node Data?"`
}

type axisStatement struct {
	Key   syntax.Token `parser:"@('x-axis' | 'y-axis')"`
	Low   syntax.Token `parser:"@Text"`
	Arrow syntax.Token `parser:"(@Arrow"`
	High  syntax.Token `parser:"@Text?)?"`
}

type quadrantStatement struct {
	Key  syntax.Token `parser:"@('quadrant-1' | 'quadrant-2' | 'quadrant-3' | 'quadrant-4')"`
	Name syntax.Token `parser:"@Text"`
}

const pointExample = "Campaign A: [0.3, 0.6]"

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).point, pointExample),
			syntax.On((*builder).axis, "x-axis Low --> High"),
			syntax.On((*builder).quadrant, "quadrant-1 Expand"),
			syntax.On((*builder).classDef, "classDef hot color: #f00, radius: 8"),
			syntax.Titles[*builder](),
		},
	}
})

// Parse reads the body of a quadrant chart for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}}
	r.Begin(&b.diagram.Meta)
	grammar().Run(b)
	return b.diagram
}
