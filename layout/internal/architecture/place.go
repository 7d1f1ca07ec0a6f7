package architecture

import (
	"math"

	"github.com/undine/undine/layout/geom"
	model "github.com/undine/undine/parser/architecture"
)

// A side's axis is x for left and right, and y for top and bottom.
func axisOf(side model.Side) int { return int(side / 2) }

// faces reports whether a side faces the way in which its axis grows.
func faces(side model.Side) bool { return side%2 == 1 }

// content is what a group, or the diagram, holds.
type content struct {
	level
	// edges and steps are those whose ends meet here, and in no group within.
	edges []int
	steps []step
	// entering has the items within that an edge from outside meets at the top.
	entering []int
}

// step is two neighbours in an alignment along an axis.
type step struct{ axis, a, b int }

// place gives every item its place, from the innermost groups outwards.
func (l *diagram) place() {
	for i, it := range l.Items {
		l.items[i].number = l.inside(it.Parent).add(&l.items[i].box)
		if it.Parent >= 0 {
			l.items[i].depth = l.items[it.Parent].depth + 1
		}
	}
	l.sortDemands()
	r := arranger{gap: l.gap}
	for group := len(l.contents) - 2; group >= -1; group-- {
		c := l.inside(group)
		l.demand(c, group)
		if size := r.arrange(&c.level); group >= 0 {
			l.frame(group, size)
		}
	}
	for i, it := range l.Items {
		if it.Parent >= 0 {
			at, origin := &l.items[i].at, l.items[it.Parent].at
			*at = vec{at[0] + origin[0], at[1] + origin[1]}
		}
	}
}

func (l *diagram) inside(group int) *content { return &l.contents[group+1] }

// meeting returns the innermost group that holds two services, or -1.
func (l *diagram) meeting(a, b int) int {
	for l.Items[a].Parent != l.Items[b].Parent {
		if l.items[a].depth < l.items[b].depth {
			a, b = b, a
		}
		a = l.Items[a].Parent
	}
	return l.Items[a].Parent
}

// sortDemands hands each edge and alignment to the group in which its ends meet.
func (l *diagram) sortDemands() {
	for _, a := range l.Alignments {
		for i := 1; i < len(a.Items); i++ {
			s := step{a: a.Items[i-1], b: a.Items[i]}
			if a.Column {
				s.axis = 1
			}
			c := l.inside(l.meeting(s.a, s.b))
			c.steps = append(c.steps, s)
		}
	}
	for i, e := range l.Edges {
		if e.From.Item == e.To.Item {
			continue
		}
		group := l.meeting(e.From.Item, e.To.Item)
		l.inside(group).edges = append(l.inside(group).edges, i)
		for _, end := range [...]model.End{e.From, e.To} {
			if parent := l.Items[end.Item].Parent; !end.AtGroup && parent != group {
				l.inside(parent).addExit(end)
			}
		}
	}
}

// addExit notes the end of an edge that leaves the group.
func (c *content) addExit(end model.End) {
	if c.exits[axisOf(end.Side)]++; end.Side == model.Top {
		c.entering = append(c.entering, end.Item)
	}
}

// frame sizes a group round its content, with room for its title clear of the
// edges that come in from above.
func (l *diagram) frame(group int, size vec) {
	g, c := &l.items[group], l.inside(group)
	title := l.titleSize(group)
	head := vec{int(title.W) + 2*titleInset, int(title.H) + titleInset}
	margin := vec{max(l.padding, (head[0]-size[0]+1)/2), l.padding}
	for _, i := range c.entering {
		if title.H > 0 {
			margin[0] = max(margin[0], head[0]-l.items[i].at[0]-l.items[i].centre[0])
		}
	}
	for _, b := range c.boxes {
		b.at = vec{b.at[0] + margin[0], b.at[1] + margin[1] + head[1]}
	}
	g.size = vec{size[0] + 2*margin[0], size[1] + 2*margin[1] + head[1]}
}

func whole(size geom.Size) geom.Size { return geom.Size{W: math.Ceil(size.W), H: math.Ceil(size.H)} }
