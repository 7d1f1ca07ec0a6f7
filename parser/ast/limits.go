package ast

import (
	"cmp"
	"fmt"
	"math"
)

// Limits bound the work that one diagram can ask for. A host can change them,
// and a diagram cannot. A field that is zero or negative means its default.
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

// OrDefaults returns the limits in force: l with its defaults filled in.
func (l Limits) OrDefaults() Limits {
	return Limits{
		SourceBytes: limit(l.SourceBytes, 4<<20),
		Nodes:       limit(l.Nodes, 50_000),
		Edges:       limit(l.Edges, 100_000),
		Depth:       limit(l.Depth, 200),
	}
}

// limit has a ceiling so that math.MaxInt, meant as no limit, cannot overflow
// the limits that are multiples of it.
func limit(given, fallback int) int {
	const ceiling = min(1<<30, math.MaxInt/16)
	return min(cmp.Or(max(given, 0), fallback), ceiling)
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
