// Package block parses block diagrams.
package block

import (
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
)

// Diagram is a block diagram.
type Diagram struct {
	ast.Meta
	// Blocks are in source order, so each comes after the one that holds it. The
	// first is the composite that stands for the whole diagram.
	Blocks    []Block
	Edges     []Edge
	ClassDefs ast.ClassDefs
}

// Block fills one or more cells of a grid.
type Block struct {
	Kind  Kind
	ID    string
	Span  ast.Span
	Label ast.Text
	Shape figure.Shape
	// Points says which ways an Arrow points.
	Points Ways
	// Parent is the index of the composite that holds the block.
	Parent int
	// Cells is how many columns the block takes, or how many cells a Space skips.
	Cells int
	// Columns is the width of a composite's grid. Zero means one row.
	Columns int
	// Children are the indexes of a composite's blocks.
	Children []int
	ast.Styling
}

// Kind is a sort of block.
type Kind uint8

// The kinds.
const (
	Shaped Kind = iota
	Arrow
	Space
	Composite
)

// Ways is a set of directions.
type Ways uint8

// The directions.
const (
	Up Ways = 1 << iota
	Right
	Down
	Left
)

// Edge joins two of a diagram's Blocks.
type Edge struct {
	Span     ast.Span
	From, To int
	figure.Arrow
	Label ast.Text
}
