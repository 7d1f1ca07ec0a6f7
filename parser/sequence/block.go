package sequence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mazznoer/csscolorparser"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// nesting follows the open blocks, and what indentation says of where they
// should end, from which a missing or extra end is put right.
type nesting struct {
	blocks []block
	// box is the open box, counted as in Participant.Box.
	box int
	// indent is that of the current statement, or -1 if it does not start its line.
	indent int
	// left is the first block that the indentation left before its end.
	left block
	// earlyEnd is the latest end that was indented further than its block.
	earlyEnd ast.Span
}

type block struct {
	keyword  string
	span     ast.Span
	place    place
	indent   int
	indented bool // its statements are indented further than it is
	divided  bool
	leftAt   int // the first statement that is indented as if outside it
}

// sectionOf returns the keyword that divides a block, if one does.
func sectionOf(keyword string) string {
	switch keyword {
	case "alt":
		return "else"
	case "par", "par_over":
		return "and"
	case "critical":
		return "option"
	}
	return ""
}

func (b *builder) innermost() *block {
	if len(b.blocks) == 0 {
		return nil
	}
	return &b.blocks[len(b.blocks)-1]
}

// noteIndent compares the indentation of a statement with that of its block.
func (b *builder) noteIndent(keyword string) {
	indent, first := b.Indent()
	if b.indent = len(indent); !first {
		b.indent = -1
	}
	inner := b.innermost()
	switch own := keyword == "end" || keyword == "else" || keyword == "and" || keyword == "option"; {
	case inner == nil || !first:
	case own && b.indent == inner.indent:
		// This is the block's own, so whatever came before was only untidy.
		if inner.leftAt = 0; b.left.span == inner.span {
			b.left, inner.indented = block{}, false
		}
	case inner.leftAt > 0:
	case b.indent > inner.indent:
		inner.indented = true
	case b.indent < inner.indent || inner.indented:
		if inner.leftAt = b.start; b.left.leftAt == 0 {
			b.left = *inner
		}
	}
}

func (b *builder) push(keyword string) {
	b.leaveBox()
	b.blocks = append(b.blocks, block{keyword: keyword, span: b.Statement(), place: b.place, indent: b.indent})
	b.Nest(len(b.blocks))
}

func (b *builder) pop() {
	b.blocks, b.box = b.blocks[:len(b.blocks)-1], 0
}

func (b *builder) open(s *blockStatement) {
	if b.namesEndedBlock() && s.Text.Value == "" {
		b.Errorf(b.Statement(), "words-after-end", "end stands alone; a word after it starts another statement").
			Suggest("remove the word after end", b.wordsAfterEnd(), "")
		return
	}
	b.push(s.Keyword.Value)
	if s.Keyword.Value == "box" {
		b.AddNodes(1)
		b.diagram.Boxes = append(b.diagram.Boxes, readBox(s.Text, b.Statement()))
		b.box = len(b.diagram.Boxes)
		return
	}
	step := b.add(Step{Kind: Open, Keyword: s.Keyword.Value})
	step.Text, step.Wrap = textOf(s.Text)
}

// readBox parts the text of a box into a colour, if it starts with one, and a label.
func readBox(text syntax.Token, span ast.Span) Box {
	rest := strings.TrimLeftFunc(text.Value, syntax.IsWordRune)
	word := text.Value[:len(text.Value)-len(rest)]
	if _, after, closed := strings.Cut(rest, ")"); closed && (strings.HasPrefix(word, "rgb") || strings.HasPrefix(word, "hsl")) {
		rest = after
	}
	box := Box{Span: span}
	color := text.Value[:len(text.Value)-len(rest)]
	// The library also takes a word such as "Face" for hexadecimal digits.
	if _, err := csscolorparser.Parse(color); err == nil && strings.Trim(color, "0123456789abcdefABCDEF") != "" {
		box.Color, text.Value = color, strings.TrimSpace(rest)
		text.Pos.Offset = text.Pos.Column - len(text.Value)
	}
	box.Label, _ = textOf(text)
	return box
}

// leaveBox reports a box that is still open at a statement which no box may hold.
func (b *builder) leaveBox() {
	if b.box == 0 {
		return
	}
	box := *b.innermost()
	b.pop()
	d := b.Errorf(box.span, "unclosed-block", "a box holds only participants, so it needs an end before line %d", b.Meta.Lines.Line(b.start))
	d.Suggest("end the box", at(b.start), "end"+b.NewLine(b.start))
	// The author's end, if there is one, comes too late and is reported once this is put right.
	b.unsure = true
}

func (b *builder) section(s *sectionStatement) {
	keyword := s.Keyword.Value
	if inner := b.innermost(); inner == nil || sectionOf(inner.keyword) != keyword {
		b.misplacedSection(s.Keyword)
		return
	}
	b.innermost().divided = true
	step := b.add(Step{Kind: Section, Keyword: keyword})
	step.Text, step.Wrap = textOf(s.Text)
}

func (b *builder) misplacedSection(word syntax.Token) {
	owner := "critical"
	switch word.Value {
	case "else":
		owner = "alt"
	case "and":
		owner = "par"
	}
	inner, span := b.innermost(), syntax.SpanOf(word)
	d := b.Errorf(span, "misplaced-section", "%s divides only a block that starts with %s", word.Value, owner)
	switch outer := slices.ContainsFunc(b.blocks, func(o block) bool { return sectionOf(o.keyword) == word.Value }); {
	case b.blameSemicolon(b.place, d):
	case inner == nil && b.earlyEnd.End > 0:
		d.Suggest("remove the end that closes the block too soon", b.WholeLine(b.earlyEnd), "")
	case inner == nil && b.LineAbove(b.start).Text == "end" && strings.Contains(b.Text[:b.start], owner+" "):
		d.Suggest("remove the end that closes the block too soon", b.WholeLine(b.LineAbove(b.start).Span), "")
	case word.Value == "and" && (inner == nil || b.indent > inner.indent) && b.mistake(d).continuation():
	case inner == nil:
	case outer && (inner.leftAt > 0 || b.indent != inner.indent || !inner.indented):
		b.unclosedAt(d, *inner)
		b.pop()
		b.left = block{}
	case sectionOf(inner.keyword) != "":
		d.Suggest("divide the block with "+sectionOf(inner.keyword), span, sectionOf(inner.keyword))
	case inner.keyword == "opt":
		d.Suggest("make the block an "+owner, ast.Span{Start: inner.span.Start, End: inner.span.Start + len("opt")}, owner)
		inner.keyword = owner
	}
}

func (b *builder) end(*endStatement) {
	span := syntax.SpanOf(b.Token(0))
	inner := b.innermost()
	if inner == nil {
		b.strayEnd(span)
		return
	}
	if inner.indented && b.indent > inner.indent && inner.indent >= 0 {
		b.earlyEnd = span
	}
	if b.box == 0 {
		b.add(Step{Kind: Close})
	}
	b.pop()
}

func (b *builder) strayEnd(span ast.Span) {
	if b.unsure {
		b.Pos = b.LineEnd()
		return
	}
	d := b.Errorf(span, "stray-end", "there is no open block, such as loop or alt, for this end to close")
	if b.blameSemicolon(b.place, d) {
		return
	}
	if b.earlyEnd.End > 0 {
		span, b.earlyEnd = b.earlyEnd, ast.Span{}
	}
	d.Suggest("remove the extra end", b.WholeLine(span), "")
}

// finishBlocks reports a block that is never closed. Indentation says which.
func (b *builder) finishBlocks() {
	if len(b.blocks) == 0 || b.unsure {
		return
	}
	culprits := b.blocks
	if b.left.leftAt > 0 {
		culprits = []block{b.left}
	}
	for _, open := range slices.Backward(culprits) {
		d := b.Errorf(open.span, "unclosed-block", "")
		b.start = 0
		b.unclosedAt(d, open)
	}
}

// unclosedAt makes d the error for a block without an end. The fix ends it where
// the indentation leaves it, or else before the current statement or last of all.
func (b *builder) unclosedAt(d *ast.Diagnostic, open block) {
	d.Code, d.Message = "unclosed-block", "this "+open.keyword+" is never closed with end"
	d.Span, d.Position = open.span, b.Meta.Lines.Position(open.span.Start)
	if b.blameSemicolon(open.place, d) {
		return
	}
	where := b.TextEnd()
	if next := cmp.Or(open.leftAt, b.start); next > 0 {
		where = len(strings.TrimRight(b.Text[:next], " \t\n"))
	}
	d.Suggest("close the "+open.keyword+" with end", at(where), b.NewLine(open.span.Start)+"end")
}

// namesEndedBlock reports whether the statement follows an end on the same line, as in "end loop".
func (b *builder) namesEndedBlock() bool {
	before := b.Text[:b.wordsAfterEnd().Start]
	return b.indent < 0 && strings.EqualFold(before[max(0, len(before)-len("end")):], "end")
}

func (b *builder) wordsAfterEnd() ast.Span {
	return ast.Span{Start: len(strings.TrimRight(b.Text[:b.start], " \t")), End: b.Statement().End}
}
