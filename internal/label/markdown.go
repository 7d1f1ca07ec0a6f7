package label

import (
	"strings"

	"github.com/undine/undine/layout/scene"
)

// markdownState holds a label's Markdown marks, paired up before it is read.
//
// It is stricter than CommonMark about a single asterisk, so that 2*3*4 and
// api.*, and not only snake_case, stay as typed.
type markdownState struct {
	marks []mark
	// openers holds, for each of * _ ~, the marks that may still open a span.
	openers [3][]int
	// next is the first mark that the reader has not passed.
	next   int
	depth  [len(markFaces)]int
	face   scene.Face
	inCode bool
}

// mark is a run of punctuation that may be markup.
type mark struct {
	at, length int
	// unused is how many of its bytes found no partner, and so are text.
	unused int
	// closes and opens count the spans of each of markFaces.
	closes, opens [len(markFaces)]int
}

var markFaces = [...]scene.Face{italic: scene.Italic, bold: scene.Bold, struck: scene.Strike, code: scene.Mono}

const (
	italic = iota
	bold
	struck
	code
)

func (m *markdownState) reset() {
	m.marks, m.next, m.depth, m.face, m.inCode = m.marks[:0], 0, [len(markFaces)]int{}, 0, false
}

// scan finds the marks of source and pairs them.
func (m *markdownState) scan(source string) {
	for i := range m.openers {
		m.openers[i] = m.openers[i][:0]
	}
	bracket := -1
	for i := 0; i < len(source); {
		rest, n := source[i:], 1
		switch rest[0] {
		case '\\':
			if isEscape(rest) {
				n = 2
			}
		case '<':
			_, n = parseTag(rest)
		case '$':
			_, n = cutMaths(rest)
		case '`':
			n = m.codeSpan(source, i)
		case '*', '_', '~':
			n = m.emphasis(source, i)
		case '[':
			bracket = len(m.marks)
			m.marks = append(m.marks, mark{at: i, length: 1, unused: 1})
		case ']':
			if n = linkTarget(rest); n > 0 && bracket >= 0 {
				m.marks[bracket].unused = 0
				m.marks = append(m.marks, mark{at: i, length: n})
			}
			bracket = -1
		}
		i += max(n, 1)
	}
}

func isEscape(text string) bool {
	return len(text) > 1 && text[0] == '\\' && strings.IndexByte("*_~`[]", text[1]) >= 0
}

// linkTarget returns the length of the "](url)" that text starts with, or 0.
// Only what looks like an address counts, so that a[i](x) is text.
func linkTarget(text string) int {
	if !strings.HasPrefix(text, "](") {
		return 0
	}
	end := strings.IndexAny(text[1:], ")] \n") + 1
	if text[end] != ')' || !strings.ContainsAny(text[:end], "/#:.") {
		return 0
	}
	return end + 1
}

func runLength(text string) int { return len(text) - len(strings.TrimLeft(text, text[:1])) }

// codeSpan marks the code that starts at source[i], and returns its length.
func (m *markdownState) codeSpan(source string, i int) int {
	n := runLength(source[i:])
	content := strings.IndexByte(source[i+n:], '`')
	if content < 0 {
		return n
	}
	closing := i + n + content
	first, last := mark{at: i, length: n}, mark{at: closing, length: runLength(source[closing:])}
	first.opens[code], last.closes[code] = 1, 1
	m.marks = append(m.marks, first, last)
	return closing + last.length - i
}

// emphasis marks the run of * _ or ~ at source[i], and returns its length.
func (m *markdownState) emphasis(source string, i int) int {
	c, n := source[i], runLength(source[i:])
	if c == '~' && n != 2 {
		return n
	}
	opens, closes := flanks(source, i, n)
	this := mark{at: i, length: n, unused: n}
	stack := &m.openers[strings.IndexByte("*_~", c)]
	for closes && this.unused > 0 && len(*stack) > 0 {
		opener := &m.marks[(*stack)[len(*stack)-1]]
		if opens && opener.unused+this.unused == 3 { // as in *a**b**c*, this run starts an inner span
			break
		}
		used, face := 1, italic
		if c == '~' {
			used, face = 2, struck
		} else if opener.unused > 1 && this.unused > 1 {
			used, face = 2, bold
		}
		opener.opens[face]++
		this.closes[face]++
		this.unused -= used
		if opener.unused -= used; opener.unused == 0 {
			*stack = (*stack)[:len(*stack)-1]
		}
	}
	if opens && this.unused > 0 {
		*stack = append(*stack, len(m.marks))
	}
	m.marks = append(m.marks, this)
	return n
}

// flanks reports whether the run of n bytes at source[i] can open and close a span.
func flanks(source string, i, n int) (opens, closes bool) {
	before, after := byte(' '), byte(' ')
	if i > 0 && !strings.HasSuffix(source[:i], `\n`) {
		before = source[i-1]
	}
	if i+n < len(source) {
		after = source[i+n]
	}
	opens, closes = after > ' ', before > ' '
	inWord := func(c byte) bool { return isAlphanumeric(c) || c >= 0x80 && source[i] == '_' }
	if source[i] == '_' || n == 1 {
		opens = opens && !inWord(before) && (before != '.' && before != '/')
		closes = closes && !inWord(after)
	}
	return opens, closes
}

// markdownAt acts on the Markdown at source[i] and returns its length, or 0 if there is none.
func (r *reader) markdownAt(i int) int {
	if !r.options.Markdown {
		return 0
	}
	m, rest := &r.markdown, r.source[i:]
	for m.next < len(m.marks) && m.marks[m.next].at < i {
		m.next++
	}
	switch startsLine := r.breaks > 0 || len(r.out) == 0; {
	case !m.inCode && startsLine && (strings.HasPrefix(rest, "- ") || strings.HasPrefix(rest, "* ")):
		r.write(bullet)
		return 1
	case m.next < len(m.marks) && m.marks[m.next].at == i:
		mark := &m.marks[m.next]
		m.nest(mark.closes, -1)
		if mark.unused > 0 {
			r.write(rest[:mark.unused])
		}
		m.nest(mark.opens, 1)
		return mark.length
	case !m.inCode && isEscape(rest):
		r.write(rest[1:2])
		return 2
	}
	return 0
}

// nest enters or leaves spans, by the sign of direction.
func (m *markdownState) nest(spans [len(markFaces)]int, direction int) {
	m.face = 0
	for i, face := range markFaces {
		if m.depth[i] += spans[i] * direction; m.depth[i] > 0 {
			m.face |= face
		}
	}
	m.inCode = m.depth[code] > 0
}
