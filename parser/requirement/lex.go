package requirement

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// The keywords, which are such in any case, and at the start of any name or value.
var (
	kinds = []string{
		"requirement", "functionalRequirement", "interfaceRequirement", "performanceRequirement", "physicalRequirement",
		"designConstraint", Element,
	}
	fields  = []string{"id", "text", "risk", "verifyMethod", "type", "docRef"}
	verbs   = []string{"contains", "copies", "derives", "satisfies", "verifies", "refines", "traces"}
	risks   = []string{"low", "medium", "high"}
	methods = []string{"analysis", "demonstration", "inspection", "test"}
	others  = []string{"style", "classDef", "class", "title"}
)

func (b *builder) lex() {
	switch {
	case !b.more(), b.LexAccessibility(), uml.LexDirection(b.Reader, true), b.LexSymbol("}"):
	case b.LexKeywordFold("classDef", "class", "style"):
		uml.LexStyling(b.Reader, "-%:#,;")
	default:
		for b.more() && !uml.Overlong(b.Reader) {
			b.lexToken()
		}
		if last := b.Tokens(); len(last) > 0 && last[len(last)-1].Value == "{" {
			b.open()
		}
	}
}

// more is More for a language in which # also starts a comment.
func (b *builder) more() bool {
	if b.SkipSpace(); b.Peek() == '#' {
		b.Pos = b.LineEnd()
	}
	return b.More()
}

func (b *builder) lexToken() {
	switch {
	case b.LexOne(syntax.Symbol, ":::"):
		b.EmitTo(syntax.Text, b.Find("{"))
	case b.LexOne(syntax.Symbol, "<-", "->", "-", ":", "{"), b.LexString(syntax.Multiline):
	case b.lexKeyword(syntax.Node, kinds), b.lexKeyword(syntax.Data, fields), b.lexKeyword(syntax.Link, verbs):
	case b.lexKeyword(syntax.Keyword, risks), b.lexKeyword(syntax.Keyword, methods), b.lexKeyword(syntax.Bad, others):
	case syntax.IsWordByte(b.Peek()):
		b.EmitTo(syntax.Word, b.Find(wordEnds))
	default:
		b.LexBad()
	}
}

// wordEnds has the characters that text needs quotes for.
const wordEnds = ":,{<>-="

func (b *builder) lexKeyword(kind syntax.Kind, words []string) bool {
	found := b.LexKeywordFold(words...)
	if tokens := b.Tokens(); found {
		tokens[len(tokens)-1].Type = kind
	}
	return found
}

// needsQuotes reports whether text would not be read as one Word.
func needsQuotes(text string) bool {
	first := text[:len(text)-len(strings.TrimLeftFunc(text, func(c rune) bool { return c < 0x80 && syntax.IsWordByte(byte(c)) }))]
	isFirst := func(word string) bool { return strings.EqualFold(word, first) }
	return first == "" || strings.ContainsAny(text, wordEnds) || slices.ContainsFunc(slices.Concat(kinds, fields, verbs, risks, methods, others), isFirst)
}
