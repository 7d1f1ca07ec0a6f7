package treeview

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// The box-drawing characters.
const (
	branches = "├└┣┗"
	trunks   = "│┃"
	dashes   = "─━"
)

func (b *builder) lex() {
	if !b.More() || len(b.diagram.Entries) == 0 && (b.LexTitle("%") || b.LexAccessibility()) {
		return
	}
	if b.indent = b.IndentWidth(); b.boxed && !b.lexPrefix() {
		return
	}
	start := b.Pos
	switch {
	case b.atAnnotation():
		b.Errorf(b.Line().Span, "missing-name", "a class, icon or description follows a name on the same line")
		return
	case b.At(b.Meta.Header.Value) && b.Line().Value == b.Meta.Header.Value:
		b.RejectHeader(b.Meta.Header.Value)
		return
	case b.LexString(syntax.SingleQuotes | syntax.Multiline):
	default:
		b.lexName()
		b.checkKeyword(start)
	}
	b.lexAnnotations()
}

// lexPrefix passes over the lines before a name, and takes the indent from
// where they branch. It reports whether a name follows.
func (b *builder) lexPrefix() bool {
	const tabWidth = 4
	indent, first := b.Indent()
	if !first {
		return true
	}
	trunk := b.SkipWhile(func(c rune) bool { return c != '\n' && unicode.IsSpace(c) || strings.ContainsRune(trunks, c) })
	branch := b.SkipWhile(func(c rune) bool { return strings.ContainsRune(branches, c) })
	dash := b.SkipWhile(func(c rune) bool { return strings.ContainsRune(dashes, c) })
	more := b.More()
	b.indent = 0
	switch line := b.Line().Span; {
	case branch != "" && !more:
		b.Errorf(line, "missing-name", "a name must follow this branch")
	case branch != "":
		b.indent = 1 + utf8.RuneCountInString(indent+trunk) + (tabWidth-1)*strings.Count(indent+trunk, "\t")
	case trunk+dash == "" && len(indent) > b.margin:
		b.Errorf(line, "missing-branch", "in a tree drawn with lines, an indented name needs ├── or └── before it").
			Suggest("remove the indent", ast.Span{Start: line.Start - len(indent) + b.margin, End: line.Start}, "")
	}
	return more
}

func (b *builder) atAnnotation() bool { return b.At(":::") || b.At("icon(") || b.At("##") }

// lexName scans an unquoted name, which ends at a blank before an annotation.
func (b *builder) lexName() {
	start := b.Pos
	for b.Peek() != '\n' {
		if !b.SkipSpace() {
			b.Pos++
		} else if b.atAnnotation() && (b.Peek() != ':' || classLen(b.Rest()) > 0) {
			break
		}
	}
	end := b.Pos
	b.Pos = start
	b.EmitTo(syntax.Text, end)
}

// checkKeyword reports a name that Mermaid takes for a title statement: before
// the first entry it then shows only the rest of the name, and later it fails.
func (b *builder) checkKeyword(start int) {
	name := strings.TrimSpace(b.Text[start:b.Pos])
	if !strings.HasPrefix(name, "title") && !strings.HasPrefix(name, "accTitle:") && !strings.HasPrefix(name, "accDescr:") {
		return
	}
	report, span := b.Errorf, ast.Span{Start: start, End: start + len(name)}
	if len(b.diagram.Entries) == 0 {
		report = b.Warnf
	}
	d := report(span, "reserved-word", "titles and descriptions go before the first entry; a name that starts like one needs quotes")
	if !strings.ContainsAny(name, ` "`) {
		d.Suggest("put the name in quotes", span, `"`+name+`"`)
	}
}

func (b *builder) lexAnnotations() {
	for end := b.Pos; b.More(); end = b.Pos {
		start := b.Pos
		switch {
		case b.At("##"):
			b.EmitTo(syntax.Data, b.LineEnd())
		case b.At(":::") && classLen(b.Rest()) > 0:
			b.Pos += classLen(b.Rest())
			b.Emit(syntax.Data, start)
		case b.Skip("icon("):
			if b.SkipWhile(func(c rune) bool { return c == ':' || isNameRune(c) }); !b.Skip(")") {
				b.Errorf(ast.Span{Start: start, End: b.Pos}, "bad-icon", "an icon is written icon(name) or icon(pack:name)")
				return
			}
			b.Emit(syntax.Data, start)
		default:
			b.Warnf(ast.Span{Start: start, End: start + 1}, "extra-entry", "the text from here is drawn as another entry; a description starts with ##").
				Suggest("make it a description", ast.Span{Start: end, End: start}, " ## ")
			return
		}
	}
}

// classLen returns the length of the `:::name` that starts text, or 0.
func classLen(text string) int {
	name := strings.TrimLeft(text[len(":::"):], " \t")
	if name == "" || !syntax.IsWordByte(name[0]) || syntax.IsDigit(name[0]) {
		return 0
	}
	return len(text) - len(strings.TrimLeftFunc(name, isNameRune))
}

func isNameRune(c rune) bool { return c == '-' || c < utf8.RuneSelf && syntax.IsWordByte(byte(c)) }

func hasBranches(text string) bool {
	for _, branch := range branches {
		if strings.ContainsRune(text, branch) {
			return true
		}
	}
	return false
}
