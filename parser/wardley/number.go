package wardley

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// form is the ways in which a number may be written.
type form uint8

const (
	decimal form = 1 << iota
	whole
	signed
)

func allDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// number returns the value of a number, and reports one that is not in the form.
func (b *builder) number(text ast.Text, f form) float64 {
	digits := text.Value
	if f&signed != 0 {
		digits = strings.TrimSpace(strings.TrimPrefix(digits, "-"))
	}
	before, after, point := strings.Cut(digits, ".")
	if allDigits(before) && (point && f&decimal != 0 && allDigits(after) || !point && f&whole != 0) {
		token := syntax.Token{Value: strings.ReplaceAll(text.Value, " ", "")}
		token.Pos.Offset, token.Pos.Column = text.Span.Start, text.Span.End
		return b.Float(token)
	}
	wanted := "a number with digits on both sides of its point, such as 0.5"
	tidy, ok := syntax.TidyNumber(text.Value)
	if f&decimal == 0 {
		wanted = "a whole number"
		tidy, _, _ = strings.Cut(tidy, ".")
	} else if !strings.Contains(tidy, ".") {
		tidy += ".0"
	}
	d := b.Errorf(text.Span, "bad-number", "%s is not %s", syntax.Excerpt(text.Value), wanted)
	if ok && (tidy[0] != '-' || f&signed != 0) {
		d.Suggest("write it as "+tidy, text.Span, tidy)
	}
	return 0
}

// share returns a coordinate, which is a fraction or a percentage, as a fraction.
func (b *builder) share(text ast.Text, f form) float64 {
	n := b.number(text, f)
	switch {
	case n <= 1:
		return n
	case n > 100:
		b.Errorf(text.Span, "out-of-range", "a coordinate is a fraction up to 1, or a percentage up to 100")
	case n < 2:
		b.Warnf(text.Span, "small-percentage", "a coordinate over 1 is a percentage, so this is %s%% of the axis", text.Value)
	}
	return n / 100
}

// trimmed returns the source between two offsets, less white space.
func (b *builder) trimmed(start, end int) ast.Text {
	value := strings.TrimSpace(b.Text[start:end])
	start += strings.Index(b.Text[start:end], value)
	return ast.Text{Value: value, Span: ast.Span{Start: start, End: start + len(value)}}
}

// pair returns the two parts of [a, b].
func (b *builder) pair(t syntax.Token) (first, second ast.Text) {
	span := syntax.SpanOf(t)
	if comma := strings.IndexByte(t.Value, ','); comma >= 0 {
		return b.trimmed(span.Start+1, span.Start+comma), b.trimmed(span.Start+comma+1, span.End-1)
	}
	d := b.Errorf(span, "missing-comma", "two numbers go here, with a comma between them")
	if parts := strings.Fields(strings.NewReplacer("，", " ", ";", " ").Replace(t.Value[1 : len(t.Value)-1])); len(parts) == 2 {
		d.Suggest("put a comma between the numbers", span, "["+parts[0]+", "+parts[1]+"]")
	}
	return ast.Text{Span: span}, ast.Text{Span: span}
}

func (b *builder) point(t syntax.Token, f form) Point {
	visibility, evolution := b.pair(t)
	return Point{b.share(visibility, f), b.share(evolution, f)}
}
