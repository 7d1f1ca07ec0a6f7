package er

import (
	"strings"
	"unicode"

	"github.com/undine/undine/parser/internal/syntax"
)

// lexAttribute scans an attribute, whose parts may be on several lines, or the block's end.
func (b *builder) lexAttribute() {
	if b.LexSymbol("}") {
		return
	}
	if !b.lexAttributeWord() {
		b.lexFaultyAttribute()
		return
	}
	end := b.Pos
	if b.SkipLines(); !b.lexAttributeWord() {
		b.Pos = end
		b.lexFaultyAttribute()
		return
	}
	b.SkipSpace()
	b.lexKeys()
	b.SkipSpace()
	b.LexString(syntax.Multiline)
}

// lexFaultyAttribute gives up on the line, but not on a } that ends it.
func (b *builder) lexFaultyAttribute() {
	if b.SkipSpace(); b.Peek() != '\n' && b.Peek() != '}' {
		b.LexBad()
		b.Pos += len(strings.TrimSuffix(strings.TrimRight(b.Text[b.Pos:b.LineEnd()], " \t"), " }"))
	}
}

func (b *builder) lexAttributeWord() bool {
	start, n := b.Pos, attributeWordLen(b.Rest())
	if n > 0 {
		if b.Pos += n; len(b.Tokens()) == 0 {
			b.Skip("?")
		}
		b.Emit(syntax.Word, start)
	}
	return n > 0
}

// attributeWordLen returns the length of the type or name that starts text, or 0.
func attributeWordLen(text string) int {
	const longestGeneric = 1000
	if text == "" || isKey(text) {
		return 0
	}
	if text[0] == '`' {
		if n := strings.IndexAny(text[1:], "`\n"); n > 0 && text[n+1] == '`' {
			return n + len("``")
		}
		return 0
	}
	n := len(text) - len(strings.TrimLeftFunc(text, isAttributeRune))
	if line, _, _ := strings.Cut(text[n:min(len(text), n+longestGeneric)], "\n"); strings.HasPrefix(line, "~") {
		line, _, _ = strings.Cut(line, `"`)
		if last := strings.LastIndexByte(line, '~'); last > 0 {
			return n + len(line) - len(strings.TrimLeftFunc(line[last:], func(c rune) bool { return c > ' ' }))
		}
	}
	if c := text[0]; c < 0x80 && c != '*' && (!syntax.IsWordByte(c) || syntax.IsDigit(c)) {
		return 0
	}
	return n
}

func isAttributeRune(c rune) bool {
	return c >= 0xC0 && !unicode.IsSpace(c) || c < 0x80 && (syntax.IsWordByte(byte(c)) || strings.IndexByte("-[]().,*", byte(c)) >= 0)
}

func isKey(text string) bool { return syntax.WordAt(text, "PK", "FK", "UK") != "" }

// lexKeys scans a list of keys as Data.
func (b *builder) lexKeys() {
	b.LexList(syntax.Data, func() bool { return isKey(b.Rest()) && b.Skip(b.Rest()[:len("PK")]) })
}
