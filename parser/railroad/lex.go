package railroad

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// term is a token of a rule's body. Its kind is Word, String, Symbol or Bad, or
// Number for a count, Data for a character code and Text for prose.
type term struct {
	kind syntax.Kind
	ast.Text
}

func (b *builder) lex() {
	start := b.Pos
	switch b.skipComments(); {
	case b.Pos > start:
	case b.At("//"):
		b.RejectForeign()
	case !b.begun && (b.LexTitle("%") || b.LexAccessibility()):
	default:
		b.lexRule()
	}
}

func (b *builder) lexRule() {
	start := b.Pos
	if b.skipName(); b.Pos == start {
		b.EmitTo(syntax.Bad, b.LineEnd())
		return
	}
	b.Emit(syntax.Word, start)
	if b.begun {
		b.checkName(start)
	}
	b.begun = true
	name := b.Pos
	b.skipComments()
	switch sign := b.sign(); {
	case sign == "":
		b.Pos = name
		b.EmitTo(syntax.Bad, b.LineEnd())
		return
	case slices.Contains(notations[b.notation].defines, sign):
		b.LexOne(syntax.Arrow, sign)
	default:
		b.LexOne(syntax.Link, sign)
	}
	b.lexBody()
}

// sign returns the sign of definition that comes next, in any notation, or "".
func (b *builder) sign() string {
	for _, sign := range [...]string{"=", "::=", ":=", "<-"} {
		if b.At(sign) {
			return sign
		}
	}
	return ""
}

// lexBody scans up to the semicolon or, if that is missing, the next rule.
func (b *builder) lexBody() {
	b.terms = b.terms[:0]
	for b.skipComments(); b.Pos < len(b.Text) && b.Peek() != ';'; b.skipComments() {
		if n := len(b.terms) - 1; n >= 0 && b.terms[n].kind == syntax.Word && b.sign() != "" {
			b.Pos, b.terms = b.terms[n].Span.Start, b.terms[:n]
			break
		}
		start := b.Pos
		kind := b.scanTerm()
		b.terms = append(b.terms, term{kind, ast.Text{Value: b.Text[start:b.Pos], Span: ast.Span{Start: start, End: b.Pos}}})
		if !b.Within(len(b.terms), termsPerNode*b.Limits.Nodes, "symbols in one rule") {
			return
		}
	}
	if n := len(b.terms); n > 0 {
		body := b.terms[0].Span.To(b.terms[n-1].Span)
		b.EmitValue(syntax.Node, b.Text[body.Start:body.End], body.Start, body.End)
	}
	b.terms = append(b.terms, term{syntax.Symbol, ast.Text{Value: ";", Span: ast.Span{Start: b.Pos, End: b.Pos + 1}}})
	b.LexSymbol(";")
}

const termsPerNode = 8

func (b *builder) scanTerm() syntax.Kind {
	start, c := b.Pos, b.Peek()
	if b.skipName(); b.Pos > start {
		b.checkName(start)
		return syntax.Word
	}
	switch {
	case c == '"' || c == '\'' && b.notation != abnf:
		b.skipString()
		return syntax.String
	case b.notation == ebnf && c == '?' && b.skipProse():
		return syntax.Text
	case b.notation == abnf && (c == '*' || syntax.IsDigit(c)):
		if b.skipAll(digits); b.Skip("*") {
			b.skipAll(digits)
		}
		return syntax.Number
	case b.notation == abnf && c == '%' && strings.IndexByte("xdb", b.PeekAt(1)|0x20) >= 0 && strings.IndexByte(hexDigits, b.PeekAt(2)) >= 0:
		b.Pos += len("%x")
		b.skipAll(hexDigits + "-.")
		return syntax.Data
	case strings.IndexByte(notations[b.notation].symbols, c) >= 0:
		b.Pos++
		return syntax.Symbol
	}
	_, size := utf8.DecodeRuneInString(b.Rest())
	b.Pos += size
	return syntax.Bad
}

const (
	digits    = "0123456789"
	hexDigits = digits + "abcdefABCDEF"
)

func (b *builder) skipAll(characters string) {
	for strings.IndexByte(characters, b.Peek()) >= 0 {
		b.Pos++
	}
}

func (b *builder) skipName() {
	inName := func(c byte) bool { return syntax.IsWordByte(c) && (c != '_' || b.notation != abnf) }
	if c := b.Peek(); inName(c) && !syntax.IsDigit(c) {
		for ; inName(c) || c == '-'; c = b.Peek() {
			b.Pos++
		}
	}
}

// checkName rejects a name that Mermaid takes for a title statement.
func (b *builder) checkName(start int) {
	if strings.HasPrefix(b.Text[start:b.Pos], "title") {
		b.Errorf(ast.Span{Start: start, End: b.Pos}, "reserved-word", "a title goes before the first rule, and no name may start with title")
	}
}

func (b *builder) skipString() {
	for at := b.Pos + 1; at < len(b.Text); at++ {
		if b.Text[at] == b.Peek() {
			b.Pos = at + 1
			return
		}
		if b.Text[at] == '\\' && b.notation != abnf {
			at++
		}
	}
	b.Errorf(ast.Span{Start: b.Pos, End: b.Pos + 1}, "unclosed-quote", "this quote is never closed")
	b.Pos = len(b.Text)
}

// skipProse passes over `? any words ?`, which Mermaid also finds in `a? b?`.
func (b *builder) skipProse() bool {
	body := b.Rest()[1:]
	size := strings.IndexAny(body, "?;")
	if size < 0 || body[size] == ';' || strings.TrimSpace(body[:size]) == "" {
		return false
	}
	span := ast.Span{Start: b.Pos, End: b.Pos + size + len("??")}
	if n := len(b.terms); n > 0 && b.terms[n-1].Span.End == b.Pos && !strings.ContainsAny(b.Text[b.Pos-1:b.Pos], "([{|,") {
		b.Warnf(span, "accidental-prose", "text between two ? is drawn as one box of prose; write an optional part as [ part ]")
	}
	b.Pos = span.End
	return true
}

func (b *builder) skipComments() {
	for start := -1; start != b.Pos; {
		b.SkipLines()
		start = b.Pos
		if b.More(); b.notation == abnf && b.Peek() == ';' && strings.TrimSpace(b.Text[b.Pos+1:b.LineEnd()]) != "" {
			b.Pos = b.LineEnd()
		}
		for _, marks := range notations[b.notation].comments {
			if !b.At(marks[0]) {
				continue
			}
			_, rest, closed := strings.Cut(b.Rest()[len(marks[0]):], marks[1])
			if !closed && marks[1] != "\n" {
				b.Errorf(ast.Span{Start: b.Pos, End: b.Pos + len(marks[0])}, "unclosed-comment", "this comment is never closed with %s", marks[1])
			}
			b.Pos = len(b.Text) - len(rest)
		}
	}
}
