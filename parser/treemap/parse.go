package treemap

import (
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// A Word is the name of a class, less its colons.
type rowStatement struct {
	Shape struct{} `parser:"String (':' Number)? Word?"`
}

type classDefStatement struct {
	Name syntax.Token `parser:"'classDef' @Word"`
	CSS  syntax.Token `parser:"@Text?"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).row, `"Apples": 12, or "Fruit" for a section`),
			syntax.On((*builder).classDef, syntax.ClassDefExample),
			syntax.Titles[*builder](),
		},
		Explain: (*builder).explain,
	}
})

// Parse reads the body of a treemap for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}}
	r.Begin(&b.diagram.Meta)
	grammar().Run(b)
	nodes := b.diagram.Nodes
	for i := len(nodes) - 1; i >= 0; i-- {
		if parent := nodes[i].Parent; parent >= 0 {
			nodes[parent].Value += nodes[i].Value
		}
	}
	return b.diagram
}

type builder struct {
	*syntax.Reader
	diagram *Diagram
	outline syntax.Outline
	indent  int // of the latest row
}

func (b *builder) lex() {
	switch {
	case !b.More() || b.LexTitle("%") || b.LexAccessibility():
	case b.LexKeyword("classDef"):
		b.SkipSpace()
		b.LexWord()
		b.EmitTo(syntax.Text, b.semicolon())
		b.Skip(";")
	case b.LexLabel(syntax.SingleQuotes):
		b.lexValue()
		if b.Skip(":::") && !b.LexWord() {
			b.Pos -= len(":::")
		}
		if b.More() && b.Peek() != '"' && b.Peek() != '\'' {
			b.EmitTo(syntax.Bad, b.Find("%"))
		}
	default:
		b.EmitTo(syntax.Bad, b.Find("%"))
	}
}

// semicolon returns the offset of the next one in the line, even after a colour, or else the line's end.
func (b *builder) semicolon() int {
	if at := strings.IndexAny(b.Rest(), ";\n"); at >= 0 {
		return b.Pos + at
	}
	return len(b.Text)
}

func (b *builder) lexValue() {
	start := b.Pos
	if b.SkipSpace(); b.At(":::") || !b.Skip(":") && !b.Skip(",") {
		b.Pos = start
		return
	}
	b.EmitValue(syntax.Symbol, ":", b.Pos-1, b.Pos)
	b.SkipSpace()
	b.LexWhile(syntax.Number, func(c rune) bool { return strings.ContainsRune("0123456789_.,", c) })
}

func (b *builder) classDef(s *classDefStatement) {
	if len(s.Name.Value) < 2 {
		b.Errorf(syntax.SpanOf(s.Name), "bad-class-name", "the name of a class needs at least two characters")
	}
	b.diagram.Classes.Define(s.Name.Value, ast.ParseStyle(s.CSS.Value))
}

func (b *builder) row(*rowStatement) {
	name, value, class := b.Token(0), b.After(":"), b.First(syntax.Word)
	indent, _ := b.Indent()
	node := Node{Name: syntax.TextOf(name), Parent: b.outline.Parent(len(indent)), Leaf: syntax.Has(value), Class: class.Value, Span: b.Statement()}
	nodes := b.diagram.Nodes
	if n := len(nodes); n > 0 && nodes[n-1].Leaf && len(indent) > b.indent {
		b.Warnf(node.Name.Span, "child-of-leaf", "%s has a value, so it cannot hold this row, which is drawn beside it", syntax.Excerpt(nodes[n-1].Name.Value))
	}
	if b.indent = len(indent); node.Leaf {
		node.Value = b.value(value)
	} else {
		b.outline.Open(len(indent), len(nodes))
	}
	if b.AddNodes(1) && b.Nest(b.outline.Depth()) {
		b.diagram.Nodes = append(b.diagram.Nodes, node)
	}
}

// value reads as much of a number as Mermaid does, which passes over commas but stops at an underscore.
func (b *builder) value(t syntax.Token) float64 {
	digits := strings.ReplaceAll(t.Value, ",", "")
	number, _, _ := strings.Cut(digits, "_")
	if whole, fraction, found := strings.Cut(number, "."); found && strings.Contains(fraction, ".") {
		number = whole + "." + fraction[:strings.IndexByte(fraction, '.')]
	}
	n, err := strconv.ParseFloat(number, 64)
	if n > 1e100 {
		n, number = 0, ""
	}
	if err != nil || number != digits {
		d := b.Warnf(syntax.SpanOf(t), "bad-value", "%s is read as %v", syntax.Excerpt(t.Value), n)
		if tidy, ok := syntax.TidyNumber(strings.ReplaceAll(digits, "_", "")); ok {
			d.Suggest("write it as "+tidy, syntax.SpanOf(t), tidy)
		}
	}
	return n
}

// explain adds to ExplainPair the fixes for a section.
func (b *builder) explain(t syntax.Token, d *ast.Diagnostic) {
	span := b.Statement()
	line := b.Text[span.Start:span.End]
	name, class, styled := strings.Cut(line, ":::")
	if strings.HasPrefix(line, "title") || strings.HasPrefix(line, "class") {
		return // a mistyped statement, and no name
	}
	if b.ExplainPair(t, d); d.Fix != nil {
		return
	}
	name = strings.TrimRight(name, " \t:：")
	first, _ := utf8.DecodeRuneInString(name)
	if name == "" || name == "end" || strings.ContainsAny(name, ":：") || !syntax.IsWordRune(first) && first != '"' && first != '“' {
		return
	}
	section := syntax.Requote(name)
	if styled {
		section += ":::" + strings.TrimSpace(class)
	}
	if section != line && !strings.Contains(section, "#quot;") {
		d.Suggest("write it as "+syntax.Excerpt(section), span, section)
	}
}
