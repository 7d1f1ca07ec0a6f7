// Package c4 has the grammars and the syntax tree of C4 diagrams: the five
// classic kinds, whose statements are macros, and c4-beta.
package c4

import "github.com/undine/undine/parser/ast"

// Diagram is a C4 diagram. Its parts refer to elements by index.
type Diagram struct {
	ast.Meta
	// View is "context", "container", "component", "dynamic" or "deployment".
	View      string
	Direction ast.Direction
	// Legend asks for a key to the kinds of element and the styled tags.
	Legend bool
	// Elements are in source order, and come after the boundaries that hold them.
	Elements  []Element
	Relations []Relation
	// ClassDefs has the styles of c4-beta, by tag or by the name of a Kind.
	ClassDefs ast.ClassDefs
}

// Root is the Parent of what is in no boundary.
const Root = -1

// Element is a box, or a boundary round others.
type Element struct {
	ID   string
	Kind Kind
	Form Form
	// External marks what belongs to someone else.
	External bool
	// Boundary is set for a frame: a group, a deployment node, or whatever holds other elements.
	Boundary bool
	Parent   int
	// Technology is also the type of a classic boundary, such as "enterprise".
	Label, Technology, Description ast.Text
	// Instances says how many of a deployment node run.
	Instances ast.Text
	// Styling has the element's tags as its classes.
	ast.Styling
	Link ast.Link
	Span ast.Span
}

// Kind is the level of an element, by its keyword in c4-beta.
type Kind string

// The kinds of element.
const (
	Person         Kind = "person"
	System         Kind = "softwareSystem"
	Container      Kind = "container"
	Component      Kind = "component"
	Group          Kind = "group"
	Node           Kind = "deploymentNode"
	Infrastructure Kind = "infrastructureNode"
)

// Form is the outline of an element.
type Form uint8

// The forms.
const (
	Box Form = iota
	Database
	Queue
)

// Relation is a line between two elements.
type Relation struct {
	From, To int
	// AtFrom and AtTo say which ends have an arrowhead.
	AtFrom, AtTo bool
	// Toward is where the author wants To to lie from From, as Rel_Up says.
	Toward ast.Direction
	// Step is the relation's number in a dynamic diagram, if it has one.
	Step                           string
	Label, Technology, Description ast.Text
	ast.Styling
	Link ast.Link
	Span ast.Span
}
