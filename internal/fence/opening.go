package fence

import "strings"

// opening tells, from the start of a line, that it cannot open a Mermaid fence.
// It looks at each byte once, however the line arrives.
type opening struct {
	scanned  int
	start    int // of the backticks or tildes
	marks    int // how many of them
	letters  int // of the language that match
	ruledOut bool
}

// named reports whether the line has come as far as the language.
func (o *opening) named() bool { return o.letters >= len("mermaid") }

// scan returns how much of the line so far is sure not to be part of a fence.
func (o *opening) scan(line []byte) int {
	for ; o.scanned < len(line) && !o.ruledOut && !o.named(); o.scanned++ {
		o.ruledOut = !o.take(line, line[o.scanned])
	}
	if o.ruledOut || o.marks == 0 {
		return len(line)
	}
	return o.start
}

func (o *opening) take(line []byte, c byte) bool {
	switch {
	case o.marks == 0 && (c == '`' || c == '~'):
		o.start, o.marks = o.scanned, 1
	case o.marks == 0:
		return strings.IndexByte(" \t\r>-+*.)0123456789"+byteOrderMark, c) >= 0
	case c == line[o.start] && o.scanned == o.start+o.marks:
		o.marks++
	case o.marks < len("```"):
		return false
	case c|0x20 == "mermaid"[o.letters]:
		o.letters++
	default:
		return o.letters == 0 && strings.IndexByte(" \t\r\v\f", c) >= 0
	}
	return true
}
