package packet

import (
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

type rangeStatement struct {
	Shape struct{} `parser:"Number '-' Number ':' String"`
}

type bitStatement struct {
	Shape struct{} `parser:"Number ':' String"`
}

type widthStatement struct {
	Shape struct{} `parser:"'+' Number ':' String"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).fieldByRange, `0-15: "Source port"`),
			syntax.On((*builder).fieldOfOneBit, `16: "Urgent"`),
			syntax.On((*builder).fieldByWidth, `+16: "Source port"`),
			syntax.Titles[*builder](),
		},
		Explain: (*builder).explain,
	}
})

// Parse reads the body of a packet diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}}
	r.Begin(&b.diagram.Meta)
	grammar().Run(b)
	return b.diagram
}

const mostBits = 1_000_000_000

type builder struct {
	*syntax.Reader
	diagram *Diagram
	next    int // the first free bit
	// lost is set after a statement that fits no rule, when the next free bit is not known.
	lost bool
}

func (b *builder) lex() {
	if b.LexTitle("%") || b.LexAccessibility() {
		return
	}
	for b.MoreWithin(5) {
		_ = b.LexWhile(syntax.Number, syntax.IsDigitRune) || b.LexSymbol("+-:") || b.LexLabel(syntax.SingleQuotes|syntax.Backslashes) || b.LexBad()
	}
}

func (b *builder) bit(t syntax.Token) int { return int(min(b.Decimal(t), mostBits+1)) }

func (b *builder) fieldByRange(*rangeStatement) { b.field(b.Token(0), b.Token(2)) }

func (b *builder) fieldOfOneBit(*bitStatement) { b.field(b.Token(0), b.Token(0)) }

func (b *builder) field(from, to syntax.Token) {
	first, last, bits := b.bit(from), b.bit(to), syntax.SpanOf(from).To(syntax.SpanOf(to))
	if last < first {
		b.Errorf(bits, "reversed-range", "a field's first bit comes before its last").Suggest("swap them", bits, to.Value+"-"+from.Value)
		first, last = last, first
	} else if first != b.next && !b.lost {
		b.Errorf(bits, "not-contiguous", "this field starts at bit %d, but the next free bit is %d; fields leave no gaps and do not overlap", first, b.next)
	}
	b.add(first, last)
}

func (b *builder) fieldByWidth(*widthStatement) {
	number := b.After("+")
	if width := b.bit(number); width > 0 {
		b.add(b.next, b.next+width-1)
	} else {
		b.Errorf(syntax.SpanOf(number), "empty-field", "a field has at least one bit")
	}
}

func (b *builder) add(first, last int) {
	if b.Within(last, mostBits, "bits") && b.AddNodes(1) {
		text := syntax.Unescaped(b.Tokens()[len(b.Tokens())-1])
		b.diagram.Fields = append(b.diagram.Fields, Field{Label: text, First: first, Last: last, Span: b.Statement()})
		b.next, b.lost = last+1, b.lost && b.Token(0).Value == "+"
	}
}

// explain suggests the usual form for a statement that has bits and then a name.
func (b *builder) explain(t syntax.Token, d *ast.Diagnostic) {
	syntax.ExplainQuote(t, d)
	b.lost = true
	span := b.Statement()
	line := b.Text[span.Start:span.End]
	name := strings.TrimLeft(line, "0123456789+-–~ \t")
	bits := strings.NewReplacer("–", "-", "~", "-", " ", "").Replace(line[:len(line)-len(name)])
	if name = strings.TrimLeft(name, ":： \t"); bits != "" && name != "" && syntax.IsDigit(bits[len(bits)-1]) && strings.Count(name, `"`) <= 2 {
		if field := bits + ": " + syntax.Requote(strings.TrimRight(name, ",;")); !strings.Contains(field, "#quot;") {
			d.Suggest("write it as "+syntax.Excerpt(field), span, field)
		}
	}
}
