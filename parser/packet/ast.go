// Package packet has the grammar and syntax tree of packet diagrams.
package packet

import "github.com/undine/undine/parser/ast"

// Diagram is a packet diagram.
type Diagram struct {
	ast.Meta
	// Fields follow each other from bit 0, with no gap.
	Fields []Field
}

// Field is a named run of bits, from First to Last inclusive.
type Field struct {
	Label       ast.Text
	First, Last int
	Span        ast.Span
}
