// Package railroad has the grammar and syntax tree of syntax diagrams. Their
// four notations (function calls, EBNF, ABNF and PEG) give the same tree.
package railroad

import "github.com/undine/undine/parser/ast"

// Diagram is a grammar.
type Diagram struct {
	ast.Meta
	Rules []Rule
}

// Rule gives a name to an expression.
type Rule struct {
	Name ast.Text
	Body Expression
	Span ast.Span
}

// Kind is the form of an expression.
type Kind uint8

// The kinds. The first three have Text, and the rest Items.
const (
	Terminal    Kind = iota
	NonTerminal      // the name of a rule
	Special          // prose, or what has no track of its own: a lookahead or an exception
	Sequence
	Choice
	Repeat // of its one item; an optional item is repeated from 0 to 1 times
)

// Unbounded is the Max of a repeat without end.
const Unbounded = -1

// Expression is a part of a rule.
type Expression struct {
	Kind     Kind
	Text     string
	Items    []Expression
	Min, Max int
	Span     ast.Span
}
