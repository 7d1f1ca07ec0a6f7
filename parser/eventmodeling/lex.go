package eventmodeling

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// lex scans up to the keyword of the next statement, as line ends mean nothing.
func (b *builder) lex() {
	if b.skipComments(); b.lexTitle() {
		return
	}
	for b.Pos < len(b.Text) {
		end := b.Pos
		b.skipComments()
		if n := len(b.Tokens()); b.Pos == len(b.Text) || n > 0 && b.atStatement(end) {
			b.Pos = end
			return
		}
		_ = b.lexWord() || b.lexID() || b.LexOne(syntax.Symbol, "->>", "[[", "]]") || b.lexInline() || b.lexBlock() ||
			b.LexOne(syntax.Link, "`json`", "`jsobj`", "`figma`", "`salt`", "`uri`", "`md`", "`html`", "`text`") || b.LexBad()
	}
}

func (b *builder) skipComments() {
	for {
		switch b.SkipLines(); {
		case b.At("//") || b.At("%%"):
			b.Pos = b.LineEnd()
		case b.At("/*") && b.Pos+len("/*") <= b.lastCommentEnd:
			b.Pos += len("/**/") + strings.Index(b.Rest()[len("/*"):], "*/")
		default:
			return
		}
	}
}

// lexTitle scans a title or a description. Mermaid takes one only after a blank
// that follows something else on its line.
func (b *builder) lexTitle() bool {
	start := b.Pos
	if !b.LexTitle("%") && !b.LexAccessibility() {
		return false
	}
	if before := strings.TrimRight(b.Text[:start], " \t"); strings.HasSuffix(before, "\n") {
		span := ast.Span{Start: start, End: start + len(strings.TrimRight(b.Text[start:b.Pos], " \t"))}
		d := b.Errorf(span, "misplaced-title", "in an event model, %s follows another statement on the same line, as in: eventmodeling title Shop", b.Token(0).Value)
		if header := b.Header.Span; !b.titleMoved && strings.TrimSpace(b.Lines.Text(b.Lines.Line(header.Start))) == "eventmodeling" {
			b.titleMoved = true
			d.Fix = &ast.Fix{Title: "move it to the first line", Edits: []ast.Edit{
				{Span: ast.Span{Start: header.End, End: header.End}, Text: " " + b.Text[span.Start:span.End]}, {Span: span},
			}}
		}
	}
	return true
}

// word returns the name that comes next, with any parts after dots.
func (b *builder) word() string {
	n := 0
	for c := b.Peek(); syntax.IsWordByte(c) && (n > 0 || !syntax.IsDigit(c)) || c == '.' && n > 0 && startsName(b.PeekAt(n+1)); c = b.PeekAt(n) {
		n++
	}
	return b.Rest()[:n]
}

func startsName(c byte) bool { return syntax.IsWordByte(c) && !syntax.IsDigit(c) }

// atStatement reports whether a statement starts next. So does a name that starts
// a line where none is wanted, to be reported by itself.
func (b *builder) atStatement(lastEnd int) bool {
	last := b.Tokens()[len(b.Tokens())-1]
	wantsName := last.Type == syntax.Node || last.Type == syntax.Keyword || last.Value == "[["
	newLine := strings.Contains(b.Text[lastEnd:b.Pos], "\n")
	switch word := b.word(); word {
	case "tf", "rf", "timeframe", "resetframe", "data", "note", "gwt", "entity", "title", "accTitle", "accDescr":
		return !wantsName || newLine
	default:
		return word != "" && newLine && !wantsName && tokenKind(word) == syntax.Word
	}
}

func kindNamed(word string) (Kind, bool) {
	switch word {
	case "ui":
		return UI, true
	case "pcr", "processor":
		return Processor, true
	case "cmd", "command":
		return Command, true
	case "rmo", "readmodel":
		return ReadModel, true
	}
	return Event, word == "evt" || word == "event"
}

func tokenKind(word string) syntax.Kind {
	switch word {
	case "tf", "rf", "timeframe", "resetframe", "data", "note", "gwt", "entity", "given", "when", "then",
		"json", "jsobj", "figma", "salt", "uri", "md", "html", "text", "eventmodeling":
		return syntax.Keyword
	}
	if _, isKind := kindNamed(word); isKind {
		return syntax.Node
	}
	return syntax.Word
}

func (b *builder) lexWord() bool {
	word := b.word()
	return word != "" && b.EmitTo(tokenKind(word), b.Pos+len(word))
}

// lexID scans the id of a frame, which has up to three digits.
func (b *builder) lexID() bool {
	n := 0
	for n < 3 && syntax.IsDigit(b.PeekAt(n)) {
		n++
	}
	return n > 0 && b.EmitTo(syntax.Number, b.Pos+n)
}

// lexInline scans data up to the last closing brace or quote of its line.
func (b *builder) lexInline() bool {
	opener := strings.IndexByte(`{"'`, b.Peek())
	if opener < 0 {
		return false
	}
	line := b.Text[b.Pos:b.LineEnd()]
	if end := strings.LastIndexByte(line, `}"'`[opener]); end > 0 {
		return b.EmitTo(syntax.String, b.Pos+end+1)
	}
	return len(strings.TrimSpace(line)) > 1 && b.EmitTo(syntax.Bad, b.Pos+len(line))
}

// lexBlock scans lines in braces. The closing brace starts its line, but for
// the indentation of the whole diagram.
func (b *builder) lexBlock() bool {
	if b.Peek() != '{' {
		return false
	}
	closer := "\n" + b.indent + "}"
	if at := strings.Index(b.Rest(), closer); at >= 0 {
		return b.EmitTo(syntax.Data, b.Pos+at+len(closer))
	}
	if at := strings.Index(b.Rest(), "\n}"); at >= 0 {
		return b.EmitTo(syntax.Data, b.Pos+at+len("\n}"))
	}
	d := b.Errorf(ast.Span{Start: b.Pos, End: b.Pos + 1}, "unclosed-data", "this block is never closed with a } at the very start of a line")
	b.mendClosers(d)
	b.Pos = len(b.Text)
	return true
}
