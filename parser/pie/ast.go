// Package pie has the grammar and syntax tree of pie charts.
package pie

import "github.com/undine/undine/parser/ast"

// Diagram is a pie chart.
type Diagram struct {
	ast.Meta
	// ShowData asks for each slice's value beside its name.
	ShowData bool
	Slices   []Slice
}

// Slice is one named share. Its value is not negative.
type Slice struct {
	Label ast.Text
	Value float64
	Span  ast.Span
}
