// Package radar has the grammar and syntax tree of radar charts.
package radar

import "github.com/undine/undine/parser/ast"

// Diagram is a radar chart.
type Diagram struct {
	ast.Meta
	// Axes run clockwise from the top.
	Axes   []Axis
	Curves []Curve
	// Min is the value at the centre. Max is that at the rim, if HasMax is set.
	Min, Max float64
	HasMax   bool
	// Rings is the number of grid lines, which are polygons if Polygon is set, and else circles.
	Rings      int
	Polygon    bool
	ShowLegend bool
}

// Axis is a spoke. Its label is its id, unless the author gave another.
type Axis struct {
	ID    string
	Label ast.Text
	Span  ast.Span
}

// Curve is one subject. It has a value for each axis, or none if it cannot be drawn.
type Curve struct {
	ID     string
	Label  ast.Text
	Values []float64
	Span   ast.Span
}
