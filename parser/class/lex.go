package class

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

func (b *builder) lex() {
	switch {
	case b.body.open && b.Peek() != '}':
		b.lexMember()
	case b.LexSymbol("}"):
		if b.More() && b.Peek() != '}' {
			rest := ast.Span{Start: b.Pos, End: b.LineEnd()}
			if d := b.Errorf(rest, "unexpected-text", "nothing may follow } on its line"); b.Peek() == ';' {
				d.Suggest("remove the semicolon", ast.Span{Start: b.Pos, End: b.Pos + 1}, "")
			} else {
				d.Suggest("start a new line", ast.Span{Start: b.Pos, End: b.Pos}, "\n")
			}
			b.body.open = false
		}
	case !b.More(), uml.LexDirection(b.Reader, false), b.LexAccessibility():
	case b.LexKeyword("style", "classDef"):
		b.LexStyling()
	default:
		b.lexTokens()
	}
}

func (b *builder) lexMember() {
	end := b.Find("{}")
	if b.PeekAt(end-b.Pos) == '{' {
		b.explainBrace(end)
		return
	}
	b.EmitTo(syntax.Data, end)
}

func (b *builder) lexTokens() {
	for b.SkipSpace(); b.Peek() != '\n' && !uml.Overlong(b.Reader); b.SkipSpace() {
		switch {
		case b.Peek() == '}' && b.namespaces.Top() != nil:
			return
		case b.LexSymbol("{"):
			b.openBlock()
			return
		case b.At("%%") && b.atLastComment():
			b.Pos = b.LineEnd()
		default:
			_ = b.LexOne(syntax.Symbol, "<<", ">>", ":::") || b.lexArrow() || b.lexCall() || b.lexKeyword() || b.lexName() ||
				b.lexLabel() || b.LexString(syntax.Multiline) || b.LexSymbol("[]") || b.lexMisfit()
		}
	}
}

// lexMisfit gives up on the line, as far as a { that may open a block.
func (b *builder) lexMisfit() bool {
	b.LexBad()
	b.Pos = b.Find("{")
	return true
}

// atLastComment reports whether only blanks follow this line. Mermaid joins the
// next line to a statement that ends with a comment.
func (b *builder) atLastComment() bool {
	return b.Token(0).Value != "class" && strings.TrimLeft(b.Text[b.LineEnd():], " \t\n") == ""
}

// openBlock opens a block even for a faulty statement, so that its lines are not faults too.
func (b *builder) openBlock() {
	if first := b.Token(0).Value; first == "namespace" || strings.HasPrefix(first, "package ") {
		b.namespaces.Open(b.Reader, None)
	} else {
		b.body = body{open: true, class: None, opener: b.Statement()}
	}
}

var keywords = [...]string{
	"class", "namespace", "note for", "note", "cssClass", "click", "link", "callback", "href", "style", "classDef",
	"_self", "_blank", "_parent", "_top",
}

func (b *builder) lexKeyword() bool { return b.LexKeyword(keywords[:]...) }

// lexCall scans `call name(arguments)` as a Link.
func (b *builder) lexCall() bool {
	start := b.Pos
	if !b.At("call ") {
		return false
	}
	b.Pos = b.Find(")")
	if !b.Skip(")") {
		b.Emit(syntax.Bad, start)
		return true
	}
	b.Emit(syntax.Link, start)
	return true
}

// lexName scans a name with its ~generic~ type. Blanks within it do not end it.
func (b *builder) lexName() bool {
	start, end := b.Pos, b.Pos
	for !b.skipBetween('`') && b.skipNamePart(end > start) {
		end = b.Pos
		b.SkipSpace()
	}
	if b.Pos > start && b.Text[b.Pos-1] == '`' {
		end = b.Pos
	}
	if b.SkipSpace(); end > start && b.skipBetween('~') {
		end = b.Pos
	}
	if b.Pos = end; end > start {
		b.Emit(syntax.Node, start)
	}
	return end > start
}

func (b *builder) skipNamePart(inside bool) bool {
	start := b.Pos
	if c := b.Peek(); (c == '-' || c == '.' && inside) && b.PeekAt(1) != c {
		b.Pos++
		return true
	}
	if word := b.SkipWhile(syntax.IsWordRune); word == "" || isReserved(word) || word == "call" && b.Peek() == ' ' {
		b.Pos = start
	}
	return b.Pos > start
}

func isReserved(word string) bool { return word == "o" || slices.Contains(keywords[:], word) }

// skipBetween passes over text that starts and ends with mark.
func (b *builder) skipBetween(mark byte) bool {
	if b.Peek() != mark {
		return false
	}
	n := strings.IndexByte(b.Rest()[1:], mark)
	if n > 0 {
		b.Pos += n + 2
	}
	return n > 0
}

func (b *builder) lexArrow() bool {
	_, _, _, n := readArrow(b.Rest())
	if n > 0 {
		b.Pos += n
		b.Emit(syntax.Arrow, b.Pos-n)
	}
	return n > 0
}

// readArrow reads the arrow that starts text. Its length is zero if none does.
func readArrow(text string) (tail, head Head, dotted bool, length int) {
	tail, rest := readHead(text)
	rest = strings.TrimLeft(rest, " \t")
	if dotted = strings.HasPrefix(rest, ".."); !dotted && !strings.HasPrefix(rest, "--") {
		return NoHead, NoHead, false, 0
	}
	head, rest = readHead(rest[len("--"):])
	return tail, head, dotted, len(text) - len(rest)
}

func readHead(text string) (head Head, rest string) {
	rest = strings.TrimLeft(text, " \t")
	switch {
	case rest == "" || strings.HasPrefix(rest, "<<") || strings.HasPrefix(rest, ">>"):
	case strings.HasPrefix(rest, "<|") || strings.HasPrefix(rest, "|>"):
		return Inheritance, rest[2:]
	case strings.HasPrefix(rest, "()"):
		return Lollipop, rest[2:]
	case rest[0] == '<' || rest[0] == '>':
		return Arrow, rest[1:]
	case rest[0] == '*':
		return Composition, rest[1:]
	case rest[0] == 'o' && (len(rest) == 1 || !syntax.IsWordByte(rest[1])):
		return Aggregation, rest[1:]
	}
	return NoHead, text
}

// lexLabel scans a colon and the text after it, which a colon or semicolon ends.
func (b *builder) lexLabel() bool {
	if b.Peek() != ':' || uml.BareColon(b.Reader) {
		return false
	}
	if tokens := b.Tokens(); len(tokens) > 0 && tokens[len(tokens)-1].Type == syntax.Text {
		return false
	}
	b.Pos++
	uml.LexAfterColon(b.Reader, b.Pos-1, b.Find(":;"))
	return true
}
