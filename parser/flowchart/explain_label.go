package flowchart

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/internal/glyph"
	"github.com/undine/undine/parser/internal/syntax"
)

// balanced reports whether text has as many closing brackets as opening ones.
func balanced(text string) bool {
	return strings.Count(text, "[") == strings.Count(text, "]") && strings.Count(text, "(") == strings.Count(text, ")") &&
		strings.Count(text, "{") == strings.Count(text, "}")
}

// fits reports whether text can be a label. In A[(a) or (b)] the round brackets are text, though they pair up.
func fits(text string, asWritten bool, k *glyph.Bracket) bool {
	if !balanced(text) {
		return asWritten
	}
	first := strings.IndexAny(text, "()")
	return !strings.HasSuffix(k.Open[1:], "(") || first < 0 || text[first] == '('
}

// endsNode reports whether text is what may follow a node.
func endsNode(text string) bool {
	text = strings.TrimLeft(text, " \t")
	if text == "" || strings.IndexByte("\n;&", text[0]) >= 0 || glyph.LinkAt(text).Size > 0 {
		return true
	}
	return strings.HasPrefix(text, ":::") || strings.HasPrefix(text, "@{") || strings.HasPrefix(text, "%%") ||
		strings.HasPrefix(text, "->") || strings.HasPrefix(text, "→")
}

// labelEnd returns the offset in text of the bracket that the author meant to
// end a label with, or -1.
func labelEnd(text string, k *glyph.Bracket) int {
	const mostTries = 64
	opener, closer := k.Open[:1], k.Close[len(k.Close)-1:]
	for at, tries := 0, 0; tries < mostTries; at, tries = at+1, tries+1 {
		i := strings.Index(text[at:], k.Close)
		if i < 0 {
			break
		}
		at += i
		inside := strings.TrimSpace(text[:at])
		open := strings.Count(inside, opener) - strings.Count(inside, closer)
		quoted := len(inside) > 1 && inside[0] == '"' && inside[len(inside)-1] == '"' && strings.Count(inside, `"`) == 2
		// A link or a line break in the text more likely means a bracket is missing.
		runsOn := !quoted && (open > 0 && strings.Contains(inside, "\n") || nextLink(inside) >= 0 && (open > 0 || inside[0] != '"' && !balanced(inside)))
		if runsOn {
			break
		}
		if endsNode(text[at+len(k.Close):]) {
			return at
		}
	}
	return -1
}

// partner returns the offset of the first closing bracket that nothing in text opens, or -1.
func partner(text string, k *glyph.Bracket) int {
	depth := 0
	for at := range len(text) {
		switch {
		case depth == 0 && strings.HasPrefix(text[at:], k.Close):
			return at
		case strings.IndexByte("[({", text[at]) >= 0:
			depth++
		case strings.IndexByte("])}", text[at]) >= 0:
			depth--
		}
	}
	return -1
}

// badLabel reports the label whose bracket opens at start, and which could not
// be read past Pos.
func (b *builder) badLabel(start int, k *glyph.Bracket) {
	if k.Shape == figure.Odd && b.Text[start-1] == '-' {
		b.Pos = start - 1
		b.wrongArrow(b.Rest())
		return
	}
	region := b.Text[:b.LineEnd()]
	// In A[/path] the slash is text, and not half of a bracket.
	for _, meant := range [...]*glyph.Bracket{k, glyph.BracketAt(k.Open[:1])} {
		from := start + len(meant.Open)
		if end := labelEnd(region[from:], meant); end >= 0 && fits(region[from:from+end], meant == k, meant) {
			b.unquoted(span(from, from+end))
			b.Pos = from + end
			return
		}
	}
	const reach = 400 // for a label of several lines
	from := start + len(k.Open)
	// A label that is closed does not take in the stray text after it.
	for _, end := range [...]int{labelEnd(b.Text[from:min(len(b.Text), from+reach)], k), partner(region[from:], k)} {
		if end >= 0 && balanced(b.Text[from:from+end]) && nextLink(b.Text[from:from+end]) < 0 {
			b.unquoted(span(from, from+end))
			b.Pos = from + end
			return
		}
	}
	b.unclosedLabel(start, k)
}

func (b *builder) unclosedLabel(start int, k *glyph.Bracket) {
	b.Pos = start + len(k.Open)
	text := b.restOfLine()
	from := 0
	if strings.HasPrefix(text, `"`) {
		from = strings.IndexByte(text[1:], '"') + 1
	}
	if link := nextLink(text[from:]); link >= 0 {
		text = text[:from+link]
	}
	text, _, _ = strings.Cut(text, ":::")
	text = strings.TrimRight(text, " \t;")
	// Part of the right bracket, or a wrong one, gives way to it.
	end := len(text)
	for end > 0 && len(text)-end < len(")))") && strings.IndexByte("])}", text[end-1]) >= 0 && !balanced(text[:end]) {
		end--
	}
	b.Errorf(span(start, b.Pos), "unclosed-label", "this label is never closed with %s", k.Close).
		Suggest("close the label", span(b.Pos+end, b.Pos+len(text)), k.Close)
}

// unquoted reports a label that cannot be read as it stands.
func (b *builder) unquoted(at ast.Span) {
	text := b.Text[at.Start:at.End]
	code, title, message := "unquoted-label", "put the label in quotes", "a label with brackets, bars or quotes in it must be in quotes"
	switch trimmed := strings.TrimSpace(text); {
	case trimmed == "" || trimmed == `""` || trimmed == "\"``\"":
		code, title, message = "empty-label", "put a space in the label", `a label cannot be empty; a blank one is " "`
		text = ""
	case strings.Count(text, `"`) == 1 && (trimmed[0] == '"' || trimmed[len(trimmed)-1] == '"'):
		code, title, message = "unclosed-quote", "add the missing quote", "this label has a quote at one end only"
	case strings.HasPrefix(trimmed, "\"`"):
		code, title, message = "bad-markdown-string", "write backticks and quotes as entities",
			"a label that starts with \"` is Markdown: it ends with `\" and has no other backtick or quote"
	case trimmed[0] == '"' && strings.Count(text, `"`) == 2 && trimmed[len(trimmed)-1] == '"':
		code, title, message = "space-in-node", "remove the space", "no space may come between a bracket and the quote after it"
	case trimmed[0] == '"' && trimmed[len(trimmed)-1] == '"':
		code, title, message = "quote-in-label", "write the inner quotes as #quot;", "a quote inside a label is written #quot;"
	}
	b.Errorf(at, code, "%s", message).Suggest(title, at, syntax.Quote(text))
}

// badHeading reports the heading of a subgraph, which starts at start.
func (b *builder) badHeading(start int) {
	fault := b.nextWord()
	b.Pos = start
	text := strings.TrimRight(b.restOfLine(), ";")
	at := span(start, start+len(text))
	if fault.Start >= at.End {
		fault = at
	}
	d := b.Errorf(fault, "unquoted-label", `a subgraph's title needs quotes if it has punctuation or symbols, as in: subgraph id ["Title"]`)
	id, title, _ := strings.Cut(strings.TrimSuffix(text, "]"), `"`)
	switch bracket := strings.IndexByte(text, '['); {
	case strings.Contains(text, ":::"):
		d.Code, d.Message = "class-on-subgraph", "a subgraph gets its class from a class statement, such as: class id name"
	case bracket == 0 && strings.HasSuffix(text, "]"):
		d.Suggest("put the title in quotes", at, syntax.Quote(text[1:len(text)-1]))
	case bracket > 0 && strings.HasSuffix(text, "]"):
		d.Suggest("make the id one word", span(start, start+bracket), idFor(text[:bracket]))
	case isNode(text) && nameOf(text) != text && (isShortID(nameOf(text)) || b.timesNamed(nameOf(text)) > 0 || strings.Contains(b.Text, "style "+nameOf(text)+" ")):
		d.Suggest("put the title in square brackets", at, nameOf(text)+"["+syntax.Quote(text[len(nameOf(text))+1:len(text)-1])+"]")
	case id != "" && !strings.ContainsFunc(strings.TrimSpace(id), func(c rune) bool { return !syntax.IsWordRune(c) }) && strings.HasSuffix(title, `"`):
		d.Suggest("put the title in brackets", at, strings.TrimSpace(id)+`["`+title+"]")
	default:
		d.Suggest("put the title in quotes", at, syntax.Quote(text))
	}
}
