package er

import (
	"strings"
	"unicode"

	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// lex scans one statement. Statements need nothing between them: `A B` is two entities.
func (b *builder) lex() {
	switch {
	case b.body.open:
		b.lexAttribute()
	case b.atKeywordEntity():
		b.lexMisfit()
	case b.LexAccessibility(), uml.LexDirection(b.Reader, true), b.LexKeywordFold("end"):
	case b.LexKeywordFold("class"):
		b.LexStyling()
	case b.LexKeywordFold("classDef", "style"):
		uml.LexStyling(b.Reader, "-*:#,;")
	case b.LexKeywordFold("subgraph"):
		b.lexSubgraph()
	case b.skipEntity():
		b.lexAfterEntity()
	default:
		b.lexMisfit()
	}
}

// atKeywordEntity reports a keyword that is meant as an entity, as a block or an arrow follows it.
func (b *builder) atKeywordEntity() bool {
	word := syntax.WordAt(b.Rest(), "class", "style", "end")
	if word == "" {
		return false
	}
	after := strings.TrimLeft(b.Rest()[len(word):], " \t")
	_, n := readArrow(after)
	return n > 0 || strings.HasPrefix(after, "{")
}

// lexMisfit gives up on the line. If that ends by opening a block, so does this,
// so that the block's lines are not faults too.
func (b *builder) lexMisfit() {
	if b.SkipSpace(); b.Peek() == '\n' {
		return
	}
	end := b.LineEnd()
	opens := strings.HasSuffix(" "+strings.TrimSpace(b.Text[b.Pos:end]), " {")
	b.LexBad()
	if b.Pos = end; opens {
		b.body = body{open: true, entity: Root, opener: b.Statement()}
	}
}

func (b *builder) lexAfterEntity() {
	start, end := b.Statement().Start, b.Pos
	b.SkipSpace()
	if arrow := b.Pos; b.skipArrow() {
		b.EmitValue(syntax.Link, b.Text[start:end], start, end)
		b.Emit(syntax.Arrow, arrow)
		b.lexRelated()
		return
	}
	b.EmitValue(syntax.Node, b.Text[start:end], start, end)
	if b.LexSymbol("[") {
		if b.SkipSpace(); !b.lexEntity() || !b.lexSpaced("]") {
			b.lexMisfit()
			return
		}
		b.SkipSpace()
		if classes := b.Pos; b.skipClasses() {
			b.Emit(syntax.Data, classes)
		}
	}
	if b.lexSpaced("{") {
		b.body = body{open: true, entity: Root, opener: b.Statement()}
	} else if _, n := readCardinality(b.Rest()); n > 0 || !isNameRune(rune(b.Peek())) && b.Peek() != '"' {
		b.lexMisfit()
	}
}

// lexRelated scans what follows the arrow of a relationship.
func (b *builder) lexRelated() {
	if b.SkipSpace(); !b.lexEntity() || !b.lexSpaced(":") {
		b.lexMisfit()
		return
	}
	b.SkipSpace()
	if start := b.Pos; !b.LexString(syntax.Multiline) {
		if syntax.IsDigit(b.Peek()) || !b.skipName() {
			b.lexMisfit()
			return
		}
		b.Emit(syntax.Word, start)
	}
}

func (b *builder) lexSpaced(symbol string) bool {
	b.SkipSpace()
	return b.LexSymbol(symbol)
}

func (b *builder) lexSubgraph() {
	if b.SkipSpace(); b.lexEntity() && b.lexSpaced("[") {
		b.EmitTo(syntax.Text, b.Find("]"))
		b.LexSymbol("]")
	}
	b.subgraphs.Open(b.Reader, Root)
	b.SkipSpace()
	b.Skip(";")
	b.lexMisfit()
}

func (b *builder) lexEntity() bool {
	start := b.Pos
	found := b.skipEntity()
	if found {
		b.Emit(syntax.Node, start)
	}
	return found
}

// skipEntity passes over a name, plain or quoted, and any :::classes.
func (b *builder) skipEntity() bool {
	if b.Peek() == '"' {
		n := strings.IndexAny(b.Rest()[1:], "\"%\\\n")
		if n < 1 || b.PeekAt(n+1) != '"' {
			return false
		}
		b.Pos += n + len(`""`)
	} else if !b.skipName() {
		return false
	}
	b.skipClasses()
	return true
}

func (b *builder) skipName() bool {
	start := b.Pos
	switch _, n := readCardinality(b.Rest()); {
	case n > 0 || isKeyword(b.Rest()) || b.At("--") || b.At(".."):
	case syntax.IsDigit(b.Peek()):
		b.SkipWhile(func(c rune) bool { return '0' <= c && c <= '9' || c == '.' && syntax.IsDigit(b.PeekAt(1)) })
	default:
		for b.SkipWhile(isNameRune); syntax.EntityLen(b.Rest()) > 0; b.SkipWhile(isNameRune) {
			b.Pos += syntax.EntityLen(b.Rest())
		}
	}
	return b.Pos > start
}

func isNameRune(c rune) bool {
	return c >= 0x80 && !unicode.IsSpace(c) || syntax.IsWordRune(c) || c == '-' || c == '*' || c == '.'
}

func (b *builder) skipClasses() bool {
	end := b.Pos
	b.SkipSpace()
	found := b.Skip(":::")
	for more := found; more; more = b.Skip(",") {
		if b.SkipSpace(); b.SkipWhile(isNameRune) != "" {
			end = b.Pos
		}
		b.SkipSpace()
	}
	b.Pos = end
	return found
}

func (b *builder) skipArrow() bool {
	_, n := readArrow(b.Rest())
	b.Pos += n
	return n > 0
}

// readArrow reads the cardinalities and line that start text. The length is zero if none do.
func readArrow(text string) (r Relationship, length int) {
	var n int
	if r.From.Cardinality, n = readCardinality(text); n == 0 {
		return r, 0
	}
	rest := strings.TrimLeft(text[n:], " \t")
	line := syntax.WordAt(rest, "--", "to", "..", ".-", "-.", "optionally to")
	rest = strings.TrimLeft(rest[len(line):], " \t")
	if r.To.Cardinality, n = readCardinality(rest); n == 0 || line == "" {
		return r, 0
	}
	r.Identifying = line == "--" || line == "to"
	return r, len(text) - len(rest) + n
}

func readCardinality(text string) (Cardinality, int) {
	for _, c := range &cardinalities {
		if spelling := syntax.WordAt(text, c.spellings...); spelling != "" {
			return c.Cardinality, len(spelling)
		}
	}
	if len(text) < 2 {
		return 0, 0
	}
	if text[0]|0x20 == 'u' && strings.IndexByte(".-|", text[1]) >= 0 {
		return Parent, 1
	}
	// Elsewhere 1 is the name of an entity.
	if after := strings.TrimLeft(text[1:], " \t"); text[0] == '1' && after != "" &&
		(syntax.WordAt(text[1:], "--", "..", ".-", "-.") != "" || text[1] <= ' ' && (syntax.IsWordByte(after[0]) || after[0] == '"')) {
		return ExactlyOne, 1
	}
	return 0, 0
}

var cardinalities = [...]struct {
	Cardinality
	spellings []string
}{
	{ZeroOrOne, []string{"|o", "o|", "one or zero", "zero or one"}},
	{OneOrMore, []string{"}|", "|{", "1+", "one or more", "one or many", "many(1)"}},
	{ZeroOrMore, []string{"}o", "o{", "0+", "zero or more", "zero or many", "many(0)", "many"}},
	{ExactlyOne, []string{"||", "only one", "one"}},
}

func isKeyword(text string) bool {
	return syntax.WordAt(text, "class", "classDef", "style", "subgraph", "end", "to", "optionally to", "erDiagram") != ""
}
