package flowchart

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/internal/glyph"
	"github.com/undine/undine/parser/internal/syntax"
)

// link is an arrow as one statement writes it, with its id and label.
type link struct {
	figure.Arrow
	id    string
	label ast.Text
	// before is how many of the statement's mentions come before the link.
	before int
}

// linkIDLen returns the length of the "e1@" that comes next, or 0.
func (b *builder) linkIDLen() int {
	for n := 0; ; n++ {
		switch c := b.PeekAt(n); {
		case c == '@' && n > 0 && b.PeekAt(n+1) != '{':
			return n + 1
		case c <= ' ' || strings.IndexByte(`";[](){}|`, c) >= 0:
			return 0
		}
	}
}

// atLink reports whether a link comes next. One with an id stays on its node's line.
func (b *builder) atLink(sameLine bool) bool {
	return glyph.LinkAt(b.Rest()).Size > 0 || sameLine && b.linkIDLen() > 0
}

// lexLink scans a link with its id and label, and the space after it.
func (b *builder) lexLink() bool {
	start := b.Pos
	l := link{before: len(b.mentions)}
	g := glyph.LinkAt(b.Rest())
	if g.Size == 0 {
		b.Pos += b.linkIDLen()
		l.id = b.Text[start : b.Pos-1]
		b.SkipLines()
		if g = glyph.LinkAt(b.Rest()); g.Size == 0 {
			b.Pos = start
			b.stray(start)
			return false
		}
	}
	whole := span(b.Pos, b.Pos+g.Size)
	if b.Pos = whole.End; g.Opens {
		if g, whole.End = b.scanInlineLabel(g, &l.label); g.Size == 0 {
			return false
		}
	}
	if !b.checkArrow(&g, whole) {
		return false
	}
	if b.SkipLines(); b.Peek() == '|' && l.label.Span.End == 0 {
		if !b.scanPipeLabel(&l.label) {
			return false
		}
		whole.End = b.Pos
		if b.SkipSpace(); b.Pos > whole.End+1 && b.Peek() != '\n' {
			gap := span(whole.End, b.Pos)
			b.Warnf(gap, ast.NotInMermaid11, "Mermaid 11 takes only one space after a link's label").Suggest("leave one space", gap, " ")
		}
	}
	l.Arrow = g.Arrow
	b.links = append(b.links, l)
	b.EmitValue(syntax.Link, b.Text[start:whole.End], start, whole.End)
	return true
}

func (b *builder) scanPipeLabel(label *ast.Text) bool {
	start := b.Pos
	if b.Pos++; b.scanText(figure.Rect, label) && b.Skip("|") {
		if strings.IndexByte(label.Value, '@') >= 0 {
			b.warnOfAtSign(*label)
		}
		return true
	}
	b.badPipeLabel(start)
	return false
}

// scanInlineLabel reads the rest of a link such as -- yes -->. It returns the
// glyph that both halves make and where it ends, or else reports an error.
func (b *builder) scanInlineLabel(first glyph.Link, label *ast.Text) (glyph.Link, int) {
	opening := span(b.Pos-first.Size, b.Pos)
	b.SkipLines()
	*label = ast.Text{Span: span(b.Pos, b.Pos)}
	ok := b.Peek() != '"' || b.scanString(label)
	start := b.Pos
	last := b.skipToClosing(first.Stroke)
	label.Value = strings.TrimSpace(label.Value + b.Text[start:b.Pos])
	label.Span.End = b.Pos
	if !ok || last.Size == 0 || b.Pos == label.Span.Start || label.Value == "" && b.Text[start-1] == '"' && b.Text[start-2] == '"' {
		b.badInlineLabel(opening, first)
		return glyph.Link{}, 0
	}
	if start == label.Span.Start && strings.Contains(label.Value, "\n") {
		b.warnOfRunOn(opening, first, label.Value)
	}
	if raw := b.Text[opening.End:b.Pos]; len(raw) > len("||") && raw[0] == '|' && strings.IndexByte(raw[1:], '|') == len(raw)-2 {
		b.Warnf(label.Span, "bars-in-label", "these bars are drawn as part of the label; write -- label --> or -->|label|").
			Suggest("remove the bars", label.Span, " "+raw[1:len(raw)-1]+" ")
	}
	if last.Tail != figure.NoTip && last.Tail != last.Head && syntax.IsWordByte(b.Text[b.Pos-1]) {
		b.Warnf(span(b.Pos, b.Pos+1), "letter-read-as-arrow", "this letter is read as part of the arrow, so the label loses it").
			Suggest("put a space before the arrow", span(b.Pos+1, b.Pos+1), " ")
	}
	if first.Tail != figure.NoTip || last.Tail != last.Head {
		last.Tail = first.Tail
	}
	b.Pos += last.Size
	return last, b.Pos
}

// skipToClosing moves to the glyph that ends an inline label, and returns it. It
// stops short at a quote, or where the line's own character starts no such glyph.
func (b *builder) skipToClosing(stroke figure.Stroke) glyph.Link {
	mark := [...]string{figure.Solid: "--", figure.Thick: "=", figure.Dotted: "."}[stroke]
	start := b.Pos
	for b.Pos < len(b.Text) && b.Text[b.Pos] != '"' && (b.Text[b.Pos] != mark[0] || !b.At(mark)) {
		b.Pos++
	}
	for at := max(start, b.Pos-len("<-")); at <= b.Pos; at++ {
		if g := glyph.LinkAt(b.Text[at:]); g.Size > 0 && !g.Opens && g.Stroke == stroke {
			b.Pos = at
			return g
		}
	}
	return glyph.Link{}
}

// checkArrow reads the tips of a whole arrow as Mermaid does, warns where that
// is not how they look, and reports whether the diagram's type has the arrow.
func (b *builder) checkArrow(g *glyph.Link, at ast.Span) bool {
	if b.agent && !agentArrow(g.Arrow) {
		b.badAgentArrow(g.Arrow, at)
		return false
	}
	if next := b.Peek(); g.Head >= figure.Dot && next >= 'a' && next <= 'z' {
		tip := span(at.End-1, at.End)
		b.Warnf(tip, "letter-read-as-arrow", "this letter is read as the end of the arrow, so the word after it loses it").
			Suggest("put a space before the word", span(tip.Start, tip.Start), " ")
	}
	if g.Tail != figure.NoTip && g.Tail != g.Head {
		d := b.Warnf(span(at.Start, at.Start+1), "tip-ignored", "a link has a tip at its start only if it has the same at its end, so this one is not drawn")
		if g.Tail == figure.Point && g.Head == figure.NoTip {
			b.suggestTurning(d, at)
		}
		g.Tail = figure.NoTip
	}
	return true
}
