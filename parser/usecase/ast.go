// Package usecase parses use case diagrams.
package usecase

import (
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
)

// Diagram is a use case diagram.
type Diagram struct {
	ast.Meta
	Direction ast.Direction
	// Elements are in order of first mention.
	Elements  []Element
	Relations []Relation
	Notes     []Note
	ClassDefs ast.ClassDefs
}

// Kind is a sort of element.
type Kind uint8

// The kinds.
const (
	UseCase Kind = iota
	Actor
	Boundary
	Table
)

// Outside is the Parent of what no boundary holds.
const Outside = -1

// Element is a use case, an actor, a system boundary or a JSON table.
type Element struct {
	Kind  Kind
	ID    string
	Span  ast.Span
	Label ast.Text
	// Parent is the index of the boundary that holds the element, or Outside.
	Parent int
	// Type is "rect" for a use case in square brackets, "hollow" or "awesome" for
	// an actor, and "package" for a boundary. Any other value means the usual form.
	Type       string
	Icon       string
	Business   bool
	Stereotype string
	// Rows are the leaves of a table's JSON, in source order.
	Rows []Row
	ast.Styling
}

// Row is one value of a table, under a path such as "items[0].name".
type Row struct{ Path, Value string }

// Meaning is what a relation says.
type Meaning uint8

// The meanings.
const (
	Association Meaning = iota
	Include
	Extend
	Generalization
)

// Relation joins two of a diagram's Elements.
type Relation struct {
	// ID is empty unless the author gave one.
	ID       string
	Span     ast.Span
	From, To int
	Meaning  Meaning
	figure.Arrow
	Label ast.Text
	ast.Styling
}

// Note is a remark on one of a diagram's Elements.
type Note struct {
	Span ast.Span
	On   int
	Text ast.Text
}
