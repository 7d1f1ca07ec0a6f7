package sequence

import (
	"fmt"
	"html"
	"strings"

	"github.com/mazznoer/csscolorparser"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// warnHash warns that the # which comes next hides the rest of the line.
func (b *builder) warnHash() {
	hash, hidden := ast.Span{Start: b.Pos, End: b.Pos + 1}, b.Text[b.Pos:b.trimmedLineEnd()]
	tokens := b.Tokens()
	if keyword := tokens[0].Value; len(tokens) == 2 && tokens[1].Value == "" && (keyword == Rect || keyword == "box") {
		hex, _, _ := strings.Cut(hidden, " ")
		if color, err := csscolorparser.Parse(hex); err == nil {
			r, g, blue, _ := color.RGBA255()
			hash.End = hash.Start + len(hex)
			b.Warnf(hash, "hex-color", "# starts a comment, so a colour cannot be written in hexadecimal here").
				Suggest("write the colour as rgb()", hash, fmt.Sprintf("rgb(%d, %d, %d)", r, g, blue))
			return
		}
	}
	b.Warnf(hash, "hash-comment", "# starts a comment, so %s is not shown", syntax.Excerpt(hidden)).Fix =
		&ast.Fix{Title: "write # as #35;", Edits: b.escapes(b.Pos)}
}

// escapes returns the edits that keep every # and ; from an offset to the end of its line as text.
func (b *builder) escapes(from int) []ast.Edit {
	var edits []ast.Edit
	line, _, _ := strings.Cut(b.Text[from:], "\n")
	for i, end := from, from+len(strings.TrimRight(line, " \t")); i < end; i++ {
		span := ast.Span{Start: i, End: i + 1}
		switch b.Text[i] {
		case '#':
			if n := syntax.EntityLen(b.Text[i:]); n > 0 {
				i += n - 1
			} else {
				edits = append(edits, ast.Edit{Span: span, Text: "#35;"})
			}
		case ';':
			// An HTML entity such as &lt; becomes Mermaid's #lt;.
			if before := strings.TrimRightFunc(b.Text[:i], syntax.IsWordRune); strings.HasSuffix(before, "&") && html.UnescapeString(b.Text[len(before)-1:i+1]) != b.Text[len(before)-1:i+1] {
				edits = append(edits, ast.Edit{Span: ast.Span{Start: len(before) - 1, End: len(before)}, Text: "#"})
			} else {
				edits = append(edits, ast.Edit{Span: span, Text: "#59;"})
			}
		}
	}
	return edits
}

// blameSemicolon rewrites the error of a statement that is only the rest of the
// text before it, cut off by a semicolon. It reports whether that is so.
func (b *builder) blameSemicolon(p place, d *ast.Diagnostic) bool {
	if p.textEnd == 0 || b.Text[p.textEnd] != ';' || strings.Contains(b.Text[p.textEnd:p.start], "\n") {
		return false
	}
	d.Code, d.Message = "semicolon-in-text", "a semicolon ends the statement; write #59; to show one in text"
	d.Span, d.Position = ast.Span{Start: p.textEnd, End: p.textEnd + 1}, b.Meta.Lines.Position(p.textEnd)
	d.Fix = &ast.Fix{Title: "write ; as #59;", Edits: b.escapes(p.textEnd)}
	if p.start == b.start {
		b.Pos = b.LineEnd()
	}
	return true
}

// checkName warns of a new participant's name that has swallowed what was meant as syntax.
func (b *builder) checkName(name syntax.Token) {
	span, id := syntax.SpanOf(name), name.Value
	tokens := b.Tokens()
	declared := tokens[0].Type == syntax.Keyword && tokens[0].Value != "note"
	warn := func(title, text string) {
		b.Warnf(span, "misread-name", "all of %s is read as one participant's name", syntax.Excerpt(id)).Suggest(title, span, text)
	}
	switch first, second, aliased := strings.Cut(id, " as "); {
	case declared && aliased && strings.HasPrefix(first, `"`) && !strings.Contains(second, " "):
		warn("put the short name first", second+" as "+strings.Trim(first, `"`))
	case declared && aliased:
		b.Warnf(span, "misread-name", "a name before as cannot hold a space, so all of %s is read as one participant's name", syntax.Excerpt(id))
	case declared:
	case strings.Contains(id, "："):
		warn("use an ordinary colon", strings.Replace(id, "：", ": ", 1))
	case strings.Contains(id, "，") && len(tokens) == 4 && tokens[1].Value == "over":
		warn("use an ordinary comma", strings.Replace(id, "，", ",", 1))
	case strings.HasSuffix(id, "-.") && tokens[1].Value == "->":
		span.End += len("->")
		warn("write a dotted arrow as -->>", strings.TrimSuffix(id, "-.")+"-->>")
	}
}
