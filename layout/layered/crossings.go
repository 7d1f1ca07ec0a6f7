package layered

import "slices"

// stroke is what a segment counts as when others cross it.
type stroke uint8

const (
	line   stroke = iota // a visible edge
	fence                // the border of a cluster
	unseen               // an invisible edge, or the border of a lane
)

// crossingCost is what a crossing adds to the tangle. An edge that cuts through
// a cluster where it has no business adds one.
const crossingCost = 4

// tangle is what ordering makes small. It is zero for a perfect order.
func (e *engine) tangle() int {
	crossings := e.crossings(line)
	if len(e.clusters) == 1 {
		return crossingCost * crossings
	}
	trespasses := (e.crossings(fence) - crossings - e.sorter.exits) / 2
	return crossingCost*crossings + trespasses
}

func (e *engine) strokeOf(s *segment) stroke {
	switch {
	case !s.hidden:
		return line
	case s.link == none && !e.group(e.vertices[s.ends[upper].vertex].cluster).lane:
		return fence
	}
	return unseen
}

// countExits counts the fences that edges must cross in any order: those of the
// clusters that hold just one end of a segment.
func (e *engine) countExits() (count int) {
	for i := range e.segments {
		s := &e.segments[i]
		v := &e.vertices[s.ends[upper].vertex]
		for a, b := v.cluster, e.vertices[s.ends[lower].vertex].cluster; a != b && !s.hidden; a = e.clusters[a].parent {
			if a < b { // a parent comes before its children
				a, b = b, a
			}
			if layers := e.clusters[a].layers; layers[upper] <= v.layer && v.layer < layers[lower] && !e.group(a).lane {
				count++
			}
		}
	}
	return count
}

// crossings counts the pairs that cross among the strokes up to faintest.
func (e *engine) crossings(faintest stroke) int {
	o := &e.sorter
	total := 0
	for layer := range len(e.layers) - 1 {
		row := e.rows.at(layer)
		o.pairs = o.pairs[:0]
		for _, v := range row {
			start := len(o.pairs)
			for _, p := range o.peersOf(v, lower) {
				if p.stroke <= faintest {
					o.pairs = append(o.pairs, uint64(int(p.near)+step/2)<<placeBits|uint64(o.placeOf(p)))
				}
			}
			if len(o.pairs) > start+1 {
				slices.Sort(o.pairs[start:])
			}
		}
		for i := range o.pairs {
			o.pairs[i] &= 1<<placeBits - 1
		}
		o.work -= 1 + len(row) + len(o.pairs)
		total += o.inversions(o.pairs)
	}
	return total
}

// placeBits is the part of a sort key that holds the far end of a segment.
const placeBits = 48

// inversions sorts places by merging, and counts the pairs that were out of order.
func (o *sorter) inversions(places []uint64) (count int) {
	if len(places) <= 16 {
		for i := 1; i < len(places); i++ {
			for j := i; j > 0 && places[j] < places[j-1]; j-- {
				places[j], places[j-1] = places[j-1], places[j]
				count++
			}
		}
		return count
	}
	half := len(places) / 2
	count = o.inversions(places[:half]) + o.inversions(places[half:])
	o.merged = append(o.merged[:0], places[:half]...)
	a, b := o.merged, places[half:]
	for i := 0; len(a) > 0; i++ {
		if len(b) > 0 && b[0] < a[0] {
			places[i], b = b[0], b[1:]
			count += len(a)
		} else {
			places[i], a = a[0], a[1:]
		}
	}
	return count
}
