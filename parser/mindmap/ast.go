// Package mindmap has the grammar and syntax tree of mindmaps.
package mindmap

import (
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
)

// Diagram is a mindmap.
type Diagram struct {
	ast.Meta
	// Nodes are in source order: the root comes first, and each node is followed
	// by its descendants. There may be none.
	Nodes []Node
}

// Node is one idea.
type Node struct {
	// ID is the name before the brackets, or else the text. It need not be unique.
	ID string
	// Label is read as Markdown, whether or not it is a Markdown string.
	Label ast.Text
	// Shape is figure.Text for a node without brackets.
	Shape figure.Shape
	// Parent is an index into Nodes. The root has Parent -1 and Depth 0.
	Parent, Depth int
	Icon          ast.Text
	Classes       []string
	Span          ast.Span
}
