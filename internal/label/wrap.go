package label

import (
	"slices"
	"strings"
	"unicode"
)

// word is a stretch of text that stays on one line, and the space before it.
type word struct {
	start, end int
	width, gap float64
}

// overhang is how many times as wide as the limit a word may be and stay whole.
const overhang = 1.5

// breakRules say where a line may break between two characters. Each applies
// only within the words that those before it left too wide.
var breakRules = [...]func(before, after rune) bool{betweenWords, betweenNameParts, betweenLetters}

// wrap sets a paragraph in as few lines as fit, of lengths as even as can be.
func (l *liner) wrap(start, end int, maxWidth float64, tight bool) {
	longest := maxWidth * overhang
	if tight {
		longest = maxWidth
	}
	l.words = l.words[:0]
	l.split(start, end, 0, longest, maxWidth)
	l.attachSymbol(longest)

	widest := 0.0
	for _, w := range l.words {
		widest = max(widest, w.width)
	}
	low, high := widest, max(widest, maxWidth)
	lines := countLines(l.words, high)
	for range 8 {
		if middle := (low + high) / 2; countLines(l.words, middle) > lines {
			low = middle
		} else {
			high = middle
		}
	}
	for words := l.words; len(words) > 0; {
		n := fitting(words, high)
		l.line(words[0].start, words[n-1].end)
		words = words[n:]
	}
}

// attachSymbol makes one word of a leading emoji or icon and the word after it,
// unless that would be wider than longest.
func (l *liner) attachSymbol(longest float64) {
	if len(l.words) < 2 {
		return
	}
	symbol, next := l.words[0], l.words[1]
	first, length := cluster(l.text[symbol.start:symbol.end])
	isIcon := l.spans[l.spanAt(symbol.start)].inset != nil && symbol.width <= 2*l.size
	width := symbol.width + next.gap + next.width
	if (isEmoji(first) || isIcon) && symbol.start+length == symbol.end && width <= longest {
		l.words[1] = word{start: symbol.start, end: next.end, width: width}
		l.words = slices.Delete(l.words, 0, 1)
	}
}

// fitting returns how many of the words go on the first line: at least one.
func fitting(words []word, limit float64) int {
	width := words[0].width
	for i, w := range words[1:] {
		if width += w.gap + w.width; width > limit {
			return i + 1
		}
	}
	return len(words)
}

func countLines(words []word, limit float64) (lines int) {
	for ; len(words) > 0; lines++ {
		words = words[fitting(words, limit):]
	}
	return lines
}

// split cuts text[start:end] into words by a rule, and cuts those that are
// wider than longest by the next rule, into pieces no wider than maxWidth.
func (l *liner) split(start, end, rule int, longest, maxWidth float64) {
	for start < end {
		stop := start + wordLength(l.text[start:end], breakRules[rule])
		w := word{start: start, end: stop, width: l.width(start, stop)}
		if w.width > longest && rule+1 < len(breakRules) {
			l.words = slices.Grow(l.words, stop-start) // at once, as each letter may become a word
			l.split(start, stop, rule+1, maxWidth, maxWidth)
		} else {
			if start > 0 && l.text[start-1] == ' ' {
				w.gap = l.width(start-1, start)
			}
			l.words = append(l.words, w)
		}
		if start = stop; start < end && l.text[start] == ' ' {
			start++
		}
	}
}

// wordLength returns the offset of the first space or other break in text.
func wordLength(text string, breaks func(before, after rune) bool) int {
	before, i := cluster(text)
	for i < len(text) && text[i] != ' ' {
		after, n := cluster(text[i:])
		if breaks(before, after) {
			break
		}
		before, i = after, i+n
	}
	return i
}

const zeroWidthSpace = '\u200b'

// Punctuation and small kana that may not start a line, and brackets that may not end one.
const (
	neverFirst = ",.:;!?%)]}'\"’”»…‥、。，．：；！？％）］｝」』】〕〉》〗〙〟・ー々ゝゞヽヾ〜～" +
		"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ\u00a0"
	neverLast = "([{'\"‘“«$#@¥￥（［｛「『【〔〈《〖〘〝\u00a0"
)

// betweenWords finds the breaks that need no space: those of Chinese and
// Japanese. Korean is written with spaces, and wraps at them.
func betweenWords(before, after rune) bool {
	if before == zeroWidthSpace {
		return true
	}
	return (isUnspaced(before) || isUnspaced(after)) &&
		!strings.ContainsRune(neverFirst, after) && !strings.ContainsRune(neverLast, before)
}

func isUnspaced(r rune) bool { return r >= 0x2e80 && isWide(r) && (r < 0xac00 || r >= 0xd7b0) }

// betweenNameParts finds the joints of paths, addresses and identifiers.
func betweenNameParts(before, after rune) bool {
	const joints = `/\_-.,:;=&?|(<[`
	if strings.ContainsRune(joints, before) {
		return !strings.ContainsRune(joints+")>]", after)
	}
	return unicode.IsLower(before) && unicode.IsUpper(after)
}

func betweenLetters(_, after rune) bool { return !unicode.Is(unicode.Mc, after) }
