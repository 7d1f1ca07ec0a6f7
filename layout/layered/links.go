package layered

import (
	"slices"

	"github.com/undine/undine/layout/geom"
)

// The two ends of a link or segment, and the two sides of a vertex that they
// leave from, in a drawing that flows down.
const (
	upper = 0
	lower = 1
)

// link is the stretch of an edge that lies directly in one sealed group. One of
// its ends may be a gate, where it meets the frame of that group.
type link struct {
	edge      int
	home      int
	ends      [2]int    // the upper and lower item; none for a gate
	inner     [2]int    // the link that carries on inside each end, or none
	final     [2]bool   // whether the edge itself ends there
	reversed  bool      // the edge runs from the lower end to the upper
	main      bool      // it carries the edge's label
	stretch   int       // ranks more than its edge asks for
	gate      Direction // the side of the frame that the gate is on
	gatePlay  [2]int    // how far back and on it could move, with its whole link
	gateShift int       // how far it has
	gateAt    int       // how far along that side

	loop     loopShape
	segments span
	points   span    // from upper to lower
	marker   [2]size // w is along the link
	// Labels are sizes in the drawing until route puts them on the page.
	label    rect
	endLabel [2]rect
}

func (l *link) loops() bool { return l.ends[upper] == l.ends[lower] }

// item returns an end that is not a gate.
func (l *link) item() int { return max(l.ends[upper], l.ends[lower]) }

// tail returns the end of l that is nearer to the start of its edge.
func (l *link) tail() int {
	if l.reversed {
		return lower
	}
	return upper
}

// cutEdges cuts each edge into links at the frames of sealed groups, and lists
// them from its start to its end.
func (e *engine) cutEdges() {
	e.links = slices.Grow(e.links[:0], len(e.edges))
	for i := range e.edges {
		edge := &e.edges[i]
		main := link{edge: i, home: edge.within, main: true, reversed: edge.reversed}
		if edge.from == edge.to || !e.items[main.home].sealed {
			main.home = e.items[main.home].home
		}
		tail := main.tail()
		main.ends[tail], main.ends[1-tail] = e.standIn(edge.from, main.home), e.standIn(edge.to, main.home)
		if dir := e.items[main.home].dir; edge.from == main.home {
			main.gate = dir.opposite()
		} else if edge.to == main.home {
			main.gate = dir
		}

		start := len(e.links)
		e.addInnerLinks(main, tail, edge.from)
		slices.Reverse(e.links[start:])
		e.links = append(e.links, main)
		e.addInnerLinks(main, 1-tail, edge.to)
		edge.links = span{start, len(e.links)}
		e.chain(edge.links)
	}
}

// standIn returns the item directly in home that is or holds end, or none if
// end is home.
func (e *engine) standIn(end, home int) int {
	if end == home {
		return none
	}
	for e.items[end].home != home {
		end = e.items[end].home
	}
	return end
}

// addInnerLinks adds the links that lead from one end of outer down to target.
func (e *engine) addInnerLinks(outer link, end, target int) {
	leaving := end == outer.tail()
	for outer.ends[end] != target && outer.ends[end] != none {
		l := link{edge: outer.edge, home: outer.ends[end], gate: e.items[outer.home].dir}
		if end == lower {
			l.gate = l.gate.opposite()
		}
		switch dir := e.items[l.home].dir; {
		case l.gate == dir, l.gate != dir.opposite() && leaving:
			end = upper
		default:
			end = lower
		}
		l.ends[end], l.ends[1-end] = e.standIn(target, l.home), none
		l.reversed = leaving != (end == upper)
		e.links = append(e.links, l)
		outer = l
	}
}

// chain tells the links of one edge of their neighbours.
func (e *engine) chain(links span) {
	for i := links.start; i < links.end; i++ {
		l := &e.links[i]
		tail, head := l.tail(), 1-l.tail()
		l.inner = [2]int{none, none}
		l.final[tail], l.final[head] = i == links.start, i == links.end-1
		if !l.final[tail] && l.ends[tail] != none {
			l.inner[tail] = i - 1
		}
		if !l.final[head] && l.ends[head] != none {
			l.inner[head] = i + 1
		}
		e.dress(l)
	}
}

// dress notes the markers and labels that l carries.
func (e *engine) dress(l *link) {
	given, dir := &e.graph.Edges[l.edge], e.items[l.home].dir
	text := func(s geom.Size) size {
		if s := wholeSize(s); !s.empty() && !given.Invisible {
			return dir.turn(s)
		}
		return size{}
	}
	if l.main {
		l.label.size = text(given.Label)
	}
	for end, at := range [2]*End{&given.Tail, &given.Head} {
		if end ^= l.tail(); l.final[end] {
			l.marker[end], l.endLabel[end].size = wholeSize(at.Marker), text(at.Label)
		}
	}
}
