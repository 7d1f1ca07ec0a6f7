// Package eventmodeling has the grammar and syntax tree of event models.
package eventmodeling

import "github.com/undine/undine/parser/ast"

// Diagram is a timeline of frames.
type Diagram struct {
	ast.Meta
	Frames []Frame
}

// Kind says what a frame stands for.
type Kind uint8

// The kinds of frame.
const (
	UI Kind = iota
	Processor
	Command
	ReadModel
	Event
)

// Band returns the number of the kind's band of lanes, from the top.
func (k Kind) Band() int { return int(k) / 2 }

// Frame is one step of the timeline.
type Frame struct {
	ID   string
	Kind Kind
	// Namespace gives the frame a lane of its own within its band.
	Namespace, Name string
	// Data is an example of what the frame carries, in lines.
	Data string
	// Sources has the indexes of the frames that lead to this one: those that it
	// names, or else the latest in another lane.
	Sources []int
	Notes   []Note
	Span    ast.Span
}

// Note is a remark on a frame, or a scenario for it.
type Note struct {
	Text string
	// Given, When and Then name the steps of a scenario.
	Given, When, Then []string
	Span              ast.Span
}
