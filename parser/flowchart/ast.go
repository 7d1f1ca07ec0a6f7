// Package flowchart parses flowcharts, and the two types that are dialects of
// their language: swimlane and agentflow. Meta.Type tells the three apart.
package flowchart

import (
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
)

// Diagram is a flowchart.
type Diagram struct {
	ast.Meta
	Direction ast.Direction
	// Nodes are in order of first mention. Subgraphs are among them, since an id
	// may name either, and an edge may end at either.
	Nodes []Node
	// Subgraphs are indexes into Nodes, in the order that they open.
	Subgraphs []int
	Edges     []Edge
	ClassDefs ast.ClassDefs
	// EdgeStyle and EdgeCurve come from linkStyle default.
	EdgeStyle ast.Style
	EdgeCurve string
}

// Outside is the Parent of what no subgraph holds.
const Outside = -1

// Node is a node or a subgraph.
type Node struct {
	ID string
	// Span is the mention that gives the label, or else the first.
	Span ast.Span
	// Label is the id unless the author gave another.
	Label ast.Text
	// Parent is the index of the subgraph that holds the node, or Outside.
	Parent int
	Shape  figure.Shape
	// Connector marks an external system in an agentflow.
	Connector bool
	ast.Styling
	// Subgraph, Picture, Embed and Link are nil for an ordinary node.
	Subgraph *Subgraph
	Picture  *Picture
	Embed    *ast.Embed
	Link     *ast.Link
}

// Subgraph is what a node has when it holds others.
type Subgraph struct {
	Direction ast.Direction
	// Collapsed asks for one box in place of the content.
	Collapsed bool
}

// Picture is an icon or an image that stands for a node.
type Picture struct {
	// Icon is a name such as "fa:user", and Image a URL. Image wins.
	Icon, Image string
	// Form is the icon's frame: "square", "rounded", "circle" or none.
	Form string
	// LabelAbove puts the label over the picture instead of under it.
	LabelAbove bool
	// Width and Height are zero unless the author gave them.
	Width, Height float64
}

// Edge joins two of a diagram's Nodes.
type Edge struct {
	// ID is empty unless the author gave one, as in A e1@--> B.
	ID string
	// Span runs from the first node to the second.
	Span     ast.Span
	From, To int
	figure.Arrow
	Label ast.Text
	ast.Styling
	// Curve is the name of the edge's own curve, if it has one.
	Curve string
	// Step is the edge's place in a step-by-step flow, or zero.
	Step int
}
