// Package state has the grammar and syntax tree of state diagrams.
package state

import "github.com/undine/undine/parser/ast"

// Diagram is a state machine. Its parts refer to states by their index in States.
type Diagram struct {
	ast.Meta
	Direction ast.Direction
	// States are in the order of first mention, so a parent may follow its children.
	States      []State
	Transitions []Transition
	Notes       []Note
	ClassDefs   ast.ClassDefs
}

// Root is the Parent of the outermost states.
const Root = -1

// State is a state, a pseudo-state, or a region of a composite state.
type State struct {
	// ID is the author's. For [*] it is the id of the parent, or "root", with
	// "_start" or "_end"; for a region, the parent's with "--" and a number.
	ID   string
	Kind Kind
	// Parent is the composite or region that last mentioned the state, or Root.
	Parent int
	// Descriptions are shown in place of the id; the first is the state's name.
	Descriptions []ast.Text
	// Direction is that of a composite or region.
	Direction ast.Direction
	// Embed is the diagram that the state holds, if any.
	Embed *ast.Embed
	ast.Styling
	Link ast.Link
	// Span is the statement that first mentions the state.
	Span ast.Span
}

// Kind says what a State is.
type Kind uint8

// The kinds of state.
const (
	Simple Kind = iota
	Start
	End
	Fork
	Join
	Choice
	Composite // holds either states or regions, and at least one
	Region    // one of the concurrent parts of a composite
)

// Transition is an arrow between two states.
type Transition struct {
	From, To int
	Label    ast.Text
	Span     ast.Span
}

// Note is a remark beside a state.
type Note struct {
	State int
	// Left is set for `note left of`, and not for `note right of`.
	Left bool
	Text ast.Text
	Span ast.Span
}
