package layered

import (
	"context"
	"math"
)

// solve improves the values until they are the best, the work is spent or ctx ends.
func (s *simplex) solve(ctx context.Context) {
	s.settle()
	for changed := true; changed && ctx.Err() == nil; {
		changed = false
		s.work -= len(s.vars) / 4
		for v := 0; v < len(s.vars) && s.work > 0; v++ {
			if s.vars[v].parent != none && s.giveWay(v) {
				s.settle()
				changed = true
			}
		}
	}
}

func (s *simplex) enqueue(root int) {
	if v := &s.vars[root]; !v.waiting {
		v.waiting, s.queue = true, append(s.queue, root)
	}
}

// settle lets trees glide until none has a net force.
func (s *simplex) settle() {
	for i := 0; i < len(s.queue) && s.work > 0; i++ {
		v := &s.vars[s.queue[i]]
		if v.waiting = false; v.parent == none && v.force != 0 {
			s.glide(s.queue[i])
		}
	}
	s.queue = s.queue[:0]
}

// carry adds a force and a size to v and its ancestors, and returns the root.
func (s *simplex) carry(v, force, size int) int {
	for {
		at := &s.vars[v]
		at.force += force
		at.size += size
		if s.work--; at.parent == none {
			return v
		}
		v = at.parent
	}
}

// giveWay cuts v from its parent if the arc between them cannot hold it.
func (s *simplex) giveWay(v int) bool {
	child := &s.vars[v]
	a := &s.arcs[child.via]
	sign := 2*a.at(v) - 1
	switch strain := sign * child.force; {
	case strain > a.pull:
		a.state = stretched
	case strain < -a.push && a.push != rigid:
		a.state = squeezed
	default:
		return false
	}
	child.force -= sign * a.tension()
	root := s.carry(child.parent, -child.force, -child.size)
	child.parent, child.via = none, none
	if s.vars[root].size < child.size {
		v, root = root, v // the smaller tree is the cheaper to move
	}
	s.enqueue(v)
	s.enqueue(root)
	return true
}

// glide moves a tree with its force until an arc goes taut, and hangs it there.
func (s *simplex) glide(root int) {
	s.gather(root)
	way := 1
	if s.vars[root].force < 0 {
		way = -1
	}
	distance, stop, inside := math.MaxInt, none, 0
	for _, v := range s.members {
		for at := s.vars[v].first; at != none; s.work-- {
			a := &s.arcs[at]
			end := a.at(v)
			shrinks := (end == 0) == (way > 0)
			if shrinks == (a.state == stretched) && s.vars[a.ends[1-end]].mark != s.stamp {
				if d := abs(s.slack(a)); d < distance || d == distance && at < stop {
					distance, stop, inside = d, at, end
				}
			}
			at = a.next[end]
		}
	}
	for _, v := range s.members {
		s.vars[v].value += way * distance
	}
	a := &s.arcs[stop]
	v, parent := a.ends[inside], a.ends[1-inside]
	s.reroot(v)
	child := &s.vars[v]
	s.enqueue(s.carry(parent, child.force, child.size))
	child.force += (2*inside - 1) * a.tension()
	a.state, child.parent, child.via = taut, parent, stop
}

// gather lists and marks the members of a tree.
func (s *simplex) gather(root int) {
	s.stamp++
	s.members = append(s.members[:0], root)
	for i := 0; i < len(s.members); i++ {
		v := s.members[i]
		s.vars[v].mark = s.stamp
		for at := s.vars[v].first; at != none; {
			a := &s.arcs[at]
			end := a.at(v)
			if a.state == taut && at != s.vars[v].via {
				s.members = append(s.members, a.ends[1-end])
			}
			at = a.next[end]
		}
	}
}

// reroot makes v the root of the tree last gathered.
func (s *simplex) reroot(v int) {
	whole := s.vars[s.members[0]]
	parent, via, force, size := none, none, 0, 0
	for v != none {
		at := &s.vars[v]
		old := *at
		at.parent, at.via, at.force, at.size = parent, via, whole.force-force, whole.size-size
		v, parent, via, force, size = old.parent, v, old.via, old.force, old.size
	}
}
