package text

import (
	"iter"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"
)

// The widths in cells beyond which text wraps.
const (
	edgeText = 20
	nodeText = 26
	noteText = 42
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

// set wraps plain text. Lines that the author broke may be a little longer.
func (g *grid) set(text string, width int) (w words) {
	if text == "" {
		return w
	}
	text = strings.ReplaceAll(strings.ReplaceAll(strings.Map(harmless, text), "«", g.quotes[0]), "»", g.quotes[1])
	if strings.Contains(text, "\n") {
		width += width / 4
	}
	for paragraph := range strings.SplitSeq(text, "\n") {
		w.wrap(paragraph, width)
	}
	return w
}

// piece is text that stays on one line.
type piece struct {
	textLine
	spaced bool // a blank comes before it
}

// pieces cuts a paragraph at blanks and beside wide characters, and elsewhere
// only in a word far wider than any line.
func pieces(paragraph string) (all []piece) {
	const widestWord = 80
	wasWide, spaced := false, true
	for cluster, cells := range glyphs(paragraph) {
		if cluster == " " {
			spaced = true
			continue
		}
		first, _ := utf8.DecodeRuneInString(cluster)
		closes := unicode.In(first, unicode.Po, unicode.Pe, unicode.Pf)
		if spaced || (wasWide || cells > 1) && !closes || all[len(all)-1].width >= widestWord {
			all = append(all, piece{spaced: spaced})
		}
		last := &all[len(all)-1]
		last.text, last.width = last.text+cluster, last.width+cells
		wasWide, spaced = cells > 1 && !unicode.Is(unicode.Ps, first), false
	}
	return all
}

// fill packs pieces into lines of at most a width, and returns at least one line.
func fill(all []piece, width int) []textLine {
	lines := make([]textLine, 1)
	for _, p := range all {
		last, blank := &lines[len(lines)-1], ""
		if p.spaced && last.width > 0 {
			blank = " "
		}
		if wanted := last.width + len(blank) + p.width; wanted <= width || last.width == 0 {
			*last = textLine{last.text + blank + p.text, wanted}
		} else {
			lines = append(lines, p.textLine)
		}
	}
	return lines
}

// wrap adds a paragraph in the fewest lines, and makes them as even as it can.
func (w *words) wrap(paragraph string, width int) {
	all := pieces(paragraph)
	lines := fill(all, width)
	if count := len(lines); count > 1 {
		lines = fill(all, sort.Search(width, func(narrower int) bool { return len(fill(all, narrower)) <= count }))
	}
	for _, l := range lines {
		w.lines, w.width = append(w.lines, l), max(w.width, l.width)
	}
}

// hang indents every line but the first.
func (w *words) hang() {
	const indent = "  "
	for i := 1; i < len(w.lines); i++ {
		l := &w.lines[i]
		*l = textLine{indent + l.text, len(indent) + l.width}
		w.width = max(w.width, l.width)
	}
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
