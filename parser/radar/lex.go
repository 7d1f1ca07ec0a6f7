package radar

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

var (
	options    = []string{"min", "max", "ticks", "showLegend", "graticule"}
	statements = []string{"axis", "curve", "min", "max", "ticks", "showLegend", "graticule", "title"}
	// constants cannot even start a name.
	constants = []string{"true", "false", "circle", "polygon"}
)

func (b *builder) lex() {
	b.names, b.pending = b.names[:0], b.pending[:0]
	if !b.More() || b.LexTitle("%") || b.LexAccessibility() {
		return
	}
	option := slices.Contains(options, b.word())
	for b.MoreWithin(3 * (b.Limits.Nodes + 1)) {
		tokens := b.Tokens()
		if len(tokens) > 1 && tokens[len(tokens)-1].Value != "," && slices.Contains(statements, b.word()) {
			return
		}
		if option && len(tokens) == 2 && b.skipOptionComma() {
			return
		}
		_ = b.LexSymbol(",") || b.lexValues() || b.LexNumber() || b.lexName() || b.LexBad()
	}
}

func (b *builder) skipOptionComma() bool {
	start := b.Pos
	if b.Skip(",") && b.More() && slices.Contains(options, b.word()) {
		return true
	}
	b.Pos = start
	return false
}

// word returns the name that comes next, which may have hyphens inside it.
func (b *builder) word() string {
	n := 0
	for c := b.Peek(); syntax.IsWordByte(c) || c == '-' && n > 0; c = b.PeekAt(n) {
		n++
	}
	return strings.TrimRight(b.Rest()[:n], "-")
}

func (b *builder) lexName() bool {
	word, kind := b.word(), syntax.Word
	if slices.Contains(statements, word) || slices.Contains(constants, word) {
		kind = syntax.Keyword
	} else if slices.ContainsFunc(constants, func(c string) bool { return strings.HasPrefix(word, c) }) {
		kind = syntax.Bad
	}
	start := b.Pos
	if b.Pos += len(word); word == "" {
		return false
	}
	if kind == syntax.Word {
		name := Axis{ID: word, Span: ast.Span{Start: start, End: b.Pos}}
		if name.Label = (ast.Text{Value: word, Span: name.Span}); b.More() && b.Peek() == '[' {
			name.Label = b.lexLabel()
			name.Span.End = b.Pos
		}
		b.names, b.Pos = append(b.names, name), name.Span.End
	}
	b.Emit(kind, start)
	return true
}

func (b *builder) lexLabel() ast.Text {
	start := b.Pos
	b.Pos += len("[")
	count := len(b.Tokens())
	if b.SkipSpace(); b.LexLabel(syntax.SingleQuotes|syntax.Backslashes) && b.Tokens()[count].Type == syntax.String && b.More() && b.Skip("]") {
		return syntax.Unescaped(b.Take())
	}
	b.Pos = start + len("[")
	text := b.Upto(b.Find("]"))
	closed := b.Find("]") < b.LineEnd() && !strings.Contains(text.Value, "[")
	if !closed {
		text = b.Upto(b.Find("{,"))
	}
	d := b.Errorf(ast.Span{Start: start, End: text.Span.End}, "bad-label", `a label goes in brackets and quotes, as in ["Top speed"]`)
	if fixed := syntax.Requote(text.Value); closed {
		d.Suggest("put the label in quotes", text.Span, fixed)
	} else {
		d.Suggest("close the label", text.Span, fixed+"]")
	}
	b.Pos = b.LineEnd()
	return text
}

// lexValues scans "{1, 2}" or "{a: 1, b: 2}", in which a line may end after a comma or beside a brace.
func (b *builder) lexValues() bool {
	start := b.Pos
	if !b.Skip("{") {
		return false
	}
	list := make([]entry, 0, min(len(b.diagram.Axes), 16))
	for more := true; more; more = b.More() && b.Skip(",") {
		b.skipBlankLines()
		e, ok := b.lexEntry()
		if !ok || len(list) > 0 && (e.axis.Value == "") != (list[0].axis.Value == "") {
			b.reportValues(start, b.Pos)
			return true
		}
		list = append(list, e)
	}
	end := b.Pos
	if b.skipBlankLines(); !b.Skip("}") {
		b.reportValues(start, end)
		return true
	}
	b.pending = append(b.pending, list)
	b.Emit(syntax.Data, start)
	return true
}

func (b *builder) skipBlankLines() {
	for !b.More() && b.Pos < len(b.Text) {
		b.Pos++
	}
}

func (b *builder) lexEntry() (e entry, ok bool) {
	if !syntax.IsDigit(b.Peek()) {
		e.axis = b.Upto(b.Pos + len(b.word()))
		b.Pos = e.axis.Span.End
		b.SkipSpace()
		b.Skip(":")
		b.SkipSpace()
	}
	if !syntax.IsDigit(b.Peek()) || !b.LexNumber() {
		return e, false
	}
	e.value = b.Decimal(b.Take())
	return e, true
}

func (b *builder) reportValues(start, at int) {
	b.Pos = at
	if !b.More() && !strings.HasPrefix(strings.TrimSpace(b.Rest()), ",") {
		end := len(strings.TrimRight(b.Text[:at], " \t\n"))
		b.Errorf(ast.Span{Start: start, End: start + 1}, "unclosed-bracket", "this { is never closed").Suggest("close it", ast.Span{Start: end, End: end}, "}")
		return
	}
	span := b.Upto(b.Find("}")).Span
	d := b.Errorf(span, "bad-values", "a curve's values are numbers from 0 up, parted by commas: {4, 2, 5}, or {speed: 4, range: 2, price: 5}")
	if before := strings.TrimRight(b.Text[:at], " \t\n"); b.Peek() == '}' && strings.HasSuffix(before, ",") {
		d.Suggest("remove the last comma", ast.Span{Start: len(before) - 1, End: len(before)}, "")
	} else if text := b.Text[span.Start:span.End]; strings.ContainsAny(text, "，：") {
		d.Suggest("use plain punctuation", span, strings.NewReplacer("，", ",", "：", ":").Replace(text))
	}
	b.Pos = b.LineEnd()
}
