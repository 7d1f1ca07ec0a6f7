package topic

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// explain reports a node that is not well formed, judging by its line alone.
func (l *Lexer) explain() {
	line := l.Line()
	l.Pos = line.Span.End
	if l.RejectForeign() {
		return
	}
	if at := strings.LastIndex(line.Value, "@{"); l.HasSettings && at > 0 {
		whole := line
		if line = cut(line, at); line.Span.End < whole.Span.Start+at && isShaped(line.Value) {
			gap := ast.Span{Start: line.Span.End, End: whole.Span.Start + at}
			l.Errorf(gap, "detached-settings", "@{ must follow the closing bracket with no blank between").Suggest("remove the blank", gap, "")
			return
		}
	}
	if l.rejectTail(line) {
		return
	}
	id, opener, closer := openerOf(line.Value)
	rest := line.Value[len(id)+len(opener):]
	named := opener != "" && !looksLikeText(id, opener)
	switch {
	case named && isShaped(line.Value):
		span := ast.Span{Start: line.Span.End - len(rest), End: line.Span.End - len(closer)}
		l.Errorf(span, "unquoted-label", "text with brackets or quotes in it goes in double quotes, with #quot; for a quote inside").
			Suggest("put the text in quotes", span, syntax.Quote(l.Text[span.Start:span.End]))
	case named && opener != ")" && rest != "" && balanced(rest):
		l.suggestCloser(l.Errorf, line, opener, closer)
	case named && len(closer) == 2 && isShaped(line.Value+closer[1:]):
		l.suggestCloser(l.Errorf, line, opener, closer[1:])
	case strings.HasPrefix(line.Value, "::icon"):
		l.Errorf(line.Span, "bad-icon", "an icon is written as: %s", IconExample)
	default:
		l.Errorf(line.Span, "unquoted-label", `brackets%s are syntax here; to show them, write the node as ["text"]`, l.otherSyntax()).
			Suggest("put the text in quotes", line.Span, bracket(line.Value))
	}
}

func (l *Lexer) otherSyntax() string {
	if l.HasSettings {
		return " and @"
	}
	return ""
}

// rejectTail reports a good node that is followed by a decoration or a semicolon.
func (l *Lexer) rejectTail(line ast.Text) bool {
	if node, ok := strings.CutSuffix(line.Value, ";"); ok && isShaped(node) {
		mark := ast.Span{Start: line.Span.End - 1, End: line.Span.End}
		l.Errorf(mark, "unexpected-text", "a node ends with its line, not with a semicolon").Suggest("remove the semicolon", mark, "")
		return true
	}
	for _, mark := range [...]string{"::icon(", ":::"} {
		if at := strings.Index(line.Value, mark); at > 0 && isShaped(cut(line, at).Value) {
			l.suggestOwnLine(l.Errorf, line, at)
			return true
		}
	}
	return false
}

type reporter func(span ast.Span, code, format string, args ...any) *ast.Diagnostic

func (l *Lexer) suggestOwnLine(report reporter, line ast.Text, at int) {
	indent, _ := l.Indent()
	tail := ast.Span{Start: line.Span.Start + at, End: line.Span.End}
	report(tail, "inline-decoration", "an icon or class goes on a line of its own, after its node").
		Suggest("move it to the next line", ast.Span{Start: cut(line, at).Span.End, End: tail.Start}, l.LineBreak()+indent)
}

func (l *Lexer) suggestCloser(report reporter, line ast.Text, opener, closer string) {
	at := line.Span.Start + max(0, strings.Index(line.Value, opener))
	if strings.Count(line.Value, `"`) == 1 && strings.Contains(line.Value, opener+`"`) {
		closer = `"` + closer
	}
	report(ast.Span{Start: at, End: at + len(opener)}, "unclosed-bracket", "this %s is not closed on its line", opener).
		Suggest("close the bracket", ast.Span{Start: line.Span.End, End: line.Span.End}, closer)
}

func (l *Lexer) rejectKeyword() {
	line := l.Line()
	if line.Value == l.Meta.Header.Value || strings.ContainsAny(line.Value, "([){}@") {
		l.RejectHeader(l.Meta.Type)
		return
	}
	l.Pos = line.Span.End
	l.Errorf(line.Span, "reserved-word", "plain text cannot start with %q, which opens the diagram", l.Meta.Type).
		Suggest("put the text in quotes", line.Span, bracket(line.Value))
}

// check warns of a node whose brackets were probably not meant as a shape.
func (l *Lexer) check(name syntax.Token, opener string, text syntax.Token) {
	id := name.Value
	switch icon := strings.Index(id, "::icon"); {
	case text.Type == syntax.Text && strings.Contains(text.Value, "\n") && strings.ContainsAny(text.Value, "[{"):
		_, opener, closer := openerOf(opener)
		l.suggestCloser(l.Warnf, l.Line(), opener, closer)
	case icon > 0:
		l.suggestOwnLine(l.Warnf, l.Line(), icon)
	case text.Type == syntax.Text && looksLikeText(id, opener):
		whole := l.Statement()
		l.Warnf(syntax.SpanOf(name), "hidden-text", "only the text in the brackets is drawn: %s is taken as the node's id", syntax.Excerpt(strings.TrimSpace(id))).
			Suggest("put all of the text in quotes", whole, bracket(l.Text[whole.Start:whole.End]))
	}
}

// looksLikeText reports whether what stands before a bracket reads as words, not as an id.
func looksLikeText(id, opener string) bool {
	name := strings.TrimSpace(id)
	switch {
	case strings.Contains(name, " "):
		return true
	case opener == "[" && name != id:
		return len(name) > len("id") && !unicode.IsLower(rune(name[0])) && !syntax.IsDigit(name[len(name)-1]) && !strings.EqualFold(name, "root")
	case name == "" || name == "root" || opener != "(" && opener != "(-":
		return false
	case name != id:
		return !unicode.IsLower(rune(name[0])) || !syntax.IsDigit(name[len(name)-1])
	}
	return utf8.RuneCountInString(name) < len(name)
}

// openerOf splits a line at its first bracket, and returns the closer that goes with that.
func openerOf(line string) (id, opener, closer string) {
	at := strings.IndexAny(line, "([){")
	for _, pair := range [...][2]string{{"((", "))"}, {"))", "(("}, {"{{", "}}"}, {"(", ")"}, {")", "("}, {"[", "]"}} {
		if at >= 0 && strings.HasPrefix(line[at:], pair[0]) {
			return line[:at], pair[0], pair[1]
		}
	}
	return line, "", ""
}

// isShaped reports whether text is an id and one pair of brackets with all the rest inside.
func isShaped(text string) bool {
	id, opener, closer := openerOf(text)
	inner, closed := strings.CutSuffix(text[len(id)+len(opener):], closer)
	return opener != "" && closed && inner != "" && balanced(inner)
}

func balanced(text string) bool {
	depth := 0
	for i := 0; i < len(text) && depth >= 0; i++ {
		switch text[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		}
	}
	return depth == 0
}

// cut returns the start of a line, without trailing blanks.
func cut(line ast.Text, size int) ast.Text {
	line.Value = strings.TrimRight(line.Value[:size], " \t")
	line.Span.End = line.Span.Start + len(line.Value)
	return line
}

func bracket(text string) string { return "[" + syntax.Quote(text) + "]" }

// Indent returns the edit that moves a statement so many places to the right,
// or as far as keeps the edit small.
func Indent(statement ast.Span, places int) ast.Edit {
	const most = 80
	return ast.Edit{Span: ast.Span{Start: statement.Start, End: statement.Start}, Text: strings.Repeat(" ", min(places, most))}
}
