package typeset

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"

	"github.com/undine/undine/layout/scene"
)

// fontFor returns the font for one character with its marks, or nil if no font
// has it. Emoji look in colour fonts first, and all else looks there last.
func (s *Setter) fontFor(cluster []rune, face scene.Face) *Font {
	builtin, emoji := Builtin(face), isEmoji(cluster)
	if !emoji && covers(builtin, cluster) {
		return builtin
	}
	found, known := s.fallbacks[string(cluster)]
	if !known {
		found = s.search(func(f *Font) bool { return covers(f, cluster) && f.hasColors == emoji })
		if found == nil && !builtin.has(cluster[0]) {
			found = s.search(func(f *Font) bool { return f.has(cluster[0]) })
		}
		s.fallbacks[string(cluster)] = found
	}
	if found == nil && builtin.has(cluster[0]) {
		return builtin
	}
	return found
}

func (s *Setter) search(suits func(*Font) bool) *Font {
	usable := func(f *Font) bool { return suits(f) && f.load() != nil }
	if i := slices.IndexFunc(s.given, usable); i >= 0 {
		return s.given[i]
	}
	if s.useSystem {
		if i := slices.IndexFunc(systemFonts(), usable); i >= 0 {
			return systemFonts()[i]
		}
	}
	return nil
}

func covers(f *Font, cluster []rune) bool { return firstLacking(f, cluster) == 0 }

// firstLacking returns the first rune that needs a glyph and has none, or zero.
// The shaper makes spaces of any width from the ordinary one.
func firstLacking(f *Font, cluster []rune) rune {
	for _, r := range cluster {
		if !f.has(r) && !harfbuzz.IsDefaultIgnorable(r) && !unicode.Is(unicode.Zs, r) {
			return r
		}
	}
	return 0
}

// isEmoji reports whether a character is shown as a picture rather than as text.
func isEmoji(cluster []rune) bool {
	const asText, asEmoji, keycap = '\ufe0e', '\ufe0f', '\u20e3'
	switch r := cluster[0]; {
	case slices.Contains(cluster, asText):
		return false
	case slices.Contains(cluster, asEmoji) || slices.Contains(cluster, keycap):
		return true
	case r >= 0x231a && r <= 0x2b55:
		return slices.Contains([]rune(oldEmoji), r)
	default:
		return r >= 0x1f000 && r < 0x1fb00
	}
}

// oldEmoji holds the characters of the first plane whose Emoji_Presentation is Yes.
const oldEmoji = "⌚⌛⏩⏪⏫⏬⏰⏳◽◾☔☕♈♉♊♋♌♍♎♏♐♑♒♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓❔❕❗➕➖➗➰➿⬛⬜⭐⭕"

// hanLanguage says whose forms of Han characters a drawing needs, from the
// scripts that appear beside them.
func hanLanguage(items []scene.Item) language.Language {
	for _, item := range items {
		text, ok := item.(*scene.Text)
		if !ok {
			continue
		}
		for _, r := range text.String() {
			switch {
			case r < 0x3040:
			case unicode.In(r, unicode.Hiragana, unicode.Katakana):
				return "ja"
			case unicode.Is(unicode.Hangul, r):
				return "ko"
			}
		}
	}
	return "zh-hans"
}
