package usecase

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

func (b *builder) header() {
	end := b.Pos
	if b.SkipSpace(); b.Peek() == '\n' {
		return
	}
	rest := strings.TrimSpace(b.Text[b.Pos:b.LineEnd()])
	d := b.Errorf(ast.Span{Start: b.Pos, End: b.Pos + len(rest)}, "text-after-header", "the first line holds only the diagram's type")
	if ast.ParseDirection(rest) != ast.Unset {
		d.Suggest("make it a direction statement", ast.Span{Start: end, End: b.Pos}, "\ndirection ")
	}
	b.Pos = b.LineEnd()
}

func (b *builder) more() bool {
	b.SkipSpace()
	return b.Peek() != '\n'
}

// lex scans one statement.
func (b *builder) lex() {
	switch {
	case b.LexAccessibility():
		return
	case b.LexKeyword("classDef", "class", "style"):
		b.lexStyling()
	case b.LexKeyword("note"):
		b.lexNote()
	case b.LexKeyword("json"):
		b.lexJSON()
	}
	for b.more() && b.roomForMore() {
		_ = b.lexArrow() || b.lexName() || b.lexLabel() || b.lexSettings() || b.lexStereotype() || b.lexClasses() ||
			b.LexSymbol(",:") || b.LexBad()
	}
}

// roomForMore bounds a statement, which is held whole while it is matched.
func (b *builder) roomForMore() bool {
	return b.Within(len(b.Tokens()), max(2*b.Limits.Nodes, 1000), "words in one statement")
}

func (b *builder) lexName() bool {
	if b.LexKeyword("actor", "systemBoundary", "end", "direction", "TD", "TB", "BT", "LR", "RL", "note", "for", "json",
		"classDef", "class", "style", "true", "false") || b.LexKeywordFold("include", "extend") || b.lexString() {
		return true
	}
	start := b.Pos
	if b.SkipWhile(syntax.IsASCIIWordRune) == "" {
		return false
	}
	if b.Peek() == '@' && b.PeekAt(1) != '{' {
		b.Emit(syntax.Link, start)
		b.Pos++
	} else {
		b.Emit(syntax.Word, start)
	}
	return true
}

// lexString scans a string. Only a Markdown string may span lines.
func (b *builder) lexString() bool {
	if end := b.markdownLen(); end > 0 {
		b.Pos += end
		b.Emit(syntax.String, b.Pos-end)
		return true
	}
	return b.LexString(syntax.SingleQuotes)
}

func (b *builder) markdownLen() int {
	if body, ok := strings.CutPrefix(b.Rest(), "\"`"); ok && !b.markdownOver {
		if end := strings.Index(body, "`\""); end >= 0 {
			return end + len("\"``\"")
		}
		b.markdownOver = true
	}
	return 0
}

// labelLen returns the length of the label, quoted or not, that comes next.
func (b *builder) labelLen() int {
	if n := b.markdownLen(); n > 0 {
		return n
	}
	if quote := b.Peek(); quote == '"' || quote == '\'' {
		for n := 1; b.PeekAt(n) != '\n'; n++ {
			if b.PeekAt(n) == quote {
				return n + 1
			}
		}
		return 0
	}
	for n := 0; ; n++ {
		if strings.IndexByte("()[]{}\"'\n", b.PeekAt(n)) >= 0 {
			return n
		}
		for _, reserved := range [...]string{"--", "<--", "..>", ":::", "@{", "<<"} {
			if strings.HasPrefix(b.Text[b.Pos+n:], reserved) {
				return n
			}
		}
	}
}

// labelOf returns the text of a token that may have brackets, quotes, both or neither.
func labelOf(t syntax.Token) ast.Text {
	if t.Type == syntax.Node {
		t.Value = strings.TrimSpace(t.Value[1 : len(t.Value)-1])
	}
	if t.Value != "" && (t.Value[0] == '"' || t.Value[0] == '\'') {
		t.Type = syntax.String
	}
	return syntax.TextOf(t)
}

// lexLabel scans a label with its brackets.
func (b *builder) lexLabel() bool {
	start, kind := b.Pos, strings.IndexByte("([", b.Peek())
	if kind < 0 {
		return false
	}
	closer := ")]"[kind : kind+1]
	b.Pos++
	b.SkipSpace()
	size := b.labelLen()
	b.Pos += size
	if b.SkipSpace(); size > 0 && b.Skip(closer) {
		b.Emit(syntax.Node, start)
		return true
	}
	b.Pos = start + 1
	line := strings.TrimRight(b.Text[b.Pos:b.LineEnd()], " \t")
	text, _, _ := strings.Cut(line, " --")
	if end := strings.LastIndex(text, closer); end >= 0 {
		at := ast.Span{Start: b.Pos, End: b.Pos + end}
		b.Errorf(at, "unquoted-label", "a label needs quotes if it is blank or has brackets, quotes or arrows in it").
			Suggest("put the label in quotes", at, syntax.Quote(text[:end]))
	} else {
		b.Errorf(ast.Span{Start: start, End: b.Pos}, "unclosed-label", "this label is never closed with %s", closer).
			Suggest("close the label", ast.Span{Start: b.Pos + len(text), End: b.Pos + len(text)}, closer)
	}
	b.Pos += len(line)
	return true
}

// lexArrow scans an arrow, or both its halves and the label between them.
func (b *builder) lexArrow() bool {
	if b.LexOne(syntax.Symbol, "..>") {
		return true
	}
	start := b.Pos
	if !b.scanArrow() {
		return false
	}
	arrow, end := b.Text[start:b.Pos], b.Pos
	if strings.TrimLeft(arrow, "<ox") != "--" {
		return true
	}
	b.SkipSpace()
	if size := b.labelLen(); size > 0 && strings.HasPrefix(strings.TrimLeft(b.Text[b.Pos+size:], " \t"), "--") {
		b.EmitTo(syntax.Text, b.Pos+size)
		b.SkipSpace()
		return b.scanArrow()
	}
	b.Pos = end
	return true
}

func (b *builder) scanArrow() bool {
	start := b.Pos
	switch {
	case b.LexOne(syntax.Arrow, "--|>", "--o", "--x", "o--", "x--"):
		return true
	case b.Skip("<--"):
		b.SkipWhile(isDash)
	case b.Skip("--"):
		b.SkipWhile(isDash)
		b.Skip(">")
	default:
		return false
	}
	b.Emit(syntax.Arrow, start)
	return true
}

func isDash(c rune) bool { return c == '-' }

func (b *builder) lexSettings() bool {
	if !b.LexOne(syntax.Symbol, "@{") {
		return false
	}
	for parted := true; b.roomForMore(); {
		gap := b.SkipWhile(func(c rune) bool { return c == ' ' || c == '\t' || c == ',' || c == '\n' })
		if b.LexSymbol("}") || !parted && !strings.ContainsAny(gap, ",\n") || !b.lexName() {
			return true
		}
		if b.SkipSpace(); !b.LexSymbol(":") {
			return true
		}
		b.SkipSpace()
		b.lexName()
		parted = false
	}
	return true
}

func (b *builder) lexStereotype() bool {
	start := b.Pos
	if !b.Skip("<<") {
		return false
	}
	b.Pos = b.Find(">")
	text := strings.TrimSpace(b.Text[start+len("<<") : b.Pos])
	if text == "" || !b.Skip(">>") {
		b.Errorf(ast.Span{Start: start, End: b.Pos}, "bad-stereotype", "a stereotype looks like <<Name>>")
	}
	b.EmitValue(syntax.Data, text, start, b.Pos)
	return true
}

func (b *builder) lexClasses() bool {
	if !b.LexOne(syntax.Symbol, ":::") {
		return false
	}
	b.lexList(syntax.Text)
	return true
}

// lexList scans names that are parted by commas, as one token.
func (b *builder) lexList(kind syntax.Kind) {
	b.SkipSpace()
	b.LexList(kind, func() bool { return b.SkipWhile(syntax.IsASCIIWordRune) != "" })
}

func (b *builder) lexStyling() {
	if b.lexList(syntax.Word); b.Token(0).Value == "class" {
		b.lexList(syntax.Text)
		return
	}
	start, end := b.Pos, b.LineEnd()
	css := b.Text[start:end]
	for part := range strings.SplitSeq(strings.ReplaceAll(css, `\,`, " "), ",") {
		if property, value, _ := strings.Cut(part, ":"); strings.TrimSpace(property) == "" || strings.TrimSpace(value) == "" {
			b.Errorf(ast.Span{Start: start, End: end}, "bad-style", `styles look like fill:#f96,stroke:#333; a comma in a value is written \,`)
		}
	}
	// Mermaid forgives one last semicolon after a colour.
	if i := strings.IndexByte(css, ';'); i >= 0 && (strings.TrimSpace(css[i+1:]) != "" || !strings.Contains(css, ":#")) {
		b.Errorf(ast.Span{Start: start + i, End: start + i + 1}, "semicolon-in-style", "styles are parted by commas, and do not end in a semicolon")
	}
	b.EmitTo(syntax.Text, end)
}

func (b *builder) lexNote() {
	if b.SkipSpace(); b.LexKeyword("for") && b.more() && b.lexName() && b.more() && !b.lexString() {
		b.EmitTo(syntax.Text, b.Pos+b.labelLen())
	}
}

// explain knows the habits of PlantUML and of flowcharts.
func (b *builder) explain(t syntax.Token, d *ast.Diagnostic) {
	tokens, at := b.Tokens(), syntax.SpanOf(t)
	rest := b.Text[at.Start:]
	switch first := tokens[0]; {
	case first.Value == "usecase" && len(tokens) > 1:
		d.Code, d.Message = "foreign-statement", `a use case is declared without a keyword, as in Login("Log in")`
		d.Suggest("remove the keyword", ast.Span{Start: first.Pos.Offset, End: tokens[1].Pos.Offset}, "")
	case strings.HasPrefix(rest, "->"):
		d.Code, d.Message = "wrong-arrow", `"->" is not an arrow; some are -->, --, --|> and "..> : include"`
		d.Suggest("write the arrow as -->", ast.Span{Start: at.Start, End: at.Start + len("->")}, "-->")
	case strings.HasPrefix(rest, "%%"):
		d.Code, d.Message = "bad-comment", "a comment has a line of its own"
		d.Suggest("move the comment to its own line", ast.Span{Start: at.Start, End: at.Start}, "\n")
	case t.Value == ";":
		d.Suggest("start a new line", at, "\n")
	}
	if tokens[0].Value == "systemBoundary" {
		b.broken++
	}
}
