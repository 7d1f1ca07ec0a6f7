// Package er has the grammar and syntax tree of entity relationship diagrams.
package er

import "github.com/undine/undine/parser/ast"

// Diagram is an entity relationship diagram. Its parts refer to entities by index.
type Diagram struct {
	ast.Meta
	Direction ast.Direction
	// Entities are in the order of first mention, and include the subgraphs.
	Entities      []Entity
	Relationships []Relationship
	ClassDefs     ast.ClassDefs
}

// Root is the Parent of what is in no subgraph.
const Root = -1

// Entity is a table, or else a subgraph, which can also be an end of a relationship.
type Entity struct {
	ID string
	// Label is the alias or title if there is one, and else the id.
	Label      ast.Text
	Attributes []Attribute
	Subgraph   bool
	// Direction is that of a subgraph.
	Direction ast.Direction
	// Parent is the first subgraph that mentions the entity, or Root.
	Parent int
	ast.Styling
	// Span is the statement that opens the entity's block, or else first mentions it.
	Span ast.Span
}

// Attribute is a row of an entity.
type Attribute struct {
	// Type has angle brackets in place of the tildes of a generic type.
	Type, Name string
	// Keys lists any of PK, FK and UK, as in "PK, FK".
	Keys    string
	Comment ast.Text
	Span    ast.Span
}

// Relationship is a line between two entities. From is the one written first.
type Relationship struct {
	From, To End
	// Identifying is set for a solid line, and not for a dashed one.
	Identifying bool
	Label       ast.Text
	Span        ast.Span
}

// End is one end of a relationship: an entity, and how many of it take part.
type End struct {
	Entity      int
	Cardinality Cardinality
}

// Cardinality is how many.
type Cardinality uint8

// The cardinalities.
const (
	ExactlyOne Cardinality = iota + 1 // ||
	ZeroOrOne                         // |o or o|
	OneOrMore                         // }| or |{
	ZeroOrMore                        // }o or o{
	Parent                            // u, the parent in a multi-dimensional model
)
