package er

import (
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// relationshipStatement is `A ||--o{ B : label`. A Link is an entity that an arrow follows.
type relationshipStatement struct {
	Shape struct{} `parser:"Link Arrow Node ':' (Word | String)"`
}

type entityStatement struct {
	Shape struct{} `parser:"Node ('[' Node ']' Data?)? '{'?"`
}

// attributeStatement is `string name PK, FK "comment"`.
type attributeStatement struct{}

func (*attributeStatement) Lead() syntax.Kind { return syntax.Word }

func (*attributeStatement) Parse(c *syntax.Cursor) error {
	err := syntax.Expect(c, syntax.Word, syntax.Word)
	if err == nil {
		syntax.Accept(c, syntax.Data)
		syntax.Accept(c, syntax.String)
	}
	return err
}

type subgraphStatement struct {
	Name  syntax.Token `parser:"'subgraph' @Node"`
	Title syntax.Token `parser:"('[' @Text ']')?"`
}

type closeStatement struct {
	Shape struct{} `parser:"'}' | 'end'"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex:     (*builder).lex,
		Explain: (*builder).explain,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).relationship, "CUSTOMER ||--o{ ORDER : places"),
			syntax.On((*builder).attribute, attributeExample),
			syntax.On((*builder).entity, `CUSTOMER["An alias"] {`),
			syntax.On((*builder).close, "}"),
			syntax.On((*builder).subgraph, "subgraph sales [A title]"),
			syntax.On((*builder).direction, uml.DirectionExample),
			syntax.On((*builder).DefineClass, syntax.ClassDefExample),
			syntax.On((*builder).AssignClass, syntax.ClassExample),
			syntax.On((*builder).AssignStyle, syntax.StyleExample),
			syntax.Titles[*builder](),
		},
	}
})

const attributeExample = `string name PK, FK "a comment"`

// Parse reads the body of an ER diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}, ids: map[string]int{}}
	r.Begin(&b.diagram.Meta)
	grammar().Run(b)
	b.finish()
	return b.diagram
}
