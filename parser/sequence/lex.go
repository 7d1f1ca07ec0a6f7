package sequence

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// place is where the lexer stands.
type place struct {
	// start is the offset of the current statement.
	start int
	// textEnd is where the free text of the statement before stopped, or zero.
	textEnd int
	// nextTextEnd is the same for the current statement.
	nextTextEnd int
}

// strays are the characters that Mermaid passes over before a statement.
const strays = `/\()<>`

func (b *builder) lex() {
	if b.Skip(";") {
		return
	}
	if b.Peek() == '#' && syntax.EntityLen(b.Rest()) == 0 || b.Peek() == '%' && b.PeekAt(1) != '{' {
		b.Pos = b.LineEnd()
		return
	}
	b.start, b.textEnd, b.nextTextEnd = b.Pos, b.nextTextEnd, 0
	if strings.IndexByte(strays, b.Peek()) >= 0 && b.skipStrays() {
		return
	}
	word := keywordAt(b.Rest())
	if word == "" || b.sendsMessage(word) {
		b.noteIndent("")
		if !b.LexAccessibility() {
			b.lexMessage()
		}
		return
	}
	b.noteIndent(word)
	b.emitKeyword(word)
	b.lexAfter(word)
}

// skipStrays passes over characters that mean nothing, and reports whether the line is over.
func (b *builder) skipStrays() bool {
	run := b.SkipWhile(func(c rune) bool { return strings.ContainsRune(strays, c) })
	span := ast.Span{Start: b.start, End: b.Pos}
	if !b.More() {
		return true
	}
	if strings.HasPrefix(run, "//") {
		b.Warnf(span, "bad-comment", "// does not start a comment")
	}
	return b.Peek() == ';' || b.Peek() == '#'
}

func (b *builder) emitKeyword(word string) {
	b.Pos += len(word)
	b.EmitValue(syntax.Keyword, word, b.Pos-len(word), b.Pos)
}

func (b *builder) lexAfter(keyword string) {
	switch keyword {
	case "end": // needs no line break after it
		return
	case "title":
		b.leaveBox()
		b.Skip(":")
		b.lexText()
	case "participant", "actor":
		b.lexDeclaration()
	case "activate", "deactivate", "destroy":
		b.lexDeclaredName()
	case "create":
		if b.SkipSpace(); b.LexKeywordFold("participant", "actor") {
			b.lexDeclaration()
		}
	case "autonumber":
		for b.SkipSpace(); b.LexKeywordFold("off") || b.lexCount(); {
			b.SkipSpace()
		}
	case "note":
		b.SkipSpace()
		b.LexKeywordFold("over", "right of", "left of")
		if b.lexName(); b.LexSymbol(",") {
			b.lexName()
		}
		b.lexColonText()
	case "link", "links", "properties", "details":
		b.lexName()
		b.lexColonText()
	case "over", "left of", "right of", "off", "sequenceDiagram":
	default:
		b.lexText()
	}
	b.lexLeftovers()
}

func (b *builder) lexMessage() {
	b.lexName()
	b.lexArrow()
	b.lexName()
	b.lexColonText()
	b.lexLeftovers()
}

// lexLeftovers scans whatever should not be there as one token.
func (b *builder) lexLeftovers() {
	if b.More() && b.Peek() == '#' {
		b.Pos = b.LineEnd()
	}
	if c := b.Peek(); c != '\n' && c != ';' {
		b.EmitTo(syntax.Bad, b.Find(";"))
	}
}

// lexCount scans a number without a sign and with at most two decimals.
func (b *builder) lexCount() bool {
	n := countLen(b.Rest())
	if b.Pos += n; n > 0 {
		b.Emit(syntax.Number, b.Pos-n)
	}
	return n > 0
}

func countLen(text string) int {
	const digits = "0123456789"
	if text == "" || text[0] != '.' && !syntax.IsDigit(text[0]) {
		return 0
	}
	rest := strings.TrimLeft(text, digits)
	if fraction, ok := strings.CutPrefix(rest, "."); ok {
		if after := strings.TrimLeft(fraction, digits); len(after) < len(fraction) && len(fraction)-len(after) <= 2 {
			rest = after
		}
	}
	if rest != "" && strings.IndexByte(" \t\n", rest[0]) < 0 {
		return 0
	}
	return len(text) - len(rest)
}

func (b *builder) lexColonText() {
	if b.Skip(":") {
		b.lexText()
	}
}

// lexText scans free text, which may be empty. It ends at a semicolon, or at a #
// that starts a comment.
func (b *builder) lexText() {
	start, end := b.Pos, b.Find(";#")
	if !b.EmitTo(syntax.Text, end) {
		b.EmitValue(syntax.Text, "", start, start)
	}
	if b.nextTextEnd = end; b.Peek() == '#' {
		b.warnHash()
		b.Pos = b.LineEnd()
	}
}

func (b *builder) lexDeclaration() {
	if !b.lexDeclaredName() {
		return
	}
	if b.SkipSpace(); b.At("@{") {
		body, _, closed := strings.Cut(b.Rest()[len("@{"):], "}")
		if !closed {
			opening, end := ast.Span{Start: b.Pos, End: b.Pos + len("@{")}, b.trimmedLineEnd()
			b.Errorf(opening, "unclosed-settings", "these settings are never closed with }").Suggest("close the settings", at(end), " }")
			b.unsure = true
			return
		}
		b.Pos += len("@{") + len(body) + len("}")
		b.Emit(syntax.Data, b.Pos-len("@{")-len(body)-len("}"))
		b.SkipSpace()
	}
	if b.LexKeywordFold("as") {
		b.lexText()
	}
}

// lexDeclaredName scans the name after a keyword, which may hold more kinds of
// character than one in a message.
func (b *builder) lexDeclaredName() bool {
	const stops = "<>:,;@"
	if b.SkipSpace(); b.Peek() == '#' && syntax.EntityLen(b.Rest()) == 0 {
		return false
	}
	end := b.Find(stops)
	name := b.Text[b.Pos:end]
	space, hash := strings.IndexFunc(name, unicode.IsSpace), strings.LastIndexByte(name, '#')
	switch rest := b.Text[end:]; {
	case space > 0 && startsWithWord(strings.TrimLeftFunc(name[space:], unicode.IsSpace), "as"):
		end = b.Pos + space
	case hash > 0 && rest != "" && rest[0] != '\n' && rest[0] != ';' && !strings.HasPrefix(rest, "@{"):
		end = b.Pos + hash // what stopped the name is in a comment
	}
	return b.emitName(end, false)
}

// lexName scans a participant's name in a message, note or menu.
func (b *builder) lexName() {
	if b.More() && (b.Peek() != '#' || syntax.EntityLen(b.Rest()) > 0) {
		b.emitName(b.Pos+nameLen(b.Rest()), true)
	}
}

// nameLen returns the length of the name that starts text. A name may hold
// spaces, brackets and single hyphens, wherever these cannot start an arrow.
func nameLen(text string) int {
	n, plain := 0, true
	for ; n < len(text); n++ {
		switch text[n] {
		case '+', '<', '>', ':', ',', ';', '\n':
			return n
		case '#':
			n += max(syntax.EntityLen(text[n:])-1, 0)
		case '-':
			if _, size := arrowAt(text[n:]); n == 0 || size > 0 || n+1 == len(text) || strings.IndexByte("+-<>:,;\n/\\", text[n+1]) >= 0 {
				return n
			}
			plain = false
		case '/', '\\', '(', ')':
			// Only the first of these can start an arrow.
			if _, size := arrowAt(text[n:]); plain && (n == 0 || size > 0 || strings.HasPrefix(text[n:], "()")) {
				return n
			}
			plain = false
		}
	}
	return n
}

// startsWithWord reports whether text starts with word, in any case, and then white space.
func startsWithWord(text, word string) bool {
	n := len(word)
	if len(text) < n || !strings.EqualFold(text[:n], word) {
		return false
	}
	next, size := utf8.DecodeRuneInString(text[n:])
	return size == 0 || unicode.IsSpace(next)
}

func (b *builder) trimmedLineEnd() int { return len(strings.TrimRight(b.Text[:b.LineEnd()], " \t")) }

// at returns the empty span at an offset, where a fix can insert text.
func at(offset int) ast.Span { return ast.Span{Start: offset, End: offset} }
