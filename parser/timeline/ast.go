// Package timeline has the grammar and syntax tree of timelines.
package timeline

import "github.com/undine/undine/parser/ast"

// Diagram is a timeline.
type Diagram struct {
	ast.Meta
	// Direction is ast.LeftRight or ast.TopDown.
	Direction ast.Direction
	Sections  []Section
}

// Section is a run of periods. Those that come before any section statement
// are in one without a name.
type Section struct {
	Name    ast.Text
	Periods []Period
	Span    ast.Span
}

// Period is a point or stretch of time, in any words, and what happened in it.
type Period struct {
	Name   ast.Text
	Events []ast.Text
}
