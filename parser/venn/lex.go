package venn

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

var keywords = []string{"set", "union", "text", "style"}

func (b *builder) lex() {
	indent, first := b.Indent()
	if first && indent == "" {
		b.current = 0
	}
	switch {
	case !b.More():
	case b.AtWordAndSpace("title"):
		b.lexTitle()
	case b.LexKeywordFold("style"):
		for more := true; more; {
			more = b.MoreWithin(4*MaxSets) && b.lexID() && b.More() && b.LexSymbol(",")
		}
		b.LexCSS()
	case b.LexKeywordFold(keywords...):
		for b.MoreWithin(4*MaxSets) && (len(b.Tokens()) == 1 || !b.atKeyword()) {
			_ = b.LexSymbol(",:") || b.LexNumber() || b.lexLabel() || b.lexID() || b.LexBad()
		}
		// Text that names its sets is taken at the header's own indent, so that an indented diagram reads the same.
		if t := b.Tokens(); t[0].Value == "text" && first && b.current != 0 && (len(indent) > b.margin || len(t) < 3 || t[2].Type == syntax.Node) {
			t[0].Value = "item"
		}
	default:
		b.LexBad()
		b.Pos = b.LineEnd()
	}
}

func (b *builder) lexTitle() {
	b.LexKeywordFold("title")
	b.SkipSpace()
	text, kind := b.Upto(b.Find("#;")), syntax.Text
	if n := len(text.Value); n >= 2 && text.Value[0] == '"' && strings.IndexByte(text.Value[1:], '"') == n-2 {
		kind = syntax.String
	}
	if b.EmitTo(kind, text.Span.End); b.More() {
		span := ast.Span{Start: b.Pos, End: b.Pos + 1}
		b.Errorf(span, "unexpected-text", "a title cannot hold %q", b.Peek()).Suggest("write it as an entity", span, "#"+strconv.Itoa(int(b.Peek()))+";")
	}
}

func (b *builder) atKeyword() bool {
	return slices.ContainsFunc(keywords, func(word string) bool { return b.AtFold(word) && !syntax.IsWordByte(b.PeekAt(len(word))) })
}

func (b *builder) lexID() bool {
	if b.LexLabel(syntax.Plain) {
		if t := &b.Tokens()[len(b.Tokens())-1]; t.Type == syntax.String {
			t.Type = syntax.Word
		}
		return true
	}
	return syntax.IsWordByte(b.Peek()) && !syntax.IsDigit(b.Peek()) && !b.atKeyword() &&
		b.LexWhile(syntax.Word, func(c rune) bool { return c == '-' || c < utf8.RuneSelf && syntax.IsWordByte(byte(c)) })
}

func (b *builder) lexLabel() bool {
	start := b.Pos
	if !b.Skip("[") {
		return false
	}
	if b.Skip(`"`) {
		if text, rest, _ := strings.Cut(b.Rest(), `"`); strings.HasPrefix(rest, "]") {
			b.Pos += len(text) + len(`"]`)
			b.EmitValue(syntax.Node, text, start, b.Pos)
			return true
		}
		b.Pos--
	}
	text := b.Upto(b.Find("]"))
	if b.Pos = b.Find("]"); b.Skip("]") && text.Value != "" && !strings.Contains(text.Value, `"`) {
		b.EmitValue(syntax.Node, strings.TrimSpace(text.Value), start, b.Pos)
		return true
	}
	span := ast.Span{Start: start, End: text.Span.End}
	if b.Text[b.Pos-1] == ']' {
		span.End = b.Pos
	} else if at := strings.LastIndex(text.Value, `":`); at > 0 {
		text.Value, span.End = text.Value[:at], text.Span.Start+at+len(`"`)
	}
	b.Errorf(span, "bad-label", `a label goes in brackets, as in ["Cats"]`).Suggest("mend the label", span, "["+syntax.Requote(text.Value)+"]")
	return true
}
