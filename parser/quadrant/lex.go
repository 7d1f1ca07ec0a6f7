package quadrant

import (
	"strings"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

func (b *builder) lex() {
	switch {
	case b.Skip(";") || !b.More() || b.LexAccessibility():
	case b.LexKeywordFold("title"):
		b.EmitTo(syntax.Text, b.LineEnd())
	case b.LexKeywordFold("x-axis", "y-axis"):
		b.lexLabel(arrowStart)
		if b.More() && b.Peek() == '-' {
			b.EmitTo(syntax.Arrow, b.Find(">")+len(">"))
			b.lexLabel(wholeText)
		}
	case b.LexKeywordFold("quadrant-1", "quadrant-2", "quadrant-3", "quadrant-4"):
		b.lexLabel(wholeText)
	case b.LexKeywordFold("classDef"):
		b.LexStyling()
	default:
		b.lexPoint()
	}
}

func wholeText(text string) int { return len(text) }

func arrowStart(text string) int {
	if before, _, found := strings.Cut(text, "-->"); found {
		return len(strings.TrimRight(before, "-"))
	}
	return len(text)
}

// nameEnd returns where the name ends in a point.
func nameEnd(text string) int {
	if at := strings.Index(text, ":::"); at >= 0 {
		return at
	}
	if at := strings.LastIndexByte(text, '['); at >= 0 {
		text = text[:at]
	}
	return len(strings.TrimRight(text, ":： \t"))
}

// lexLabel scans a label: a string, or bare text, or the one and then the other.
// The function says how much of the rest of the statement is meant for it.
func (b *builder) lexLabel(length func(string) int) {
	b.SkipSpace()
	start := b.Pos
	if b.LexLabel(syntax.Plain) && b.Take().Type == syntax.Bad {
		b.Pos = start
	}
	bare := b.Upto(b.Pos + length(b.Text[b.Pos:b.Find(";%")]))
	b.Pos = start
	if at := firstUnfit(bare.Value, bare.Span.Start == start); at >= 0 {
		b.reportLabel(b.Upto(bare.Span.End), bare.Span.Start-start+at)
	}
	b.EmitTo(syntax.Text, bare.Span.End)
}

func (b *builder) reportLabel(text ast.Text, at int) {
	for _, wrong := range [...]string{"->", "=>", "→"} {
		if arrow := strings.Index(text.Value, wrong); arrow > 0 && len(b.Tokens()) == 1 && strings.HasSuffix(b.Token(0).Value, "axis") {
			span := ast.Span{Start: text.Span.Start + arrow, End: text.Span.Start + arrow + len(wrong)}
			b.Errorf(span, "wrong-arrow", "the ends of an axis are joined by -->").Suggest("write -->", span, "-->")
			return
		}
	}
	b.NeedsQuotes(text, at)
}

// firstUnfit returns the offset of the first character or word that needs quotes, or -1.
func firstUnfit(text string, leading bool) int {
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '#':
			i += max(0, syntax.EntityLen(text[i:])-1)
		case c == '-' && i == 0 && leading:
			return i
		case c < utf8.RuneSelf && !syntax.IsWordByte(c) && strings.IndexByte(" \t!$%&'*+,-.`?\\/=", c) < 0:
			return i
		case (i == 0 || !syntax.IsWordByte(text[i-1])) && syntax.WordAt(text[i:], "title", "x-axis", "y-axis", "quadrant-1", "quadrant-2", "quadrant-3", "quadrant-4") != "":
			return i
		}
	}
	return -1
}

func (b *builder) lexPoint() {
	if b.Peek() != '"' && !strings.HasPrefix(b.Text[b.Find("["):], "[") {
		line := b.Upto(b.LineEnd())
		d := b.Errorf(line.Span, "unknown-statement", "%s is not a statement of a quadrant chart; a point looks like: %s", syntax.Excerpt(line.Value), pointExample)
		name := strings.TrimRight(line.Value, digits+"., ()")
		if place := strings.Trim(line.Value[len(name):], " ()"); strings.HasSuffix(name, ":") && strings.Count(place, ",") == 1 {
			d.Suggest("put the place in square brackets", line.Span, name+" ["+place+"]")
		}
		return
	}
	b.lexLabel(nameEnd)
	if b.SkipSpace(); b.Skip(":::") {
		b.LexWord()
	}
	colon := b.Upto(b.Find("["))
	if b.Pos = b.Find("["); b.Peek() != '[' {
		return
	}
	if strings.TrimSpace(colon.Value) != ":" {
		d := b.Errorf(colon.Span, "missing-colon", "one plain colon goes between a point's name and its place, as in: %s", pointExample)
		if strings.Trim(colon.Value, ":： \t") == "" {
			d.Suggest("write a colon", colon.Span, ": ")
		}
	}
	if end := b.Find("]"); !strings.HasPrefix(b.Text[end:], "]") {
		place := b.Upto(end)
		b.Errorf(place.Span, "unclosed-bracket", "this [ is never closed").Suggest("close it", place.Span, place.Value+"]")
		return
	}
	b.EmitTo(syntax.Node, b.Find("]")+len("]"))
	b.EmitTo(syntax.Data, b.Find(";%"))
}
