package syntax

import (
	"strings"

	"github.com/undine/undine/parser/ast"
)

type titleStatement struct {
	Shape struct{} `parser:"('title' | 'accTitle' | 'accDescr') (Text | String)?"`
}

// Titles is the rule for the statements that LexTitle and LexAccessibility scan.
func Titles[B Builder]() Rule[B] {
	return On(func(b B, _ *titleStatement) {
		r := b.reader()
		switch meta, text := r.Meta, TextOf(r.Token(1)); r.Token(0).Value {
		case "title":
			meta.Title = text
		case "accTitle":
			meta.AccTitle = text.Value
		default:
			meta.AccDescr = text.Value
		}
	}, "title Some text")
}

// LexTitle scans a whole title statement, if one comes next. Its text runs to
// the first of the stops, as for Find.
func (r *Reader) LexTitle(stops string) bool {
	if next := r.PeekAt(len("title")); next != ' ' && next != '\t' && next != '\n' || !r.LexKeyword("title") {
		return false
	}
	r.EmitTo(Text, r.Find(stops))
	return true
}

// LexAccessibility scans a whole accTitle or accDescr statement, if one comes next.
func (r *Reader) LexAccessibility() bool {
	start := r.Pos
	if !r.LexKeywordFold("accTitle", "accDescr") {
		return false
	}
	r.SkipSpace()
	switch {
	case r.Skip(":"):
		r.EmitTo(Text, r.LineEnd())
	case r.Tokens()[r.window.count-1].Value == "accDescr" && r.Skip("{"):
		r.lexDescription()
	default:
		r.Pos = start
		r.window.count--
		return false
	}
	return true
}

func (r *Reader) lexDescription() {
	body, _, closed := strings.Cut(r.Rest(), "}")
	if !closed {
		r.Errorf(ast.Span{Start: r.Pos - 1, End: r.Pos}, "unclosed-description", "this description is never closed with }")
		return
	}
	r.EmitValue(Text, JoinLines(body, "\n"), r.Pos, r.Pos+len(body))
	r.Pos += len(body) + len("}")
}
