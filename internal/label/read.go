package label

import (
	"html"
	"strings"
)

// reader turns a label's markup into plain text and spans. As in HTML, blanks
// collapse to one space; no line starts or ends with one.
type reader struct {
	out   []byte
	spans []span

	source  string
	options Options
	// setter is nil when only plain text is wanted.
	setter *Setter
	style  style
	// What comes before the next text, if any does.
	breaks     int
	space      bool
	spaceStyle style
	// missingIcon stands in for a label that holds nothing else.
	missingIcon string

	tags     tagState
	markdown markdownState
}

// special marks the bytes that may be more than text.
var special = [256]bool{
	' ': true, '<': true, '&': true, '#': true, '\\': true, '$': true, 'f': true, 0x7f: true,
	'*': true, '_': true, '~': true, '`': true, '[': true, ']': true, '-': true,
}

func isOrdinary(c byte) bool { return c > ' ' && !special[c] }

func (r *reader) read(source string, o Options, s *Setter) {
	r.out, r.spans = r.out[:0], r.spans[:0]
	r.source, r.options, r.setter, r.style = source, o, s, style{face: o.Face}
	r.breaks, r.space, r.missingIcon = 0, false, ""
	r.tags = tagState{open: r.tags.open[:0]}
	r.markdown.reset()
	if o.Markdown && !o.Literal {
		r.markdown.scan(source)
	}
	for i := 0; i < len(source); {
		if !isOrdinary(source[i]) {
			if n := r.markup(i); n > 0 {
				i += n
				continue
			}
		}
		start := i
		for i++; i < len(source); i++ {
			if c := source[i]; !isOrdinary(c) && (c != ' ' || i+1 == len(source) || !isOrdinary(source[i+1])) {
				break
			}
		}
		r.write(source[start:i])
	}
	if len(r.out) == 0 && r.missingIcon != "" {
		r.write(r.missingIcon)
	}
}

// text returns what was read. Most labels hold no markup, and need no copy.
func (r *reader) text() string {
	if string(r.out) == r.source {
		return r.source
	}
	return string(r.out)
}

// markup acts on the markup at source[i] and returns its length, or 0 if there is none.
func (r *reader) markup(i int) int {
	rest := r.source[i:]
	switch c := rest[0]; {
	case c == '\r' && strings.HasPrefix(rest, "\r\n"):
		return 1
	case c <= ' ' || c == 0x7f:
		r.control(c)
		return 1
	case c == '&' || c == '#':
		return r.entity(rest)
	case r.options.Literal:
		return 0
	case strings.HasPrefix(rest, `\n`):
		r.breaks++
		return 2
	}
	if n := r.markdownAt(i); n > 0 || r.markdown.inCode {
		return n
	}
	switch rest[0] {
	case '<':
		return r.tag(rest)
	case '$':
		return r.maths(rest)
	case 'f':
		if i == 0 || !isAlphanumeric(r.source[i-1]) || strings.HasSuffix(r.source[:i], `\n`) {
			return r.iconToken(rest)
		}
	}
	return 0
}

// control acts on a blank or a control character.
func (r *reader) control(c byte) {
	switch c {
	case '\n', '\r':
		r.breaks++
	case ' ', '\t', '\v', '\f':
		if !r.space {
			r.space, r.spaceStyle = true, r.currentStyle()
		}
	}
}

// entity decodes HTML's &amp; and &#38;, and Mermaid's #amp; and #38;.
func (r *reader) entity(text string) int {
	const longestName = 32
	start := 1
	if strings.HasPrefix(text, "&#") {
		start = 2
	}
	end := start
	for end < len(text) && end < longestName+start && isAlphanumeric(text[end]) {
		end++
	}
	if end == start || end == len(text) || text[end] != ';' {
		return 0
	}
	entity := text[:end+1]
	if text[0] == '#' {
		if entity = "&" + entity; text[1] > '9' {
			entity = "&" + text[1:end+1]
		}
	}
	decoded := html.UnescapeString(entity)
	switch {
	case len(decoded) > 1 && strings.HasSuffix(decoded, ";"): // unknown, or known only in part
		return 0
	case decoded[0] <= ' ' || decoded[0] == 0x7f:
		r.control(decoded[0])
	default:
		r.write(decoded)
	}
	return end + 1
}

func (r *reader) currentStyle() style {
	return style{r.style.face | r.markdown.face, r.style.color}
}

// write adds text that neither starts nor ends with a space.
func (r *reader) write(text string) {
	r.flush()
	r.extend(text, r.currentStyle())
}

// flush adds the line breaks or the space that were waiting for more text.
func (r *reader) flush() {
	switch {
	case len(r.out) == 0:
	case r.breaks > 0:
		for range r.breaks {
			r.extend("\n", r.currentStyle())
		}
	case r.space:
		r.extend(" ", r.spaceStyle)
	}
	r.breaks, r.space = 0, false
}

func (r *reader) extend(text string, s style) {
	r.out = append(r.out, text...)
	if n := len(r.spans); n > 0 && r.spans[n-1].style == s && r.spans[n-1].inset == nil {
		r.spans[n-1].end = len(r.out)
	} else {
		r.spans = append(r.spans, span{end: len(r.out), style: s})
	}
}

// writeWords adds text that may hold blanks, but no markup.
func (r *reader) writeWords(text string) {
	for i, word := range strings.FieldsFunc(text, func(c rune) bool { return c <= ' ' || c == 0x7f }) {
		if i > 0 {
			r.control(' ')
		}
		r.write(word)
	}
}

// startLine makes sure that the next text starts a line.
func (r *reader) startLine() { r.breaks = max(r.breaks, 1) }

func (r *reader) warn(code, message string) {
	if r.setter != nil && r.setter.Warn != nil {
		r.setter.Warn(code, message)
	}
}

func isAlphanumeric(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' }
