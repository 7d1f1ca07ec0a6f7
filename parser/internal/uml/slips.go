package uml

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// ExplainSlip rewords d, and suggests a fix, if it comes from a slip that is the
// same in every type: a misplaced or foreign comment, a { on a line of its own,
// or a full-width bracket.
func ExplainSlip(r *syntax.Reader, d *ast.Diagnostic) bool {
	line := LineAt(r, d.Span.Start)
	cut := min(max(0, d.Span.Start-line.Span.Start), len(line.Text))
	if strings.HasPrefix(line.Text, "//") {
		cut = 0
	}
	before, rest := strings.TrimSpace(line.Text[:cut]), line.Text[cut:]
	switch {
	case strings.HasPrefix(rest, "%%"), strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "# "):
		Reword(d, "bad-comment", "a comment starts with %%, and in this kind of diagram needs a line of its own")
		if comment := "%%" + strings.TrimLeft(rest, "%/#"); before == "" {
			line.Replace(d, "start the comment with %%", comment)
		} else {
			line.Replace(d, "move the comment to its own line", comment, before)
		}
	case line.Text == "{":
		Reword(d, "misplaced-brace", "a { belongs at the end of the line that names its block")
		if end := len(strings.TrimRight(r.Source[:line.Span.Start], " \t\r\n")); end > 0 && r.Text[end-1] != ' ' {
			d.Suggest("move the { up", ast.Span{Start: end, End: line.Span.End}, " {")
		}
	case strings.HasSuffix(line.Text, "｛"), line.Text == "｝":
		Reword(d, "full-width", "a full-width brace cannot open or close a block")
		line.Replace(d, "use a plain brace", strings.NewReplacer("｛", "{", "｝", "}").Replace(line.Text))
	default:
		return false
	}
	return true
}

// SuggestBrace gives d a fix that ends the line with {, if the next } after it
// would otherwise close nothing or the wrong block. It reports whether it did.
func SuggestBrace(r *syntax.Reader, line Line, d *ast.Diagnostic) bool {
	rest := r.Text[line.Span.End:]
	at := strings.IndexAny(rest, "{}")
	if at < 0 || rest[at] == '{' || strings.Contains(line.Text, "{") || LineAt(r, line.Span.End+at).Indent != line.Indent {
		return false
	}
	line.Replace(d, "open the block", line.Text+" {")
	return true
}
