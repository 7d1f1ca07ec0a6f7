package pie

import (
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

type sliceStatement struct {
	Shape struct{} `parser:"String ':' Number"`
}

type showDataStatement struct {
	Keyword syntax.Token `parser:"@'showData'"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).slice, `"Name" : 42`),
			syntax.On((*builder).showData, "pie showData"),
			syntax.Titles[*builder](),
		},
		Explain: (*builder).ExplainPair,
	}
})

// Parse reads the body of a pie chart for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}, seen: map[string]bool{}}
	r.Begin(&b.diagram.Meta)
	grammar().Run(b)
	return b.diagram
}

type builder struct {
	*syntax.Reader
	diagram *Diagram
	seen    map[string]bool
}

func (b *builder) lex() {
	if b.LexTitle("%") || b.LexAccessibility() || b.LexKeyword("showData") {
		return
	}
	for b.MoreWithin(3) {
		_ = b.LexLabel(syntax.SingleQuotes|syntax.Backslashes) || b.LexSymbol(":") || b.LexNumber() || b.LexBad()
	}
}

func (b *builder) showData(s *showDataStatement) {
	b.diagram.ShowData = true
	b.RequireAfterHeader(s.Keyword)
}

func (b *builder) slice(*sliceStatement) {
	number := b.After(":")
	label, value := syntax.Unescaped(b.Token(0)), b.Decimal(number)
	switch {
	case value < 0:
		b.Errorf(syntax.SpanOf(number), "negative-value", "a slice's value cannot be negative")
	case b.seen[label.Value]:
		b.Warnf(label.Span, "duplicate-slice", "there is already a slice called %s, so this one is not drawn", syntax.Excerpt(label.Value))
	case b.AddNodes(1):
		b.seen[label.Value] = true
		b.diagram.Slices = append(b.diagram.Slices, Slice{Label: label, Value: value, Span: b.Statement()})
	}
}
