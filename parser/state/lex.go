package state

import (
	"slices"
	"strings"
	"unicode"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

const (
	terminal = "[*]"
	arrow    = "-->"
)

// lex scans one statement. Statements need nothing between them: `A B` is two states.
func (b *builder) lex() {
	inside := b.blocks.Top() != nil
	switch {
	case !b.more():
	case uml.LexDirection(b.Reader, true):
	case inside && (b.LexSymbol("}") || !b.At(arrow) && b.LexOne(syntax.Symbol, "--")):
	case !inside && (b.LexAccessibility() || b.LexKeywordFold("hide empty description")):
	case !inside && b.LexKeywordFold("click"):
		for b.more() && !uml.Overlong(b.Reader) {
			_ = b.LexKeywordFold("href") || b.LexString(syntax.Multiline) || b.lexState() || b.LexBad()
		}
	case !inside && b.lexOpening("scale"):
		b.LexNumber()
		b.SkipSpace()
		b.LexKeywordFold("width")
	case b.lexOpening("state"):
		b.lexDeclaration()
	case b.lexOpening("note"):
		b.lexNote()
	case b.lexOpening("classDef", "class", "style"):
		b.LexStyling()
		b.checkStyledIDs()
	case b.AtEmbed():
		b.lexEmbed()
	default:
		b.lexMention()
	}
}

// more is More for a language in which # also starts a comment.
func (b *builder) more() bool {
	if b.SkipSpace(); b.Peek() == '#' && syntax.EntityLen(b.Rest()) == 0 {
		b.Pos = b.LineEnd()
	}
	return b.More()
}

// lexOpening scans one of the keywords, which are such only before white space.
func (b *builder) lexOpening(words ...string) bool {
	for _, word := range words {
		if b.PeekAt(len(word)) <= ' ' && b.LexKeywordFold(word) {
			b.SkipSpace()
			return true
		}
	}
	return false
}

// skipGap passes over what may part the tokens of a statement. In a composite
// state that includes line ends.
func (b *builder) skipGap() {
	if b.blocks.Top() != nil {
		b.SkipLines()
	}
	b.more()
}

func (b *builder) lexMention() {
	if !b.lexState() {
		b.LexBad()
		return
	}
	end := b.Pos
	if b.Peek() == '{' && b.Text[end-1] == '@' {
		b.lexFold()
		return
	}
	if b.skipGap(); b.LexOne(syntax.Arrow, arrow) {
		if b.skipGap(); !b.lexState() {
			_ = b.Peek() == '\n' || b.LexBad()
			return
		}
		end = b.Pos
	}
	if b.SkipSpace(); !b.lexText(true) {
		b.Pos = end
	}
}

// lexState scans the id of a state, with any :::class.
func (b *builder) lexState() bool {
	start := b.Pos
	inside := b.blocks.Top() != nil
	if !b.Skip(terminal) && (inside && b.Peek() == '}' || isReserved(b.Rest(), inside) || !b.skipID()) {
		return false
	}
	end := b.Pos
	if b.SkipSpace(); b.Skip(":::") {
		if b.SkipSpace(); b.skipID() {
			end = b.Pos
		}
	}
	b.Pos = end
	b.Emit(syntax.Node, start)
	return true
}

func (b *builder) skipID() bool {
	start := b.Pos
	b.SkipWhile(func(c rune) bool { return isIDRune(c) && (c != '%' || !b.At("%%")) })
	return b.Pos > start
}

func isIDRune(c rune) bool { return c != ':' && c != '-' && c != '{' && !unicode.IsSpace(c) }

// isReserved reports whether text starts with what cannot be an id. Less is
// reserved inside a composite state.
func isReserved(text string, inside bool) bool {
	n := 0
	for n < len(text) && syntax.IsWordByte(text[n]) {
		n++
	}
	if n == 0 {
		return !inside && strings.HasPrefix(text, `"`) && strings.Contains(text[1:], `"`)
	}
	is := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return len(word) == n && strings.EqualFold(word, text[:n]) })
	}
	spaced := n == len(text) || text[n] <= ' '
	return spaced && is("state", "note", "class", "classDef", "style") ||
		!inside && (is("click", "href", "default") || spaced && is("scale"))
}

// lexText scans a colon and the text after it, which a semicolon ends. So does
// a colon, unless colons is set and it stands alone within the text.
func (b *builder) lexText(colons bool) bool {
	start := b.Pos
	if b.Peek() != ':' || uml.BareColon(b.Reader) {
		return false
	}
	b.Pos++
	for b.Pos = b.Find(":;"); colons && b.Peek() == ':' && !uml.BareColon(b.Reader); b.Pos = b.Find(":;") {
		b.Pos++
	}
	uml.LexAfterColon(b.Reader, start, b.Pos)
	return true
}

// lexDeclaration scans what follows `state`.
func (b *builder) lexDeclaration() {
	header := b.Text[b.Pos:b.Find("{")]
	if at, marker := findMarker(header); marker != "" {
		b.EmitTo(syntax.Word, b.Pos+at)
		b.LexOne(syntax.Data, header[at:at+len("<<>>")+len(marker)])
		return
	}
	if b.LexString(syntax.Multiline) {
		if b.SkipSpace(); b.lexOpening("as") {
			b.EmitTo(syntax.Word, b.Find("{%"))
		}
	} else {
		b.LexWhile(syntax.Word, func(c rune) bool { return c != '{' && !unicode.IsSpace(c) })
	}
	if b.more() && b.Peek() != '{' {
		if end := b.Find("{"); b.PeekAt(end-b.Pos) == '{' || strings.Contains(" "+b.Text[b.Pos:end], " as ") || strings.Contains(b.Text[b.Pos:end], `"`) || len(b.Tokens()) != 2 {
			b.EmitTo(syntax.Bad, end)
		} else {
			b.ignored = ast.Span{Start: b.Pos, End: end}
			b.Pos = end
		}
	}
	end := b.Pos
	if b.SkipLines(); b.LexSymbol("{") {
		b.blocks.Open(b.Reader, scope{composite: Root, holder: Root})
	} else {
		b.Pos = end
	}
}

// findMarker looks for <<fork>>, [[choice]] and the like.
func findMarker(text string) (at int, marker string) {
	if at = max(strings.LastIndex(text, "<<"), strings.LastIndex(text, "[[")); at < 0 {
		return 0, ""
	}
	end := max(strings.Index(text[at:], ">>"), strings.Index(text[at:], "]]"))
	if end > 0 && markedKind(text[at+len("<<"):at+end]) != Simple {
		return at, text[at+len("<<") : at+end]
	}
	return 0, ""
}

func markedKind(marker string) Kind {
	switch strings.ToLower(marker) {
	case "fork":
		return Fork
	case "join":
		return Join
	case "choice":
		return Choice
	}
	return Simple
}

// lexEmbed scans `mermaid id["Title"] {` and the diagram up to its }.
func (b *builder) lexEmbed() {
	b.LexKeyword("mermaid")
	b.SkipSpace()
	if b.LexWord(); b.LexSymbol("[") {
		_ = b.LexString(syntax.Plain) || b.EmitTo(syntax.Text, b.Find("]"))
		b.LexSymbol("]")
	}
	b.LexEmbedBody()
}

// lexFold scans the rest of `id@{ view: collapsed }`, whose id and @ were taken for a state.
func (b *builder) lexFold() {
	id := syntax.TextOf(b.Take())
	b.EmitValue(syntax.Word, strings.TrimSuffix(id.Value, "@"), id.Span.Start, id.Span.End-len("@"))
	for b.LexSymbol("{"); b.More() && !b.LexSymbol("}") && !uml.Overlong(b.Reader); {
		if b.LexString(syntax.SingleQuotes) {
			quoted := syntax.TextOf(b.Take())
			b.EmitValue(syntax.Keyword, quoted.Value, quoted.Span.Start, quoted.Span.End)
		} else {
			_ = b.LexKeyword("view", "collapsed") || b.LexSymbol(":") || b.LexBad()
		}
	}
}

// lexNote scans what follows `note`.
func (b *builder) lexNote() {
	if b.LexString(syntax.Multiline) {
		b.SkipSpace()
		_ = b.LexKeywordFold("as") && b.EmitTo(syntax.Word, b.LineEnd())
		return
	}
	if !b.LexKeywordFold("left of", "right of") {
		b.EmitTo(syntax.Bad, b.LineEnd())
		return
	}
	b.SkipSpace()
	b.LexWhile(syntax.Word, func(c rune) bool { return c == '{' || isIDRune(c) })
	if b.SkipSpace(); !b.lexText(false) {
		b.lexNoteLines()
	}
}

// lexNoteLines scans the text of a note up to `end note`.
func (b *builder) lexNoteLines() {
	start := b.Pos
	for !b.noEndNote {
		b.Pos = b.LineEnd()
		end := b.Pos
		if b.SkipLines(); b.AtFold("end note") {
			b.Pos += len("end note")
			b.EmitValue(syntax.Text, syntax.JoinLines(b.Text[start:end], "\n"), start, b.Pos)
			return
		}
		b.noEndNote = b.Pos == len(b.Text)
	}
	if b.Pos = start; b.more() {
		b.EmitTo(syntax.Bad, b.LineEnd())
	} else {
		b.explainOpenNote()
	}
}
