// Package wardley has the grammar and syntax tree of Wardley maps.
package wardley

import "github.com/undine/undine/parser/ast"

// Diagram is a map of components by how visible and how evolved they are.
type Diagram struct {
	ast.Meta
	// Width and Height are zero unless the map has a size statement.
	Width, Height float64
	// Stages is empty for the usual four.
	Stages      []Stage
	Components  []Component
	Links       []Link
	Notes       []Mark
	Annotations []Annotation
	// AnnotationsAt is where the list of annotations goes, if the map says.
	AnnotationsAt *Point
	Forces        []Force
}

// Point is a place on the map. Each coordinate is from 0 to 1.
type Point struct{ Visibility, Evolution float64 }

// Stage is a stretch of the evolution axis.
type Stage struct {
	Name ast.Text
	// End is where the stage ends, from 0 to 1.
	End float64
}

// Mark is a text at a place.
type Mark struct {
	Text ast.Text
	Point
	Span ast.Span
}

// Component is a part of the value chain.
type Component struct {
	// ID is the name, or in a pipeline the pipeline's name, _ and the name.
	ID string
	Mark
	// Anchor is set for a user or a need, from which the chain hangs.
	Anchor bool
	// Offset, if set, is where the author wants the label, in pixels.
	Offset *[2]float64
	// Strategy is "build", "buy", "outsource", "market" or empty.
	Strategy string
	Inertia  bool
	// Target, if set, is the evolution that the component is moving to.
	Target *float64
	// Pipeline has the indexes of the component's forms.
	Pipeline []int
}

// Link is a dependency between two components.
type Link struct {
	From, To int
	Dashed   bool
	// Forward and Backward say which ways something flows.
	Forward, Backward bool
	Label             ast.Text
	Span              ast.Span
}

// Annotation is a numbered remark.
type Annotation struct {
	Number string
	Mark
}

// Force speeds evolution up, or slows it.
type Force struct {
	Mark
	Slows bool
}
