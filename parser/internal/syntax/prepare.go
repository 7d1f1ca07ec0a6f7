package syntax

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode/utf8"
	"unsafe"

	"github.com/undine/undine/parser/ast"
)

const byteOrderMark = "\ufeff"

// prepare makes Text from Source. It overwrites bytes and never moves any, so
// that every offset is also an offset in the user's file.
func (r *Reader) prepare() {
	if at := firstNonText(r.Source); at >= 0 {
		r.Errorf(ast.Span{Start: at, End: at + 1}, "not-text", "these bytes are not UTF-8 text; save the file as UTF-8")
		return
	}
	r.Text = r.Source
	if strings.HasPrefix(r.Text, byteOrderMark) || strings.Contains(r.Text, "\r") {
		r.rewrite(evenLineEndings)
	}
	if end := r.frontMatter(); end > 0 {
		r.rewrite(func(text []byte) { blank(text[:end]) })
	}
	if strings.Contains(r.Text, "%%") {
		r.rewrite(r.blankComments)
	}
	if strings.Contains(r.Text, `="`) {
		r.rewrite(softenAttributes)
	}
}

func (r *Reader) rewrite(edit func(text []byte)) {
	text := []byte(r.Text)
	edit(text)
	r.Text = unsafe.String(unsafe.SliceData(text), len(text)) //nolint:gosec // nothing else holds text
}

// firstNonText returns the offset of the first NUL or invalid byte, or -1.
func firstNonText(source string) int {
	if utf8.ValidString(source) {
		return strings.IndexByte(source, 0)
	}
	for at, c := range source {
		if c == utf8.RuneError && !strings.HasPrefix(source[at:], "\ufffd") {
			return at
		}
	}
	return -1
}

func blank(text []byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = ' '
		}
	}
}

// evenLineEndings turns CRLF into a blank and LF, and a lone CR into LF. A
// byte-order mark becomes empty lines, which unlike blanks indent nothing.
func evenLineEndings(text []byte) {
	if bytes.HasPrefix(text, []byte(byteOrderMark)) {
		copy(text, "\n\n\n")
	}
	for i, c := range text {
		switch {
		case c != '\r':
		case i+1 < len(text) && text[i+1] == '\n':
			text[i] = ' '
		default:
			text[i] = '\n'
		}
	}
}

// blankComments reads the directives, and blanks them and the comment lines.
// A comment after a statement is for the type's lexer, as the types differ.
func (r *Reader) blankComments(text []byte) {
	for at := 0; ; {
		i := bytes.Index(text[at:], []byte("%%"))
		if i < 0 {
			return
		}
		start := at + i
		at = start + len("%%")
		if end := directiveEnd(r.Text, start); end > 0 {
			r.directive(ast.Span{Start: start, End: end})
			blank(text[start:end])
			at = end
		} else if before := bytes.TrimRight(text[:start], " \t"); len(before) == 0 || before[len(before)-1] == '\n' {
			at = lineEnd(r.Text, start)
			blank(text[start:at])
		}
	}
}

// directiveEnd returns the end of the directive at start, or 0 if none is there.
// As in Mermaid, one that is never closed runs to the end of the text.
func directiveEnd(text string, start int) int {
	body, ok := strings.CutPrefix(text[start:], "%%{")
	if name := strings.TrimLeft(body, " \t\n"); !ok || name == "" || !IsWordByte(name[0]) {
		return 0
	}
	if end := strings.Index(body, "}%%"); end >= 0 {
		return start + len("%%{") + end + len("}%%")
	}
	return len(text)
}

func (r *Reader) directive(span ast.Span) {
	body, closed := strings.CutSuffix(r.Text[span.Start+len("%%{"):span.End], "}%%")
	opening := ast.Span{Start: span.Start, End: span.Start + len("%%{")}
	if !closed {
		r.Warnf(opening, "unclosed-directive", "this directive is never closed with }%%%%, so everything after it is ignored")
		return
	}
	name, argument, _ := strings.Cut(body, ":")
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "wrap":
		r.configure(layer{span.Start, ast.Config{"wrap": true}})
	case "init", "initialize":
		var config map[string]any
		if json.Unmarshal([]byte(strings.ReplaceAll(argument, "'", `"`)), &config) != nil {
			r.Warnf(opening, "bad-directive", `this directive is ignored, because it is not JSON with quoted keys, such as %%%%{init: {"theme": "dark"}}%%%%`)
		}
		r.configure(layer{span.Start, config})
	}
}

// softenAttributes gives the attributes of HTML tags single quotes, as Mermaid
// does, so that they do not end the quoted label that they stand in.
func softenAttributes(text []byte) {
	for {
		_, text, _ = bytes.Cut(text, []byte("<"))
		if len(text) == 0 {
			return
		}
		if !IsWordByte(text[0]) {
			continue
		}
		tag, rest, closed := bytes.Cut(text, []byte(">"))
		for closed {
			_, tag, _ = bytes.Cut(tag, []byte("="))
			if len(tag) == 0 {
				break
			}
			if tag[0] != '"' {
				continue
			}
			if end := bytes.IndexByte(tag[1:], '"') + 1; end > 0 {
				tag[0], tag[end] = '\'', '\''
				tag = tag[end:]
			}
		}
		text = rest
	}
}
