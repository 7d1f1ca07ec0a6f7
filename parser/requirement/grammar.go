package requirement

import (
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// relationStatement is `a - satisfies -> b` or `b <- satisfies - a`. A Link is the verb.
type relationStatement struct {
	Left     syntax.Token `parser:"@(Word | String)"`
	Forward  syntax.Token `parser:"( '-' @Link '->'"`
	Backward syntax.Token `parser:"| '<-' @Link '-' )"`
	Right    syntax.Token `parser:"@(Word | String)"`
}

// boxStatement is `requirement name {`. A Node is the kind of box.
type boxStatement struct {
	Kind    syntax.Token `parser:"@Node"`
	Name    syntax.Token `parser:"@(Word | String)"`
	Classes syntax.Token `parser:"(':::' @Text)? '{'"`
}

// fieldStatement is `risk: high`. Data is the name of a field.
type fieldStatement struct {
	Shape struct{} `parser:"Data ':' (Word | String | Keyword)"`
}

type classedStatement struct {
	Name    syntax.Token `parser:"@(Word | String)"`
	Classes syntax.Token `parser:"':::' @Text"`
}

type closeStatement struct {
	Shape struct{} `parser:"'}'"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex:     (*builder).lex,
		Explain: (*builder).explain,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).relation, "server - satisfies -> uptime"),
			syntax.On((*builder).field, `text: "some text"`),
			syntax.On((*builder).box, "requirement uptime {"),
			syntax.On((*builder).close, "}"),
			syntax.On((*builder).classed, "uptime:::important"),
			syntax.On((*builder).direction, uml.DirectionExample),
			syntax.On((*builder).DefineClass, syntax.ClassDefExample),
			syntax.On((*builder).AssignClass, syntax.ClassExample),
			syntax.On((*builder).AssignStyle, syntax.StyleExample),
			syntax.Titles[*builder](),
		},
	}
})

// Parse reads the body of a requirement diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}, names: map[string]int{}}
	r.Begin(&b.diagram.Meta)
	uml.EndHeader(r, "")
	grammar().Run(b)
	b.finish()
	return b.diagram
}
