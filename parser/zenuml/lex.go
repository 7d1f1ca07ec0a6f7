package zenuml

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

func (b *builder) lex() {
	switch start := b.Pos; {
	case b.Skip(";") || b.lexComment() || b.LexSymbol("{}") || b.LexAccessibility():
	case b.Skip("=="):
		b.EmitValue(syntax.Symbol, "==", start, b.Pos)
		b.EmitValue(syntax.Text, strings.Trim(b.Text[start:b.LineEnd()], "= \t"), start, b.LineEnd())
		b.Pos = b.LineEnd()
	case b.Peek() == '@' || b.At("<<"):
		b.lexAnnotated()
	case b.LexKeyword("return"):
		b.EmitTo(syntax.Text, b.textEnd(true))
	case b.LexKeyword("if", "while", "for", "forEach", "foreach", "loop", "opt", "par", "critical", "try", "section", "frame", "group"):
		if b.SkipSpace(); !b.lexParentheses() {
			b.EmitTo(syntax.Text, b.Find("{};>"))
		}
		b.lexLateBrace()
	case b.LexKeyword("else", "catch", "finally"):
		b.SkipSpace()
		b.LexKeyword("if")
		b.lexParentheses()
		b.lexLateBrace()
	case b.LexKeyword("ref"):
		b.lexParentheses()
	case b.At("new") && b.lexNew():
	default:
		b.lexNamed()
	}
}

// lexComment passes over a comment. One that starts a line with // is kept for the next message.
func (b *builder) lexComment() bool {
	start := b.Pos
	switch {
	case b.Skip("/*"):
		_, rest, _ := strings.Cut(b.Rest(), "*/")
		b.Pos = len(b.Text) - len(rest)
	case b.Skip("//"):
		if _, first := b.Indent(); first {
			b.comments = append(b.comments, ast.Text{Value: strings.TrimSpace(b.Text[b.Pos:b.LineEnd()]), Span: ast.Span{Start: start, End: b.LineEnd()}})
		}
		b.Pos = b.LineEnd()
	case b.At("%%"):
		b.Pos = b.LineEnd()
	}
	return b.Pos > start
}

// textEnd returns where free text stops: at the end of the line, or at the brace
// that closes its block. Code also stops at a semicolon or comment.
func (b *builder) textEnd(code bool) int {
	depth, quoted := 0, false
	for at := b.Pos; at < len(b.Text); at++ {
		switch c := b.Text[at]; {
		case c == '\n':
			return at
		case c == '"' && code:
			quoted = !quoted
		case quoted:
		case c == '{':
			depth++
		case c == '}' && depth > 0:
			depth--
		case c == '}' && len(b.frames) > 1, code && (c == ';' || strings.HasPrefix(b.Text[at:], "//")):
			return at
		}
	}
	return len(b.Text)
}

// lexLateBrace scans the brace of a block, which may be on a later line.
func (b *builder) lexLateBrace() {
	start := b.Pos
	if b.SkipLines(); !b.LexSymbol("{") {
		b.Pos = start
	}
}

// lexParentheses scans what stands between parentheses as Data.
func (b *builder) lexParentheses() bool {
	b.SkipSpace()
	start := b.Pos
	if !b.skipParentheses() {
		return false
	}
	b.EmitValue(syntax.Data, strings.TrimSpace(strings.TrimSuffix(b.Text[start+1:b.Pos], ")")), start, b.Pos)
	return true
}

func (b *builder) skipParentheses() bool {
	if b.Peek() != '(' {
		return false
	}
	depth, quoted := 0, false
	for at := b.Pos; at < len(b.Text) && (b.Text[at] != '\n' || !b.unbalanced); at++ {
		switch c := b.Text[at]; {
		case c == '"' || c == '\n':
			quoted = !quoted && c == '"'
		case c == '\\' && quoted:
			at++
		case quoted:
		case c == '(':
			depth++
		case c == ')':
			if depth--; depth == 0 {
				b.Pos = at + 1
				return true
			}
		}
	}
	// Every later one would search to the end of the text too.
	b.unbalanced = true
	end := max(len(strings.TrimRight(b.Text[:b.LineEnd()], " \t{")), b.Pos+1)
	b.Warnf(ast.Span{Start: b.Pos, End: b.Pos + 1}, "unclosed-bracket", "this parenthesis is never closed").
		Suggest("close the parenthesis", ast.Span{Start: end, End: end}, ")")
	b.Pos = end
	return true
}

func isNameRune(c rune) bool { return c == '$' || syntax.IsWordRune(c) }

// skipName passes over a name, which may be quoted or follow an [emoji], and returns its text.
func (b *builder) skipName() (string, bool) {
	if b.Peek() == '[' {
		if end := b.Find("]"); end < len(b.Text) && b.Text[end] == ']' {
			b.Pos = end + 1
			b.SkipSpace()
		}
	}
	start := b.Pos
	if b.Skip(`"`) {
		for b.Pos = b.Find(`"`); b.Text[b.Pos-1] == '\\' && b.Skip(`"`); {
			b.Pos = b.Find(`"`)
		}
		name := b.Text[start+1 : b.Pos]
		if !b.Skip(`"`) {
			b.UnclosedQuote(start)
		}
		return syntax.Unescape(name), true
	}
	for b.SkipWhile(isNameRune) != "" && b.Peek() == '-' && syntax.IsWordByte(b.PeekAt(1)) {
		b.Pos++
	}
	name := b.Text[start:b.Pos]
	if strings.Trim(name, "0123456789") == "" || name == "new" || name == "as" || name == "return" {
		b.Pos = start
	}
	return name, b.Pos > start
}

func (b *builder) lexName() bool {
	b.SkipSpace()
	start := b.Pos
	name, found := b.skipName()
	if found {
		b.EmitValue(syntax.Word, name, start, b.Pos)
	}
	b.SkipSpace()
	return found
}

// lexMethod scans a chain of calls as one Node, and any brace after it.
func (b *builder) lexMethod() {
	b.SkipSpace()
	start := b.Pos
	for more := true; more; more = b.Skip(".") {
		if _, named := b.skipName(); !named && b.Pos > start {
			b.Errorf(ast.Span{Start: b.Pos - 1, End: b.Pos}, "missing-method", "the name of a method must follow this dot")
		}
		b.SkipSpace()
		b.skipParentheses()
	}
	b.EmitValue(syntax.Node, strings.TrimSpace(b.Text[start:b.Pos]), start, b.Pos)
	b.SkipSpace()
	b.LexSymbol("{")
}

func (b *builder) lexNew() bool {
	if !b.LexKeyword("new") {
		return false
	}
	b.lexName()
	b.lexParentheses()
	b.SkipSpace()
	b.LexSymbol("{")
	return true
}

// lexNamed scans a statement that starts with a name. What follows the name says which it is.
func (b *builder) lexNamed() {
	start := b.Pos
	name, found := b.skipName()
	b.SkipSpace()
	next, after := b.Peek(), b.Pos
	b.Pos = start
	switch following := b.Text[after:]; {
	case !found:
		b.EmitTo(syntax.Bad, b.LineEnd())
	case name == "await":
		b.Pos = after
	case next == '.' || next == ':' || next == '-':
		b.lexMessage()
	case name == "title" && next != '(' && next != '=':
		b.LexTitle("")
	case b.lexAssignment():
	case next != '(' && next != '{' && b.variable.Value == "" &&
		(b.declaring() || next == '#' || syntax.IsDigit(next) || strings.HasPrefix(following, "as ")):
		b.lexDeclaration()
	default:
		b.lexMethod()
	}
}

// lexAssignment scans the likes of "const Order order =".
func (b *builder) lexAssignment() bool {
	const mostWords = 3
	start := b.Pos
	for range mostWords {
		b.skipName()
		if b.SkipSpace(); b.Peek() == '=' {
			b.EmitValue(syntax.Symbol, "=", start, start)
			end := b.Pos
			b.Pos = start
			b.EmitTo(syntax.Text, end)
			return b.Skip("=")
		}
	}
	b.Pos = start
	return false
}

func (b *builder) lexMessage() {
	b.lexName()
	if b.LexOne(syntax.Arrow, "->", "-->") {
		if b.SkipSpace(); b.lexNew() {
			return
		}
		if !b.lexName() {
			b.EmitTo(syntax.Bad, b.LineEnd())
		}
	}
	switch {
	case b.LexSymbol("."):
		b.lexMethod()
	case b.LexSymbol(":"):
		if !b.EmitTo(syntax.Text, b.textEnd(false)) {
			b.EmitValue(syntax.Text, "", b.Pos, b.Pos)
		}
	case b.Peek() == '-':
		b.EmitTo(syntax.Bad, b.LineEnd())
	}
}

func (b *builder) lexAnnotated() {
	start := b.Pos
	word := ""
	if b.Skip("@") {
		word = b.SkipWhile(func(c rune) bool { return c == '-' || syntax.IsWordRune(c) })
	}
	switch strings.ToLower(word) {
	case "startuml", "enduml", "startzenuml", "endzenuml":
		return
	case "return", "reply":
		b.EmitValue(syntax.Keyword, "@return", start, b.Pos)
		return
	case "starter":
		if b.Peek() == '(' {
			b.EmitValue(syntax.Keyword, "@Starter", start, b.Pos)
			b.lexParentheses()
			return
		}
	}
	b.EmitValue(syntax.Symbol, "@", start, start)
	if word != "" {
		b.Emit(syntax.Keyword, start+len("@"))
	}
	b.lexParticipant()
}

func (b *builder) lexDeclaration() {
	b.EmitValue(syntax.Symbol, "@", b.Pos, b.Pos)
	b.lexParticipant()
}

func (b *builder) lexParticipant() {
	if b.SkipSpace(); b.LexOne(syntax.Symbol, "<<") {
		b.EmitTo(syntax.Text, b.Find(">"))
		b.Skip(">>")
	}
	b.lexName()
	b.LexNumber()
	if b.SkipSpace(); b.LexKeyword("as") {
		b.lexName()
	}
	if b.LexSymbol("#") {
		b.LexWhile(syntax.Text, syntax.IsWordRune)
	}
}
