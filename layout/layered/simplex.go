package layered

import (
	"context"
	"math"
	"slices"
)

// rigid is the push of an arc that can never be shorter than its length.
const rigid = math.MaxInt32

// arc wants variable to to lie length after variable from. Each unit more
// costs pull, and each unit less costs push.
type arc struct {
	ends       [2]int // from and to
	next       [2]int // the next arc at each end
	length     int
	pull, push int
	state      arcState
}

type arcState uint8

const (
	stretched arcState = iota
	squeezed
	taut // exactly its length, and part of a tree
)

// tension returns how hard an arc that is not taut draws its ends together.
func (a *arc) tension() int {
	if a.state == squeezed {
		return -a.push
	}
	return a.pull
}

type variable struct {
	value   int
	first   int // its first arc
	parent  int
	via     int // the arc to its parent
	force   int // on its subtree, from the arcs that are not taut
	size    int // of its subtree
	mark    int
	waiting bool
}

// simplex finds the values that make its arcs cheapest, by the network simplex
// method. Taut arcs join the variables into trees. A tree with a net force
// glides until another arc goes taut, and an arc under more strain than it
// bears gives way. Every step keeps the rigid arcs, so it can stop at any time.
type simplex struct {
	vars    []variable
	arcs    []arc
	queue   []int // roots that may have to glide
	members []int
	stamp   int
	work    int // what is left to spend
}

func (s *simplex) reset(variables, arcs int) {
	s.vars, s.arcs, s.queue, s.stamp = zeroed(s.vars, variables), slices.Grow(s.arcs[:0], arcs), s.queue[:0], 0
	for i := range s.vars {
		v := &s.vars[i]
		v.first, v.parent, v.via, v.size = none, none, none, 1
	}
}

// add adds an arc before start. The rigid arcs must not form a cycle.
func (s *simplex) add(from, to, length, pull, push int) {
	if from == to {
		return
	}
	next := [2]int{s.vars[from].first, s.vars[to].first}
	s.vars[from].first, s.vars[to].first = len(s.arcs), len(s.arcs)
	s.arcs = append(s.arcs, arc{ends: [2]int{from, to}, next: next, length: length, pull: pull, push: push})
}

// addLater adds an arc, which must not be rigid, after start, unless the
// work is spent.
func (s *simplex) addLater(from, to, length, pull, push int) {
	if from == to || s.work <= 0 {
		return
	}
	s.add(from, to, length, pull, push)
	a := &s.arcs[len(s.arcs)-1]
	if s.slack(a) < 0 {
		a.state = squeezed
	}
	s.enqueue(s.carry(from, a.tension(), 0))
	s.enqueue(s.carry(to, -a.tension(), 0))
}

func (s *simplex) slack(a *arc) int {
	return s.vars[a.ends[1]].value - s.vars[a.ends[0]].value - a.length
}

// at returns which end of a is v.
func (a *arc) at(v int) int {
	if a.ends[0] == v {
		return 0
	}
	return 1
}

// grant renews the work that may be spent: enough to finish a problem of some
// thousand variables, and past that in step with the size.
func (s *simplex) grant() { s.work = 12*(len(s.vars)+len(s.arcs)) + 200_000 }

// start sets each variable as low as the rigid arcs allow, from zero, and
// grants the work that solve may spend.
func (s *simplex) start() {
	s.grant()
	for i := range s.arcs {
		if a := &s.arcs[i]; a.push == rigid {
			s.vars[a.ends[1]].mark++
		}
	}
	ready := s.members[:0]
	for v := range s.vars {
		if s.vars[v].mark == 0 {
			ready = append(ready, v)
		}
	}
	for i := 0; i < len(ready); i++ {
		v := ready[i]
		for at := s.vars[v].first; at != none; at = s.arcs[at].next[s.arcs[at].at(v)] {
			if a := &s.arcs[at]; a.push == rigid && a.ends[0] == v {
				to := &s.vars[a.ends[1]]
				to.value = max(to.value, s.vars[v].value+a.length)
				if to.mark--; to.mark == 0 {
					ready = append(ready, a.ends[1])
				}
			}
		}
	}
	s.members = ready
	s.plant()
}

// plant grows trees along the arcs that are at their length, and sums the forces.
func (s *simplex) plant() {
	s.stamp++
	order := s.members[:0]
	for root := range s.vars {
		if s.vars[root].mark == s.stamp {
			continue
		}
		s.vars[root].mark = s.stamp
		s.enqueue(root)
		order = append(order, root)
		for i := len(order) - 1; i < len(order); i++ {
			v := order[i]
			for at := s.vars[v].first; at != none; {
				a := &s.arcs[at]
				end := a.at(v)
				if w := &s.vars[a.ends[1-end]]; w.mark != s.stamp && s.slack(a) == 0 {
					a.state, w.mark, w.parent, w.via = taut, s.stamp, v, at
					order = append(order, a.ends[1-end])
				}
				at = a.next[end]
			}
		}
	}
	for i := range s.arcs {
		if a := &s.arcs[i]; a.state != taut {
			if s.slack(a) < 0 {
				a.state = squeezed
			}
			s.vars[a.ends[0]].force += a.tension()
			s.vars[a.ends[1]].force -= a.tension()
		}
	}
	for i := len(order) - 1; i >= 0; i-- {
		if v := &s.vars[order[i]]; v.parent != none {
			s.vars[v.parent].force += v.force
			s.vars[v.parent].size += v.size
		}
	}
	s.members = order
}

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
