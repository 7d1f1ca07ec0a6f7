package layered

// siftRange is how many places a vertex may move at once.
const siftRange = 24

// sift moves each vertex to the place in its layer and cluster where its
// segments cross the fewest, taking the layers from one end.
func (e *engine) sift(side int) {
	o := &e.sorter
	o.reach = max(1, min(o.work/(tune[30]*len(o.peers)+1), tune[32]))
	for n := range e.layers {
		layer := e.nthLayer(n, side)
		row := e.rows.at(layer)
		if len(row) < 2 {
			continue
		}
		o.row = append(o.row[:0], row...)
		for _, v := range o.row {
			if vertex := &e.vertices[v]; !vertex.isBorder() && vertex.pin == 0 && o.work > 0 {
				e.siftVertex(row, o.place[v]/step-1, side)
			}
		}
	}
}

func (e *engine) siftVertex(row []int, from, side int) {
	o, v := &e.sorter, row[from]
	best, bestGain := from, 0
	for _, way := range [2]int{-1, 1} {
		gain, depth := 0, 0
		for to := from + way; 0 <= to && to < len(row) && abs(to-from) <= o.reach; to += way {
			other := &e.vertices[row[to]]
			if other.isBorder() {
				depth += way * (1 - 2*int(other.kind-leftBorder))
			}
			if depth < 0 || other.pin != 0 {
				break
			}
			// A crossing on the side still to be sifted may yet be undone, so
			// ties push crossings that way.
			if o.homing {
				gain += way * (64*o.swapGain(v, row[to], side) + 64*o.swapGain(v, row[to], 1-side) + max(-1, min(1, o.home[v]-o.home[row[to]])))
			} else {
				gain += way * (65*o.swapGain(v, row[to], side) + 64*o.swapGain(v, row[to], 1-side))
			}
			if depth == 0 && (gain > bestGain || tune[10] > 0 && gain == bestGain && o.tangled(v) && o.roll(2) == 0) {
				best, bestGain = to, gain
			}
		}
	}
	for way := max(-1, min(best-from, 1)); from != best; from += way {
		row[from], row[from+way] = row[from+way], v
		o.place[row[from]], o.place[v] = o.place[v], o.place[row[from]]
	}
}

func (o *sorter) tangled(v int) bool { return o.restarts > 0 && !o.homing }

// swapGain returns what is saved on one side when v, just left of w, changes
// places with it. To cross a border costs less than to cross an edge.
func (o *sorter) swapGain(v, w, side int) (gain int) {
	mine, theirs := o.peersOf(v, side), o.peersOf(w, side)
	if o.work -= 1 + len(mine)*len(theirs); o.work < 0 {
		return 0
	}
	for _, p := range mine {
		place := o.placeOf(p)
		for _, q := range theirs {
			cost := 8
			if p.hidden || q.hidden {
				cost = 1
			}
			if other := o.placeOf(q); place > other {
				gain += cost
			} else if place < other {
				gain -= cost
			}
		}
	}
	return gain
}
