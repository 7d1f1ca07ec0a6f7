package layered

import (
	"errors"
	"slices"
)

// maxClusterDepth is the depth past which groups are sealed, which bounds the
// work and the recursion for each layer.
const maxClusterDepth = 12

var (
	errBadRef  = errors.New("layered: a Ref names no node or group that fits")
	errNesting = errors.New("layered: a group holds itself")
)

// item is a node, a group or the graph itself.
type item struct {
	parent, depth int
	home          int // the nearest sealed group round it
	frames        int // how many sealed groups are round it
	part          int
	local         int  // its vertex or cluster while its part is drawn
	box           rect // on the page, from the corner of its part
	ports         Ports
	loops         [2]int // the height that its loops take on each hand

	// For groups:
	title   rect
	padding int
	dir     Direction
	sealed  bool
	cluster bool // not sealed
	solid   bool // what leads to it comes before all of it, and what it leads to, after
	lane    bool
	ended   bool // an edge ends on it
	crossed bool // an edge leads out of it
	flows   bool // an edge joins two of its children
}

// edge is an Edge between items.
type edge struct {
	from, to int
	within   int    // the innermost item that is or holds both ends
	lifted   [2]int // the ends, or the groups that stand for them in the flow
	reversed bool
	links    span
}

// span is a range of indexes.
type span struct{ start, end int }

func (e *engine) root() int { return len(e.items) - 1 }

// resolve returns the item that r names, or none.
func (e *engine) resolve(r Ref) int {
	if i, ok := r.Node(); ok && i < len(e.graph.Nodes) {
		return i
	}
	if i, ok := r.Group(); ok && i >= 0 && i < len(e.graph.Groups) {
		return len(e.graph.Nodes) + i
	}
	if r == 0 {
		return e.root()
	}
	return none
}

// readGraph fills items, sequence and edges.
func (e *engine) readGraph() error {
	g, nodes := e.graph, len(e.graph.Nodes)
	e.gap, e.lanes = newGaps(g.Spacing), g.Lanes && e.policy != sealAll
	e.items = zeroed(e.items, nodes+len(g.Groups)+1)
	for i, n := range g.Nodes {
		it := &e.items[i]
		it.parent, it.box.size, it.ports = e.resolve(n.Parent), wholeSize(n.Size), n.Ports
	}
	for i, group := range g.Groups {
		it := &e.items[nodes+i]
		it.parent, it.title.size, it.dir = e.resolve(group.Parent), wholeSize(group.Title), group.Direction
		if it.padding = whole(group.Padding); it.padding == 0 {
			it.padding = e.gap.padding
		}
	}
	e.items[e.root()] = item{parent: none, home: none, sealed: true, dir: orElse(g.Direction, Down)}
	for i := range e.root() {
		if e.items[i].parent < nodes {
			return errBadRef
		}
	}
	if err := e.sequenceItems(); err != nil {
		return err
	}
	return e.readEdges()
}

func orElse(d, fallback Direction) Direction {
	if d == Inherit || d > Left {
		return fallback
	}
	return d
}

// sequenceItems lists the nodes in order, each group just before its first
// node. Lanes come first, and empty groups last.
func (e *engine) sequenceItems() error {
	e.sequence = e.sequence[:0]
	for i := len(e.graph.Nodes); e.lanes && i < e.root(); i++ {
		if e.items[i].parent == e.root() {
			e.items[i].depth, e.items[i].lane = 1, true
			e.sequence = append(e.sequence, i)
		}
	}
	for i := range e.root() {
		start := len(e.sequence)
		for at := i; at != e.root() && e.items[at].depth == 0; at = e.items[at].parent {
			if e.sequence = append(e.sequence, at); len(e.sequence) > e.root() {
				return errNesting
			}
		}
		slices.Reverse(e.sequence[start:])
		for _, at := range e.sequence[start:] {
			e.items[at].depth = e.items[e.items[at].parent].depth + 1
		}
	}
	return nil
}

func (e *engine) readEdges() error {
	e.edges = zeroed(e.edges, len(e.graph.Edges))
	for i := range e.edges {
		from, to := e.resolve(e.graph.Edges[i].From), e.resolve(e.graph.Edges[i].To)
		if min(from, to) == none || max(from, to) == e.root() {
			return errBadRef
		}
		a, b := from, to
		for a != b {
			if e.items[a].depth < e.items[b].depth {
				a, b = b, a
			}
			if a != from && a != to {
				e.items[a].crossed = true
			}
			a = e.items[a].parent
		}
		e.edges[i] = edge{from: from, to: to, within: a}
		e.items[from].ended, e.items[to].ended = true, true
		if a == from || a == to {
			e.items[a].sealed = a >= len(e.graph.Nodes)
		} else {
			e.items[a].flows = true
		}
	}
	return nil
}

// sealGroups decides which groups are drawn on their own: those that nothing
// ties to the ranks outside, and those whose content flows another way.
func (e *engine) sealGroups() error {
	for _, i := range e.sequence {
		it := &e.items[i]
		parent := &e.items[it.parent]
		if it.home = parent.home; parent.sealed {
			it.home = it.parent
		}
		if it.frames = e.items[it.home].frames + 1; i < len(e.graph.Nodes) {
			continue
		}
		if it.lane = it.lane && !it.ended; it.lane {
			it.dir, it.cluster = parent.dir, true
			continue
		}
		home := &e.items[it.home]
		it.dir = orElse(it.dir, parent.dir)
		asked := it.flows && it.dir != home.dir || it.depth-home.depth > maxClusterDepth
		it.sealed = it.sealed || !it.crossed || e.policy == sealAll || e.policy == asAsked && asked
		it.cluster = !it.sealed
	}
	cuts := 0
	for _, edge := range e.edges {
		cuts += e.items[edge.from].frames + e.items[edge.to].frames - 2*e.items[edge.within].frames
	}
	if cuts > 4*len(e.edges)+baseAllowance {
		return ErrTangled
	}
	return nil
}
