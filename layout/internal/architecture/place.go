package architecture

import (
	"math"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/graph"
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
			if parent := l.Items[end.Item].Parent; end.Side == model.Top && !end.AtGroup && parent != group {
				l.inside(parent).entering = append(l.inside(parent).entering, end.Item)
			}
		}
	}
}

// lifted is an item seen from a group that holds it at some depth.
type lifted struct {
	*item
	// holder is the box of that group's that the item is, or is in.
	holder *item
	// offset is where the item starts within holder.
	offset vec
}

func (l *diagram) lift(i, group int) lifted {
	v := lifted{item: &l.items[i]}
	for ; l.Items[i].Parent != group; i = l.Items[i].Parent {
		v.offset = vec{v.offset[0] + l.items[i].at[0], v.offset[1] + l.items[i].at[1]}
	}
	v.holder = &l.items[i]
	return v
}

func (v lifted) middle(axis int) spot { return spot{v.holder.number, v.offset[axis] + v.centre[axis]} }

// lineUp returns the demand that two items' icons be at one place along an axis.
func lineUp(axis int, a, b lifted) demand {
	p, q := a.middle(axis), b.middle(axis)
	return demand{axis, p.box, q.box, p.offset - q.offset}
}

// follow returns the demand that b's holder be a gap beyond a's.
func follow(axis int, a, b lifted, gap int) demand {
	return demand{axis, a.holder.number, b.holder.number, a.holder.size[axis] + gap}
}

// pass returns the demand that b itself be a gap beyond a, whatever holds them.
func pass(axis int, a, b lifted, gap int) demand {
	return demand{axis, a.holder.number, b.holder.number, a.offset[axis] + a.size[axis] + gap - b.offset[axis]}
}

func straight(e *model.Edge) bool { return e.From.Side == e.To.Side^1 }

// demand turns the alignments and edges that meet in a group into demands on its boxes.
func (l *diagram) demand(c *content, group int) {
	for _, s := range c.steps {
		a, b := l.lift(s.a, group), l.lift(s.b, group)
		c.join(a.holder.number, b.holder.number)
		c.orders, c.lines = append(c.orders, follow(s.axis, a, b, l.gap[s.axis])), append(c.lines, lineUp(1-s.axis, a, b))
	}
	l.count(c, 1)
	for _, i := range c.edges {
		if e := &l.Edges[i]; straight(e) {
			l.demandStraight(c, group, i)
		}
	}
	for _, i := range c.edges {
		if e := &l.Edges[i]; !straight(e) {
			l.demandBent(c, group, i)
		}
	}
	l.count(c, 0)
}

// count counts the straight edges at each side, or with a weight of zero clears the counts.
func (l *diagram) count(c *content, weight int) {
	for _, i := range c.edges {
		if e := &l.Edges[i]; straight(e) {
			for _, end := range [...]model.End{e.From, e.To} {
				side := &l.items[end.Item].sides[end.Side]
				*side = socket{edges: weight * (side.edges + 1)}
			}
		}
	}
}

// room returns the gap that an edge needs along an axis, for so many times its label.
func (l *diagram) room(edge, axis, times int) int {
	const beside = 20
	pill := graph.PillSize(l.graph.Edges[edge].Label)
	need := int([2]float64{pill.W, pill.H}[axis]) + 2*beside
	return max(l.gap[axis], times*need)
}

func (l *diagram) demandStraight(c *content, group, edge int) {
	from, to := l.Edges[edge].From, l.Edges[edge].To
	if !faces(from.Side) {
		from, to = to, from
	}
	axis, a, b := axisOf(from.Side), l.lift(from.Item, group), l.lift(to.Item, group)
	c.join(a.holder.number, b.holder.number)
	fansOut, fansIn := c.addToFan(from.Side, a, b), c.addToFan(to.Side, b, a)
	if fansOut || fansIn {
		c.orders = append(c.orders, follow(axis, a, b, l.room(edge, axis, 2)+l.gap[axis]/3))
		return
	}
	c.orders, c.lines = append(c.orders, follow(axis, a, b, l.room(edge, axis, 1))), append(c.lines, lineUp(1-axis, a, b))
}

// addToFan reports whether several edges share the hub's side, and if so adds this one to their fan.
func (c *content) addToFan(side model.Side, hub, end lifted) bool {
	s, across := &hub.sides[side], 1-axisOf(side)
	if s.edges < 2 {
		return false
	}
	if s.fan == 0 {
		c.fans = append(c.fans, fan{axis: across, hub: hub.middle(across)})
		s.fan = len(c.fans)
	}
	c.fans[s.fan-1].ends = append(c.fans[s.fan-1].ends, end.middle(across))
	return true
}

// demandBent puts each end of an edge on the side that the other names. Ends
// that name the same side are set next to each other.
func (l *diagram) demandBent(c *content, group, edge int) {
	e := &l.Edges[edge]
	a, b := l.lift(e.From.Item, group), l.lift(e.To.Item, group)
	c.join(a.holder.number, b.holder.number)
	if e.From.Side == e.To.Side {
		c.lines = append(c.lines, lineUp(axisOf(e.From.Side), a, b))
		return
	}
	for _, side := range [...]model.Side{e.From.Side, e.To.Side} {
		first, second, axis := a, b, axisOf(side)
		if !faces(side) {
			first, second = b, a
		}
		c.orders = append(c.orders, pass(axis, first, second, max(l.gap[axis], l.room(edge, axis, 1)-second.centre[axis])))
		a, b = b, a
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
