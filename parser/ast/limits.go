package ast

import (
	"cmp"
	"fmt"
)

// Limits bound the work that one diagram can ask for. A host can change them,
// and a diagram cannot. A zero field means its default.
type Limits struct {
	// SourceBytes is the size of the source. The default is 4 MiB.
	SourceBytes int
	// Nodes counts nodes and their like: participants, tasks, slices, points.
	// The default is 50,000.
	Nodes int
	// Edges counts edges and messages, after & expands. The default is 100,000.
	Edges int
	// Depth is how deep groups and trees nest. The default is 200.
	Depth int
}

// OrDefaults returns l with each zero field set to its default.
func (l Limits) OrDefaults() Limits {
	return Limits{
		SourceBytes: cmp.Or(l.SourceBytes, 4<<20),
		Nodes:       cmp.Or(l.Nodes, 50_000),
		Edges:       cmp.Or(l.Edges, 100_000),
		Depth:       cmp.Or(l.Depth, 200),
	}
}

// LimitError is the error for a diagram that goes past a limit.
type LimitError struct {
	// Limit names what there is too much of, such as "nodes".
	Limit string
	Max   int
	// Position is where the source passed the limit, if that is one place.
	Position Position
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("the diagram is over the limit of %d %s", e.Max, e.Limit)
}
