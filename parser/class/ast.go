// Package class has the grammar and syntax tree of class diagrams.
package class

import "github.com/undine/undine/parser/ast"

// Diagram is a class diagram. Its parts refer to classes and namespaces by index.
type Diagram struct {
	ast.Meta
	Direction ast.Direction
	// Classes are in the order of first mention.
	Classes   []Class
	Relations []Relation
	// Namespaces come after those that hold them.
	Namespaces []Namespace
	Notes      []Note
	ClassDefs  ast.ClassDefs
}

// None stands for no class or no namespace.
const None = -1

// Class is a box with a name and members.
type Class struct {
	ID string
	// Label, if there is one, is shown in place of the id.
	Label ast.Text
	// Generic is the T of Name~T~.
	Generic string
	// Annotations are such words as "interface", less their brackets.
	Annotations         []ast.Text
	Attributes, Methods []Member
	// Lollipop marks the interface at the end of `A --() B`, which is only a name.
	// Each such relation has one of its own, so its id need not be unique.
	Lollipop  bool
	Namespace int
	ast.Styling
	Link ast.Link
	// Span is the statement that declares the class, or else first mentions it.
	Span ast.Span
}

// Member is an attribute or a method. Its generic types have angle brackets.
type Member struct {
	// Visibility is "+", "-", "#", "~" or empty.
	Visibility string
	// Name is a method's name, or an attribute as it was written, type and all.
	Name                string
	Parameters, Returns string
	Method              bool
	Static, Abstract    bool
	Span                ast.Span
}

// String returns the member as it is shown, such as "+get(int id) : User".
func (m Member) String() string {
	switch {
	case !m.Method:
		return m.Visibility + m.Name
	case m.Returns == "":
		return m.Visibility + m.Name + "(" + m.Parameters + ")"
	}
	return m.Visibility + m.Name + "(" + m.Parameters + ") : " + m.Returns
}

// Relation is a line between two classes. From is the one written first.
type Relation struct {
	From, To End
	Dotted   bool
	Label    ast.Text
	Span     ast.Span
}

// End is one end of a relation.
type End struct {
	Class       int
	Head        Head
	Cardinality ast.Text
}

// Head is the mark at an end of a relation.
type Head uint8

// The heads.
const (
	NoHead      Head = iota
	Inheritance      // <| or |>, at the parent
	Composition      // *, at the whole
	Aggregation      // o, at the whole
	Arrow            // < or >
	Lollipop         // ()
)

// Namespace is a frame round classes.
type Namespace struct {
	// ID is the full name, such as "app.model".
	ID string
	// Label is the last part of the name, unless the author gave another.
	Label  ast.Text
	Parent int
	Span   ast.Span
}

// Note is a remark, about one class or None.
type Note struct {
	Class     int
	Text      ast.Text
	Namespace int
	Span      ast.Span
}
