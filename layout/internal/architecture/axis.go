package architecture

// mostWork is how many steps placing may take. After that, boxes are set in rows.
const mostWork = 40_000_000

// axis places boxes along x or y, under rules of the form "b is at least so far
// beyond a". It refuses a rule that contradicts earlier ones, so the order in
// which rules come is their rank. Places are whole pixels.
type axis struct {
	at    []int
	first []int // of each box, its latest rule, or -1
	rules []rule
	moved []move
	work  int
}

type rule struct{ a, b, gap, next int }

type move struct{ box, from int }

// reset starts again with n boxes at zero.
func (x *axis) reset(n int) {
	x.at, x.first, x.rules = x.at[:0], x.first[:0], x.rules[:0]
	for range n {
		x.at, x.first = append(x.at, 0), append(x.first, -1)
	}
	x.work += n
}

// beyond adds the rule that b is at least gap beyond a, and reports whether it can hold.
func (x *axis) beyond(a, b, gap int) bool {
	if a == b || x.work > mostWork {
		return false
	}
	x.moved = x.moved[:0]
	x.push(b, x.at[a]+gap)
	for next := 0; next < len(x.moved); {
		box := x.moved[next].box
		next++
		if box == a || x.work > mostWork {
			x.undo()
			return false
		}
		for r := x.first[box]; r >= 0; r = x.rules[r].next {
			x.push(x.rules[r].b, x.at[box]+x.rules[r].gap)
		}
	}
	x.rules = append(x.rules, rule{a, b, gap, x.first[a]})
	x.first[a] = len(x.rules) - 1
	return true
}

func (x *axis) push(box, to int) {
	if x.work++; x.at[box] < to {
		x.moved = append(x.moved, move{box, x.at[box]})
		x.at[box] = to
		x.work += 8
	}
}

func (x *axis) undo() {
	for i := len(x.moved) - 1; i >= 0; i-- {
		x.at[x.moved[i].box] = x.moved[i].from
	}
}

// exactly adds the rule that b is just gap beyond a, if it can hold.
func (x *axis) exactly(a, b, gap int) {
	// The half that may move something goes first, and then the other moves nothing.
	if x.at[b]-x.at[a] > gap {
		a, b, gap = b, a, -gap
	}
	if x.beyond(a, b, gap) {
		x.beyond(b, a, -gap)
	}
}

// keep drops all but the first n rules. The boxes stay where they are.
func (x *axis) keep(n int) {
	for i := len(x.rules) - 1; i >= n; i-- {
		x.first[x.rules[i].a] = x.rules[i].next
	}
	x.rules = x.rules[:n]
}
