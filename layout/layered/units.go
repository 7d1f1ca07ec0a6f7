package layered

import (
	"math"

	"github.com/undine/undine/layout/geom"
)

// none is the index of nothing.
const none = -1

// maxLength bounds each given size, so that sums of them cannot overflow.
const maxLength = 1 << 24

type (
	point struct{ x, y int }
	size  struct{ w, h int }
	rect  struct {
		point
		size
	}
)

// whole rounds a length up. What is not a length counts as zero.
func whole(length float64) int {
	if !(length > 0) {
		return 0
	}
	if length > maxLength {
		return maxLength
	}
	return int(math.Ceil(length))
}

func wholeSize(s geom.Size) size { return size{whole(s.W), whole(s.H)} }

func (p point) add(q point) point { return point{p.x + q.x, p.y + q.y} }

func (s size) empty() bool { return s.w == 0 || s.h == 0 }

// gaps is a Spacing in whole units, with the distances that follow from it.
type gaps struct {
	node, rank, edge, padding int

	port  int // the least between two ends on one side of a node
	clear int // between a box and an edge that passes it
	title int // between a title and an edge that passes it
	hair  int // between things that belong together
}

func newGaps(s Spacing) gaps {
	if s == (Spacing{}) {
		s = DefaultSpacing()
	}
	g := gaps{node: max(1, whole(s.Node)), rank: max(1, whole(s.Rank)), edge: max(1, whole(s.Edge)), padding: whole(s.Padding)}
	g.port = (2*g.edge + 2) / 3
	g.clear = max(g.edge, (g.node+g.edge)/2)
	g.title = g.edge * 4 / 3
	g.hair = max(1, g.edge/4)
	return g
}

func (d Direction) level() bool { return d == Right || d == Left }

func (d Direction) opposite() Direction { return [...]Direction{Inherit, Up, Down, Left, Right}[d] }

// turn converts a size between the page and a drawing, which always flows down.
func (d Direction) turn(s size) size {
	if d.level() {
		return size{s.h, s.w}
	}
	return s
}

// onPage converts a rectangle in a drawing of the given height to the page.
func (d Direction) onPage(r rect, height int) rect {
	if d == Up || d == Left {
		r.y = height - r.y - r.h
	}
	if d.level() {
		return rect{point{r.y, r.x}, size{r.h, r.w}}
	}
	return r
}

func abs(n int) int { return max(n, -n) }
