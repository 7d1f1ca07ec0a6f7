// Package architecture has the grammar and syntax tree of architecture diagrams.
package architecture

import "github.com/undine/undine/parser/ast"

// Diagram is a set of services in nested groups, joined side to side.
type Diagram struct {
	ast.Meta
	// Items has the groups first, each after its parent.
	Items      []Item
	Edges      []Edge
	Alignments []Alignment
}

// Kind says what an item is.
type Kind uint8

// The kinds of item.
const (
	Group Kind = iota
	Service
	Junction // a point at which edges meet
)

// Item is a group, a service or a junction.
type Item struct {
	Kind Kind
	ID   string
	// Icon names an icon, and IconText is shown in place of one.
	Icon, IconText ast.Text
	Label          ast.Text
	// Parent is the index of the group that holds the item, or -1.
	Parent int
	Span   ast.Span
}

// Side is a side of an item.
type Side uint8

// The sides.
const (
	Left Side = iota
	Right
	Top
	Bottom
)

// End is one end of an edge.
type End struct {
	// Item is the index of a service or a junction.
	Item int
	Side Side
	// AtGroup ends the edge at the border of the item's group.
	AtGroup bool
	Arrow   bool
}

// Edge joins a side of one item to a side of another.
type Edge struct {
	From, To End
	Label    ast.Text
	Span     ast.Span
}

// Alignment asks for items to lie in a row or a column, in their order.
type Alignment struct {
	Column bool
	Items  []int
	Span   ast.Span
}
