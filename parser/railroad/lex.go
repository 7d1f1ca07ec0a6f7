package railroad

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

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
	b.Emit(syntax.Node, start)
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
	b.open, b.suffixes = b.open[:0], 0
	for b.skipComments(); b.Pos < len(b.Text) && b.Peek() != ';' && !b.Stopped(); b.skipComments() {
		if last := b.last(); last.Type == syntax.Node && syntax.IsWordByte(last.Value[0]) && b.sign() != "" {
			b.Pos = syntax.SpanOf(b.Take()).Start
			break
		}
		start := b.Pos
		if kind := b.scanTerm(); kind == syntax.Bad {
			b.Errorf(ast.Span{Start: start, End: b.Pos}, "unexpected-text", "%s", b.misplaced(b.Text[start:b.Pos]))
		} else {
			b.Emit(kind, start)
			b.count()
		}
	}
	if n := len(b.open); n > 0 {
		b.Errorf(syntax.SpanOf(b.open[n-1]), "unclosed-bracket", "this %s is never closed with %s", b.open[n-1].Value, closer(b.open[n-1]))
	}
	b.LexSymbol(";")
}

func (b *builder) last() syntax.Token { return b.Tokens()[len(b.Tokens())-1] }

const openers, closers = "([{", ")]}"

func closer(open syntax.Token) string { return string(closers[strings.Index(openers, open.Value)]) }

// count holds the latest token to the limits, and pairs it if it is a bracket.
func (b *builder) count() {
	t, n := b.last(), len(b.open)
	b.Within(len(b.Tokens()), termsPerNode*b.Limits.Nodes, "symbols in one rule")
	switch {
	case t.Type == syntax.String || t.Type == syntax.Node && b.notation != calls:
		// The item after a minus sign belongs to that suffix.
		if b.AddNodes(1); b.Tokens()[len(b.Tokens())-2].Value != "-" {
			b.suffixes = 0
		}
	case t.Type == syntax.Keyword:
		b.open = append(b.open, t)
	case t.Type == syntax.Data && n > 0:
		if want := closer(b.open[n-1]); t.Value != want {
			b.Errorf(syntax.SpanOf(t), "unexpected-text", "%s does not belong here, where %s should be", syntax.Excerpt(t.Value), want)
		}
		b.open = b.open[:n-1]
	case t.Type == syntax.Text || t.Value == "-":
		b.suffixes++
	}
	b.Nest(len(b.open) + b.suffixes)
}

const termsPerNode = 8

// scanTerm passes over a token of a rule's body, and returns its kind.
func (b *builder) scanTerm() syntax.Kind {
	start, c := b.Pos, b.Peek()
	if b.skipName(); b.Pos > start {
		b.checkName(start)
		return syntax.Node
	}
	switch {
	case c == '"' || c == '\'' && b.notation != abnf:
		if b.skipString(); b.notation == calls {
			return syntax.String
		}
		return syntax.Node
	case b.notation == ebnf && c == '?' && b.skipProse(), b.notation == peg && b.Skip("."):
		return syntax.Node
	case b.notation == abnf && (c == '*' || syntax.IsDigit(c)):
		if b.skipAll(digits); b.Skip("*") {
			b.skipAll(digits)
		}
		return syntax.Number
	case b.notation == abnf && c == '%' && strings.IndexByte("xdb", b.PeekAt(1)|0x20) >= 0 && strings.IndexByte(hexDigits, b.PeekAt(2)) >= 0:
		b.Pos += len("%x")
		b.skipAll(hexDigits + "-.")
		return syntax.Node
	case strings.IndexByte(notations[b.notation].symbols, c) >= 0:
		b.Pos++
		return symbolKind(c)
	}
	_, size := utf8.DecodeRuneInString(b.Rest())
	b.Pos += size
	return syntax.Bad
}

func symbolKind(c byte) syntax.Kind {
	switch c {
	case '(', '[', '{':
		return syntax.Keyword
	case ')', ']', '}':
		return syntax.Data
	case '?', '*', '+':
		return syntax.Text
	case '|', '/', ',':
		return syntax.Link
	case '&', '!':
		return syntax.Word
	}
	return syntax.Symbol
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
	b.UnclosedQuote(b.Pos)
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
	if syntax.SpanOf(b.last()).End == b.Pos && !strings.ContainsAny(b.Text[b.Pos-1:b.Pos], "=([{|,") {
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
