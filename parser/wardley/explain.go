package wardley

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// explain suggests the bracket, brace or arrow that a statement lacks.
func (b *builder) explain(misfit syntax.Token, d *ast.Diagnostic) {
	if syntax.ExplainQuote(misfit, d) {
		return
	}
	first, at, line := b.Token(0), syntax.SpanOf(misfit), b.Statement()
	last := b.Tokens()[len(b.Tokens())-1]
	switch {
	case misfit.Value == "→":
		d.Suggest("write the arrow as ->", at, "->")
	case misfit.Value == "[" && first.Type == syntax.Keyword:
		end := at.End + len(strings.TrimRight(b.Text[at.End:b.numbersEnd(at.End)], " \t"))
		if end > at.End {
			d.Suggest("close the bracket", ast.Span{Start: end, End: end}, "]")
		}
	case misfit.EOF() && first.Value == "pipeline" && len(b.Tokens()) == 2:
		d.Suggest("open the pipeline with {", at, " {")
		b.pipeline(&pipelineStatement{Name: last})
	case misfit.Type == syntax.Arrow && misfit == last && len(b.Tokens()) > 3:
		d.Suggest("remove the arrow", ast.Span{Start: syntax.SpanOf(b.Tokens()[len(b.Tokens())-2]).End, End: line.End}, "")
	case misfit.Value == ";":
		d.Suggest("remove the semicolon", at, "")
	case misfit.EOF() && last.Type == syntax.Text && first.Type == syntax.Keyword && strings.HasSuffix(last.Value, "]"):
		numbers := strings.TrimLeft(last.Value[len(strings.TrimRight(last.Value, "0123456789.,] ")):], " ")
		d.Suggest("open the bracket", ast.Span{Start: line.End - len(numbers), End: line.End - len(numbers)}, "[")
	}
}

// numbersEnd returns the end of the list of numbers that starts at an offset.
func (b *builder) numbersEnd(from int) int {
	return len(b.Text) - len(strings.TrimLeft(b.Text[from:], "0123456789.,- \t"))
}
