package sequence

import (
	"strings"

	"github.com/undine/undine/parser/ast"
)

// newLine returns a line ending as the source has them, and the indentation of
// the statement at an offset.
func (b *builder) newLine(statement int) string {
	before := strings.TrimRight(b.Text[:statement], " \t")
	if strings.HasSuffix(b.Source[:len(before)], "\r\n") {
		return "\r\n" + b.Text[len(before):statement]
	}
	return "\n" + b.Text[len(before):statement]
}

// wholeLine widens a span that is alone on its line to all of that line.
func (b *builder) wholeLine(span ast.Span) ast.Span {
	before, after := strings.TrimRight(b.Source[:span.Start], " \t"), strings.TrimLeft(b.Source[span.End:], " \t\r")
	if !strings.HasSuffix(before, "\n") || after != "" && after[0] != '\n' {
		return span
	}
	return ast.Span{Start: len(before), End: min(len(b.Source), len(b.Source)-len(after)+1)}
}

// lastTextEnd returns the end of the last statement.
func (b *builder) lastTextEnd() int { return len(strings.TrimRight(b.Text, " \t\n")) }
