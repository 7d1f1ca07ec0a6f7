package syntax

import (
	"strings"
	"unicode"

	"github.com/undine/undine/parser/ast"
)

// Line is a line of source, less the white space around it.
type Line struct {
	Text   string
	Span   ast.Span
	Indent string
}

// LineAt returns the line that holds an offset.
func (r *Reader) LineAt(offset int) Line {
	start := strings.LastIndexByte(r.Text[:offset], '\n') + 1
	whole, _, _ := strings.Cut(r.Text[start:], "\n")
	text := strings.TrimLeftFunc(whole, unicode.IsSpace)
	indent := whole[:len(whole)-len(text)]
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	start += len(indent)
	return Line{text, ast.Span{Start: start, End: start + len(text)}, indent}
}

// LineAbove returns the line of the last text before an offset.
func (r *Reader) LineAbove(offset int) Line {
	return r.LineAt(len(strings.TrimRight(r.Text[:offset], " \t\n")))
}

// Replace suggests the lines in place of l, unless they would change nothing.
func (l Line) Replace(d *ast.Diagnostic, title string, lines ...string) {
	if text := strings.Join(lines, "\n"+l.Indent); text != l.Text {
		d.Suggest(title, l.Span, text)
	}
}

// Reword gives the error for a statement that fits no rule a code and a message of its own.
func Reword(d *ast.Diagnostic, code, message string) { d.Code, d.Message = code, message }

// CutColon cuts text around its first colon, plain or full-width, that is
// outside quotes and is not part of :::. Both parts are trimmed.
func CutColon(text string) (before, after string, found bool) {
	quoted := false
	for i := 0; i < len(text); i++ {
		switch rest := text[i:]; {
		case rest[0] == '"':
			quoted = !quoted
		case quoted:
		case strings.HasPrefix(rest, ":::"):
			i += len("::")
		case rest[0] == ':':
			return strings.TrimSpace(text[:i]), strings.TrimSpace(rest[1:]), true
		case strings.HasPrefix(rest, "："):
			return strings.TrimSpace(text[:i]), strings.TrimSpace(rest[len("："):]), true
		}
	}
	return strings.TrimSpace(text), "", false
}
