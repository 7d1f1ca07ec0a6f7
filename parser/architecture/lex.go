package architecture

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// sides has the letter of each Side.
const sides = "LRTB"

func (b *builder) lex() {
	if b.LexTitle("%") || b.LexAccessibility() || b.RejectForeign() {
		return
	}
	for b.More() {
		_ = b.lexSide() || b.lexWord() || b.LexSymbol(":") || b.lexIcon() || b.lexLabel() || b.lexArrow() ||
			b.LexOne(syntax.Symbol, "{group}") || b.LexString(syntax.SingleQuotes|syntax.Backslashes) || b.LexBad()
	}
}

// lexSide scans a side as Data, in the two places where an edge has one.
func (b *builder) lexSide() bool {
	tokens := b.Tokens()
	n := len(tokens)
	if n == 0 || strings.IndexByte(sides, b.Peek()) < 0 || syntax.IsWordByte(b.PeekAt(1)) {
		return false
	}
	wanted := tokens[n-1].Type == syntax.Arrow || tokens[n-1].Value == ":" && n <= 3
	return wanted && b.EmitTo(syntax.Data, b.Pos+1)
}

// lexWord scans an id, or a keyword in a place where one is read.
func (b *builder) lexWord() bool {
	rest, n := b.Rest(), 0
	for n < len(rest) && (syntax.IsWordByte(rest[n]) || n > 0 && rest[n] == '-') {
		n++
	}
	word, kind := strings.TrimRight(rest[:n], "-"), syntax.Word
	switch tokens, next := b.Tokens(), b.PeekAt(len(word)); word {
	case "":
		return false
	case "service", "group", "junction", "align":
		if len(tokens) == 0 && next != ':' && next != '{' {
			kind = syntax.Keyword
		}
	case "row", "column":
		if len(tokens) == 1 && tokens[0].Value == "align" {
			kind = syntax.Keyword
		}
	case "in":
		if len(tokens) > 1 && tokens[0].Type == syntax.Keyword {
			kind = syntax.Keyword
		}
	}
	return b.EmitTo(kind, b.Pos+len(word))
}

func inIcon(c byte) bool { return syntax.IsWordByte(c) || c == '-' || c == ':' }

// lexIcon scans (name) as a Node whose value is the name.
func (b *builder) lexIcon() bool {
	n := 1
	for b.Peek() == '(' && inIcon(b.PeekAt(n)) {
		n++
	}
	if n == 1 || b.PeekAt(n) != ')' {
		return false
	}
	b.EmitValue(syntax.Node, b.Text[b.Pos+1:b.Pos+n], b.Pos, b.Pos+n+1)
	b.Pos += n + 1
	return true
}

// lexLabel scans [text] as a Text.
func (b *builder) lexLabel() bool {
	n := labelLen(b.Rest())
	return n > 0 && b.EmitTo(syntax.Text, b.Pos+n)
}

// labelLen returns the length of the label in brackets that starts text, or 0.
func labelLen(text string) int {
	if len(text) < len("[x]") || text[0] != '[' {
		return 0
	}
	if quote := text[1]; quote == '"' || quote == '\'' {
		at := 2
		for ; at < len(text) && text[at] != quote; at++ {
			if text[at] == '\\' {
				at++
			}
		}
		if at+1 < len(text) && text[at+1] == ']' {
			return at + 2
		}
	}
	if end := 1 + strings.IndexAny(text[1:], "[]\n"); end > 1 && text[end] == ']' {
		return end + 1
	}
	return 0
}

// labelOf returns the text of a label that has its brackets, and may have quotes.
func labelOf(label string, span ast.Span) ast.Text {
	if label == "" {
		return ast.Text{}
	}
	text := strings.TrimSpace(label[1 : len(label)-1])
	if n := len(text); n < 2 || text[0] != text[n-1] || text[0] != '"' && text[0] != '\'' {
		return ast.Text{Value: text, Span: span}
	}
	quoted := syntax.TextOf(syntax.Token{Type: syntax.String, Value: text})
	quoted.Value, quoted.Span = strings.ReplaceAll(strings.ReplaceAll(quoted.Value, `\"`, `"`), `\'`, "'"), span
	return quoted
}

// lexArrow scans -- or -[label]-, with a head at either end.
func (b *builder) lexArrow() bool {
	start := b.Pos
	b.skipHead()
	if !b.Skip("--") && !b.skipLabelledLine() {
		b.Pos = start
		return false
	}
	b.skipHead()
	end := b.Pos
	b.Pos = start
	return b.EmitTo(syntax.Arrow, end)
}

func (b *builder) skipHead() {
	b.SkipSpace()
	_ = b.Skip(">") || b.Skip("<")
	b.SkipSpace()
}

func (b *builder) skipLabelledLine() bool {
	if !b.Skip("-") {
		return false
	}
	b.SkipSpace()
	n := labelLen(b.Rest())
	b.Pos += n
	b.SkipSpace()
	return n > 0 && b.Skip("-")
}
