// Package treemap has the grammar and syntax tree of treemaps.
package treemap

import "github.com/undine/undine/parser/ast"

// Diagram is a treemap.
type Diagram struct {
	ast.Meta
	// Nodes are in source order, so each comes after its parent.
	Nodes   []Node
	Classes ast.ClassDefs
}

// Node is a leaf with a value, or a section whose value is the sum of the leaves under it.
type Node struct {
	Name ast.Text
	// Parent is an index of Diagram.Nodes, or -1.
	Parent int
	Leaf   bool
	Value  float64
	Class  string
	Span   ast.Span
}
