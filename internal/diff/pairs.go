package diff

// side is one of the two versions.
type side int

const (
	old side = iota
	now
)

// none is the index of nothing.
const none = -1

// pairs has, for each part on each side, the index of its partner, or none.
type pairs [2][]int

func newPairs(olds, nows int) (p pairs) {
	for s, count := range [...]int{olds, nows} {
		p[s] = make([]int, count)
		for i := range p[s] {
			p[s][i] = none
		}
	}
	return p
}

func (p pairs) join(before, after int) { p[old][before], p[now][after] = after, before }

// by joins, in their order, single parts that have the same key. It passes over an empty key.
func (p pairs) by(key func(s side, i int) string) {
	waiting := map[string][]int{}
	for i, partner := range p[old] {
		if partner == none {
			k := key(old, i)
			waiting[k] = append(waiting[k], i)
		}
	}
	delete(waiting, "")
	for i, partner := range p[now] {
		if partner != none {
			continue
		}
		if k := key(now, i); len(waiting[k]) > 0 {
			p.join(waiting[k][0], i)
			waiting[k] = waiting[k][1:]
		}
	}
}

// identity returns a number that a part has in common with its partner, and
// with no other. That of a negative index is none.
func (p pairs) identity(s side, i int) int {
	switch {
	case i < 0:
		return none
	case s == now:
		return i
	case p[old][i] != none:
		return p[old][i]
	}
	return len(p[now]) + i
}

// merged returns where each old part is in a list of the new parts followed by the removed ones.
func (p pairs) merged() []int {
	places, next := make([]int, len(p[old])), len(p[now])
	for i, partner := range p[old] {
		if places[i] = partner; partner == none {
			places[i] = next
			next++
		}
	}
	return places
}

// when returns a key if a condition holds, and else none.
func when(condition bool, key string) string {
	if condition {
		return key
	}
	return ""
}
