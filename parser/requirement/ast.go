// Package requirement has the grammar and syntax tree of requirement diagrams.
package requirement

import "github.com/undine/undine/parser/ast"

// Diagram is a SysML requirement diagram.
type Diagram struct {
	ast.Meta
	Direction ast.Direction
	// Boxes are the requirements and elements, in source order.
	Boxes     []Box
	Relations []Relation
	ClassDefs ast.ClassDefs
}

// Box is a requirement or an element.
type Box struct {
	Name ast.Text
	// Kind is the keyword, spelled as in "functionalRequirement" or "element".
	Kind string
	// ID, Text, Risk and Verification are the fields of a requirement. The values
	// of the last two are in lower case.
	ID, Text, Risk, Verification ast.Text
	// Type and DocRef are the fields of an element.
	Type, DocRef ast.Text
	ast.Styling
	Span ast.Span
}

// Element is the Kind of a box that is not a requirement.
const Element = "element"

// Relation says that one box contains, copies, derives, satisfies, verifies,
// refines or traces another.
type Relation struct {
	// From and To are indexes in Boxes, whichever way the arrow was written.
	From, To int
	// Kind is the verb, in lower case.
	Kind string
	Span ast.Span
}
