package gantt

import (
	"strconv"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

func (b *builder) lex() {
	switch {
	case b.Peek() == '%':
		b.Pos = b.LineEnd()
	case b.LexAccessibility() || b.LexKeywordFold("inclusiveEndDates", "topAxis"):
	case b.lexKeyword("title", "section"):
		if !b.EmitTo(syntax.Text, b.LineEnd()) && strings.TrimSpace(b.Rest()) == "" {
			b.Errorf(b.Statement(), "incomplete-statement", "the chart ends before the text of this %s", b.Token(0).Value)
		}
	case b.lexKeyword("todayMarker"):
		b.lexValue(syntax.Text, ";")
	case b.lexKeyword("dateFormat", "axisFormat", "tickInterval", "excludes", "includes"):
		b.lexValue(syntax.Text, "#;")
	case b.lexDay():
	case b.lexKeyword("click"):
		b.lexClick()
	default:
		b.lexTask()
	}
}

// lexKeyword scans a keyword only if white space follows: "section-wide" is a task.
func (b *builder) lexKeyword(words ...string) bool {
	for _, word := range words {
		if b.AtWordAndSpace(word) {
			return b.LexKeywordFold(word)
		}
	}
	return false
}

// lexDay scans a weekday or weekend statement. With a colon it is a task, such as "Weekend work :2d".
func (b *builder) lexDay() bool {
	if !b.AtFold("week") || strings.Contains(b.Text[b.Pos:b.Find("%")], ":") || !b.lexKeyword("weekday", "weekend") {
		return false
	}
	b.EmitTo(syntax.Text, b.Find("%"))
	return true
}

// lexValue scans up to one of the stops. What follows a stop can only be another task.
func (b *builder) lexValue(kind syntax.Kind, stops string) bool {
	found := b.EmitTo(kind, b.Find(stops))
	end := b.Find(":")
	rest := b.Upto(end).Value
	if rest == "" || strings.HasPrefix(b.Text[end:], ":") {
		return found
	}
	span := ast.Span{Start: b.Pos, End: b.Pos + len(rest)}
	d := b.Errorf(span, "unexpected-text", "%q cannot be used here; a comment goes on a line of its own, after %%%%", rest[:1])
	if comment := strings.TrimSpace(rest[1:]); comment == "" {
		d.Suggest("remove it", span, "")
	} else {
		d.Suggest("make it a comment", span, "\n%% "+comment)
	}
	return found
}

func (b *builder) lexClick() {
	b.SkipSpace()
	b.EmitTo(syntax.Word, b.Find(" \t"))
	for b.MoreWithin(6) {
		if !b.LexKeywordFold("call") {
			_ = b.LexKeywordFold("href") || b.LexString(syntax.Plain) || b.LexBad()
		} else if end := b.Find(")"); end < b.LineEnd() {
			b.EmitTo(syntax.Text, end+len(")"))
		}
	}
}

func (b *builder) lexTask() {
	start, colon := b.Pos, b.Find(":")
	switch {
	case colon == len(b.Text) || b.Text[colon] != ':':
		b.reportNoColon(ast.Span{Start: start, End: start + len(strings.TrimSpace(b.Text[start:colon]))})
	case b.atReservedName():
		b.Errorf(ast.Span{Start: start, End: colon}, "reserved-word", "a task's name cannot start with a date, or with the word gantt or call").
			Suggest("write the first character as an entity", ast.Span{Start: start, End: start + 1}, "#"+strconv.Itoa(int(b.Peek()))+";")
	case !b.EmitTo(syntax.Text, colon):
		b.LexBad()
	default:
		b.Pos++
		b.lexValue(syntax.Data, "#;")
	}
}

func (b *builder) atReservedName() bool {
	if b.AtFold("gantt") && !syntax.IsWordByte(b.PeekAt(len("gantt"))) || b.AtWordAndSpace("call") {
		return true
	}
	for i := range len(isoDate) {
		if c := b.PeekAt(i); isoDate[i] == '-' && c != '-' || isoDate[i] != '-' && !syntax.IsDigit(c) {
			return false
		}
	}
	return !syntax.IsWordByte(b.PeekAt(len(isoDate)))
}
