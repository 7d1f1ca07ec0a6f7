package cynefin

import (
	"slices"
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

type domainStatement struct {
	Name syntax.Token `parser:"@Node"`
}

type itemStatement struct {
	Shape struct{} `parser:"String"`
}

type transitionStatement struct {
	From  syntax.Token `parser:"@Word '-->'"`
	To    syntax.Token `parser:"@Word"`
	Label syntax.Token `parser:"(':' @String)?"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).domain, `complex "An item" "Another"`),
			syntax.On((*builder).item, `"An item"`),
			syntax.On((*builder).transition, `complex --> complicated : "Pattern found"`),
			syntax.Titles[*builder](),
		},
		Explain: (*builder).explain,
	}
})

// Parse reads the body of a Cynefin diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, Diagram: &Diagram{}}
	r.Begin(&b.Diagram.Meta)
	r.Skip(":")
	grammar().Run(b)
	return b.Diagram
}

type builder struct {
	*syntax.Reader
	*Diagram
	// open is the block that takes items.
	open *Block
}

// lex scans an item, a transition, or a domain's name as a Node.
func (b *builder) lex() {
	if b.LexTitle("%") || b.LexAccessibility() {
		b.open = nil
		return
	}
	if !b.More() || b.lexText() {
		return
	}
	if b.lexDomain() && b.opensBlock() {
		name := b.Take()
		b.EmitValue(syntax.Node, name.Value, name.Pos.Offset, name.Pos.Column)
		return
	}
	if b.RejectForeign() {
		return
	}
	for b.More() {
		_ = b.lexDomain() || b.LexOne(syntax.Symbol, "-->", ":") || b.lexText() || b.LexBad()
	}
}

func (b *builder) lexText() bool { return b.LexLabel(syntax.SingleQuotes | syntax.Backslashes) }

func (b *builder) lexDomain() bool {
	for _, name := range names {
		if b.At(name) && !syntax.IsWordByte(b.PeekAt(len(name))) {
			return b.EmitTo(syntax.Word, b.Pos+len(name))
		}
	}
	return false
}

// opensBlock reports whether what follows a domain's name can start a statement.
func (b *builder) opensBlock() bool {
	return !b.More() || strings.IndexByte(`"'`, b.Peek()) >= 0 || b.At("title ") || slices.ContainsFunc(names, b.At)
}

func domainOf(t syntax.Token) Domain { return Domain(slices.Index(names, t.Value)) }

func (b *builder) domain(s *domainStatement) {
	b.open = &b.Blocks[domainOf(s.Name)]
	if len(b.open.Items) > 0 {
		b.Warnf(syntax.SpanOf(s.Name), "duplicate-domain", "only the last %s block is drawn; put all of its items in one", s.Name.Value)
	}
	*b.open = Block{Span: syntax.SpanOf(s.Name)}
}

func (b *builder) item(*itemStatement) {
	switch text := b.Token(0); {
	case b.open == nil && !b.Failed():
		b.Errorf(syntax.SpanOf(text), "item-without-domain", "an item follows the name of its domain: %s", strings.Join(names, ", "))
	case b.open != nil && b.AddNodes(1):
		b.open.Items = append(b.open.Items, syntax.Unescaped(text))
	}
}

func (b *builder) transition(s *transitionStatement) {
	t := Transition{domainOf(s.From), domainOf(s.To), syntax.Unescaped(s.Label), b.Statement()}
	switch b.open = nil; {
	case t.From == t.To:
		b.Warnf(t.Span, "self-transition", "a transition from a domain to itself is not drawn")
	case b.AddEdges(1):
		b.Transitions = append(b.Transitions, t)
	}
}
