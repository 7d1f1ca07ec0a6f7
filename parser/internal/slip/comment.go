package slip

import (
	"strings"

	"github.com/undine/undine/parser/ast"
)

const commentRule = "a comment starts with %% and has a line of its own"

// blockComments are the marks around comments that may have several lines.
var blockComments = [...][2]string{{"/*", "*/"}, {"<!--", "-->"}}

// commentLine explains a line that starts with the comment mark of another language.
func (f fault) commentLine() bool {
	text := f.line.Text
	switch {
	case hasPrefix(text, "//", "/*", "<!--"):
	case f.r.Meta.Type == "mindmap" && (f.Severity == ast.Warning || contains(f.r.Text, "## ")):
		return false
	case hasPrefix(text, "# ", "##", "% ") || text[0] == '#' && f.Fix == nil && f.Severity == ast.Error:
	case text[0] == '\'' && !contains(text[1:]+" ", "':", "' ", "'=", "',"):
	case strings.HasPrefix(text, "-- ") && !contains(text[len("-- "):], "--", "->") && f.r.Meta.Type != "flowchart":
	default:
		return false
	}
	return f.comment(0)
}

// trailingComment explains a comment after a statement, if that is where the fault lies.
func (f fault) trailingComment() bool {
	text, depth, quoted := f.line.Text, 0, false
	for at := 1; at < len(text); at++ {
		switch c := text[at-1]; {
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '(':
			depth++
		case c == ']' || c == ')':
			depth--
		}
		marked := strings.HasPrefix(text[at:], "%%") ||
			strings.IndexByte(" \t;", text[at-1]) >= 0 && hasPrefix(text[at:], "//", "# ", "/*", "<!--")
		if marked && !quoted && depth <= 0 {
			drops := f.Fix != nil && f.Fix.Edits[0].Text == "" && f.Fix.Edits[0].Span.End > f.line.Span.Start+at
			return (f.Fix == nil || drops || f.Span.Start >= f.line.Span.Start+len(strings.TrimRight(text[:at], " \t"))) && f.comment(at)
		}
	}
	return false
}

// comment suggests %% for the comment at an offset in the line.
func (f fault) comment(at int) bool {
	whole := span(f.line.Span.Start+at, f.line.Span.End)
	rest := f.r.Text[whole.Start:]
	text := strings.TrimLeft(f.line.Text[at:], rest[:1])
	for _, marks := range blockComments {
		if inside, opens := strings.CutPrefix(rest, marks[0]); opens {
			var closed bool
			if text, _, closed = strings.Cut(inside, marks[1]); !closed {
				return false
			}
			whole.End = whole.Start + len(marks[0]) + len(text) + len(marks[1])
		}
	}
	f.say(whole, "bad-comment", commentRule)
	newLine := "\n" + f.line.Indent
	title, comment := "start the comment with %%", asComment(text, newLine)
	if after, _, _ := strings.Cut(f.r.Text[whole.End:], "\n"); strings.TrimSpace(after) != "" {
		comment += newLine
	}
	if at > 0 {
		title, comment = "move the comment to its own line", newLine+comment
		whole.Start = f.line.Span.Start + len(strings.TrimRight(f.line.Text[:at], " \t"))
	}
	f.Suggest(title, whole, comment)
	return true
}

// asComment starts each line of text with %%. It drops empty lines, as Mermaid 11 takes no bare %%.
func asComment(text, newLine string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, "%% "+strings.ReplaceAll(line, "%%{", "%% {"))
		}
	}
	return strings.Join(lines, newLine)
}
