package mmdc

import (
	"strings"
	"sync"

	"github.com/undine/undine/internal/batch"
	"github.com/undine/undine/parser/ast"
)

// findBlocks finds diagrams by mermaid-cli's rule, which is not CommonMark's, so that
// pictures keep their numbers. A block opens with a line of ```mermaid or :::mermaid
// at any indentation, and closes with the next line that ends in either mark.
func findBlocks(document string) (found []batch.Embedded) {
	lines := sync.OnceValue(func() *ast.Lines { return ast.NewLines(document) })
	at, start, body := 0, -1, 0
	for line := range strings.Lines(document) {
		text := strings.TrimRight(line, " \t\r\n")
		if start < 0 {
			if mark, ok := strings.CutSuffix(strings.TrimLeft(text, " \t"), "mermaid"); ok && isMark(mark) {
				start, body = at, at+len(line)
			}
		} else if closing := len(text) - markBytes; closing >= 0 && isMark(text[closing:]) {
			whole := ast.Span{Start: start, End: at + len(strings.TrimRight(line, "\r\n"))}
			found = append(found, embed(document[body:at+closing], body, whole, lines))
			start = -1
		}
		at += len(line)
	}
	return found
}

const markBytes = len("```")

func isMark(text string) bool { return len(text) == markBytes && strings.Trim(text, "`:") == "" }

func embed(source string, offset int, whole ast.Span, lines func() *ast.Lines) batch.Embedded {
	return batch.Embedded{
		Source: source,
		Locate: func(diagnostics []ast.Diagnostic) {
			for i, d := range diagnostics {
				diagnostics[i].Position = lines().Position(offset + d.Span.Start)
			}
		},
		Substitute: func(line string) ast.Edit { return ast.Edit{Span: whole, Text: line} },
	}
}
