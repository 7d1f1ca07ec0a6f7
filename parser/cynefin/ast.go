// Package cynefin has the grammar and syntax tree of Cynefin diagrams.
package cynefin

import "github.com/undine/undine/parser/ast"

// Diagram sorts items into the five domains of the Cynefin framework.
type Diagram struct {
	ast.Meta
	// Blocks is indexed by Domain.
	Blocks      [5]Block
	Transitions []Transition
}

// Domain is a kind of situation.
type Domain uint8

// The domains.
const (
	Complex Domain = iota
	Complicated
	Clear
	Chaotic
	Confusion
)

var names = []string{"complex", "complicated", "clear", "chaotic", "confusion"}

// String returns the domain's keyword.
func (d Domain) String() string { return names[d] }

// Block is the items of one domain. Its span is zero if the source has none.
type Block struct {
	Items []ast.Text
	Span  ast.Span
}

// Transition is a move from one domain to another.
type Transition struct {
	From, To Domain
	Label    ast.Text
	Span     ast.Span
}
