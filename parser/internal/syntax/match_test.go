package syntax

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/undine/undine/parser/ast"
)

type (
	pair struct {
		Key   Token  `parser:"@Word"`
		Value *Token `parser:"('=' @(Word | Number))?"`
	}
	pairsStatement struct {
		Loud  bool   `parser:"'set' @'!'?"`
		Pairs []pair `parser:"@@+"`
	}
	listStatement struct {
		Name  Token   `parser:"@Word ('as'"`
		Alias Token   `parser:"@Word)?"`
		Items []Token `parser:"(':' @(Number+))?"`
	}
)

// recorder notes what its handlers are given.
type recorder struct {
	*Reader
	seen []string
}

func (b *recorder) lex() {
	for b.More() {
		_ = b.LexKeyword("set") || b.LexSymbol("=!:") || b.LexNumber() || b.LexWord() || b.LexBad()
	}
}

func (b *recorder) pairs(s *pairsStatement) {
	text := fmt.Sprint(s.Loud)
	for _, p := range s.Pairs {
		if text += " " + p.Key.Value; p.Value != nil {
			text += "=" + p.Value.Value
		}
	}
	b.seen = append(b.seen, text)
}

func (b *recorder) list(s *listStatement) {
	b.seen = append(b.seen, fmt.Sprint(s.Name, s.Alias, s.Items))
	s.Alias = s.Name // must not show in a later statement
}

func TestAStatementReadsTheSameAfterOthers(t *testing.T) {
	g := &Grammar[*recorder]{Lex: (*recorder).lex, Rules: []Rule[*recorder]{On((*recorder).pairs, ""), On((*recorder).list, "")}}
	read := func(source string) []string {
		b := &recorder{Reader: NewReader(t.Context(), source, ast.Limits{})}
		g.Run(b)
		return b.seen
	}
	// "as" is lexed as a Word, and is a literal too.
	line := rapid.StringMatching(`set( !)?( (a|b|as)( = [a1-3])?){1,3}|[ab]( (as|at) [ab])?( :( [1-3]){1,2}( [1-3]){40}?)?|[ab] :( [1-3]){1,2}`)
	rapid.Check(t, func(t *rapid.T) {
		lines := rapid.SliceOfN(line, 1, 150).Draw(t, "lines")
		var alone []string
		for _, line := range lines {
			alone = append(alone, read(line)...)
		}
		if diff := cmp.Diff(alone, read(strings.Join(lines, "\n"))); diff != "" {
			t.Fatal(diff)
		}
	})
	if got, want := read("set ! a = 1 b\nset ! c = 2 d"), []string{"true a=1 b", "true c=2 d"}; !cmp.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
