// Package ast has what the syntax trees of all diagram types share: positions,
// diagnostics, titles, configuration, styles and limits.
package ast

// Diagram is the syntax tree of one diagram: a pointer to the Diagram type of
// one of parser's sub-packages, such as *flowchart.Diagram.
type Diagram interface {
	// Info returns what every diagram has.
	Info() *Meta
}

// Meta is the part of a diagram that does not depend on its type.
type Meta struct {
	// Type is the name of the type's package, such as "flowchart".
	Type string
	// Header is the keyword that opens the diagram, such as "graph".
	Header Text
	// Title comes from a title statement, or else from the front matter.
	Title Text
	// AccTitle and AccDescr are for screen readers.
	AccTitle, AccDescr string
	// Config merges the front matter's config with every init directive.
	Config Config
	// Lines turns the diagram's offsets into lines and columns.
	Lines *Lines
	// Warnings point at source that is valid but may not say what was meant.
	Warnings []Diagnostic
}

// Info implements Diagram for every type that embeds a Meta.
func (m *Meta) Info() *Meta { return m }

// Embed is a diagram inside another, written `mermaid id["Title"] { ... }`.
// Its spans are offsets in the outermost source, and its warnings are among
// those of the outermost diagram.
type Embed struct {
	Diagram Diagram
	// Collapsed asks for a small box in place of the diagram.
	Collapsed bool
}

// Text is a piece of the author's text, without its quotes. Entities, tags and
// line breaks are still as they were typed.
type Text struct {
	Value string
	Span  Span
	// Markdown is set for a Markdown string, which is quoted as "`text`".
	Markdown bool
}

// Link is what a click or link statement attaches to an element.
type Link struct {
	URL, Target, Tooltip string
}

// Direction is the way that a diagram flows.
type Direction uint8

// The directions.
const (
	Unset Direction = iota
	TopDown
	BottomUp
	LeftRight
	RightLeft
)

// ParseDirection reads TB, TD, BT, LR or RL. Anything else is Unset.
func ParseDirection(name string) Direction {
	switch name {
	case "TB", "TD":
		return TopDown
	case "BT":
		return BottomUp
	case "LR":
		return LeftRight
	case "RL":
		return RightLeft
	}
	return Unset
}
