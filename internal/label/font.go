package label

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/undine/undine/layout/scene"
)

//go:generate go run ./gen

// Font is a size in pixels and a set of traits.
type Font struct {
	Size float64
	Face scene.Face
	// Family is the kind of font that the scene names. It changes only the measuring.
	Family Family
}

// Scaled returns f at a multiple of its size, to the nearest half pixel.
func (f Font) Scaled(scale float64) Font {
	f.Size = float64(int(float64(f.Size*scale)*2+0.5)) / 2
	return f
}

// With returns f with more traits.
func (f Font) With(face scene.Face) Font {
	f.Face |= face
	return f
}

// Family is a kind of font, by how wide its letters are.
type Family uint8

// The families.
const (
	Sans  Family = iota // no wider than Arial, as most fonts are
	Broad               // such as Verdana
	Monospace
)

// FamilyOf returns the kind of font that a CSS font list asks for.
func FamilyOf(list string) Family {
	list = strings.ToLower(list)
	first, _, _ := strings.Cut(list, ",")
	hasAny := func(text string, names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(text, name) })
	}
	switch {
	case hasAny(list, "monospace"), hasAny(first, "mono", "courier", "consol", "menlo", "monaco", " code"):
		return Monospace
	case hasAny(first, "verdana", "dejavu", "montserrat", "poppins", "lucida", "inter", "open sans", "noto sans", "comic", "century"):
		return Broad
	}
	return Sans
}

// Width returns the width of one line of plain text.
func (f Font) Width(text string) float64 {
	table := &advances[f.Face&scene.Bold]
	units := 0
	for i := 0; i < len(text); {
		r, n := rune(text[i]), 1
		if r >= utf8.RuneSelf || i+1 < len(text) && text[i+1] >= utf8.RuneSelf {
			r, n = cluster(text[i:])
		}
		i += n
		width := 0
		if r < lowEnd {
			width = int(table[r])
		} else if r >= highStart && r < highEnd {
			width = int(table[r-highStart+lowEnd])
		}
		switch {
		case width == 0:
			units += estimate(r, f.Face)
		case f.Face&scene.Mono != 0 || f.Family == Monospace:
			units += monoAdvance
		case f.Family == Broad:
			units += width + width/7
		default:
			units += width
		}
	}
	size := f.Size
	if f.Face&(scene.Sub|scene.Sup|scene.Small) != 0 {
		size *= scene.SmallScale
	}
	return float64(float64(units)*size) / em
}

const (
	joiner        = '\u200d'
	emojiSelector = '\ufe0f'
	anyEmoji      = '😀'
)

// cluster returns the length of the character that text starts with, marks and
// joined emoji included, and a rune that is as wide as all of it.
func cluster(text string) (first rune, n int) {
	first, n = utf8.DecodeRuneInString(text)
	for start := n; n < len(text) && text[n] >= utf8.RuneSelf; {
		r, size := utf8.DecodeRuneInString(text[n:])
		switch {
		case isWide(r):
			return first, n
		case r == emojiSelector, r == '\u20e3', r >= 0x1f3fb && r <= 0x1f3ff && isEmoji(first):
			first = anyEmoji
		case r == joiner && isEmoji(first):
			if next, more := utf8.DecodeRuneInString(text[n+size:]); next >= 0x2190 && next != utf8.RuneError {
				size += more
			}
		case isFlagLetter(r) && isFlagLetter(first) && n == start:
		case !isInvisible(r) || r == zeroWidthSpace:
			return first, n
		}
		n += size
	}
	return first, n
}

func isFlagLetter(r rune) bool { return r >= 0x1f1e6 && r <= 0x1f1ff }

// isEmoji reports whether r may come from a colour emoji font.
func isEmoji(r rune) bool {
	return r >= 0x1f000 && r < 0x1fb00 || r >= 0x2600 && r < 0x27c0 || r >= 0x23e9 && r <= 0x23fa ||
		r == 0x231a || r == 0x231b || r == 0x25fd || r == 0x25fe || r == 0x2b1b || r == 0x2b1c || r == 0x2b50 || r == 0x2b55
}

// isWide reports whether r is a full-width character of Chinese, Japanese or Korean.
func isWide(r rune) bool {
	return r >= 0x2e80 && r < 0xa4d0 && r != 0x3099 && r != 0x309a || r >= 0xac00 && r < 0xd7b0 ||
		r >= 0xf900 && r < 0xfb00 || r >= 0xfe30 && r < 0xfe70 || r > 0xff00 && r <= 0xff60 ||
		r >= 0xffe0 && r <= 0xffe6 || r >= 0x20000 && r < 0x40000
}

// isInvisible reports whether r takes no room of its own.
func isInvisible(r rune) bool {
	return r >= 0x1160 && r < 0x1200 || // the vowels and endings of decomposed Hangul
		unicode.Is(unicode.Mn, r) || unicode.Is(unicode.Me, r) || unicode.Is(unicode.Cf, r) || unicode.IsControl(r)
}

// estimate returns a width for a character that Liberation lacks. The viewer's
// font is unknown, so it errs on the wide side of the common ones.
func estimate(r rune, face scene.Face) int {
	var percent int
	switch {
	case isWide(r):
		return em
	case isEmoji(r):
		return em * 5 / 4
	case r == '\t':
		return int(advances[0][' '])
	case isInvisible(r):
		return 0
	case r >= 0xff61 && r < 0xffe0: // half-width forms
		percent = 55
	case r >= 0x600 && r < 0x900, r >= 0xfb50 && r < 0xff00: // Arabic and its neighbours
		percent = 56
	case r >= 0x900 && r < 0xe00 && unicode.Is(unicode.Mc, r): // Indic vowel signs
		percent = 36
	case r >= 0x900 && r < 0xb80: // the scripts of northern India
		percent = 66
	case r >= 0xb80 && r < 0xe00: // and of the south
		percent = 92
	case r >= 0xe00 && r < 0xf00: // Thai and Lao
		percent = 64
	case r < 0x600, r >= 0x10a0 && r < 0x1100, r >= 0x1d00 && r < 0x2100: // other alphabets, punctuation
		percent = 68
	case r >= 0x27f5 && r < 0x2800: // long arrows
		percent = 150
	case r >= 0x2200 && r < 0x2300, r >= 0x1d400 && r < 0x1d800: // mathematics
		percent = 86
	default:
		percent = 100
	}
	if face&scene.Bold != 0 {
		percent += percent / 10
	}
	return em * percent / 100
}
