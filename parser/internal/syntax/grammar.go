package syntax

import (
	"errors"
	"strings"

	"github.com/alecthomas/participle/v2"

	"github.com/undine/undine/parser/ast"
)

// Builder is the type that collects a diagram. It embeds a *Reader.
type Builder interface{ reader() *Reader }

// Grammar is the language of one diagram type.
type Grammar[B Builder] struct {
	// Lex scans one statement, from its first character to its end. It may emit
	// nothing. If it reports an error, the rest of the line is passed over.
	Lex func(B)
	// Rules are the statements. Of those that start alike, the first that fits wins.
	// The first rule's example is shown for a line that starts like none.
	Rules []Rule[B]
	// Explain, if set, can improve the error for a statement that fits no rule.
	// The token is the first that did not fit; Has is false if one was missing.
	Explain func(B, Token, *ast.Diagnostic)
}

// Run parses the statements from the reader's position to the end of the text.
func (g *Grammar[B]) Run(b B) {
	r := b.reader()
	r.window = windows.Get().(*window)
	defer func() {
		r.window.release()
		r.window = &closed
	}()
	for !r.Stopped() {
		if r.SkipLines(); r.Pos >= len(r.Text) {
			return
		}
		if g.statement(b, r); r.fatal == nil {
			r.fatal = r.ctx.Err()
		}
	}
}

func (g *Grammar[B]) statement(b B, r *Reader) {
	r.start, r.bad, r.window.count = r.Pos, 0, 0
	known, warned := len(r.errors), len(r.Meta.Warnings)
	if g.Lex(b); r.Pos == r.start {
		r.LexBad()
	}
	if len(r.errors) > known {
		r.Pos = r.LineEnd()
	} else if r.window.count > 0 && r.fatal == nil {
		g.dispatch(b, r)
	}
	if len(r.errors) == known && len(r.Meta.Warnings) == warned {
		return
	}
	// One error a statement: the others mostly follow from the first.
	r.errors = r.errors[:min(len(r.errors), known+1)]
	whole := ast.Span{Start: r.start, End: r.start + len(strings.TrimRight(r.Text[r.start:r.Pos], " \t\n"))}
	for _, list := range [][]ast.Diagnostic{r.errors[known:], r.Meta.Warnings[warned:]} {
		for i := range list {
			if list[i].Span.Start >= whole.Start {
				list[i].Statement = whole
			}
		}
	}
}

// dispatch gives the statement's tokens to the rules that start as it does.
func (g *Grammar[B]) dispatch(b B, r *Reader) {
	first, end := &r.window.tokens[0], r.Statement().End
	var closest *Rule[B]
	misfit := *first
	for i := range g.Rules {
		rule := &g.Rules[i]
		if !rule.startsWith(first) {
			continue
		}
		err := rule.parse(b, r.window.rewind(end))
		if err == nil {
			return
		}
		if at := offender(err, first); closest == nil || at.Pos.Offset > misfit.Pos.Offset {
			closest, misfit = rule, at
		}
	}
	var d *ast.Diagnostic
	switch {
	case closest == nil:
		d = r.Errorf(SpanOf(misfit), "unknown-statement", "no statement of this kind of diagram starts with %s; one looks like: %s",
			Excerpt(misfit.Value), g.Rules[0].example)
	case misfit.EOF():
		d = r.Errorf(SpanOf(misfit), "incomplete-statement", "this statement ends too soon; it should look like: %s", closest.example)
	default:
		d = r.Errorf(SpanOf(misfit), "unexpected-text", "%s does not belong here; this statement should look like: %s",
			Excerpt(misfit.Value), closest.example)
	}
	if g.Explain != nil {
		g.Explain(b, misfit, d)
	}
}

// offender returns the token at which participle gave up.
func offender(err error, first *Token) Token {
	if unexpected, ok := errors.AsType[*participle.UnexpectedTokenError](err); ok {
		return unexpected.Unexpected
	}
	return *first
}
