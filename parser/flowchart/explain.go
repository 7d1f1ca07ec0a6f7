package flowchart

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/internal/glyph"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// This file and its neighbours word the errors that the lexer meets, and
// suggest the edit that mends each.

// restOfLine returns the line from Pos on, less trailing blanks.
func (b *builder) restOfLine() string { return strings.TrimRight(b.Text[b.Pos:b.LineEnd()], " \t") }

// nextWord returns the span of the next word, or else of the next character.
func (b *builder) nextWord() ast.Span {
	rest := b.restOfLine()
	_, size := utf8.DecodeRuneInString(rest)
	return span(b.Pos, b.Pos+max(size, len(rest)-len(strings.TrimLeftFunc(rest, syntax.IsWordRune))))
}

func (b *builder) badDirection(keywordEnd int, name ast.Span) {
	const message = "the direction after %q must be TD, TB, BT, LR or RL"
	upper := strings.ToUpper(b.Text[name.Start:name.End])
	b.Pos = name.Start
	d := b.Errorf(b.nextWord(), "bad-direction", message, b.Header.Value)
	switch rest := b.restOfLine(); {
	case ast.ParseDirection(upper) != ast.Unset:
		d.Suggest("write the direction in capitals", name, upper)
	case directionLike(rest) != "":
		d.Suggest("write the direction as "+directionLike(rest), span(name.Start, name.Start+len(rest)), directionLike(rest))
	case rest[0] == ';' || rest == ":":
		d.Suggest("give the direction", span(keywordEnd, name.Start+1), " TD\n")
	case strings.HasPrefix(rest, "%%") || nextLink(rest) > 0:
		d.Suggest("start a new line", span(keywordEnd, name.Start), "\n")
	}
}

// directionLike returns the direction that words such as "top-down" spell out, or "".
func directionLike(words string) string {
	switch strings.NewReplacer("-", "", "_", "", " ", "", ";", "").Replace(strings.ToLower(words)) {
	case "topdown", "topbottom", "toptobottom", "vertical":
		return "TD"
	case "leftright", "lefttoright", "horizontal":
		return "LR"
	}
	return ""
}

func (b *builder) afterHeader(end int) {
	rest := b.restOfLine()
	d := b.Errorf(span(b.Pos, b.Pos+len(rest)), "text-after-header", "the first line holds only the diagram's type and direction")
	if strings.ContainsFunc(rest, syntax.IsWordRune) {
		d.Suggest("start a new line", span(end, b.Pos+len(rest)-len(strings.TrimLeft(rest, ";: "))), "\n    ")
	} else {
		d.Suggest("remove what follows the direction", span(end, b.Pos+len(rest)), "")
	}
}

// dangling reports that the statement ends after a link or an ampersand.
func (b *builder) dangling() {
	tokens := b.Tokens()
	b.Errorf(syntax.SpanOf(tokens[len(tokens)-1]), "missing-node", "a node must follow this, as in A --> B")
}

// missingName reports what stands where the name of a class or a node should.
func (b *builder) missingName() {
	gap := b.Pos
	b.SkipSpace()
	d := b.Errorf(span(gap, b.nextWord().End), "missing-name", "a name is expected here")
	if b.Pos > gap && syntax.IsWordByte(b.Peek()) {
		d.Suggest("remove the space", span(gap, b.Pos), "")
	}
}

// missingNode reports what stands where a node should.
func (b *builder) missingNode() {
	rest, at := b.restOfLine(), b.nextWord()
	tokens := b.Tokens()
	afterLink := len(tokens) > 0 && len(b.links) > 0 && b.links[len(b.links)-1].before == len(b.mentions)
	switch k := glyph.BracketAt(rest); {
	case len(tokens) > 0 && (rest == "" || rest[0] == ';'):
		b.dangling()
	case afterLink && rest[0] == '>':
		d, link := b.Errorf(at, "wrong-arrow", "this > is out of place; a link looks like A --> B or A -->|label| B"), b.lastLink()
		d.Suggest("remove the >", at, "")
		if b.links[len(b.links)-1].Head == figure.NoTip {
			end := link.Start + strings.IndexByte(b.Text[link.Start:link.End]+"|", '|')
			end = len(strings.TrimRight(b.Text[:end], " "))
			d.Fix = &ast.Fix{Title: "put the > on the link", Edits: []ast.Edit{{Span: span(end, end), Text: ">"}, {Span: span(link.End, at.End)}}}
		}
	case afterLink && rest[0] == '{' && b.isGroup(beforeLink(rest)):
		suggestAmpersands(b.Errorf(at, "", ""), span(b.Pos, b.Pos+len(beforeLink(rest))), strings.Trim(beforeLink(rest), "{ }"))
	case strings.HasPrefix(rest, "[*]"):
		b.Errorf(span(b.Pos, b.Pos+len("[*]")), "missing-id", "[*] belongs to state diagrams; here a node needs an id, as in start((Start))")
	case rest[0] == '"' && strings.Contains(rest[1:], `"`):
		at.End = at.Start + 1 + strings.IndexByte(rest[1:], '"') + 1
		text := b.Text[at.Start:at.End]
		d := b.Errorf(at, "missing-id", `a node needs an id before its label, as in A["label"]`)
		if glyph.BracketAt(b.Text[at.End:]) != nil {
			d.Suggest("write the id without quotes", at, idFor(text))
		} else {
			b.suggestID(d, at)
		}
	case k != nil && k.Shape != figure.Odd && strings.Contains(rest, k.Close):
		label, _, _ := strings.Cut(rest, k.Close)
		d := b.Errorf(at, "missing-id", `a node needs an id before its label, as in A[label]`)
		// Brackets alone on a line, or round no word, are more likely a blank that was never filled in.
		if strings.ContainsFunc(label, syntax.IsWordRune) && (afterLink || nextLink(rest) >= 0) {
			d.Suggest("give the node an id", span(b.Pos, b.Pos), idFor(label))
		}
	case glyph.LinkAt(rest).Size > 0:
		b.Errorf(span(b.Pos, b.Pos+glyph.LinkAt(rest).Size), "missing-node", "a node must come before this link, as in A --> B")
	case !b.fullWidth():
		b.bareLabel(b.Pos, at)
	}
}

// stray reports what follows a part of a statement that ended at from.
func (b *builder) stray(from int) {
	b.SkipSpace()
	rest, at := b.restOfLine(), b.nextWord()
	switch {
	case b.wrongArrow(rest) || b.aside(from, beforeLink(rest)) || b.fullWidth():
	case b.keyword() != "" && b.Text[b.Pos-1] == ',':
		b.reserved(b.keyword(), false)
	case len(b.mentions) == 0 || b.Token(0).Type != syntax.Node:
		b.strayCloser(rest, at)
	case rest[0] == '&':
		b.Errorf(at, "bad-ampersand", "& needs a space on each side and a node after it").Suggest("put spaces round the &", span(from, at.End), " & ")
	case strings.HasPrefix(rest, ":::") && b.Pos > from:
		b.Errorf(span(from, b.Pos), "space-in-node", "no space may come before :::").Suggest("remove the space", span(from, b.Pos), "")
	case strings.HasPrefix(rest, "::") && strings.Contains(b.Text, "classDef "+rest[2:len(rest)-len(strings.TrimLeftFunc(rest[2:], syntax.IsWordRune))]+" "):
		b.Errorf(at, "missing-colon", "a class follows three colons").Suggest("add a colon", span(from, b.Pos), ":")
	case rest[0] == ':' && b.endsWithBareLink() && len(rest) > 1 && rest[1] != ':':
		b.labelAfterColon(from, rest)
	default:
		b.strayAfterNode(&b.mentions[len(b.mentions)-1], from, rest)
	}
}

// endsWithBareLink reports whether the statement has a link, and its last has no label.
func (b *builder) endsWithBareLink() bool {
	return len(b.links) > 0 && b.links[len(b.links)-1].label.Value == ""
}

func (b *builder) strayAfterNode(m *mention, from int, rest string) {
	at := b.nextWord()
	bare := m.span == m.name
	switch k := glyph.BracketAt(rest); {
	case bare && k != nil && k.Shape != figure.Odd:
		b.Errorf(span(from, b.Pos), "space-in-node", "no space may come between a node's id and its bracket").
			Suggest("remove the space", span(from, b.Pos), "")
	case bare && strings.HasSuffix(m.id, ":") && b.endsWithBareLink():
		b.Pos = from - 1
		b.labelAfterColon(b.Pos, b.restOfLine())
	case bare && strings.HasPrefix(rest, "@") && strings.Contains(rest, ":") && strings.HasSuffix(rest, "}"):
		b.Errorf(at, "unopened-settings", "settings start with @{").Suggest("open the settings", at, "@{")
	case bare && b.unopened(m.name.Start):
	case bare && strings.EqualFold(strings.TrimSuffix(m.id, ":"), "title") && len(b.mentions) == 1:
		uml.ExplainTitle(b.Reader, b.LineAt(m.name.Start), b.Errorf(m.name, "title-statement", "a title goes in the front matter"))
	case bare:
		b.bareLabel(m.name.Start, at)
	case rest[0] == ',' && isList("n"+beforeLink(rest)):
		suggestAmpersands(b.Errorf(at, "", ""), at, " &")
	case startsStatement(rest):
		b.Errorf(at, "missing-link", "two nodes need a link between them, or a line each").Suggest("start a new line", span(from, b.Pos), b.NewLine(b.Statement().Start))
	case rest[0] == '|' && strings.Count(beforeLink(rest), "|") == 2 && !strings.HasSuffix(beforeLink(rest), "|"):
		b.Errorf(at, "missing-link", "a label between bars follows an arrow, as in A -->|label| B").Suggest("add the arrow", span(from, b.Pos), " -->")
	case m.labelled && m.class == "" && m.data == nil && b.isRemark(beforeLink(rest)):
		remark := beforeLink(rest)
		b.Errorf(at, "text-after-label", "a node's text goes inside its brackets").Fix = &ast.Fix{Title: "move the text into the label", Edits: []ast.Edit{
			{Span: m.label.Span, Text: syntax.Quote(m.label.Value + " " + remark)}, {Span: span(from, b.Pos+len(remark))},
		}}
	default:
		b.strayCloser(rest, at)
	}
}

// aside reports "Cache (Redis)", where it is a name with an aside and not a rounded node with a space in it.
func (b *builder) aside(from int, text string) bool {
	if len(b.mentions) == 0 || b.Token(0).Type != syntax.Node {
		return false
	}
	m := &b.mentions[len(b.mentions)-1]
	plain := strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") && glyph.BracketAt(text).Open == "("
	wide := strings.HasPrefix(text, "（") && strings.HasSuffix(text, "）") && m.id[0] >= utf8.RuneSelf
	isName := utf8.RuneCountInString(m.id) > 1 && !strings.ContainsAny(m.id, "0123456789_") && (m.id[0] < 'a' || m.id[0] > 'z' || !strings.ContainsFunc(text, unicode.IsUpper))
	if !plain && !wide || m.span != m.name || !isName || strings.Contains(text, `"`) || b.hasLabel(m.id) || strings.Contains(b.Text, " [") || strings.Contains(b.Text, " {") {
		return false
	}
	end := b.Pos + len(text)
	b.Errorf(b.nextWord(), "unquoted-label", `text with brackets goes in a label, as in A["Cache (Redis)"]`).
		Suggest("put the text in a label", span(from, end), "["+syntax.Quote(b.Text[m.name.Start:end])+"]")
	return true
}

// isRemark reports whether text after a label is more of it, and not a node that has lost its link.
func (b *builder) isRemark(text string) bool {
	inner := strings.TrimSuffix(strings.TrimPrefix(text, "("), ")")
	first, _ := utf8.DecodeRuneInString(inner)
	if !syntax.IsWordRune(first) || !balanced(text) || strings.ContainsAny(inner, `[]{}|&>"%#/`) || strings.Count(inner, " ") >= mostWords {
		return false
	}
	word, _, _ := strings.Cut(inner, " ")
	return inner != text || len(b.links) > 0 && (first >= utf8.RuneSelf || unicode.IsLower(first) && word != inner) && b.timesNamed(word) <= strings.Count(b.Text, "] "+word)
}

// unopened reports a node, at start, that has a quoted label and only its closing bracket.
func (b *builder) unopened(start int) bool {
	id, label, _ := strings.Cut(b.Text[start:b.LineEnd()], `"`)
	_, after, _ := strings.Cut(label, `"`)
	closer := strings.IndexByte("])}", firstByte(after))
	if closer < 0 || strings.ContainsAny(id, " \t") {
		return false
	}
	at := start + len(id)
	b.Errorf(span(at, at+1), "unopened-label", "this label has a closing bracket but no opening one").
		Suggest("open the label", span(at, at), "[({"[closer:closer+1])
	return true
}

// startsStatement reports whether text begins with a node that has brackets or a link.
func startsStatement(text string) bool {
	after := strings.TrimLeftFunc(text, syntax.IsWordRune)
	return len(after) < len(text) && (glyph.BracketAt(after) != nil || glyph.LinkAt(strings.TrimLeft(after, " ")).Size > 0)
}

func (b *builder) strayCloser(rest string, at ast.Span) {
	d := b.Errorf(at, "unexpected-text", "%s does not belong here; put each statement on a line of its own", syntax.Excerpt(rest))
	if extra := len(rest) - len(strings.TrimLeft(rest, "])},.")); extra > 0 && endsNode(rest[extra:]) {
		d.Suggest("remove "+rest[:extra], span(at.Start, at.Start+extra), "")
	}
}

// fullWidth reports the punctuation of Chinese or Japanese, or a curly quote, at Pos.
func (b *builder) fullWidth() bool {
	first, _ := utf8.DecodeRuneInString(b.Rest())
	wide := syntax.Narrow(first) != first && first != '、'
	if wide {
		b.ExplainFullWidth(b.Errorf(b.nextWord(), "", ""), b.Pos)
	}
	return wide
}
