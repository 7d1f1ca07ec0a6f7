package railroad_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/railroad"
)

func describe(e railroad.Expression) string {
	var items []string
	for _, item := range e.Items {
		items = append(items, describe(item))
	}
	return [...]string{
		railroad.Terminal: "'" + e.Text + "'", railroad.NonTerminal: e.Text, railroad.Special: "<" + e.Text + ">",
		railroad.Sequence: "(" + strings.Join(items, " ") + ")", railroad.Choice: "(" + strings.Join(items, "|") + ")",
		railroad.Repeat: fmt.Sprintf("%s{%d,%d}", strings.Join(items, ""), e.Min, e.Max),
	}[e.Kind]
}

func TestNotations(t *testing.T) {
	const same = "(('x' b{0,1})|c{0,-1}|d{1,-1})"
	for source, want := range map[string]string{
		`railroad-beta a = choice(sequence(terminal("x"), optional(nonterminal('b'))), /* c */
			zeroOrMore(nonterminal("c")), oneOrMore(nonterminal("d"))) ;`: same,
		"railroad-ebnf-beta\na ::= 'x', [b] (* c *) | {c} | d+ ;":  same,
		"railroad-abnf-beta\na = \"x\" [b] ; note\n / *c / 1*d ; ": same,
		"railroad-peg-beta\na <- 'x' b? # note\n / c* / d+ ;":      same,
		`railroad-ebnf a = b - "\"" | ? any one ? | "\n;" ;`:       `((b <- "\"">)|<any one>|'\n;')`,
		"railroad-abnf a = 2*4b 3%x41-5A ;":                        "(b{2,4} '%x41-5A'{3,3})",
		"railroad-peg a <- !(b / c) . ;":                           "(<!(b / c)> <.>)",
	} {
		if diff := cmp.Diff(want, describe(diagramtest.Parse[*railroad.Diagram](t, source).Rules[0].Body)); diff != "" {
			t.Errorf("%s\n%s", source, diff)
		}
	}
}

func TestMistakes(t *testing.T) {
	diagramtest.Repairs(t, "railroad-ebnf\na = b\nc = d ;", "missing-semicolon", "railroad-ebnf\na = b ;\nc = d ;")
	diagramtest.Repairs(t, "railroad-abnf\na = b ; note", "missing-semicolon", "railroad-abnf\na = b ;\n ; note")
	diagramtest.Repairs(t, "railroad-peg\na = b ;", "wrong-sign", "railroad-peg\na <- b ;")
	for source, code := range map[string]string{
		"-ebnf\na = ( b ] ;": "unexpected-text", "\na = optional(terminal('b'), terminal('c')) ;": "unexpected-text",
		"-ebnf\na = ( b ;": "unclosed-bracket", "-ebnf\na = b ) ;": "unexpected-text", "-ebnf\na = b | ;": "unexpected-text",
		"-ebnf\na = \"b ;": "unclosed-quote", "-ebnf\n(* a": "unclosed-comment", "-peg\na <- b*? ;": "unexpected-text",
		"\na = terminal(b) ;": "unexpected-text", "\nchoice = terminal('b') ;": "reserved-word", "-abnf\na = b | c ;": "unexpected-text",
	} {
		diagramtest.Rejects(t, "railroad"+source, 2, code)
	}
	diagramtest.Warns(t, "railroad-ebnf\na = b? c? ;", "accidental-prose")
}

func TestNestingIsLimited(t *testing.T) {
	for _, body := range []string{
		"-ebnf a = " + strings.Repeat("(", 50_000), "-ebnf a = b" + strings.Repeat(" - c", 1000),
		"-ebnf a = b" + strings.Repeat("+", 50_000), " a = " + strings.Repeat("optional(", 50_000),
	} {
		_, err := undine.Parse(t.Context(), "railroad"+body+" ;")
		if _, ok := errors.AsType[*ast.LimitError](err); !ok {
			t.Errorf("%.20s: got %v, want a limit error", body, err)
		}
	}
}
