// Package venn has the grammar and syntax tree of Venn diagrams.
package venn

import "github.com/undine/undine/parser/ast"

// MaxSets is the most sets that a diagram can have.
const MaxSets = 64

// Diagram is a Venn diagram.
type Diagram struct {
	ast.Meta
	// Sets are the circles, and Overlaps the named parts that several share.
	Sets, Overlaps []Area
}

// Area is a set, or the overlap of several.
type Area struct {
	// ID is a set's own, or those of the sets that overlap, joined by commas.
	ID string
	// Members has a bit for each of Diagram.Sets that the area is in.
	Members uint64
	// Label is a set's id unless the author gave another.
	Label ast.Text
	// Size is positive for a set, and not negative for an overlap.
	Size  float64
	Items []Item
	Style ast.Style
	Span  ast.Span
}

// Item is a line of text inside an area.
type Item struct {
	ID    string
	Label ast.Text
	Style ast.Style
	Span  ast.Span
}
