// Package uml has what the parsers of state, class, ER, requirement and C4
// diagrams share: direction and styling statements, nested blocks, generic
// types and notes.
package uml

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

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
