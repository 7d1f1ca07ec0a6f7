package ast

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Span is a range of bytes in the source as the caller gave it.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// To returns the span from the start of s to the end of last.
func (s Span) To(last Span) Span { return Span{s.Start, last.End} }

// Position is a place as an editor shows it. Both parts count from 1, and
// columns count characters.
type Position struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

// Lines is an index of where the lines of a text start.
type Lines struct {
	text   string
	starts []int32
}

// NewLines indexes text, whose lines end in LF, CRLF or CR.
func NewLines(text string) *Lines {
	starts := make([]int32, 1, strings.Count(text, "\n")+1)
	if strings.HasPrefix(text, "\ufeff") {
		starts[0] = int32(len("\ufeff"))
	}
	for _, end := range []byte{'\n', '\r'} {
		for at := 0; ; {
			i := strings.IndexByte(text[at:], end)
			if i < 0 {
				break
			}
			if at += i + 1; end == '\n' || !strings.HasPrefix(text[at:], "\n") {
				starts = append(starts, int32(at))
			}
		}
	}
	slices.Sort(starts)
	return &Lines{text, starts}
}

// Line returns the number of the line that holds offset.
func (l *Lines) Line(offset int) int {
	line, _ := slices.BinarySearch(l.starts, int32(offset)+1)
	return max(line, 1)
}

// Position returns the line and column of offset.
func (l *Lines) Position(offset int) Position {
	line := l.Line(offset)
	start := int(l.starts[line-1])
	return Position{line, 1 + utf8.RuneCountInString(l.text[start:max(start, min(offset, len(l.text)))])}
}

// Text returns the numbered line without its line ending.
func (l *Lines) Text(line int) string {
	end := len(l.text)
	if line < len(l.starts) {
		end = int(l.starts[line])
	}
	return strings.TrimRight(l.text[l.starts[line-1]:end], "\r\n")
}
