// Package uml has what the parsers of state, class, ER, requirement and C4
// diagrams share: direction and styling statements, nested blocks, generic
// types, and the means to suggest a line in place of a faulty one. Other types
// use the last of these too.
package uml

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// Line is a line of source, less the white space around it.
type Line struct {
	Text   string
	Span   ast.Span
	Indent string
}

// LineAt returns the line that holds an offset.
func LineAt(r *syntax.Reader, offset int) Line {
	start := strings.LastIndexByte(r.Text[:offset], '\n') + 1
	whole, _, _ := strings.Cut(r.Text[start:], "\n")
	text := strings.TrimLeftFunc(whole, unicode.IsSpace)
	indent := whole[:len(whole)-len(text)]
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	start += len(indent)
	return Line{text, ast.Span{Start: start, End: start + len(text)}, indent}
}

// Replace suggests the lines in place of l, unless they would change nothing.
func (l Line) Replace(d *ast.Diagnostic, title string, lines ...string) {
	if text := strings.Join(lines, "\n"+l.Indent); text != l.Text {
		d.Suggest(title, l.Span, text)
	}
}

// Reword gives the error for a statement that fits no rule a code and a message of its own.
func Reword(d *ast.Diagnostic, code, message string) { d.Code, d.Message = code, message }

// Escape writes each of the ASCII characters in special as an entity, which no
// grammar takes for syntax. Entities that are there already stay as they are.
func Escape(text, special string) string {
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		switch n := syntax.EntityLen(text[i:]); {
		case n > 0:
			out.WriteString(text[i : i+n])
			i += n - 1
		case text[i] == '"' && strings.Contains(special, `"`):
			out.WriteString("#quot;")
		case strings.IndexByte(special, text[i]) >= 0:
			out.WriteString("#" + strconv.Itoa(int(text[i])) + ";")
		default:
			out.WriteByte(text[i])
		}
	}
	return out.String()
}

// Unquote removes a pair of straight or curly quotes from around text.
func Unquote(text string) string {
	for _, pair := range [...][2]string{{`"`, `"`}, {"“", "”"}, {"'", "'"}} {
		if inner, ok := strings.CutPrefix(text, pair[0]); ok {
			if inner, ok = strings.CutSuffix(inner, pair[1]); ok {
				return inner
			}
		}
	}
	return text
}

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

// Overlong reports whether the statement has more tokens than any rule takes,
// and if so passes over the rest of its line.
func Overlong(r *syntax.Reader) bool {
	const mostTokens = 256
	over := len(r.Tokens()) > mostTokens
	if over {
		r.Pos = r.LineEnd()
	}
	return over
}

// BareColon reports whether another colon or a semicolon follows the colon that comes next.
func BareColon(r *syntax.Reader) bool { return r.PeekAt(1) == ':' || r.PeekAt(1) == ';' }

// LexAfterColon emits the text between the colon at an offset and end. It warns
// of a colon that ends the line, which Mermaid takes only with a blank after it.
func LexAfterColon(r *syntax.Reader, colon, end int) {
	if r.Pos = colon + len(":"); r.EmitTo(syntax.Text, end) {
		return
	}
	if r.EmitValue(syntax.Text, "", end, end); r.Peek() == '\n' {
		span := ast.Span{Start: len(strings.TrimRight(r.Text[:colon], " \t")), End: colon + len(":")}
		r.Warnf(span, "empty-label", "nothing follows this colon, which Mermaid may reject").Suggest("remove the colon", span, "")
	}
}

// Generics writes the tildes of generic types as angle brackets: List~int~
// becomes List<int>. A tilde with no partner stays.
func Generics(text string) string {
	left := strings.Count(text, "~")
	if left < 2 {
		return text
	}
	out, depth := []byte(text), 0
	for i, c := range out {
		if c != '~' {
			continue
		}
		opens := depth == 0 || i+1 < len(out) && (syntax.IsWordByte(out[i+1]) || out[i+1] == '?' || out[i+1] >= 0x80)
		if left--; opens && left > depth {
			out[i] = '<'
			depth++
		} else if depth > 0 {
			out[i] = '>'
			depth--
		}
	}
	return string(out)
}

// EndHeader checks that the header has its line to itself and that a statement,
// such as the example, follows. It reports whether one does.
func EndHeader(r *syntax.Reader, example string) bool {
	if r.More() {
		gap := ast.Span{Start: r.Meta.Header.Span.End, End: r.Pos}
		d := r.Errorf(ast.Span{Start: r.Pos, End: r.LineEnd()}, "text-after-header", "nothing may follow %s on its line", r.Meta.Header.Value)
		if rest := strings.TrimSpace(r.Text[r.Pos:r.LineEnd()]); ast.ParseDirection(rest) != ast.Unset {
			d.Suggest("make it a direction statement", gap, "\n    direction ")
		} else if syntax.IsWordByte(rest[0]) {
			d.Suggest("start a new line", gap, "\n    ")
		}
		r.Pos = r.LineEnd()
	}
	if r.SkipLines(); r.Pos == len(r.Text) && example != "" && !r.Failed() {
		r.Errorf(r.Meta.Header.Span, "empty", "this diagram needs at least one statement, such as: %s", example)
	}
	return r.Pos < len(r.Text)
}
