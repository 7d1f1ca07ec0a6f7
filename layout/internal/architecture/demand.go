package architecture

import (
	"github.com/undine/undine/layout/internal/kit/graph"
	model "github.com/undine/undine/parser/architecture"
)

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
		c.fans = append(c.fans, fan{axis: across, hub: hub.middle(across), side: int(side)})
		s.fan = len(c.fans)
		c.fanAt[hub.holder.number][side] = s.fan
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
