// Package gitgraph lays out git graphs on a grid. Each branch has a lane and each
// moment a column, sized for the labels in it. Lines change lanes only in the
// gutters between columns, so that none runs through a label.
package gitgraph

import (
	"cmp"
	"math"
	"slices"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/gitgraph"
)

const (
	dotRadius   = 7
	dotRoom     = 13 // from the middle of a commit to its caption or tags
	leastColumn = 30
	laneGap     = 18
	trackGap    = 9 // between lines in a gutter
	tagGap      = 3
	tagPadX     = 7
	tagPadY     = 2
	namePadX    = 11
	namePadY    = 4
)

type layout struct {
	*canvas.Canvas
	diagram *model.Diagram
	lanes   []lane // one for each branch
	nodes   []node // one for each commit
	columns []column
	links   []link
	// end is where the last column stops.
	end float64
}

type lane struct {
	name label.Block
	// rank is the lane's place among the lanes, and at its position across time.
	rank int
	at   float64
	// before and after are the room that tags and captions take on its two sides.
	before, after float64
}

type node struct {
	column      int
	id, message label.Block
	tags        []label.Block
	tagSize     geom.Size
	// next is the column of the following commit in the same lane.
	next int
}

// column is a moment, and the gutter after it.
type column struct {
	at, size float64
	// out counts the tracks of lines that leave its commits, and in those of lines
	// that enter the next column's.
	out, in int
}

// Draw draws a git graph.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	l := &layout{Canvas: c, diagram: d, lanes: make([]lane, len(d.Branches)), nodes: make([]node, len(d.Commits))}
	config := c.Config.Section("gitGraph")
	showBranches := config.Bool("showBranches", true)
	l.assignColumns(config.Bool("parallelCommits", false))
	l.measureCommits(config.Bool("showCommitLabel", true))
	l.placeLanes(showBranches)
	l.route()
	l.placeColumns()
	if showBranches {
		l.paintBranches()
	}
	ids := l.commitIDs()
	l.paintLinks(ids)
	for i := range l.nodes {
		l.paintCommit(i, ids[i])
	}
	return nil
}

func (l *layout) level() bool { return l.diagram.Direction == ast.LeftRight }

// point returns the place that is so far along time and so far across it.
func (l *layout) point(along, across float64) geom.Point {
	switch {
	case l.level():
		return geom.Pt(along, across)
	case l.diagram.Direction == ast.BottomUp:
		return geom.Pt(across, -along)
	}
	return geom.Pt(across, along)
}

// extent returns how far a size reaches along time and across it.
func (l *layout) extent(size geom.Size) (along, across float64) {
	if l.level() {
		return size.W, size.H
	}
	return size.H, size.W
}

func (l *layout) laneOf(commit int) *lane { return &l.lanes[l.diagram.Commits[commit].Branch] }

// assignColumns gives each commit a column of its own, or if parallel the first one after its parents.
func (l *layout) assignColumns(parallel bool) {
	count := 0
	for i, c := range l.diagram.Commits {
		n := &l.nodes[i]
		if n.next = math.MaxInt; !parallel {
			n.column = i
		}
		for _, parent := range [...]int{c.Parent, c.Source} {
			if parent != model.None {
				n.column = max(n.column, l.nodes[parent].column+1)
			}
		}
		if c.Parent != model.None && l.laneOf(c.Parent) == l.laneOf(i) {
			l.nodes[c.Parent].next = n.column
		}
		count = max(count, n.column+1)
	}
	l.columns = make([]column, count)
}

func (l *layout) font(variable string, scale float64, face scene.Face) label.Font {
	return label.Font{Size: l.Variables().Number(variable, l.Sized(scale, 0).Size, 4, 200), Face: face}
}

func (n *node) captionSize() geom.Size {
	return geom.Size{W: max(n.id.W, n.message.W), H: n.id.H + n.message.H}
}

func (l *layout) measureCommits(captions bool) {
	font, tagFont := l.font("commitLabelFontSize", 0.86, 0), l.font("tagLabelFontSize", 0.8, scene.Bold)
	width := 8 * font.Size
	if !l.level() {
		width *= 2
	}
	for i, c := range l.diagram.Commits {
		n, lane := &l.nodes[i], l.laneOf(i)
		if captions {
			n.id, n.message = l.Label(c.ID, font, width), l.Label(c.Message, font, width)
		}
		for _, text := range c.Tags {
			if tag := l.Label(text, tagFont, 2*width); tag.W > 0 {
				n.tags = append(n.tags, tag)
				n.tagSize = geom.Size{W: max(n.tagSize.W, tag.W+2*tagPadX), H: n.tagSize.H + tag.H + 2*tagPadY + tagGap}
			}
		}
		captionAlong, captionAcross := l.extent(n.captionSize())
		tagAlong, tagAcross := l.extent(n.tagSize)
		lane.before, lane.after = max(lane.before, tagAcross), max(lane.after, captionAcross)
		l.columns[n.column].size = max(l.columns[n.column].size, captionAlong, tagAlong, leastColumn)
	}
}

func nameSize(name label.Block) geom.Size {
	return geom.Size{W: math.Ceil(name.W) + 2*namePadX, H: math.Ceil(name.H) + 2*namePadY}
}

func (l *layout) placeLanes(named bool) {
	branches := l.diagram.Branches
	order := make([]int, len(branches))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(branches[a].Order, branches[b].Order) })
	// Names lie before the first column, so they need clear only each other.
	edge, nameEdge := 0.0, 0.0
	for rank, i := range order {
		lane, half := &l.lanes[i], 0.0
		if named {
			lane.name = l.Label(branches[i].Name, l.Sized(0.93, scene.Bold), 200)
			_, across := l.extent(nameSize(lane.name))
			half = across / 2
		}
		lane.rank, lane.at = rank, math.Ceil(max(edge+lane.before+dotRoom, nameEdge+half))
		edge, nameEdge = lane.at+dotRoom+lane.after+laneGap, lane.at+half+trackGap
	}
}

func (l *layout) placeColumns() {
	l.end = laneGap
	for i := range l.columns {
		c := &l.columns[i]
		c.at = math.Ceil(l.end + c.size/2)
		l.end = c.at + c.size/2 + float64(max(c.out+c.in+1, 2)*trackGap)
	}
}
