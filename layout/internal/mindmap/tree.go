package mindmap

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/icon"
)

const (
	siblingGap = 8  // between two leaves
	familyGap  = 14 // beside a node that has children
	branchGap  = 22 // between the root's children
	levelGap   = 34
	rootGap    = 52
)

// node is the geometry of one idea. Each subtree has a horizontal band to
// itself, so that nothing overlaps and no link crosses a node.
type node struct {
	text label.Block
	icon *icon.Icon
	box  geom.Rect
	// next is the index after the node's last descendant.
	next int
	// above and below are how far the band reaches from the node's middle.
	above, below float64
	// drop is how far the node's middle is below its parent's.
	drop float64
	// side is 1 on the right of the root, and -1 on its left.
	side float64
	// branch counts the root's children, and is inherited.
	branch int
}

// tree holds the nodes in source order.
type tree []node

// arrange places the boxes, whose sizes are known, round a root at the origin.
func (t tree) arrange() {
	for i := len(t) - 1; i > 0; i-- {
		n := &t[i]
		above, below := t.stack(i+1, n.next, siblingGap, familyGap)
		n.above, n.below = max(above, n.box.H/2), max(below, n.box.H/2)
	}
	t[0].box = geom.Around(geom.Point{}, t[0].box.W, t[0].box.H)
	split := t.split()
	t.stack(1, split, familyGap, branchGap)
	t.stack(split, len(t), familyGap, branchGap)
	for i, branch := 1, 0; i < len(t); i, branch = t[i].next, branch+1 {
		t[i].side, t[i].branch = 1, branch
		if i >= split {
			t[i].side = -1
		}
	}
	t.placeChildren(0, rootGap)
	for i := 1; i < len(t); i++ {
		for child := i + 1; child < t[i].next; child = t[child].next {
			t[child].side, t[child].branch = t[i].side, t[i].branch
		}
		t.placeChildren(i, levelGap)
	}
}

// stack sets the drops of the siblings from first up to end, so that their
// parent is level with their middle. It returns how far they reach from there.
func (t tree) stack(first, end int, leafGap, gap float64) (above, below float64) {
	if first == end {
		return 0, 0
	}
	last := first
	t[first].drop = 0
	for i := t[first].next; i < end; last, i = i, t[i].next {
		between := gap
		if i == last+1 && t[i].next == i+1 {
			between = leafGap
		}
		t[i].drop = t[last].drop + t[last].below + between + t[i].above
	}
	middle := t[last].drop / 2
	for i := first; i < end; i = t[i].next {
		t[i].drop -= middle
	}
	return middle + t[first].above, middle + t[last].below
}

// split returns the first of the branches that go on the left: the sides keep
// source order, and are as near in height as that allows.
func (t tree) split() int {
	height := func(i int) float64 { return t[i].above + t[i].below + branchGap }
	excess := 0.0 // of the left side
	for i := 1; i < len(t); i = t[i].next {
		excess += height(i)
	}
	i := 1
	for ; i < len(t) && excess >= height(i); i = t[i].next {
		excess -= 2 * height(i)
	}
	return i
}

// placeChildren puts a node's children beside it: further off if they fan out widely.
func (t tree) placeChildren(parent int, gap float64) {
	const widening, widest = 8, 70
	p, reach := &t[parent], 0.0
	for i := parent + 1; i < p.next; i = t[i].next {
		reach = max(reach, math.Abs(t[i].drop))
	}
	gap += math.Round(min(reach/widening, widest))
	for i := parent + 1; i < p.next; i = t[i].next {
		n := &t[i]
		offset := geom.Pt(float64(n.side*(gap+(p.box.W+n.box.W)/2)), n.drop)
		n.box = geom.Around(p.box.Center().Add(offset), n.box.W, n.box.H)
	}
}

// port returns the middle of a node's right side if side is 1, or its left if -1.
func (n *node) port(side float64) geom.Point {
	return n.box.Center().Add(geom.Pt(n.box.W/2, 0).Mul(side))
}
