// Package layered draws directed graphs in ranks, after Sugiyama: it places
// boxes and nested groups, and routes edges between them at right angles.
//
// It works in whole units, be they pixels or character cells. Sizes and
// distances are rounded up, and the middle of a box is at half its size,
// rounded down. The same graph gives the same result on every platform.
package layered

import (
	"context"
	"errors"
)

// Layout draws g into out, whose memory it reuses. It fails if ctx ends, if a
// Ref names nothing, or if a group holds itself. It does not change g, and is
// safe for concurrent use.
func Layout(ctx context.Context, g *Graph, out *Result) error {
	return errors.ErrUnsupported
}
