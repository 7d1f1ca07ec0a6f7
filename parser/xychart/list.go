package xychart

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

func (b *builder) listLength() int {
	return min(strings.Count(b.Text[b.Pos:b.Find("]")], ",")+1, 1024)
}

// lexList scans a list in brackets as one Data token. The item function returns
// false once it has reported an error.
func (b *builder) lexList(item func(*builder) bool) {
	start := b.Pos
	for b.Pos++; b.More(); {
		if b.Peek() == ']' || b.Peek() == ',' {
			b.reportGap()
			return
		}
		if !item(b) || !b.AddNodes(1) {
			b.Pos = b.LineEnd()
			return
		}
		if b.SkipSpace(); b.Skip("]") {
			b.Emit(syntax.Data, start)
			return
		}
		if b.More() && !b.Skip(",") {
			b.reportSeparator()
			return
		}
	}
	b.reportUnclosed(start)
}

func (b *builder) lexCategory() bool {
	if b.Peek() != '"' {
		if list := b.Upto(b.Find(",]")); strings.Contains(list.Value, "，") {
			b.Errorf(list.Span, "full-width-punctuation", "the items of a list are parted by plain commas").
				Suggest("use plain commas", list.Span, strings.ReplaceAll(list.Value, "，", ", "))
			return false
		}
		b.categories = append(b.categories, b.bare(",]", true))
		return b.categories[len(b.categories)-1].Value != "" || b.reportSeparator()
	}
	text, ok := b.quoted()
	if ok && text.Value == "" {
		b.Errorf(text.Span, "empty-item", "a category cannot be empty").Suggest("make it a blank", text.Span, `" "`)
	}
	b.categories = append(b.categories, text)
	return ok
}

func (b *builder) lexPoint() bool {
	start := b.Pos
	if !b.LexNumber() {
		return b.reportValue()
	}
	number := b.Take()
	if b.More() && strings.IndexByte(`,]"`, b.Peek()) < 0 {
		b.Pos = start
		return b.reportValue()
	}
	point, ok := Point{Value: b.Float(number), Span: syntax.SpanOf(number)}, true
	if b.SkipSpace(); b.Peek() == '"' {
		point.Label, ok = b.quoted()
	}
	b.points = append(b.points, point)
	return ok
}

// quoted scans a string in a list, where it is no token of its own.
func (b *builder) quoted() (ast.Text, bool) {
	b.lexQuoted(",]", true)
	token := b.Take()
	return syntax.TextOf(token), token.Type == syntax.String
}

func (b *builder) reportValue() bool {
	text := b.Upto(b.Find(",]"))
	d := b.Errorf(text.Span, "bad-number", "%s is not a plain number such as 12 or -3.5", syntax.Excerpt(text.Value))
	if tidy, ok := syntax.TidyNumber(text.Value); ok {
		d.Suggest("write it as "+tidy, text.Span, tidy)
	} else if strings.Contains(text.Value, "，") {
		d.Suggest("use plain commas", text.Span, strings.ReplaceAll(text.Value, "，", ","))
	}
	return false
}

func (b *builder) reportSeparator() bool {
	at := ast.Span{Start: b.Pos, End: b.Pos}
	d := b.Errorf(ast.Span{Start: b.Pos, End: b.Pos + 1}, "unexpected-text", "the items of a list are parted by commas, and it ends with ]")
	if b.Peek() == '"' {
		d.Suggest("add a comma", at, ", ")
	} else if b.At("，") {
		at.End += len("，")
		d.Suggest("use a plain comma", at, ",")
	}
	return false
}

func (b *builder) reportGap() {
	d := b.Errorf(ast.Span{Start: b.Pos, End: b.Pos + 1}, "empty-item", "an item is missing from this list")
	if before := strings.TrimRight(b.Text[:b.Pos], " \t"); b.Peek() == ']' && strings.HasSuffix(before, ",") {
		d.Suggest("remove the last comma", ast.Span{Start: len(before) - 1, End: b.Pos}, "")
	}
}

// reportUnclosed reports a list that is still open at the end of its line.
func (b *builder) reportUnclosed(start int) {
	d := b.Errorf(ast.Span{Start: start, End: start + 1}, "unclosed-bracket", "a list must be closed with ] on the line where it starts")
	if at := strings.IndexAny(b.Rest(), "[]"); at >= 0 && b.Rest()[at] == ']' {
		b.Pos += at
		d.Suggest("put the list on one line", ast.Span{Start: start, End: b.Pos}, strings.Join(strings.Fields(b.Text[start:b.Pos]), " "))
		return
	}
	end := len(strings.TrimRight(b.Text[:b.Pos], " \t"))
	d.Suggest("close the list", ast.Span{Start: end, End: end}, "]")
}
