package wardley

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

var (
	statementWords = []string{"component", "anchor", "evolve", "pipeline", "note", "annotations", "annotation", "size", "evolution", "accelerator", "deaccelerator"}
	strategies     = []string{"build", "buy", "outsource", "market"}
	otherWords     = []string{"label", "inertia", "title ", "accTitle", "accDescr", "wardley-beta"}
)

func (b *builder) lex() {
	if b.LexTitle("%") || b.LexAccessibility() || b.RejectForeign() {
		return
	}
	if !b.LexKeyword(statementWords...) && !b.LexSymbol("}") {
		b.lexLink()
		return
	}
	switch b.Token(0).Value {
	case "evolution":
		for b.More() {
			_ = b.LexOne(syntax.Arrow, "->") || b.LexSymbol("@/") || b.after("@") && b.LexNumber() || b.lexName(b.nameEnd("@/>%")) || b.LexBad()
		}
	case "evolve":
		line := b.Upto(b.Find("%"))
		b.lexName(b.Pos + max(0, strings.LastIndexAny(line.Value, " \t\"'")+1))
	case "size", "annotations", "annotation", "}":
	default:
		b.lexName(b.Find("[{%"))
	}
	for b.More() {
		_ = b.lexNumbers() || b.LexKeyword("label", "inertia") || b.lexAside() || b.LexSymbol("{,") || b.LexNumber() || b.lexQuoted() || b.LexBad()
	}
}

func (b *builder) after(symbol string) bool { return b.Tokens()[len(b.Tokens())-1].Value == symbol }

func (b *builder) lexQuoted() bool { return b.LexLabel(syntax.SingleQuotes | syntax.Backslashes) }

// lexLink scans a link. A flow is a Link, and the label after a semicolon a Word.
func (b *builder) lexLink() {
	for b.MoreWithin(16) {
		if start := b.Pos; b.Skip(";") {
			if !b.EmitTo(syntax.Word, b.LineEnd()) {
				b.EmitValue(syntax.Bad, ";", start, start+1)
			}
			return
		}
		_ = b.LexOne(syntax.Arrow, "->", "-->", "-.->", ">") || b.LexOne(syntax.Link, "+<>", "+>", "+<") || b.lexLabelledFlow() ||
			b.lexName(b.nameEnd(">+;\"%→[")) || b.LexBad()
	}
}

// lexLabelledFlow scans an arrow such as +'orders'>.
func (b *builder) lexLabelledFlow() bool {
	if !b.At("+'") {
		return false
	}
	_, after, _ := strings.Cut(b.Rest()[len("+'"):], "'")
	for _, tip := range [...]string{"<>", "<", ">"} {
		if strings.HasPrefix(after, tip) {
			return b.EmitTo(syntax.Arrow, len(b.Text)-len(after)+len(tip))
		}
	}
	return false
}

// nameEnd returns where a name ends: at one of the stops, or at the start of
// the arrow that the stop is part of.
func (b *builder) nameEnd(stops string) int {
	rest := b.Rest()
	for at, c := range rest {
		if c == '\n' || strings.ContainsRune(stops, c) && (c != '%' || strings.HasPrefix(rest[at:], "%%")) {
			if rest = rest[:at]; c == '>' {
				rest = strings.TrimRight(rest, "-.")
			}
			break
		}
	}
	return b.Pos + len(rest)
}

// lexName scans a name in quotes, or else the text up to end.
func (b *builder) lexName(end int) bool {
	if b.SkipSpace(); b.lexQuoted() {
		return true
	}
	return end > b.Pos && b.EmitTo(syntax.Text, end)
}

// lexNumbers scans the text in square brackets as a Data.
func (b *builder) lexNumbers() bool {
	if b.Peek() != '[' {
		return false
	}
	n := 1 + strings.IndexAny(b.Rest()[1:], "[]\n")
	return b.PeekAt(n) == ']' && b.EmitTo(syntax.Data, b.Pos+n+1)
}

// lexAside scans a strategy in round brackets as a Node, and (inertia) as the keyword.
func (b *builder) lexAside() bool {
	start := b.Pos
	if !b.Skip("(") {
		return false
	}
	b.SkipSpace()
	word := b.SkipWhile(syntax.IsWordRune)
	switch b.SkipSpace(); {
	case word == "inertia" && b.Skip(")"):
		b.EmitValue(syntax.Keyword, word, start, b.Pos)
	case word != "" && prefixAmong(word, strategies) == word && b.Skip(")"):
		b.EmitValue(syntax.Node, word, start, b.Pos)
	default:
		b.Pos = start
	}
	return b.Pos > start
}

// prefixAmong returns the first of the words that starts text.
func prefixAmong(text string, lists ...[]string) string {
	for _, words := range lists {
		for _, word := range words {
			if word[0] == text[0] && strings.HasPrefix(text, word) {
				return word
			}
		}
	}
	return ""
}

// name returns the text of a name, and reports one that needs quotes.
func (b *builder) name(t syntax.Token) ast.Text {
	name := syntax.Unescaped(t)
	if t.Type == syntax.String {
		return name
	}
	if at := unfit(name.Value); at >= 0 {
		b.NeedsQuotes(name, at)
	}
	return name
}

// unfit returns the offset of what keeps a name from standing bare, or -1. Each
// of its words starts with a letter or a bracket, and the first with no keyword.
func unfit(name string) int {
	if prefixAmong(name, statementWords, strategies, otherWords) != "" || name[0] == '(' {
		return 0
	}
	for i := range len(name) {
		c, starts := name[i], i > 0 && (name[i-1] == ' ' || name[i-1] == '\t') || i == 0
		switch {
		case (c|0x20)-'a' < 26, c == '(', c == ' ', c == '\t':
		case c == '_' && i == 0 && !strings.ContainsAny(name, " \t()&"):
		case starts || !syntax.IsWordByte(c) && !strings.ContainsRune(")&-", rune(c)):
			return i
		}
	}
	return -1
}
