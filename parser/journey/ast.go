// Package journey has the grammar and syntax tree of user journeys.
package journey

import "github.com/undine/undine/parser/ast"

// Diagram is a user journey.
type Diagram struct {
	ast.Meta
	Sections []Section
}

// Section is a stage of the journey. Tasks that come before any section
// statement are in one without a name.
type Section struct {
	Name  ast.Text
	Tasks []Task
	Span  ast.Span
}

// Task is one step.
type Task struct {
	Name ast.Text
	// Score says how the step feels, usually from 1 to 5. It is NaN if
	// ScoreText, which is what the author wrote, is not a number.
	Score     float64
	ScoreText ast.Text
	Actors    []ast.Text
	Span      ast.Span
}
