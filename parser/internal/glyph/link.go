// Package glyph reads the brackets and arrows that flowcharts and block diagrams
// are written with.
package glyph

import "github.com/undine/undine/parser/figure"

// Link is a whole arrow such as -->, or the half such as -- that opens a label.
type Link struct {
	figure.Arrow
	Size int
	// Opens is set for a half.
	Opens bool
}

func tipOf(c, point byte) figure.Tip {
	switch c {
	case point:
		return figure.Point
	case 'o':
		return figure.Dot
	case 'x':
		return figure.Cross
	}
	return figure.NoTip
}

func byteAt(text string, i int) byte {
	if i < len(text) {
		return text[i]
	}
	return 0
}

// run returns how many times c repeats from text[i].
func run(text string, i int, c byte) int {
	n := 0
	for byteAt(text, i+n) == c {
		n++
	}
	return n
}

// LinkAt returns the link that text starts with. Its Size is zero if there is none.
func LinkAt(text string) Link {
	g := Link{Arrow: figure.Arrow{Tail: tipOf(byteAt(text, 0), '<')}}
	at := 0
	if g.Tail != figure.NoTip {
		at++
	}
	switch c := byteAt(text, at); {
	case c == '~' && at == 0:
		if n := run(text, 0, '~'); n >= 3 {
			return Link{Arrow: figure.Arrow{Stroke: figure.Invisible, Length: ranks(n - 2)}, Size: n}
		}
	case c == '.' || c == '-' && byteAt(text, at+1) == '.':
		return g.dotted(text, at)
	case c == '-' || c == '=':
		return g.ruled(text, at)
	}
	return Link{}
}

func ranks(n int) uint8 { return uint8(min(n, 10)) }

// ruled reads the rest of a link of dashes or equals signs.
func (g Link) ruled(text string, at int) Link {
	n := run(text, at, text[at])
	if text[at] == '=' {
		g.Stroke = figure.Thick
	}
	g.Head, g.Size = tipOf(byteAt(text, at+n), '>'), at+n
	switch {
	case n < 2:
		return Link{}
	case g.Head != figure.NoTip:
		g.Size, g.Length = g.Size+1, ranks(n-1)
	default:
		g.Opens, g.Length = n == 2, ranks(n-2)
	}
	return g
}

// dotted reads the rest of a link such as -.-> or .-> or the opening -.
func (g Link) dotted(text string, at int) Link {
	dashed := text[at] == '-'
	if dashed {
		at++
	}
	dots := run(text, at, '.')
	g.Stroke, g.Length = figure.Dotted, ranks(dots)
	switch {
	case byteAt(text, at+dots) == '-':
		g.Head, g.Size = tipOf(byteAt(text, at+dots+1), '>'), at+dots+1
		if g.Head != figure.NoTip {
			g.Size++
		}
	case dashed:
		g.Opens, g.Size = true, at+1
	}
	return g
}
