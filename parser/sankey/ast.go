// Package sankey has the grammar and syntax tree of Sankey diagrams, whose body is CSV.
package sankey

import "github.com/undine/undine/parser/ast"

// Diagram is a Sankey diagram. Its links form no cycle.
type Diagram struct {
	ast.Meta
	Nodes []Node
	Links []Link
}

// Node is a place that flows pass through. Its span is that of the first row that names it.
type Node struct {
	Name ast.Text
	// Depth is the number of links in the longest chain that leads to the node.
	Depth int
	Span  ast.Span
}

// Link is a flow between two indexes of Diagram.Nodes. Its value is not negative.
type Link struct {
	From, To int
	Value    float64
	Span     ast.Span
}
