package block

import (
	"strings"
	"unicode"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/internal/glyph"
	"github.com/undine/undine/parser/internal/syntax"
)

// mention is a block as one statement writes it.
type mention struct {
	Block
	// labelled is set if it has brackets.
	labelled bool
}

type link struct {
	figure.Arrow
	label ast.Text
}

// lex scans one statement. Line breaks mean no more than spaces do.
func (b *builder) lex() {
	b.mentions, b.links = b.mentions[:0], b.links[:0]
	switch {
	case b.LexKeyword("end"):
	case b.LexOne(syntax.Keyword, "block:"):
		if b.SkipLines(); !b.lexChain() {
			b.open(b.add(Block{Kind: Composite, Cells: 1})) // so that its end is not an error too
		}
	case b.LexKeyword("block-beta", "block"):
	case b.LexKeyword("space"):
		if digits := b.scanCells(); digits != "" {
			b.Emit(syntax.Number, b.Pos-len(digits))
		}
	case b.atColumns() && b.LexKeyword("columns"):
		b.SkipLines()
		_ = b.LexKeyword("auto") || b.LexWhile(syntax.Number, syntax.IsDigitRune)
	case b.atStyling() && b.LexKeyword("classDef", "class", "style"):
		b.lexStyling()
	default:
		b.lexChain()
	}
}

// after returns what follows a word and white space, if those come next.
func (b *builder) after(word string) (string, bool) {
	rest, found := strings.CutPrefix(b.Rest(), word)
	if !found {
		return "", false
	}
	next := strings.TrimLeftFunc(rest, unicode.IsSpace)
	return next, len(next) < len(rest)
}

func (b *builder) atColumns() bool {
	next, found := b.after("columns")
	return found && next != "" && (syntax.IsDigit(next[0]) || strings.HasPrefix(next, "auto"))
}

func (b *builder) atStyling() bool {
	for _, word := range [...]string{"classDef", "class", "style"} {
		if _, found := b.after(word); found {
			return true
		}
	}
	return false
}

// lexStyling scans a list of plain words, and the rest of the line.
func (b *builder) lexStyling() {
	b.SkipLines()
	start, one := b.Pos, b.Token(0).Value == "classDef"
	for b.SkipWhile(syntax.IsASCIIWordRune) != "" && !one && b.Skip(",") {
		b.SkipSpace()
	}
	if b.Pos == start || one && b.Peek() > ' ' {
		b.LexBad()
		b.Pos = b.LineEnd()
		return
	}
	b.Emit(syntax.Word, start)
	if !b.EmitTo(syntax.Text, b.LineEnd()) {
		b.EmitValue(syntax.Text, "", b.Pos, b.Pos)
	}
}

// next moves past white space if what follows it passes the test.
func (b *builder) next(test func() bool) bool {
	before := b.Pos
	if b.SkipLines(); test() {
		return true
	}
	b.Pos = before
	return false
}

// scanCells returns the digits of the :2 that may come next.
func (b *builder) scanCells() string {
	if b.Peek() != ':' || !syntax.IsDigit(b.PeekAt(1)) {
		return ""
	}
	b.Pos++
	return b.SkipWhile(syntax.IsDigitRune)
}

func (b *builder) lexChain() bool {
	if !b.lexBlock() {
		return false
	}
	if b.next(func() bool { return b.Peek() == ':' }) {
		b.mentions[0].Cells = max(1, b.cells(b.scanCells()))
	}
	for b.next(func() bool { return strings.IndexByte("-=<", b.Peek()) >= 0 && glyph.LinkAt(b.Rest()).Size > 0 }) {
		if !b.Within(len(b.links)+1, b.Limits.Edges, "edges") || !b.lexLink() {
			return false
		}
		if b.SkipLines(); !b.lexBlock() {
			return false
		}
	}
	return true
}

func inID(c rune) bool { return !unicode.IsSpace(c) && !strings.ContainsRune("([-){}<>:=", c) }

func (b *builder) lexBlock() bool {
	start := b.Pos
	id := b.SkipWhile(inID)
	word := id[:len(id)-len(strings.TrimLeftFunc(id, syntax.IsASCIIWordRune))]
	switch {
	case id == "" || id[0] == '"':
		b.Pos = start
		b.missingBlock()
		return false
	case word == "end" || word == "block" || word == "space" || word == "default" || word == "linkStyle" || word == "interpolate":
		b.Errorf(ast.Span{Start: start, End: b.Pos}, "reserved-word", "%q is a keyword, so it cannot be the id of a block", word)
		return false
	}
	m := mention{Block: Block{ID: id, Cells: 1, Label: ast.Text{Value: id, Span: ast.Span{Start: start, End: b.Pos}}}}
	m.labelled = b.next(func() bool { return glyph.BracketAt(b.Rest()) != nil || b.At("<[") })
	if m.labelled && !b.scanShape(&m.Block) {
		return false
	}
	m.Span = ast.Span{Start: start, End: b.Pos}
	b.mentions = append(b.mentions, m)
	b.Emit(syntax.Node, start)
	return true
}

// scanShape reads a label with its brackets.
func (b *builder) scanShape(block *Block) bool {
	k := glyph.BracketAt(b.Rest())
	if k == nil {
		k, block.Kind = &glyph.Bracket{Open: "<[", Close: "]>"}, Arrow
	}
	if b.Pos += len(k.Open); !b.scanString(&block.Label, k.Close) {
		return false
	}
	shape, size := k.Closed(b.Rest())
	// Mermaid takes any closing bracket, and draws a rectangle if it is the wrong one.
	for _, closer := range [...]string{")))", "))", ")]", "])", "]]", "]>", "}}", "/]", `\]`, "-)", ")", "]", "}"} {
		if block.Kind != Arrow && len(closer) > size && b.At(closer) {
			shape, size = figure.Rect, len(closer)
		}
	}
	if size == 0 {
		at := ast.Span{Start: b.Pos, End: b.Pos}
		b.Errorf(at, "unclosed-label", "%s must come straight after the label's closing quote", k.Close).Suggest("close the label", at, k.Close)
		return false
	}
	block.Shape, b.Pos = shape, b.Pos+size
	return block.Kind != Arrow || b.scanWays(&block.Points)
}

// scanString reads a label, which must be in quotes, before closer.
func (b *builder) scanString(label *ast.Text, closer string) bool {
	start := b.Pos
	if end := strings.IndexByte(b.Text[min(start+1, len(b.Text)):], '"'); b.Peek() == '"' && end > 0 {
		b.Pos += end + len(`""`)
		*label = syntax.TextOf(syntax.Token{Type: syntax.String, Value: b.Text[start:b.Pos]})
		label.Span = ast.Span{Start: start, End: b.Pos}
		if b.Text[start+1] == '`' && (!label.Markdown || strings.Contains(label.Value, "`")) {
			b.Errorf(label.Span, "bad-markdown-string", "a label that starts with \"` is Markdown: it ends with `\" and has no other backtick").
				Suggest("write the backticks as entities", label.Span, syntax.Quote(b.Text[start:b.Pos]))
			return false
		}
		return true
	}
	text, closed := cutLabel(b.Text[start:b.LineEnd()], closer)
	at := ast.Span{Start: start, End: start + len(text)}
	d := b.Errorf(at, "unquoted-label", `a label in a block diagram is some text in quotes, as in a["text"] or a -- "text" --> b`)
	if closed {
		d.Suggest("put the label in quotes", at, syntax.Quote(text))
	}
	return false
}

// cutLabel returns a line up to the closer that no bracket in the label opens.
func cutLabel(line, closer string) (label string, closed bool) {
	for at, depth := 0, 0; at < len(line); at++ {
		if depth <= 0 && strings.HasPrefix(line[at:], closer) {
			return line[:at], true
		}
		depth += strings.Count("([{", line[at:at+1]) - strings.Count(")]}", line[at:at+1])
	}
	label, _, closed = strings.Cut(line, closer)
	return label, closed
}

// scanWays reads the (right, down) of a block arrow.
func (b *builder) scanWays(ways *Ways) bool {
	b.SkipLines()
	for open := b.Skip("("); open; {
		if *ways != 0 && b.Skip(")") {
			return true
		}
		b.Skip(",")
		b.SkipLines()
		way := wayNamed(b.SkipWhile(syntax.IsASCIIWordRune))
		*ways, open = *ways|way, way != 0
		b.SkipSpace()
	}
	b.Errorf(ast.Span{Start: b.Pos, End: b.Pos}, "bad-arrow-direction",
		`a block arrow ends with the ways it points, of right, left, up, down, x and y, as in a<["text"]>(right)`)
	return false
}

func wayNamed(name string) Ways {
	switch name {
	case "up":
		return Up
	case "right":
		return Right
	case "down":
		return Down
	case "left":
		return Left
	case "x":
		return Left | Right
	case "y":
		return Up | Down
	}
	return 0
}

func (b *builder) lexLink() bool {
	start, g := b.Pos, glyph.LinkAt(b.Rest())
	var l link
	if b.Pos += g.Size; g.Opens {
		if b.SkipLines(); !b.scanString(&l.label, "--") {
			return false
		}
		b.SkipLines()
		if g = glyph.LinkAt(b.Rest()); g.Size == 0 || g.Opens || g.Stroke == figure.Invisible {
			b.Errorf(l.label.Span, "unclosed-link", `an arrow must follow this label, as in a -- "text" --> b`)
			return false
		}
		b.Pos += g.Size
	}
	l.Arrow = g.Arrow
	b.links = append(b.links, l)
	b.Emit(syntax.Link, start)
	return true
}

// missingBlock reports what stands where a block should.
func (b *builder) missingBlock() {
	line := strings.TrimSpace(b.Text[b.Pos:b.LineEnd()])
	at := ast.Span{Start: b.Pos, End: b.Pos + len(line)}
	switch {
	case line == "":
		b.Errorf(b.Statement(), "missing-block", "a block must follow, as in a --> b")
	case strings.HasPrefix(line, "->") || strings.HasPrefix(line, "=>"):
		at.End = at.Start + len("->")
		b.Errorf(at, "wrong-arrow", "%q is not a link; links are written --> or ---", line[:len("->")]).Suggest("write the link as -->", at, "-->")
	default:
		b.Errorf(at, "unexpected-text", `%s does not belong here; a block looks like a, a["text"] or a:2`, syntax.Excerpt(line))
	}
}
