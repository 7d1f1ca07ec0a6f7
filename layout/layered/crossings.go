package layered

import "slices"

// crossings counts the pairs of visible segments that cross.
func (e *engine) crossings() int {
	o := &e.sorter
	total := 0
	for layer := range len(e.layers) - 1 {
		row := e.rows.at(layer)
		o.pairs = o.pairs[:0]
		for _, v := range row {
			start := len(o.pairs)
			for _, p := range o.peersOf(v, lower) {
				if !p.hidden {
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
