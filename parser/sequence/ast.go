// Package sequence has the grammar and syntax tree of sequence diagrams.
//
// The tree is flat: participants in order of first mention, and steps from top
// to bottom. Shorthand is spelled out, so "A->>+B: hi" is a Message step and
// then an Activate step. In a diagram that parsed without error, every Open has
// its Close, and every Deactivate follows an Activate.
package sequence

import "github.com/undine/undine/parser/ast"

// Diagram is a sequence diagram.
type Diagram struct {
	ast.Meta
	Participants []Participant
	Boxes        []Box
	Steps        []Step
}

// Participant is someone or something that has a lifeline.
type Participant struct {
	// ID is the name that statements use, and Label what is shown.
	ID    string
	Label ast.Text
	Wrap  Switch
	Role  Role
	// Stereotype says what a participant is that no Role depicts, such as "Lambda".
	Stereotype string
	// Color is a CSS colour to fill the participant with, or empty.
	Color string
	// Box is one more than an index into Diagram.Boxes. Zero means none.
	Box int
	// Links are the entries of the participant's menu, with their names as tooltips.
	Links []ast.Link
	// Span is the declaration, or else the statement of the first mention.
	Span ast.Span
}

// Role is how a participant is depicted.
type Role string

// The roles. The zero Role is a plain box.
const (
	Actor       Role = "actor"
	Boundary    Role = "boundary"
	Control     Role = "control"
	Entity      Role = "entity"
	Database    Role = "database"
	Collections Role = "collections"
	Queue       Role = "queue"
)

// ParseRole returns the role with this name, and whether there is one.
func ParseRole(name string) (Role, bool) {
	switch role := Role(name); role {
	case Actor, Boundary, Control, Entity, Database, Collections, Queue:
		return role, true
	}
	return "", name == "participant"
}

// Box is a named group of participants.
type Box struct {
	Label ast.Text
	// Color is a CSS colour, or empty.
	Color string
	Span  ast.Span
}

// Step is one thing that happens. Its Kind says which fields are in use.
type Step struct {
	Kind  Kind
	Arrow Arrow
	// Creates is set on the message at which its receiver first appears.
	Creates bool
	// Side is where a note lies.
	Side Side
	// Wrap is the author's wrap: or nowrap: before the text.
	Wrap Switch
	// Numbered is the state of autonumber at a message, and Number its number
	// whether or not that is shown.
	Numbered Switch
	Number   float64
	// From and To are indexes into Diagram.Participants. They are equal in a step
	// that concerns one participant.
	From, To int
	// Keyword is the word of an Open or Section: "loop", "alt", "else", Rect, ...
	Keyword string
	Text    ast.Text
	Span    ast.Span
}

// Kind says what a step is.
type Kind uint8

// The kinds of step.
const (
	Message    Kind = iota // Text goes From one participant To another, along Arrow
	Note                   // Text lies on a Side of the participants From and To
	Activate               // a bar starts on the lifeline of From
	Deactivate             // the latest bar of From ends
	Destroy                // the lifeline of From ends
	Open                   // a block starts, with its Keyword and Text
	Section                // the innermost block starts another part, likewise
	Close                  // the innermost block ends
	Divider                // Text heads what follows, across the whole diagram
	Comment                // Text explains the next step, which starts at From
)

// Rect is the Keyword of a block that only colours its background. Its Text is a
// CSS colour.
const Rect = "rect"

// Arrow is the line of a message.
type Arrow struct {
	Dotted bool
	// Tail is at the sender, and Head at the receiver.
	Tail, Head Tip
	// TailDot and HeadDot are central connections, written ().
	TailDot, HeadDot bool
}

// Tip is the form of one end of an arrow.
type Tip uint8

// The tips.
const (
	NoTip       Tip = iota // ->
	Filled                 // ->>
	Stick                  // -)
	Cross                  // -x
	FilledUpper            // -|\
	FilledLower            // -|/
	StickUpper             // -\\
	StickLower             // -//
)

// Side is where a note lies.
type Side uint8

// The sides.
const (
	Over Side = iota
	LeftOf
	RightOf
)

// Switch is a setting that the author may have left to the configuration.
type Switch uint8

// The states of a Switch.
const (
	Unset Switch = iota
	On
	Off
)

// Or returns the setting, or fallback if it is Unset.
func (s Switch) Or(fallback bool) bool { return s == On || s == Unset && fallback }
