package layered

import (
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
// hundred variables, and past that in step with the size.
func (s *simplex) grant() { s.work = 8*(len(s.vars)+len(s.arcs)) + 80_000 }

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
