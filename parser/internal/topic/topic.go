// Package topic has the lines that mindmaps and kanban boards share: a node,
// as plain text or in brackets, and the icon and classes of the node before.
package topic

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/internal/syntax"
)

// PlainStatement is a node that is only text.
type PlainStatement struct {
	Text syntax.Token `parser:"@Text"`
}

// ShapedStatement is `id[text]`, in any brackets. The id may be empty.
type ShapedStatement struct {
	ID    syntax.Token `parser:"@Word"`
	Open  syntax.Token `parser:"@Symbol"`
	Text  syntax.Token `parser:"@(Text | String)"`
	Close syntax.Token `parser:"@Symbol"`
}

// IconStatement is `::icon(fa fa-book)`.
type IconStatement struct {
	Name syntax.Token `parser:"'::icon(' @Text ')'"`
}

// ClassStatement is `:::urgent large`.
type ClassStatement struct {
	Names syntax.Token `parser:"':::' @Text"`
}

// Examples of the statements, for syntax.On.
const (
	PlainExample  = "Some text"
	ShapedExample = "id[Some text]"
	IconExample   = "::icon(fa fa-book)"
	ClassExample  = ":::urgent"
)

// Node is what a node's statement says.
type Node struct {
	ID    string
	Label ast.Text
	Shape figure.Shape
}

// Node returns the node, which is its own id.
func (s *PlainStatement) Node() Node { return Node{s.Text.Value, syntax.TextOf(s.Text), figure.Text} }

// Node returns the node. Without an id, its text serves as one.
func (s *ShapedStatement) Node() Node {
	node := Node{strings.TrimSpace(s.ID.Value), syntax.TextOf(s.Text), shapeOf(s.Open.Value, s.Close.Value)}
	if node.ID == "" {
		node.ID = node.Label.Value
	}
	return node
}

func shapeOf(opener, closer string) figure.Shape {
	switch {
	case opener == "[":
		return figure.Rect
	case opener == "(" && closer == ")":
		return figure.Rounded
	case opener == "(" || opener == ")":
		return figure.Cloud
	case opener == "((":
		return figure.Circle
	case opener == "))":
		return figure.Bang
	case opener == "{{":
		return figure.Hexagon
	}
	return figure.Text
}
