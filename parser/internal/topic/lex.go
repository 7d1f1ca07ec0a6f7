package topic

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// Lexer scans the statements. A builder embeds it.
type Lexer struct {
	*syntax.Reader
	// HasSettings allows @{ ... } after a node, and Settings is then the latest node's.
	HasSettings bool
	Settings    ast.Config

	begun bool // a node has been seen
}

// Lex scans one statement.
func (l *Lexer) Lex() {
	switch {
	case l.At("%%"):
		l.More()
	case l.At(":::") || l.AtFold("::icon("):
		l.lexDecoration()
	case l.AtWordFold(l.Meta.Type):
		l.rejectKeyword()
	default:
		l.begun, l.Settings = true, nil
		if !l.lexNode() {
			l.explain()
		}
	}
}

func (l *Lexer) lexDecoration() {
	start := l.Pos
	switch {
	case !l.begun:
		l.Errorf(l.Line().Span, "no-node", "an icon or class goes on the line after its node, and there is no node yet")
	case l.LexOne(syntax.Symbol, ":::"):
		l.EmitTo(syntax.Text, l.LineEnd())
	default:
		l.Pos += len("::icon(")
		l.EmitValue(syntax.Keyword, "::icon(", start, l.Pos)
		l.lexIconName()
	}
}

// lexIconName scans up to the next ), which Mermaid also looks for on later lines.
func (l *Lexer) lexIconName() {
	name, after, closed := strings.Cut(l.Rest(), ")")
	after, _, _ = strings.Cut(after, "\n")
	after, _, _ = strings.Cut(after, "%%")
	switch runsOn := strings.Contains(name, "\n"); {
	case !closed || runsOn && strings.TrimSpace(after) != "":
		l.suggestCloser(l.Errorf, l.Line(), "::icon(", ")")
		return
	case runsOn:
		l.suggestCloser(l.Warnf, l.Line(), "::icon(", ")")
	}
	l.EmitTo(syntax.Text, l.Pos+len(name))
	if l.LexSymbol(")"); l.More() {
		l.EmitTo(syntax.Bad, l.LineEnd())
	}
}

// lexNode scans a node to the end of its line, and reports whether it is well formed.
func (l *Lexer) lexNode() bool {
	start, stops := l.Pos, "([){}"
	if l.HasSettings {
		stops += "@"
	}
	if !l.At("-)") {
		l.Pos = l.Find(stops)
	}
	if end := l.Pos; l.Peek() == '\n' || l.At("@{") {
		if l.Pos = start; !l.EmitTo(syntax.Text, end) {
			return false
		}
	} else if l.Emit(syntax.Word, start); !l.lexBrackets() {
		return false
	}
	if l.HasSettings && l.At("@{") {
		var ok bool
		if l.Settings, ok = l.ScanSettings(false); !ok {
			return true // already reported
		}
	}
	return !l.More()
}

// lexBrackets scans text in brackets. As in Mermaid, the brackets need not
// match, and the text may run over several lines.
func (l *Lexer) lexBrackets() bool {
	if !l.LexOne(syntax.Symbol, "-)", "(-", "))", ")", "((", "{{", "(", "[") {
		return false
	}
	start, kind := l.Pos, syntax.Text
	var size int
	if l.Peek() == '"' {
		kind, size = syntax.String, quotedLen(l.Rest())
	} else {
		size = strings.IndexAny(l.Rest(), ")](}")
	}
	if size <= 0 {
		return false
	}
	l.Pos += size
	l.Emit(kind, start)
	return l.LexOne(syntax.Symbol, "))", ")", "]", "}}", "(-", "-)", "((", "(")
}

// quotedLen returns the length of the string that starts text, or 0 if it is
// empty or not closed. A Markdown string can hold no backtick.
func quotedLen(text string) int {
	body, _, closed := strings.Cut(text[1:], `"`)
	if !closed || body == "" || body[0] == '`' && (len(body) < 3 || strings.IndexByte(body[1:], '`') != len(body)-2) {
		return 0
	}
	return len(body) + 2
}
