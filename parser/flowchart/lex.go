package flowchart

import (
	"strings"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/glyph"
	"github.com/undine/undine/parser/internal/syntax"
)

func span(start, end int) ast.Span { return ast.Span{Start: start, End: end} }

// firstByte returns 0 for no text.
func firstByte(text string) byte {
	if text == "" {
		return 0
	}
	return text[0]
}

// line holds what is worked out once for a line, however many statements it has.
type line struct {
	end int
	// direction is the offset of a "direction LR" in the line, or -1.
	direction     int
	lastSemicolon int
}

func (b *builder) readLine() {
	if b.Pos < b.line.end {
		return
	}
	b.line = line{end: b.LineEnd(), direction: -1, lastSemicolon: -1}
	for at := b.Pos; ; at += len("direction") {
		i := strings.Index(b.Text[at:b.line.end], "direction")
		if i < 0 {
			return
		}
		at += i
		after := b.Text[at+len("direction") : b.line.end]
		if name := strings.TrimLeft(after, " \t"); len(name) < len(after) && ast.ParseDirection(name[:min(2, len(name))]) != ast.Unset {
			b.line.direction = at
			return
		}
	}
}

// header reads the direction that follows the diagram's keyword.
func (b *builder) header() {
	keywordEnd := b.Pos
	if b.SkipSpace(); b.Peek() == '\n' {
		return
	}
	start := b.Pos
	if !b.Skip("<") && !b.Skip(">") && !b.Skip("^") {
		b.SkipWhile(syntax.IsWordRune)
	}
	name, nameEnd := b.Text[start:b.Pos], b.Pos
	b.Direction = headerDirection(name)
	switch {
	case b.Direction == ast.Unset:
		b.Direction = ast.TopDown
		b.badDirection(keywordEnd, span(start, nameEnd))
	case b.Skip(";") || b.atLineEnd():
		return
	default:
		b.afterHeader(nameEnd)
	}
	b.Pos = b.LineEnd()
}

func headerDirection(name string) ast.Direction {
	switch name {
	case "v", "BR":
		return ast.TopDown
	case "^":
		return ast.BottomUp
	case ">":
		return ast.LeftRight
	case "<":
		return ast.RightLeft
	}
	return ast.ParseDirection(name)
}

// atLineEnd passes over blanks, and reports whether the line ends there. Only
// an agentflow may have a comment after a statement.
func (b *builder) atLineEnd() bool {
	if b.agent {
		return !b.More()
	}
	b.SkipSpace()
	return b.Peek() == '\n'
}

func (b *builder) atStatementEnd() bool { return b.atLineEnd() || b.Skip(";") }

// lex scans one statement.
func (b *builder) lex() {
	b.mentions, b.links = b.mentions[:0], b.links[:0]
	if b.atStatementEnd() || b.LexAccessibility() {
		return
	}
	b.readLine()
	switch word := b.keyword(); {
	case word == "" && b.line.direction >= b.Pos:
		b.lexDirection()
	case word == "" && !b.lexEmbed():
		b.lexChain()
	case word != "":
		b.lexKeyword(word)
	}
	if d := b.Fault(); d != nil && !b.agent {
		b.explainLine(d)
	}
}

func (b *builder) lexKeyword(word string) {
	if b.usedAsNode(word) {
		b.reserved(word, true)
		return
	}
	b.LexKeyword(word)
	if next := b.Peek(); word != "end" && next > ' ' && next != ';' && next < utf8.RuneSelf {
		b.Errorf(b.nextWord(), "missing-space", "a space must follow %q", word).Suggest("add a space", span(b.Pos, b.Pos), " ")
	}
	switch word {
	case "subgraph", "flow", "connector":
		if !b.lexHeading() && word != "connector" {
			b.open(mention{}) // so that its end is not an error too
		}
	case "end":
		b.warnOfWordAfterEnd()
	case "global":
		b.lexEnd()
	case "style", "classDef", "class":
		b.lexStyling(word)
	case "linkStyle":
		b.lexLinkStyle()
	case "click":
		b.lexClick()
	}
}

// usedAsNode reports whether the keyword that comes next starts no statement here.
func (b *builder) usedAsNode(word string) bool {
	switch word {
	case "end", "subgraph", "flow", "global", "connector", "style", "classDef", "class", "linkStyle", "click":
		after := strings.TrimLeft(b.Text[b.Pos+len(word):], " \t")
		return glyph.LinkAt(after).Size > 0 || strings.IndexByte("[({-.:@", b.PeekAt(len(word))) >= 0
	}
	return true
}

// lexEnd checks that the statement ends here.
func (b *builder) lexEnd() bool {
	from := b.Pos
	if b.atStatementEnd() {
		return true
	}
	b.stray(from)
	return false
}

// lexDirection takes the whole line, as Mermaid does wherever "direction LR" stands in it.
func (b *builder) lexDirection() {
	start, at := b.Pos, b.line.direction
	b.Pos = at + len("direction")
	b.EmitValue(syntax.Keyword, "direction", at, b.Pos)
	b.SkipSpace()
	b.Pos += len("LR")
	b.Emit(syntax.Word, b.Pos-len("LR"))
	rest := strings.TrimLeft(b.Text[b.Pos:b.line.end], "; \t")
	if at > start {
		blank := span(at+len("direction"), at+len("direction "))
		b.Warnf(span(at, b.Pos), "accidental-direction", "these words make the whole line a direction statement, so nothing else on it is drawn").
			Suggest("join the words with a non-breaking space", blank, "#nbsp;")
	} else if rest != "" && !strings.HasPrefix(rest, "%%") {
		lost := span(b.line.end-len(rest), b.line.end)
		b.Warnf(lost, "text-after-direction", "the rest of the line after a direction is not drawn").
			Suggest("start a new line", span(b.Pos, lost.Start), b.NewLine(b.Statement().Start))
	}
	b.Pos = b.line.end
}

// lexChain scans nodes that are joined by links and ampersands.
func (b *builder) lexChain() {
	for b.lexNode() && b.Within(len(b.mentions)-1, b.Limits.Edges, "links in one statement") {
		from := b.Pos
		spaced := b.SkipSpace()
		if next := b.PeekAt(1); spaced && b.Peek() == '&' && (next == ' ' || next == '\t') {
			b.LexOne(syntax.Link, "&")
			b.SkipSpace()
			continue
		}
		// A link may start the next line.
		gap := b.Pos
		if b.SkipLines(); b.atLink(b.Pos == gap) {
			if !b.lexLink() {
				return
			}
			continue
		}
		b.Pos = from
		b.lexEnd()
		return
	}
}

// lexHeading scans the id and the title of a subgraph or the like as one Node.
func (b *builder) lexHeading() bool {
	if b.atStatementEnd() {
		return true
	}
	start := b.Pos
	m := mention{name: span(start, start)}
	var quoted ast.Text
	if b.Peek() == '"' && !b.scanString(&quoted) {
		b.badHeading(start)
		return false
	}
	words := b.Pos
	b.skipHeadingWords()
	m.id = strings.TrimSpace(quoted.Value + b.Text[words:b.Pos])
	m.name.End = start + len(strings.TrimRight(b.Text[start:b.Pos], " \t"))
	m.label = ast.Text{Value: m.id, Span: m.name, Markdown: quoted.Markdown}
	if m.labelled = b.Peek() == '[' && b.Pos > start; m.labelled && !b.scanTitle(&m.label) {
		return false
	}
	if b.agent && !b.scanData(&m) {
		return false
	}
	m.span = span(start, max(m.name.End, len(strings.TrimRight(b.Text[:b.Pos], " \t"))))
	if !b.atStatementEnd() {
		if m.labelled {
			b.stray(m.span.End)
		} else {
			b.badHeading(start)
		}
		return false
	}
	b.mentions = append(b.mentions, m)
	b.EmitValue(syntax.Node, m.id, start, m.span.End)
	return true
}

// skipHeadingWords passes over what may stand unquoted in a subgraph's heading.
func (b *builder) skipHeadingWords() {
	for {
		if b.SkipSpace(); b.Peek() == ',' || b.agent && b.At("%%") || !b.Skip("^") && !b.skipIDPart() {
			return
		}
	}
}

// lexEmbed scans `mermaid id["Title"] {`, the diagram inside, and the closing brace.
func (b *builder) lexEmbed() bool {
	if b.agent || !b.AtEmbed() {
		return false
	}
	b.LexKeyword("mermaid")
	// The brace must not pass for the start of a diamond.
	text := b.Text
	b.Text = text[:strings.LastIndexByte(text[:b.line.end], '{')]
	b.SkipSpace()
	named := b.lexNode()
	if b.Text = text; named {
		b.LexEmbedBody()
	}
	return true
}
