package flowchart

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/internal/glyph"
	"github.com/undine/undine/parser/internal/syntax"
)

// mention is a node as one statement writes it: id, brackets, class and data.
type mention struct {
	id         string
	name, span ast.Span // of the id, and of it all
	label      ast.Text
	labelled   bool
	shape      figure.Shape
	class      string
	data       ast.Config
	dataSpan   ast.Span
	// node is the index of the node, once the statement is read.
	node int
}

// keyword returns the reserved word that comes next, if one does.
func (b *builder) keyword() string {
	if c := b.Peek(); c < '_' || c > 's' {
		return ""
	}
	n := 1
	for n <= len("interpolate") && syntax.IsWordByte(b.PeekAt(n)) {
		n++
	}
	word, reserved := b.Text[b.Pos:b.Pos+n], false
	switch word {
	case "end", "style", "classDef", "class", "linkStyle", "interpolate", "_self", "_blank", "_parent", "_top":
		reserved = true
	case "click", "call", "href":
		reserved = b.PeekAt(n) <= ' '
	case "subgraph", "graph", "flowchart":
		reserved = !b.agent
	case "flow", "global", "connector":
		reserved = b.agent
	}
	if !reserved {
		return ""
	}
	return word
}

// isIDByte reports whether an ASCII character can go on an id anywhere.
func isIDByte(c byte) bool {
	return syntax.IsWordByte(c) || c > ' ' && c < utf8.RuneSelf && strings.IndexByte("!\"#$%&'*+./?\\`", c) >= 0
}

// skipIDPart passes over the next part of an id: a number, a word, a letter of
// another script or a mark. Links and keywords are seen only between parts, so
// that "box-->B" starts with box, and "1x-->B" with 1.
func (b *builder) skipIDPart() bool {
	start := b.Pos
	switch c := b.Peek(); {
	case c >= utf8.RuneSelf:
		if letter, size := utf8.DecodeRuneInString(b.Rest()); letter <= 0xffff && unicode.IsLetter(letter) {
			b.Pos += size
		}
	case syntax.IsDigit(c):
		for syntax.IsDigit(b.Peek()) {
			b.Pos++
		}
	case c == '"' || c == ':' && b.At(":::") || glyph.LinkAt(b.Rest()).Size > 0 || b.agent && b.At("%%"):
	case c == ':' || c == ',' || c == '-':
		b.Pos++
	default:
		for ; isIDByte(c) || c == '-' && strings.IndexByte(">-.", b.PeekAt(1)) < 0; c = b.Peek() {
			if c == '#' && syntax.EntityLen(b.Rest()) > 0 {
				break
			}
			b.Pos++
		}
	}
	return b.Pos > start
}

// skipID passes over an id, keywords and all, and reports whether there was one.
func (b *builder) skipID() (found bool) {
	for b.skipIDPart() {
		found = true
	}
	return found
}

// scanID returns the id that comes next. It reports a missing or reserved one.
func (b *builder) scanID(ofNode bool) (string, bool) {
	start := b.Pos
	for more := true; more; {
		more = b.keyword() == "" && b.skipIDPart()
	}
	switch word := b.keyword(); {
	case b.Pos > start:
		return b.Text[start:b.Pos], true
	case word != "":
		b.reserved(word, ofNode)
	case ofNode:
		b.missingNode()
	default:
		b.missingName()
	}
	return "", false
}

// lexNode scans a node with all that is attached to it.
func (b *builder) lexNode() bool {
	start := b.Pos
	id, ok := b.scanID(true)
	if !ok {
		return false
	}
	b.mentions = append(b.mentions, mention{id: id, name: span(start, b.Pos)})
	m := &b.mentions[len(b.mentions)-1]
	if k := glyph.BracketAt(b.Rest()); k != nil {
		if m.shape, m.labelled = b.scanLabel(k, &m.label); !m.labelled {
			return false
		}
		if strings.IndexByte(m.label.Value, '@') >= 0 {
			b.warnOfAtSign(m.label)
		}
	}
	if b.Skip(":::") {
		if m.class, ok = b.scanID(false); !ok {
			return false
		}
	}
	if !b.scanData(m) {
		return false
	}
	m.span = span(start, b.Pos)
	b.Emit(syntax.Node, start)
	return true
}

// scanData reads the @{ ... } that may come next.
func (b *builder) scanData(m *mention) (ok bool) {
	before := b.Pos
	if b.SkipSpace(); !b.At("@{") {
		b.Pos = before
		return true
	}
	start := b.Pos
	m.data, ok = b.ScanSettings(b.agent)
	m.dataSpan = span(start, b.Pos)
	return ok
}

// scanLabel reads a label with its brackets, and returns the shape that they give.
func (b *builder) scanLabel(k *glyph.Bracket, label *ast.Text) (figure.Shape, bool) {
	start := b.Pos
	b.Pos += len(k.Open)
	if k.Shape == figure.Rect && b.Peek() == '|' {
		b.skipProperty()
	}
	if b.scanText(k.Shape, label) {
		if shape, size := k.Closed(b.Rest()); size > 0 {
			b.Pos += size
			return shape, true
		}
	}
	b.badLabel(start, k)
	return k.Shape, false
}

// skipProperty passes over the |borders:lt| that may start a rectangle's label.
func (b *builder) skipProperty() {
	start := b.Pos
	b.Pos++
	if b.SkipWhile(syntax.IsWordRune) == "" || !b.Skip(":") || b.SkipWhile(syntax.IsWordRune) == "" || !b.Skip("|") {
		b.Pos = start
	}
}

// scanTitle reads a label in plain square brackets.
func (b *builder) scanTitle(label *ast.Text) bool {
	k := glyph.BracketAt(b.Rest())
	if k.Shape != figure.Rect {
		b.badLabel(b.Pos, glyph.BracketAt("["))
		return false
	}
	_, ok := b.scanLabel(k, label)
	return ok
}

// scanString reads a quoted string or a Markdown string, which may span lines.
func (b *builder) scanString(text *ast.Text) bool {
	start, body := b.Pos, b.Text[b.Pos+1:]
	end := strings.IndexByte(body, '"')
	if end < 0 {
		return false
	}
	*text = ast.Text{Value: body[:end], Span: span(start, start+end+len(`""`)), Markdown: body[0] == '`'}
	b.Pos = text.Span.End
	if !text.Markdown {
		return true
	}
	inner, after, closed := strings.Cut(body[1:end], "`")
	text.Value = inner
	return closed && after == ""
}

// scanText reads what is inside the brackets of a shape: a string, bare text,
// or the one and then the other. It reports whether there was any.
func (b *builder) scanText(shape figure.Shape, text *ast.Text) bool {
	*text = ast.Text{Span: span(b.Pos, b.Pos)}
	if b.Peek() == '"' && !b.scanString(text) {
		return false
	}
	start := b.Pos
	for b.Pos < len(b.Text) && !b.endsText(shape, start) {
		b.Pos++
	}
	found := text.Value != "" || b.Pos > start
	text.Value, text.Span.End = strings.TrimSpace(text.Value+b.Text[start:b.Pos]), b.Pos
	return found
}

// endsText reports whether bare text that began at start ends at Pos.
func (b *builder) endsText(shape figure.Shape, start int) bool {
	slanted := shape == figure.LeanRight || shape == figure.LeanLeft
	switch b.Text[b.Pos] {
	case '[', ']', '(', ')', '{', '}':
		return true
	case '|':
		return !slanted && shape != figure.Ellipse
	case '"':
		return !slanted || b.Pos == start
	case '/', '\\':
		return slanted && b.PeekAt(1) == ']'
	case '-':
		return shape == figure.Ellipse && b.PeekAt(1) == ')'
	case '~':
		return b.Pos == start && b.At("~~~")
	}
	return false
}
