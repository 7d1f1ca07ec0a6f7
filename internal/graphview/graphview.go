// Package graphview shows every diagram that is a graph in one form: boxes,
// groups and edges, with plain text and no styles. It serves what treats all
// those types alike.
package graphview

import (
	"strconv"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/c4"
	"github.com/undine/undine/parser/class"
	"github.com/undine/undine/parser/er"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/flowchart"
	"github.com/undine/undine/parser/requirement"
	"github.com/undine/undine/parser/state"
	"github.com/undine/undine/parser/usecase"
)

// Graph is a graph diagram. It is an [ast.Diagram] itself, and can be drawn.
type Graph struct {
	ast.Meta
	Direction ast.Direction
	Nodes     []Node
	Edges     []Edge
}

// Root is the Parent of what no group holds.
const Root = -1

// Node is a box, a symbol, a note or a group.
type Node struct {
	ID string
	// Anonymous is set if the ID is not the author's, and may differ in another version.
	Anonymous bool
	// Kind is what the diagram type calls it, such as "class" or "subgraph".
	Kind string
	// Stereotype is a line above the Label, such as "«interface»".
	Stereotype, Label string
	Shape             figure.Shape
	Group             bool
	// Parent is the index of the group that holds the node, or Root.
	Parent int
	// Direction is that of a group.
	Direction ast.Direction
	Members   []Member
	// Link is where a click leads, and Picture names an icon or an image.
	Link, Picture string
	Mark          Mark
}

// The Kinds that have no name of their own.
const (
	NoteKind   = "note"
	RegionKind = "region"
)

// Member is a row in a box.
type Member struct {
	// Name is what the row keeps when the rest of it changes.
	Name string
	// Compartment is the same for rows that no rule divides.
	Compartment int
	// Cells are the row's columns, at most four.
	Cells []string
	Mark  Mark
}

// Edge joins two Nodes.
type Edge struct {
	From, To End
	Label    string
	Stroke   figure.Stroke
	// Length is how many ranks the edge spans at least.
	Length int
	// Tie is set for the line between a note and its subject.
	Tie  bool
	Mark Mark
}

// End is one end of an edge.
type End struct {
	Node int
	Tip  Tip
	// Count is a cardinality, such as "0..1".
	Count string
}

// Tip is the mark at an end of an edge.
type Tip uint8

// The tips. The first four equal those of package figure.
const (
	NoTip Tip = iota
	Arrow
	Dot
	Cross
	Triangle
	Diamond
	HollowDiamond
	Lollipop
	CirclePlus
)

// Mark says how a part differs between two versions of a diagram.
type Mark uint8

// The marks.
const (
	Same Mark = iota
	Added
	Removed
	Changed
)

// Of returns the view of a diagram, or nil if it is not a graph.
func Of(d ast.Diagram) *Graph {
	g := &Graph{Meta: *d.Info()}
	switch d := d.(type) {
	case *Graph:
		return d
	case *flowchart.Diagram:
		g.flowchart(d)
	case *state.Diagram:
		g.state(d)
	case *class.Diagram:
		g.class(d)
	case *er.Diagram:
		g.er(d)
	case *requirement.Diagram:
		g.requirement(d)
	case *c4.Diagram:
		g.c4(d)
	case *usecase.Diagram:
		g.usecase(d)
	default:
		return nil
	}
	return g
}

// String returns the member's cells on one line.
func (m Member) String() string { return Join(" ", m.Cells...) }

// Heading returns the node's stereotype and label, each on its own line.
func (n *Node) Heading() string { return Join("\n", n.Stereotype, n.Label) }

// Title returns all of a group's text: its heading on one line, and its members below.
func (n *Node) Title() string {
	lines := []string{Join(" ", n.Label, n.Stereotype)}
	for _, m := range n.Members {
		lines = append(lines, m.String())
	}
	return Join("\n", lines...)
}

// addNote adds a note, tied to a node unless subject is negative.
func (g *Graph) addNote(text string, parent, subject int, before bool) {
	g.Nodes = append(g.Nodes, Node{Anonymous: true, Kind: NoteKind, Label: text, Shape: figure.Note, Parent: parent})
	if subject < 0 {
		return
	}
	tie := Edge{From: End{Node: subject}, To: End{Node: len(g.Nodes) - 1}, Stroke: figure.Dotted, Tie: true}
	if before {
		tie.From, tie.To = tie.To, tie.From
	}
	g.Edges = append(g.Edges, tie)
}

// Plain returns the author's text without its markup.
func Plain(text ast.Text) string { return label.Options{Markdown: text.Markdown}.Plain(text.Value) }

// Escape returns plain text as a label in which nothing is markup.
func Escape(plain string) string {
	var label strings.Builder
	for _, c := range plain {
		if strings.ContainsRune(`<&#\$:`, c) {
			label.WriteString("#" + strconv.Itoa(int(c)) + ";")
		} else {
			label.WriteRune(c)
		}
	}
	return label.String()
}

func markdown(text ast.Text) string { return label.Options{Markdown: true}.Plain(text.Value) }

func literal(text string) string { return label.Options{Literal: true}.Plain(text) }

// enclose puts text in brackets, unless it is empty.
func enclose(left, text, right string) string {
	if text == "" {
		return ""
	}
	return left + text + right
}

func stereotype(name string) string { return enclose("«", name, "»") }

// Join is strings.Join, less the empty parts.
func Join(separator string, parts ...string) string {
	var all strings.Builder
	for _, part := range parts {
		if part != "" && all.Len() > 0 {
			all.WriteString(separator)
		}
		all.WriteString(part)
	}
	return all.String()
}
