package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"
)

// The widths in cells beyond which text wraps.
const (
	edgeText = 22
	nodeText = 28
	noteText = 40
	wideText = 64
)

// words is text that is safe to print, wrapped and measured.
type words struct {
	lines []textLine
	width int
}

type textLine struct {
	text  string
	width int
}

// glyphs yields what a reader sees as one character, with its width in cells.
// One that has none, such as a lone combining mark, is given a blank to sit on.
func glyphs(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for all := displaywidth.StringGraphemes(text); all.Next(); {
			cluster, width := all.Value(), all.Width()
			if first, _ := utf8.DecodeRuneInString(cluster); width == 0 && unicode.IsMark(first) {
				cluster, width = " "+cluster, 1
			}
			if width > 0 && !yield(cluster, width) {
				return
			}
		}
	}
}

// harmless drops the characters with which text could command a terminal or
// reorder what it shows.
func harmless(c rune) rune {
	switch {
	case c == '\n':
		return c
	case unicode.IsSpace(c):
		return ' '
	case unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c):
		return -1
	}
	return c
}

// set wraps plain text. Lines that the author broke may be half as long again.
func (g *grid) set(text string, width int) (w words) {
	if text == "" {
		return w
	}
	text = strings.ReplaceAll(strings.ReplaceAll(strings.Map(harmless, text), "«", g.quotes[0]), "»", g.quotes[1])
	if strings.Contains(text, "\n") {
		width += width / 2
	}
	for paragraph := range strings.SplitSeq(text, "\n") {
		w.wrap(paragraph, width)
	}
	return w
}

// wrap adds a paragraph as lines of about equal width. It breaks at blanks and
// beside wide characters, and elsewhere only in a word far wider than a line.
func (w *words) wrap(paragraph string, most int) {
	total := displaywidth.String(paragraph)
	target := total/(total/(most+1)+1) + most/6
	var line strings.Builder
	width, wasWide, spaced := 0, false, false
	for cluster, cells := range glyphs(paragraph) {
		if cluster == " " {
			spaced = true
			continue
		}
		first, _ := utf8.DecodeRuneInString(cluster)
		breakable := spaced || (wasWide || cells > 1) && !unicode.In(first, unicode.Po, unicode.Pe, unicode.Pf)
		if breakable && total > most && width >= target-most/4 && total-width > most/4 || width >= most+wideText {
			w.add(line.String(), width)
			line.Reset()
			total, width = total-width, 0
			target = total/(total/(most+1)+1) + most/6
		}
		if spaced && width > 0 {
			line.WriteByte(' ')
			width++
		}
		line.WriteString(cluster)
		width, wasWide, spaced = width+cells, cells > 1, false
	}
	w.add(line.String(), width)
}

func (w *words) add(text string, width int) {
	w.lines, w.width = append(w.lines, textLine{text, width}), max(w.width, width)
}

// writeLeft writes lines one under another, from p on.
func (g *grid) writeLeft(p point, w words) {
	for i, l := range w.lines {
		g.write(point{p.x, p.y + i}, l.text)
	}
}

// writeBetween centres lines between two columns, from the row top on, with a
// blank at either end of each.
func (g *grid) writeBetween(left, right, top int, w words) {
	for i, l := range w.lines {
		g.write(point{(left + right - l.width - 1) / 2, top + i}, " "+l.text+" ")
	}
}
