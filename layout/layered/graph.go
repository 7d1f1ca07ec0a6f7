package layered

import "github.com/undine/undine/layout/geom"

// Graph is the input of [Layout]. The order of its slices is the author's
// order, which breaks every tie.
type Graph struct {
	Direction Direction // Inherit stands for Down
	Spacing   Spacing   // the zero value stands for [DefaultSpacing]
	Nodes     []Node
	Groups    []Group
	Edges     []Edge

	// Lanes makes swimlanes of the outermost groups: they lie side by side
	// across the flow, in their order, and span every rank. A group that an
	// edge ends on stays a plain group.
	Lanes bool

	// Flush lines up the tops of the boxes in a rank, or their left sides if the
	// flow is level, in place of their middles. It suits boxes with headings.
	Flush bool
}

// Direction is the way that edges point.
type Direction uint8

// The directions.
const (
	Inherit Direction = iota // that of the enclosing group or graph
	Down
	Up
	Right
	Left
)

// Ref names a node or a group. The zero Ref is the graph itself.
type Ref int32

// NodeRef refers to Graph.Nodes[i].
func NodeRef(i int) Ref { return Ref(i + 1) }

// GroupRef refers to Graph.Groups[i].
func GroupRef(i int) Ref { return Ref(-i - 1) }

// Node returns the index of the node that r names, if it names one.
func (r Ref) Node() (int, bool) { return int(r) - 1, r > 0 }

// Group returns the index of the group that r names, if it names one.
func (r Ref) Group() (int, bool) { return int(-r) - 1, r < 0 }

// Node is a box to place. It grows if its edges or loops would not fit.
type Node struct {
	Size   geom.Size
	Parent Ref // the group that holds it, or zero
	Ports  Ports
}

// Ports says where on a node's box its edges may end.
type Ports uint8

// The kinds of port.
const (
	// Side spreads edges along a side, as suits a rectangle.
	Side Ports = iota
	// Middle keeps them to the middle half of a side, as suits a rounded or
	// slanted shape.
	Middle
	// Point aims them at the centre of a side, as suits a diamond or a circle.
	// Edges that cannot share that point stay near it.
	Point
)

// Group is a frame round nodes and other groups.
type Group struct {
	Parent    Ref       // the group that holds it, or zero
	Title     geom.Size // gets room inside the frame, at the top
	Padding   float64   // between frame and content; zero stands for Spacing.Padding
	Direction Direction
}

// Edge joins two nodes or groups. The two may be the same, and one may hold
// the other.
type Edge struct {
	From, To Ref
	MinLen   int       // the fewest ranks to span, up to 16; zero stands for one
	Weight   int       // how much it matters to keep it short; zero stands for one
	Label    geom.Size // zero for none
	Tail     End       // at From
	Head     End       // at To

	// Invisible edges order their ends in the flow, and get no route.
	Invisible bool

	// Frontal keeps both ends off the flanks of their nodes, as suits a hierarchy.
	Frontal bool

	// Style tells kinds of line apart. Edges may share a trunk where they leave
	// or reach a node only if they have the same Style, and there the same
	// Marker and no end label.
	Style uint32
}

// End is what is drawn at one end of an edge.
type End struct {
	// Marker is the room for an arrowhead or the like: W along the edge, which
	// stays straight for that long, and H across it.
	Marker geom.Size
	// Label is a small text beside the end, such as a cardinality.
	Label geom.Size
}

// Spacing holds every distance that the layout leaves. With Edge below two,
// edges that change places may find no free line, and overlap.
type Spacing struct {
	Node    float64 // between neighbours in a rank
	Rank    float64 // between ranks
	Edge    float64 // between an edge and the next edge, label or box
	Padding float64 // between a group's frame and its content
}

// DefaultSpacing suits text of 14 to 16 pixels.
func DefaultSpacing() Spacing { return Spacing{Node: 32, Rank: 40, Edge: 12, Padding: 16} }

// Result is the output of [Layout]. Its slices parallel those of the [Graph].
// The drawing fills the rectangle from the origin to Size, with no margin.
type Result struct {
	Size   geom.Size
	Nodes  []geom.Rect
	Groups []Frame
	Edges  []Route

	points []geom.Point // backs every Route
}

// Frame is a placed group.
type Frame struct {
	Box   geom.Rect
	Title geom.Rect
}

// Route is a placed edge.
type Route struct {
	// Points is a line of level and upright segments, from the box of From to
	// the box of To, which it meets at right angles. It is empty for an
	// invisible edge.
	Points []geom.Point
	// Label lies on the line, or beside a loop. TailLabel and HeadLabel lie
	// beside the ends.
	Label, TailLabel, HeadLabel geom.Rect
}
