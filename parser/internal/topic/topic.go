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
	Shape struct{} `parser:"Text"`
}

// ShapedStatement is `id[text]`, in any brackets. The id may be empty.
type ShapedStatement struct {
	Shape struct{} `parser:"Word Symbol (Text | String) Symbol"`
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

// Plain returns the node of a PlainStatement, which is its own id.
func (l *Lexer) Plain() Node {
	text := l.Token(0)
	return Node{text.Value, syntax.TextOf(text), figure.Text}
}

// Shaped returns the node of a ShapedStatement. Without an id, its text serves as one.
func (l *Lexer) Shaped() Node {
	id, opener, text, closer := l.Token(0), l.Token(1), l.Token(2), l.Token(3)
	l.check(id, opener.Value, text)
	node := Node{strings.TrimSpace(id.Value), syntax.TextOf(text), shapeOf(opener.Value, closer.Value)}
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
