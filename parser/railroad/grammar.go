package railroad

import (
	"sync"

	"github.com/undine/undine/parser/internal/syntax"
)

// The grammars are recursive, and participle has no guard on depth, so the lexer
// bounds the nesting. It also pairs the brackets, and emits only the symbols of
// the diagram's own notation.
//
// participle pays for each alternative that it tries, so a kind of token stands
// for each choice that is tried at every item: Node is a name, string, character
// code or prose; Keyword opens a bracket and Data closes it; Text is ? * or +;
// Link stands between items; and Word is a lookahead.

// expression is a part of a rule's body.
type expression interface{ build(*builder) Expression }

type ruleStatement[E expression] struct {
	Body E `parser:"Node Arrow @@ ';'"`
}

// call is an expression such as `optional(terminal("-"))`.
type call struct {
	Tokens []syntax.Token
	Items  []call `parser:"Node '(' (String | @@ (',' @@)*) ')'"`
}

// EBNF, ABNF and PEG differ only in what may stand round a primary.

// choice is a run of items, which | or / parts into options.
type choice[Item item] struct {
	Tokens []syntax.Token
	Items  []Item `parser:"@@ (Link? @@)*"`
}

type item interface {
	expression
	tokenCount() int
}

// primary is embedded in each kind of item, whose tags it then continues.
type primary[Item item] struct {
	Tokens []syntax.Token // of the whole item
	Inner  *choice[Item]  `parser:"(Node | Keyword @@ Data)"`
}

type ebnfItem struct {
	primary[ebnfItem]
	Suffixes []ebnfSuffix `parser:"@@*"`
}

type ebnfSuffix struct {
	Tokens []syntax.Token
	Except *primary[ebnfItem] `parser:"Text | '-' @@"`
}

type abnfItem struct {
	Count struct{} `parser:"Number?"`
	primary[abnfItem]
}

type pegItem struct {
	Lookahead struct{} `parser:"Word?"`
	primary[pegItem]
	Repeat struct{} `parser:"Text?"`
}

var grammars = [...]func() *syntax.Grammar[*builder]{
	calls: sync.OnceValue(grammarOf[call]),
	ebnf:  sync.OnceValue(grammarOf[choice[ebnfItem]]),
	abnf:  sync.OnceValue(grammarOf[choice[abnfItem]]),
	peg:   sync.OnceValue(grammarOf[choice[pegItem]]),
}

func grammarOf[E expression]() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex:     (*builder).lex,
		Rules:   []syntax.Rule[*builder]{syntax.On(addRule[E], "name = definition ;"), syntax.Titles[*builder]()},
		Explain: (*builder).explain,
	}
}
