package sequence

import (
	"strings"

	"github.com/undine/undine/parser/internal/syntax"
)

type spelling struct {
	text string
	tip  Tip
}

// An arrow is one or two hyphens, with a head after them or a tail before.
var (
	heads = [...]spelling{
		{">>", Filled}, {">", NoTip}, {"x", Cross}, {"X", Cross}, {")", Stick},
		{`|\`, FilledUpper}, {"|/", FilledLower}, {`\\`, StickUpper}, {"//", StickLower},
	}
	tails = [...]spelling{{"<<", Filled}, {"/|", FilledUpper}, {`\|`, FilledLower}, {"//", StickUpper}, {`\\`, StickLower}}
)

func cutTip(text string, spellings []spelling) (tip Tip, rest string, found bool) {
	for _, s := range spellings {
		if strings.HasPrefix(text, s.text) {
			return s.tip, text[len(s.text):], true
		}
	}
	return NoTip, text, false
}

// arrowAt returns the arrow that starts text, and its length, which is zero if none does.
func arrowAt(text string) (arrow Arrow, size int) {
	rest, found := strings.CutPrefix(text, "-")
	if !found {
		arrow.Tail, rest, _ = cutTip(text, tails[:])
		if rest, found = strings.CutPrefix(rest, "-"); !found {
			return Arrow{}, 0
		}
	}
	rest, arrow.Dotted = strings.CutPrefix(rest, "-")
	if arrow.Tail == NoTip || arrow.Tail == Filled {
		arrow.Head, rest, found = cutTip(rest, heads[:])
		if !found || arrow.Tail == Filled && arrow.Head != Filled {
			return Arrow{}, 0
		}
	}
	return arrow, len(text) - len(rest)
}

// lexArrow scans an arrow with the +, - and () round it, as one token.
func (b *builder) lexArrow() {
	start := b.Pos
	dot := b.Skip("()")
	b.SkipSpace()
	_, size := arrowAt(b.Rest())
	if size == 0 {
		b.Pos = start
		return
	}
	b.Pos += size
	end := b.Pos
	if b.SkipSpace(); !b.Skip("()") && (dot || !b.Skip("+") && !b.Skip("-")) {
		b.Pos = end
	}
	b.Emit(syntax.Arrow, start)
}

// readArrow returns what an Arrow token says. The sign is "+", "-" or empty.
func readArrow(token string) (arrow Arrow, sign string) {
	token, tailDot := strings.CutPrefix(token, "()")
	token, headDot := strings.CutSuffix(token, "()")
	token = strings.TrimSpace(token)
	arrow, size := arrowAt(token)
	arrow.TailDot, arrow.HeadDot = tailDot, headDot
	return arrow, strings.TrimSpace(token[size:])
}
