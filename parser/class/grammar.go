package class

import (
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// memberStatement is a line of a class's body.
type memberStatement struct {
	Shape struct{} `parser:"Data"`
}

// relationStatement is `A "1" --> "*" B : label`, or with no arrow `A : member`.
type relationStatement struct {
	Shape struct{} `parser:"Node (String? Arrow String? Node)? Text?"`
}

type classStatement struct {
	Shape struct{} `parser:"'class' Node ('[' String ']')? (':::' Node | '<<' Node '>>')? '{':Symbol?"`
}

type annotationStatement struct {
	Annotation syntax.Token `parser:"'<<' @Node '>>'"`
	Name       syntax.Token `parser:"@Node"`
}

type namespaceStatement struct {
	Name  syntax.Token `parser:"'namespace' @Node"`
	Label syntax.Token `parser:"('[' @String ']')? '{':Symbol"`
}

type closeStatement struct {
	Shape struct{} `parser:"'}'"`
}

type noteStatement struct {
	Keyword syntax.Token `parser:"@('note for' | 'note')"`
	Class   syntax.Token `parser:"@Node?"`
	Text    syntax.Token `parser:"@String"`
}

type cssClassStatement struct {
	IDs  syntax.Token `parser:"'cssClass' @String"`
	Name syntax.Token `parser:"@Node"`
}

// clickStatement is `click A href "url"` or `click A call f()`.
type clickStatement struct {
	Name    syntax.Token `parser:"'click' @Node"`
	URL     syntax.Token `parser:"('href' @String | Link)"`
	Tooltip syntax.Token `parser:"@String?"`
	Target  syntax.Token `parser:"@('_self' | '_blank' | '_parent' | '_top')?"`
}

// linkStatement is `link A "url"` or `callback A "f"`.
type linkStatement struct {
	Keyword syntax.Token `parser:"@('link' | 'callback')"`
	Name    syntax.Token `parser:"@Node"`
	URL     syntax.Token `parser:"@String"`
	Tooltip syntax.Token `parser:"@String?"`
	Target  syntax.Token `parser:"@('_self' | '_blank' | '_parent' | '_top')?"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex:     (*builder).lex,
		Explain: (*builder).explain,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).relation, "Animal <|-- Duck : label"),
			syntax.On((*builder).member, "+swim() bool"),
			syntax.On((*builder).class, `class Duck["A label"] {`),
			syntax.On((*builder).close, "}"),
			syntax.On((*builder).annotation, "<<interface>> Shape"),
			syntax.On((*builder).namespace, "namespace Shapes {"),
			syntax.On((*builder).note, `note for Duck "some text"`),
			syntax.On((*builder).direction, uml.DirectionExample),
			syntax.On((*builder).click, `click Duck href "https://example.com" "a tooltip"`),
			syntax.On((*builder).link, `link Duck "https://example.com" "a tooltip"`),
			syntax.On((*builder).cssClass, `cssClass "A,B" important`),
			syntax.On((*builder).DefineClass, syntax.ClassDefExample),
			syntax.On((*builder).AssignStyle, syntax.StyleExample),
			syntax.Titles[*builder](),
		},
	}
})

// Parse reads the body of a class diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}, ids: map[string]int{}}
	r.Begin(&b.diagram.Meta)
	if uml.EndHeader(r, "class Duck") {
		grammar().Run(b)
		b.finish()
	}
	return b.diagram
}
