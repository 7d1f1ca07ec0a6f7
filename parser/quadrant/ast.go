// Package quadrant has the grammar and syntax tree of quadrant charts.
package quadrant

import "github.com/undine/undine/parser/ast"

// Diagram is a quadrant chart.
type Diagram struct {
	ast.Meta
	X, Y Axis
	// Quadrants run anticlockwise from the top right.
	Quadrants [4]Quadrant
	Points    []Point
	// Classes, like a point's own style, set radius, color, stroke-color and stroke-width.
	Classes ast.ClassDefs
}

// Axis names the low and high ends of an axis. Either may be empty.
type Axis struct {
	Low, High ast.Text
	Span      ast.Span
}

// Quadrant is a named quarter of the chart.
type Quadrant struct {
	Name ast.Text
	Span ast.Span
}

// Point is a named dot. X and Y run from 0 at the bottom left to 1.
type Point struct {
	Name  ast.Text
	X, Y  float64
	Class string
	Style ast.Style
	Span  ast.Span
}
