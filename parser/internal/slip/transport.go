package slip

import (
	"strconv"
	"strings"

	"github.com/undine/undine/parser/ast"
)

// escaped explains a text that still has the escapes of JSON or HTML.
func (f fault) escaped() bool {
	source := f.r.Source
	whole := span(len(source)-len(strings.TrimLeft(source, "\ufeff \t\r\n")), len(strings.TrimRight(source, " \t\r\n")))
	var plain, format string
	switch line := f.line.Text; {
	case f.line.Span.Start <= f.r.Meta.Header.Span.Start && strings.Contains(line, `\n`) && !strings.Contains(source[whole.Start:whole.End], "\n"):
		plain, format = unescapeLine(source[whole.Start:whole.End]), "a string of JSON"
	case contains(line, `-\u003e`, `\u003c-`, `\u003c|`):
		plain, format = strings.NewReplacer(`\u003e`, ">", `\u003c`, "<", `\u0026`, "&", `\"`, `"`).Replace(source[whole.Start:whole.End]), "a string of JSON"
	case contains(line, "-&gt;", "=&gt;", ".&gt;", "&lt;-", "&lt;|", "|&gt;", "&lt;.", "&lt;&lt;") || hasPrefix(line, "&quot;", "&nbsp;"):
		entities := strings.NewReplacer("&gt;", ">", "&lt;", "<", "&quot;", `"`, "&#39;", "'", "&#x27;", "'", "&amp;", "&", "&nbsp;", " ")
		plain, format = entities.Replace(source[whole.Start:whole.End]), "HTML"
	case strings.Contains(line, `\"`) && strings.Count(source, `\"`) == strings.Count(source, `"`) && (contains(line, `[\"`, `(\"`, `{\"`, `|\"`) || f.r.Meta.Type != "flowchart"):
		plain, format = strings.ReplaceAll(source[whole.Start:whole.End], `\"`, `"`), "a string of JSON"
	case f.Severity == ast.Error && breakLines(line) != line && strings.HasPrefix(f.r.Text[f.Span.Start:], `\`):
		whole, plain, format = f.line.Span, breakLines(line), "a string of JSON"
	default:
		return false
	}
	if f.Severity == ast.Warning && f.r.Meta.Type == "mindmap" {
		return false
	}
	f.say(f.line.Span, "escaped-text", "this text is still escaped as "+format)
	f.Suggest("undo the escapes", whole, plain)
	f.Statement = whole
	return true
}

// unescapeLine reads a whole diagram that is on one line, with or without its quotes.
func unescapeLine(line string) string {
	if len(line) > 1 && line[0] == line[len(line)-1] && (line[0] == '"' || line[0] == '\'') {
		line = line[1 : len(line)-1]
	}
	line = strings.ReplaceAll(line, `\r\n`, `\n`)
	if plain, err := strconv.Unquote(`"` + line + `"`); err == nil {
		return plain
	}
	return strings.NewReplacer(`\\`, `\`, `\n`, "\n", `\t`, "\t", `\"`, `"`).Replace(line)
}

// breakLines undoes each \n that follows a closing bracket or comes before an indent, and so is in no label.
func breakLines(line string) string {
	return strings.NewReplacer(`]\n`, "]\n", `}\n`, "}\n", `;\n`, ";\n", `\n  `, "\n  ", `\n\t`, "\n\t").Replace(line)
}
