// Package kanban has the grammar and syntax tree of kanban boards.
package kanban

import "github.com/undine/undine/parser/ast"

// Diagram is a kanban board.
type Diagram struct {
	ast.Meta
	Columns []Column
}

// Column is a heading and the cards under it.
type Column struct {
	Item
	Cards []Item
}

// Item is a card, or the heading of a column.
type Item struct {
	// ID is the name before the brackets, or else the text. It need not be unique.
	ID string
	// Label is read as Markdown, whether or not it is a Markdown string.
	Label ast.Text
	// Priority is any text. "Very High", "High", "Low" and "Very Low" have colours.
	Ticket, Assigned, Priority string
	Icon                       ast.Text
	Classes                    []string
	Span                       ast.Span
}
