package state

import (
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// mentionStatement is `A`, `A : description` or `A --> B : label`.
type mentionStatement struct {
	Shape struct{} `parser:"Node (Arrow Node)? Text?"`
}

// stateStatement is `state "Name" as A {` or `state A <<fork>>`.
type stateStatement struct {
	Description syntax.Token `parser:"'state' (@String 'as')?"`
	ID          syntax.Token `parser:"@Word"`
	Then        syntax.Token `parser:"@('{' | Data)?"`
}

type noteStatement struct {
	Side syntax.Token `parser:"'note' @('left of' | 'right of')"`
	ID   syntax.Token `parser:"@Word"`
	Text syntax.Token `parser:"@Text"`
}

type floatingNoteStatement struct {
	Text syntax.Token `parser:"'note' @String 'as' Word"`
}

type clickStatement struct {
	ID      syntax.Token `parser:"'click' @Node"`
	Href    syntax.Token `parser:"( 'href' @String"`
	URL     syntax.Token `parser:"| @String"`
	Tooltip syntax.Token `parser:"  @String )"`
}

// embedStatement is `mermaid id["Title"] {`, with another diagram up to the }.
type embedStatement struct {
	ID    syntax.Token `parser:"'mermaid' @Word"`
	Title syntax.Token `parser:"('[' @(String | Text) ']')?"`
	Body  syntax.Token `parser:"@Data '}'"`
}

type foldStatement struct {
	ID syntax.Token `parser:"@Word '{' 'view' ':' 'collapsed' '}'"`
}

// blockStatement ends a composite state or one of its regions.
type blockStatement struct {
	Symbol syntax.Token `parser:"@('}' | '--')"`
}

// plantUMLStatement is accepted, and changes nothing.
type plantUMLStatement struct {
	Keyword syntax.Token `parser:"@('hide empty description' | 'scale') (Number 'width')?"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex:     (*builder).lex,
		Explain: (*builder).explain,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).mention, "Idle --> Running : start"),
			syntax.On((*builder).declare, `state "Long name" as Short`),
			syntax.On((*builder).endBlock, "}"),
			syntax.On((*builder).note, "note right of Idle : some text"),
			syntax.On((*builder).floatingNote, "note right of Idle : some text"),
			syntax.On((*builder).embed, syntax.EmbedExample),
			syntax.On((*builder).fold, "id@{ view: collapsed }"),
			syntax.On((*builder).direction, uml.DirectionExample),
			syntax.On((*builder).click, `click Idle href "https://example.com"`),
			syntax.On((*builder).DefineClass, syntax.ClassDefExample),
			syntax.On((*builder).AssignClass, syntax.ClassExample),
			syntax.On((*builder).AssignStyle, syntax.StyleExample),
			syntax.On(func(*builder, *plantUMLStatement) {}, "scale 350 width"),
			syntax.Titles[*builder](),
		},
	}
})

// Parse reads the body of a state diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}, ids: map[string]int{}}
	r.Begin(&b.diagram.Meta)
	grammar().Run(b)
	b.finish()
	return b.diagram
}
