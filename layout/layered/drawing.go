package layered

import "slices"

// The two ways across the flow.
const (
	left  = 0
	right = 1
)

// drawing is one part on its way through the phases. It always flows down, and
// is turned to its direction at the end.
type drawing struct {
	part     int
	dir      Direction
	vertices []vertex
	segments []segment
	clusters []cluster // the first is the part itself
	layers   []layer
	boxes    int // the first vertices are the boxes
	length   int // of all links, in ranks
	extent   size

	rows     buckets // the vertices of each layer, from left to right
	incident buckets // the segments on each side of each vertex

	// The state of single phases.
	solver  simplex
	slots   []int
	sorter  sorter
	hinges  []hinge
	kept    []int // the best rows of any trial
	forks   []fork
	open    []opening
	channel channel
}

type kind uint8

const (
	box         kind = iota // a node or a sealed group
	label                   // the label of an edge
	bend                    // where an edge passes a layer
	anchor                  // where an edge ends on a cluster
	gate                    // where an edge leaves the drawing
	leftBorder              // of a cluster, in each of its layers
	rightBorder             // likewise
)

// vertex is something that takes a place in a layer.
type vertex struct {
	kind    kind
	pin     int8     // -1 or 1 keeps a gate at the left or right end of its layer
	crowded [2]bool  // the ports on that side cannot move
	forks   [2]bool  // it should lie midway between two segments on that side
	looped  [2]bool  // a loop takes the left or right side
	aside   [2]uint8 // for the left and right side, a bit for each end that leaves there
	owner   int      // the item of a box, or else the link
	cluster int
	layer   int // before buildLayers, the rank
	pos     int // in its layer
	size
	x, y  int    // of its middle and its top
	reach [2]int // the room that it takes to the left and right of x
	depth int    // the room that it takes in the flow
	main  [2]int // the segment on each side that is kept straight, or none
	block int    // its variable in the solver
}

func (v *vertex) isBorder() bool { return v.kind >= leftBorder }

// side returns the x of the left or right side of v.
func (v *vertex) side(hand int) int { return v.x - v.w/2 + hand*v.w }

// segment joins vertices in neighbouring layers.
type segment struct {
	ends   [2]end
	link   int  // none for a border
	hidden bool // a border or an invisible edge: it guides, but is not routed
	y      int  // where it runs across
	// A segment that must dodge another steps across twice: to dodgeX at y,
	// and the rest of the way at dodgeY.
	dodges         bool
	dodgeX, dodgeY int
}

// end is where a segment meets a vertex.
type end struct {
	vertex int
	port   int  // from the middle of the vertex
	fixed  bool // the port is the gate of a sealed group
	aside  bool // it leaves by the left or right side, and turns at port
}

// cluster is a group that shares the layers of the drawing.
type cluster struct {
	item, parent int
	layers       [2]int  // first and last; before buildLayers, ranks
	borders      [2]int  // its left and right vertex in the first layer
	y            [2]int  // top and bottom
	margin       [2]int  // how far it reaches past its first and last layer
	opening      opening // the one that holds its title
	stretch      int     // what a title along its border adds at each end
	load         [8]int  // the width of its boxes in its first ranks
}

type layer struct {
	slot   int    // which of the slots of its rank it is
	gap    int    // the least distance to the next
	margin [2]int // how far clusters reach above and below it
	y, h   int
}

// begin starts the drawing of a part with its boxes and clusters.
func (e *engine) begin(p int) {
	home := e.parts[p].home
	e.part, e.dir = p, e.items[home].dir
	e.vertices, e.segments = slices.Grow(e.vertices[:0], len(e.itemsOf.at(p))), e.segments[:0]
	e.clusters = append(e.clusters[:0], cluster{item: home, parent: none})
	for _, i := range e.itemsOf.at(p) {
		it, parent := &e.items[i], 0
		if it.parent != home {
			parent = e.items[it.parent].local
		}
		if it.cluster {
			it.local = len(e.clusters)
			e.clusters = append(e.clusters, cluster{item: i, parent: parent})
		} else {
			it.local, it.loops = e.addVertex(box, i, parent, 0), [2]int{}
			e.vertices[it.local].resize(e.dir.turn(it.box.size))
		}
	}
	e.boxes = len(e.vertices)
}

func (d *drawing) addVertex(k kind, owner, cluster, layer int) int {
	d.vertices = append(d.vertices, vertex{})
	v := &d.vertices[len(d.vertices)-1]
	v.kind, v.owner, v.cluster, v.layer, v.main = k, owner, cluster, layer, [2]int{none, none}
	return len(d.vertices) - 1
}

// resize changes the size of v, and keeps the room that it has round it.
func (v *vertex) resize(s size) {
	v.reach[left] += s.w/2 - v.w/2
	v.reach[right] += s.w - s.w/2 - (v.w - v.w/2)
	v.size, v.depth = s, max(v.depth, s.h)
}

func (d *drawing) addSegment(from, to, link int, hidden bool) {
	d.segments = append(d.segments, segment{})
	s := &d.segments[len(d.segments)-1]
	s.ends[upper].vertex, s.ends[lower].vertex, s.link, s.hidden = from, to, link, hidden
}

// fan returns the segments on the upper or lower side of v. The far end of
// each is ends[side].
func (d *drawing) fan(v, side int) []int { return d.incident.at(2*v + side) }

// portX returns the x at which a segment leaves one of its ends.
func (d *drawing) portX(at *end) int { return d.vertices[at.vertex].x + at.port }

// group returns the item of a cluster.
func (e *engine) group(c int) *item { return &e.items[e.clusters[c].item] }
