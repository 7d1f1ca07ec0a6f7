package syntax

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
)

// This file serves the types whose statements are mostly free text, one to a line.

// Line returns the line of the current statement, from the statement's start
// and without trailing blanks.
func (r *Reader) Line() ast.Text {
	line := strings.TrimRightFunc(r.Text[r.start:lineEnd(r.Text, r.start)], unicode.IsSpace)
	return ast.Text{Value: line, Span: ast.Span{Start: r.start, End: r.start + len(line)}}
}

// IndentWidth returns how many characters of white space come before the
// current statement. As in Mermaid, a tab counts as one.
func (r *Reader) IndentWidth() int {
	indent, _ := r.Indent()
	return utf8.RuneCountInString(indent)
}

// LineBreak returns a line ending as the source has them.
func (r *Reader) LineBreak() string {
	if before := strings.LastIndexByte(r.Source[:r.start], '\n'); strings.HasSuffix(r.Source[:before+1], "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// NewLine returns a line ending, and the indentation of the statement at an offset.
func (r *Reader) NewLine(statement int) string {
	before := strings.TrimRight(r.Text[:statement], " \t")
	if before != "" && !strings.HasSuffix(before, "\n") {
		return r.LineBreak() // The statement is not the first of its line.
	}
	return r.LineBreak() + r.Text[len(before):statement]
}

// WholeLine widens a span that is alone on its line to all of that line.
func (r *Reader) WholeLine(span ast.Span) ast.Span {
	before, after := strings.TrimRight(r.Source[:span.Start], " \t"), strings.TrimLeft(r.Source[span.End:], " \t;\r")
	if !strings.HasSuffix(before, "\n") || after != "" && after[0] != '\n' {
		return span
	}
	return ast.Span{Start: len(before), End: len(r.Source) - max(0, len(after)-1)}
}

// AtWordFold reports whether word comes next as a whole word, in any case.
func (r *Reader) AtWordFold(word string) bool {
	return r.AtFold(word) && !IsWordByte(r.PeekAt(len(word)))
}

// RejectHeader reports a statement that starts with the diagram's own keyword,
// which Mermaid takes for a second header.
func (r *Reader) RejectHeader(keyword string) bool {
	if !r.AtWordFold(keyword) {
		return false
	}
	line := r.Line()
	d := r.Errorf(ast.Span{Start: r.Pos, End: r.Pos + len(keyword)}, "reserved-word", "a line cannot start with %q, which opens the diagram", keyword)
	if line.Value == r.Meta.Header.Value {
		d.Suggest("remove the second header", line.Span, "")
	} else {
		r.SuggestEntities(d, ast.Span{Start: r.Pos, End: r.Pos + 1}, r.Rest()[:1])
	}
	r.Pos = line.Span.End
	return true
}

// RejectForeign reports a line that belongs to another language: a // comment,
// or an end that closes nothing. It is for lines that are known to be wrong.
func (r *Reader) RejectForeign() bool {
	switch line := r.Line(); {
	case strings.HasPrefix(line.Value, "//"):
		r.Errorf(line.Span, "bad-comment", "a comment starts with %%%%")
	case line.Value == "end":
		r.Errorf(line.Span, "stray-end", "nothing is closed with end in this kind of diagram").Suggest("remove the end", line.Span, "")
	default:
		return false
	}
	return true
}

// SuggestEntities gives d a fix that writes each of the ASCII characters in
// span as an entity, such as #58; for a colon, so that it is shown as text.
func (r *Reader) SuggestEntities(d *ast.Diagnostic, span ast.Span, characters string) {
	d.Fix = &ast.Fix{Title: "write the character as an entity"}
	for at := span.Start; at < span.End; at++ {
		if r.Text[at] == '#' && EntityLen(r.Text[at:]) > 0 {
			at += EntityLen(r.Text[at:]) - 1
		} else if strings.IndexByte(characters, r.Text[at]) >= 0 {
			entity := "#" + strconv.Itoa(int(r.Text[at])) + ";"
			d.Fix.Edits = append(d.Fix.Edits, ast.Edit{Span: ast.Span{Start: at, End: at + 1}, Text: entity})
		}
	}
}

// SkipHashComment passes over a comment that starts with #. It warns of one
// that looks like part of the text before it, such as "order #42".
func (r *Reader) SkipHashComment() bool {
	if r.Peek() != '#' || EntityLen(r.Rest()) > 0 {
		return false
	}
	rest := ast.Span{Start: r.Pos, End: r.LineEnd()}
	if r.Pos > r.start && (r.Text[r.Pos-1] > ' ' || r.PeekAt(1) > ' ') {
		d := r.Warnf(ast.Span{Start: r.Pos, End: r.Pos + 1}, "hash-comment", "# starts a comment here, so the rest of the line is not drawn")
		r.SuggestEntities(d, rest, "#")
	}
	r.Pos = rest.End
	return true
}

// LinesLeft estimates how many statements are to come, as a slice's capacity.
func (r *Reader) LinesLeft() int { return min(strings.Count(r.Rest(), "\n"), 1024) }

// SpaceAt reports whether white space of any kind, or the end of the text, is at an offset.
func (r *Reader) SpaceAt(offset int) bool {
	c, size := utf8.DecodeRuneInString(r.Text[offset:])
	return size == 0 || unicode.IsSpace(c)
}

// LexLead scans one of the keywords, in any case, if a blank and more text follow it.
func (r *Reader) LexLead(keywords ...string) bool {
	for _, word := range keywords {
		if r.AtWordAndSpace(word) && len(r.Line().Value) > len(word) {
			return r.LexKeywordFold(word)
		}
	}
	return false
}

// TextEnd returns the end of the last statement.
func (r *Reader) TextEnd() int { return len(strings.TrimRight(r.Text, " \t\n")) }

// JoinLines trims each line of text, and joins them with a separator.
func JoinLines(text, separator string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return strings.Join(lines, separator)
}
