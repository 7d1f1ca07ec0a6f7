package radar

import (
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// A Word is an id with any label, and Data is the values in braces. The lexer keeps their details.

type axisStatement struct {
	Shape struct{} `parser:"'axis' Word (',' Word)*"`
}

type curveStatement struct {
	Shape struct{} `parser:"'curve' Word Data (',' Word Data)*"`
}

type numberStatement struct {
	Key   syntax.Token `parser:"@('min' | 'max' | 'ticks')"`
	Value syntax.Token `parser:"@Number"`
}

type legendStatement struct {
	Value syntax.Token `parser:"'showLegend' @('true' | 'false')"`
}

type graticuleStatement struct {
	Value syntax.Token `parser:"'graticule' @('circle' | 'polygon')"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).axes, `axis speed["Top speed"], range, price`),
			syntax.On((*builder).curves, `curve a["Model A"]{4, 2, 5}`),
			syntax.On((*builder).number, "max 100"),
			syntax.On((*builder).legend, "showLegend false"),
			syntax.On((*builder).graticule, "graticule polygon"),
			syntax.Titles[*builder](),
		},
		Explain: (*builder).explain,
	}
})

// Parse reads the body of a radar chart for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{Rings: 5, ShowLegend: true}, names: make([]Axis, 0, 8)}
	r.Begin(&b.diagram.Meta)
	r.SkipSpace()
	r.Skip(":")
	if grammar().Run(b); !r.Failed() {
		b.finish()
	}
	return b.diagram
}
