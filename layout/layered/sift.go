package layered

import "cmp"

// siftRange is the most places that a vertex moves at once.
const siftRange = 12

// tieBreak chooses between places with as many crossings.
type tieBreak uint8

const (
	keepPlace tieBreak = iota
	byChance
	homewards
)

// sift moves each vertex to the place in its layer and cluster where its
// segments cross the fewest, taking the layers from one end.
func (e *engine) sift(side int, ties tieBreak) {
	o := &e.sorter
	reach := max(1, min(o.work/(2*siftRange*len(o.peers)+1), siftRange))
	for n := range e.layers {
		row := e.rows.at(e.nthLayer(n, side))
		if len(row) < 2 {
			continue
		}
		o.row = append(o.row[:0], row...)
		for _, v := range o.row {
			if vertex := &e.vertices[v]; vertex.isBorder() || vertex.pin != 0 || o.work <= 0 {
				continue
			}
			from := o.place[v]/step - 1
			to := e.bestPlace(row, from, reach, side, ties)
			for way := cmp.Compare(to, from); from != to; from += way {
				row[from], row[from+way] = row[from+way], v
				o.place[row[from]], o.place[v] = o.place[v], o.place[row[from]]
			}
		}
	}
}

func (e *engine) bestPlace(row []int, from, reach, side int, ties tieBreak) int {
	o, v := &e.sorter, row[from]
	best, bestGain := from, 0
	for _, way := range [2]int{-1, 1} {
		gain, depth := 0, 0
		for to := from + way; 0 <= to && to < len(row) && abs(to-from) <= reach; to += way {
			other := &e.vertices[row[to]]
			if other.isBorder() {
				depth += way * (1 - 2*int(other.kind-leftBorder))
			}
			if depth < 0 || other.pin != 0 {
				break
			}
			// A crossing on the side still to be sifted may yet be undone, so a
			// tie pushes crossings that way.
			behind, ahead := o.swapGain(v, row[to], side), o.swapGain(v, row[to], 1-side)
			lean := behind
			if ties == homewards {
				lean = cmp.Compare(o.home[v], o.home[row[to]])
			}
			gain += way * (64*(behind+ahead) + lean)
			if depth == 0 && (gain > bestGain || gain == bestGain && ties == byChance && o.roll(2) == 0) {
				best, bestGain = to, gain
			}
		}
	}
	return best
}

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
			if p.stroke != line || q.stroke != line {
				cost = 1
			}
			gain += cost * cmp.Compare(place, o.placeOf(q))
		}
	}
	return gain
}
