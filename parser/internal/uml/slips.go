package uml

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// ExplainSlip rewords d, and suggests a fix, if it comes from a slip that is the
// same in every type with blocks: a { on a line of its own, or a full-width brace.
func ExplainSlip(r *syntax.Reader, d *ast.Diagnostic) bool {
	line := r.LineAt(d.Span.Start)
	switch {
	case line.Text == "{":
		syntax.Reword(d, "misplaced-brace", "a { belongs at the end of the line that names its block")
		if end := len(strings.TrimRight(r.Source[:line.Span.Start], " \t\r\n")); end > 0 && r.Text[end-1] != ' ' {
			d.Suggest("move the { up", ast.Span{Start: end, End: line.Span.End}, " {")
		}
	case strings.HasSuffix(line.Text, "｛"), line.Text == "｝":
		syntax.Reword(d, "full-width-punctuation", "a full-width brace cannot open or close a block")
		line.Replace(d, "use a plain brace", strings.NewReplacer("｛", "{", "｝", "}").Replace(line.Text))
	default:
		return false
	}
	return true
}

// SuggestBrace gives d a fix that ends the line with {, if the next } after it
// would otherwise close nothing or the wrong block. It reports whether it did.
func SuggestBrace(r *syntax.Reader, line syntax.Line, d *ast.Diagnostic) bool {
	rest := r.Text[line.Span.End:]
	at := strings.IndexAny(rest, "{}")
	if at < 0 || rest[at] == '{' || strings.Contains(line.Text, "{") || r.LineAt(line.Span.End+at).Indent != line.Indent {
		return false
	}
	// Mermaid 11 takes no blank after the brace.
	d.Suggest("open the block", ast.Span{Start: line.Span.End, End: len(r.Source) - len(strings.TrimLeft(r.Source[line.Span.End:], " \t"))}, " {")
	return true
}
