// Package gitgraph has the grammar and syntax tree of git graphs. The tree is
// the history that the statements make, and not the statements themselves.
package gitgraph

import "github.com/undine/undine/parser/ast"

// Diagram is a git graph.
type Diagram struct {
	ast.Meta
	// Direction is the way that time runs: LeftRight, TopDown or BottomUp.
	Direction ast.Direction
	// Branches are in order of creation, the main branch first.
	Branches []Branch
	// Commits are oldest first.
	Commits []Commit
}

// Branch is a named line of commits.
type Branch struct {
	Name ast.Text
	// Order ranks the branch's lane. Equal ones keep their order of creation.
	Order float64
	Span  ast.Span
}

// Commit is one point of the history.
type Commit struct {
	// ID is the author's id for the commit. It is empty if there is none.
	ID      ast.Text
	Message ast.Text
	Tags    []ast.Text
	Kind    Kind
	Mark    Mark
	// Branch is an index into Diagram.Branches.
	Branch int
	// Parent is the commit that this one follows, and Source the one that it merges
	// or picks. They are indexes into Diagram.Commits, or None.
	Parent, Source int
	Span           ast.Span
}

// None stands for a commit that does not exist.
const None = -1

// Kind is the statement that made a commit.
type Kind uint8

// The kinds of commit.
const (
	Plain Kind = iota
	Merge
	CherryPick
)

// Mark is the type: of a commit.
type Mark uint8

// The marks.
const (
	Normal Mark = iota
	Reverse
	Highlight
)
