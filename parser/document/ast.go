// Package document has the grammar and syntax tree of JSON and YAML diagrams,
// each of which draws one document.
package document

import "github.com/undine/undine/parser/ast"

// Diagram is a document, with the statements that say how to draw it.
type Diagram struct {
	ast.Meta
	// Values starts with the root. Each comes before the values in it.
	Values    []Value
	Direction ast.Direction
	ClassDefs ast.ClassDefs
}

// Kind says what a value is.
type Kind uint8

// The kinds of value.
const (
	String Kind = iota
	Number
	Boolean
	Null
	Object
	Array
	Alias // stands for an object or an array elsewhere
)

// View says whether the members of an object or an array are drawn.
type View uint8

// The views. Without one, the configuration decides.
const (
	Collapsed View = iota + 1
	Expanded
)

// Value is a part of the document.
type Value struct {
	Kind Kind
	View View
	// Key is the value's key in an object, or its index in an array.
	Key string
	// Text is that of a scalar, or the name of an alias.
	Text string
	// Path names an object or an array, as in "lines[0].price". The root's is "$".
	Path string
	// Members has the indexes of the values in an object or an array, in order.
	Members []int
	// Target is the index of the value that an alias stands for.
	Target int
	// Styling is nil if no statement styles the value.
	Styling *ast.Styling
	Span    ast.Span
}

// Nests reports whether the value is an object or an array.
func (v *Value) Nests() bool { return v.Kind == Object || v.Kind == Array }
