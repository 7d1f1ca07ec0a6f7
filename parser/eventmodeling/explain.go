package eventmodeling

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// mendClosers suggests moving to the start of its line each brace that closes a block.
func (b *builder) mendClosers(d *ast.Diagnostic) {
	var edits []ast.Edit
	at, depth := b.Pos, 0
	for line := range strings.Lines(b.Rest()) {
		depth += strings.Count(line, "{") - strings.Count(line, "}")
		if depth == 0 && strings.TrimSpace(line) == "}" {
			edits = append(edits, ast.Edit{Span: ast.Span{Start: at, End: at + strings.IndexByte(line, '}')}, Text: b.indent})
		}
		at += len(line)
	}
	if len(edits) > 0 {
		d.Fix = &ast.Fix{Title: "move the closing braces to the start of their lines", Edits: edits}
	}
}

// explain suggests the arrow or the brackets that were meant.
func (b *builder) explain(misfit syntax.Token, d *ast.Diagnostic) {
	at, whole := syntax.SpanOf(misfit), b.Statement()
	rest := b.Text[min(at.Start, whole.End):whole.End]
	arrow := ast.Span{Start: at.Start, End: whole.End - len(strings.TrimLeft(rest, "->=→"))}
	switch {
	case misfit.Value == "end" && len(b.Tokens()) == 1:
		d.Suggest("remove the end", at, "")
	case arrow.End > arrow.Start && arrow.End == whole.End:
		d.Suggest("remove the arrow", arrow, "")
	case arrow.End > arrow.Start && b.Text[arrow.Start:arrow.End] != "->>":
		d.Suggest("write the arrow as ->>", arrow, "->>")
	case misfit.Value == "[":
		d.Suggest("double the bracket", at, "[[")
	case misfit.Value == "]":
		d.Suggest("double the bracket", at, "]]")
	case misfit.Type == syntax.Bad && misfit.Value[0] == '{':
		d.Suggest("close the brace", ast.Span{Start: at.End, End: at.End}, " }")
	case misfit.Type == syntax.Data:
		d.Message = "a frame's own data stays on one line; name a data block with [[Name]] for more"
		d.Suggest("put the data on one line", at, strings.Join(strings.Fields(misfit.Value), " "))
	}
}
