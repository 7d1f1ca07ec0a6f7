package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Rest returns the text that is not yet scanned.
func (r *Reader) Rest() string { return r.Text[r.Pos:] }

// Peek returns the next byte. The end of the text reads as a line end.
func (r *Reader) Peek() byte { return r.PeekAt(0) }

// PeekAt returns the byte n places on. Past the end it reads line ends.
func (r *Reader) PeekAt(n int) byte {
	if r.Pos+n < len(r.Text) {
		return r.Text[r.Pos+n]
	}
	return '\n'
}

// At reports whether prefix comes next.
func (r *Reader) At(prefix string) bool { return strings.HasPrefix(r.Rest(), prefix) }

// AtFold is At without regard to case.
func (r *Reader) AtFold(prefix string) bool {
	rest := r.Rest()
	return len(rest) >= len(prefix) && rest[0]|0x20 == prefix[0]|0x20 && strings.EqualFold(rest[:len(prefix)], prefix)
}

// Skip passes over prefix, if it comes next.
func (r *Reader) Skip(prefix string) bool {
	found := r.At(prefix)
	if found {
		r.Pos += len(prefix)
	}
	return found
}

// SkipWhile passes over the characters that match, and returns them.
func (r *Reader) SkipWhile(match func(rune) bool) string {
	start := r.Pos
	for r.Pos < len(r.Text) {
		c, size := utf8.DecodeRuneInString(r.Rest())
		if !match(c) {
			break
		}
		r.Pos += size
	}
	return r.Text[start:r.Pos]
}

// SkipSpace passes over white space within the line, and reports whether there was any.
func (r *Reader) SkipSpace() bool {
	start := r.Pos
	for {
		switch c := r.Peek(); {
		case c == ' ' || c == '\t' || c == '\v' || c == '\f':
			r.Pos++
		case c < utf8.RuneSelf || r.SkipWhile(isWideSpace) == "":
			return r.Pos > start
		}
	}
}

func isWideSpace(c rune) bool { return c >= utf8.RuneSelf && (unicode.IsSpace(c) || c == '\ufeff') }

// SkipLines passes over white space, line ends included.
func (r *Reader) SkipLines() {
	for r.SkipSpace(); r.Pos < len(r.Text) && r.Text[r.Pos] == '\n'; r.SkipSpace() {
		r.Pos++
	}
}

// LineEnd returns the offset of the end of the current line.
func (r *Reader) LineEnd() int { return lineEnd(r.Text, r.Pos) }

func lineEnd(text string, from int) int {
	if i := strings.IndexByte(text[from:], '\n'); i >= 0 {
		return from + i
	}
	return len(text)
}

// More passes over white space and any %% comment, and reports whether the line
// has more to scan.
func (r *Reader) More() bool {
	r.SkipSpace()
	if r.At("%%") {
		r.Pos = r.LineEnd()
	}
	return r.Peek() != '\n'
}

// Find returns the offset of the next of the stop bytes in this line, or else
// of the line's end. It passes over entities such as #59;, and a % among the
// stops stands for the %% of a comment.
func (r *Reader) Find(stops string) int {
	var stop [256]bool
	for i := range len(stops) {
		stop[stops[i]] = true
	}
	for at := r.Pos; at < len(r.Text); at++ {
		switch c := r.Text[at]; {
		case c == '\n':
			return at
		case c == '#' && EntityLen(r.Text[at:]) > 0:
			at += EntityLen(r.Text[at:]) - 1
		case stop[c] && (c != '%' || strings.HasPrefix(r.Text[at:], "%%")):
			return at
		}
	}
	return len(r.Text)
}

// Indent returns the white space before the current statement, and whether the
// statement is the first thing on its line.
func (r *Reader) Indent() (indent string, first bool) {
	before := strings.TrimRight(r.Text[:r.start], " ")
	before = strings.TrimRightFunc(before, func(c rune) bool { return c != '\n' && unicode.IsSpace(c) })
	return r.Text[len(before):r.start], before == "" || before[len(before)-1] == '\n'
}

// EntityLen returns the length of the entity, such as #quot; or #35;, that
// starts text, or 0. Its # and ; are not syntax in any diagram type.
func EntityLen(text string) int {
	if !strings.HasPrefix(text, "#") {
		return 0
	}
	n := 1
	for n < len(text) && IsWordByte(text[n]) {
		n++
	}
	if n == 1 || n == len(text) || text[n] != ';' {
		return 0
	}
	return n + 1
}

// WordAt returns the first spelling that starts text, in any case and not as part of a longer word.
func WordAt(text string, spellings ...string) string {
	for _, s := range spellings {
		n := len(s)
		if n <= len(text) && text[0]|0x20 == s[0]|0x20 && strings.EqualFold(text[:n], s) &&
			(n == len(text) || !IsWordByte(s[n-1]) || !IsWordByte(text[n])) {
			return s
		}
	}
	return ""
}

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsDigitRune is IsDigit for a rune.
func IsDigitRune(c rune) bool { return c >= '0' && c <= '9' }

// IsASCIIWordRune is IsWordByte for a rune.
func IsASCIIWordRune(c rune) bool { return c < utf8.RuneSelf && IsWordByte(byte(c)) }

// IsWordByte reports whether c is an ASCII letter, digit or underscore.
func IsWordByte(c byte) bool { return (c|0x20)-'a' < 26 || IsDigit(c) || c == '_' }

// IsWordRune reports whether c is a letter, mark or digit of any script, or an underscore.
func IsWordRune(c rune) bool {
	if c < utf8.RuneSelf {
		return IsWordByte(byte(c))
	}
	return unicode.IsLetter(c) || unicode.IsDigit(c) || unicode.IsMark(c)
}
