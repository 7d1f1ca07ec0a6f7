// Package xychart has the grammar and syntax tree of bar and line charts.
package xychart

import "github.com/undine/undine/parser/ast"

// Diagram is an XY chart. It has at least one series.
type Diagram struct {
	ast.Meta
	// Orientation is "horizontal", "vertical", or empty if it is left to the config.
	Orientation string
	X, Y        Axis
	Series      []Series
}

// Axis has categories or a range, or else is worked out from the data.
type Axis struct {
	Title      ast.Text
	Categories []ast.Text
	HasRange   bool
	From, To   float64
	Span       ast.Span
}

// Series is a line, or a set of bars. It has no more points than there are categories, if there are any.
type Series struct {
	Line   bool
	Name   ast.Text
	Points []Point
	Span   ast.Span
}

// Point is a value, which may have a label.
type Point struct {
	Value float64
	Label ast.Text
	Span  ast.Span
}
