package xychart

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

func (b *builder) lex() {
	switch {
	case b.Skip(";") || !b.More() || b.LexAccessibility() || b.LexKeywordFold("horizontal", "vertical"):
		return
	case b.LexKeywordFold("bar", "line"):
		if b.lexText("[", true); b.More() && b.Peek() == '[' {
			b.points = make([]Point, 0, b.listLength())
			b.lexList((*builder).lexPoint)
		} else {
			b.suggestBrackets()
		}
	case b.LexKeywordFold("x-axis", "y-axis"):
		b.lexAxis()
	case b.LexKeywordFold("title"):
		if !b.lexText("", true) {
			b.Errorf(b.Statement(), "incomplete-statement", `a title needs its text, as in: title "Sales"`)
		}
	}
	if b.More() && b.Peek() != ';' && (len(b.Tokens()) == 0 || keywordAt(b.Rest()) == 0) {
		b.LexBad()
		b.Pos = b.LineEnd()
	}
}

func (b *builder) lexAxis() {
	b.lexText("[", false)
	if b.More() && b.Peek() == '[' {
		b.categories = make([]ast.Text, 0, b.listLength())
		b.lexList((*builder).lexCategory)
	} else if b.LexNumber() && b.More() {
		b.lexArrow()
		_ = b.More() && b.LexNumber()
	}
}

var arrows = [...]string{"-->", "--->", "->", "=>", "—>", "–>", "→", "to ", "..", "- ", "~"}

func (b *builder) lexArrow() {
	start := b.Pos
	if b.LexOne(syntax.Arrow, arrows[:]...) && b.Text[start:b.Pos] != "-->" {
		span := ast.Span{Start: start, End: len(strings.TrimRight(b.Text[:b.Pos], " "))}
		b.Errorf(span, "wrong-arrow", "the ends of a range are joined by -->").Suggest("write -->", span, "-->")
	}
}

// lexText scans a title or a name, in quotes or else up to one of the stops. That
// of an axis may be followed by a range, and so has no digits of its own.
func (b *builder) lexText(stops string, digits bool) bool {
	if !b.More() {
		return false
	}
	if b.lexQuoted(stops, digits) {
		return true
	}
	text := b.bare(stops, digits)
	if text.Value != "" {
		b.EmitValue(syntax.Text, text.Value, text.Span.Start, text.Span.End)
	}
	return text.Value != ""
}

func (b *builder) lexQuoted(stops string, digits bool) bool {
	start := b.Pos
	if !b.LexLabel(syntax.Plain) {
		return false
	}
	if tokens := b.Tokens(); tokens[len(tokens)-1].Type == syntax.Bad {
		b.Pos = start
		text := b.extent(stops, digits)
		b.Errorf(text.Span, "unclosed-quote", "this quote is never closed").Suggest("close the quote", text.Span, syntax.Requote(text.Value))
		b.Pos = b.LineEnd()
	}
	return true
}

// extent returns what the author will have meant as the text that starts here.
func (b *builder) extent(stops string, digits bool) ast.Text {
	text := b.Upto(b.Find(stops + ";%"))
	if !digits {
		text = b.Upto(b.Pos + rangeStart(text.Value))
	}
	return text
}

// bare scans text without quotes, and reports it if it needs them.
func (b *builder) bare(stops string, digits bool) ast.Text {
	if stops == "" {
		// Another statement may follow a title on its line.
		if at := firstUnfit(b.Rest(), digits); at > 0 && startsList(b.Rest()[at:]) {
			text := b.Upto(b.Pos + at)
			b.Pos = text.Span.End
			return text
		}
	}
	text := b.extent(stops, digits)
	at := firstUnfit(text.Value, digits)
	if b.Pos = text.Span.End; at >= 0 {
		b.NeedsQuotes(text, at)
	}
	return text
}

// startsList reports whether text starts with a keyword and then a list.
func startsList(text string) bool {
	n := keywordAt(text)
	return n > 0 && strings.HasPrefix(strings.TrimLeft(text[n:], " \t"), "[")
}

// rangeStart returns where a range such as "0 --> 10" starts in text, or else its length.
func rangeStart(text string) int {
	const number = "+-.0123456789"
	for _, arrow := range arrows {
		if at := strings.LastIndex(text, arrow); at > 0 {
			before := strings.TrimRight(text[:at], " \t-")
			if title := strings.TrimRight(before, number); title != before {
				return len(title)
			}
		}
	}
	if strings.Trim(text, number+" \t") == "" {
		return 0
	}
	return len(text)
}

// firstUnfit returns the offset of the first character or word that needs quotes, or -1.
func firstUnfit(text string, digits bool) int {
	for i := range len(text) {
		switch c := text[i]; {
		case syntax.IsDigit(c) && !digits:
			return i
		case !syntax.IsWordByte(c) && strings.IndexByte(" \t&+=*.#-", c) < 0:
			return i
		case (i == 0 || (text[i-1]|0x20)-'a' >= 26) && keywordAt(text[i:]) > 0:
			return i
		}
	}
	return -1
}

// suggestBrackets reports a series whose numbers have no square brackets round them.
func (b *builder) suggestBrackets() {
	line := b.Line()
	name := strings.TrimRight(line.Value, "0123456789.,- ()")
	if values := strings.Trim(line.Value[len(name):], " ()"); strings.Contains(values, ",") {
		d := b.Fault()
		if d == nil {
			d = b.Errorf(line.Span, "", "")
		}
		d.Code, d.Message = "missing-brackets", "the values of a series go in square brackets, as in: bar [1, 2]"
		d.Suggest("put the values in square brackets", line.Span, name+" ["+values+"]")
	}
}

// keywordAt returns the length of the keyword that starts text, or 0.
func keywordAt(text string) int {
	return len(syntax.WordAt(text, "bar", "line", "title", "x-axis", "y-axis", "horizontal", "vertical", "xychart"))
}
