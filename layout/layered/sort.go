package layered

import (
	"cmp"
	"math"
	"slices"
)

// unsorted is the key of a vertex that keeps its place.
const unsorted = math.MinInt

// run is a stretch of a layer that moves as one: a vertex, or a cluster from
// border to border.
type run struct {
	start, end int
	key        int
	held       int // the order that a cluster must keep among its siblings, from one
}

// sortLayer sorts a layer by its keys. Clusters stay whole, and keep the order
// that they have in the next layer on the given side.
func (e *engine) sortLayer(layer, side int) {
	row := e.rows.at(layer)
	if len(row) > 1 {
		e.sortNested(row, 0, side)
	}
	e.renumber(layer)
}

// sortNested sorts row from start to the end of the cluster that holds start.
// It returns that end, and the sum and the number of the keys that it met.
func (e *engine) sortNested(row []int, start, side int) (end, sum, count int) {
	o := &e.sorter
	base := len(o.runs)
	for end = start; end < len(row) && e.vertices[row[end]].kind != rightBorder; {
		v := &e.vertices[row[end]]
		r := run{start: end, end: end + 1, key: o.keys[row[end]]}
		switch {
		case v.pin != 0:
			r.key = int(v.pin) * (math.MaxInt / 2)
		case v.kind == leftBorder:
			last, innerSum, innerCount := e.sortNested(row, end+1, side)
			r.end, r.held = last+1, e.heldOrder(row[end], side)
			if innerCount > 0 {
				r.key = innerSum / innerCount
			}
			sum, count = sum+innerSum, count+innerCount
		case r.key != unsorted:
			sum, count = sum+r.key, count+1
		}
		o.runs, end = append(o.runs, r), r.end
	}
	runs := o.runs[base:]
	o.sortAmong(runs, func(r *run) (int, bool) { return r.key, r.key != unsorted })
	if len(e.clusters) > 2 {
		o.sortAmong(runs, func(r *run) (int, bool) { return r.held, r.held > 0 })
	}
	o.row = o.row[:0]
	for _, r := range runs {
		o.row = append(o.row, row[r.start:r.end]...)
	}
	o.work -= 3*len(runs) + copy(row[start:], o.row)
	o.runs = o.runs[:base]
	return end, sum, count
}

func (e *engine) heldOrder(border, side int) int {
	if peers := e.sorter.peersOf(border, side); len(peers) > 0 {
		return e.sorter.placeOf(peers[0])
	}
	if c := e.vertices[border].cluster; e.group(c).lane {
		return c
	}
	return 0
}

// sortAmong sorts the runs that have a key, and leaves the others in place.
func (o *sorter) sortAmong(runs []run, key func(*run) (int, bool)) {
	o.moved = o.moved[:0]
	inOrder := true
	for i := range runs {
		if k, ok := key(&runs[i]); ok {
			inOrder = inOrder && (len(o.moved) == 0 || o.moved[len(o.moved)-1].key <= k)
			o.moved = append(o.moved, runs[i])
			o.moved[len(o.moved)-1].key = k
		}
	}
	if inOrder {
		return
	}
	slices.SortFunc(o.moved, func(a, b run) int {
		if a.key != b.key {
			return cmp.Compare(a.key, b.key)
		}
		return a.start - b.start
	})
	next := 0
	for i := range runs {
		if _, ok := key(&runs[i]); ok {
			runs[i] = o.moved[next]
			next++
		}
	}
}

// sortFans puts the segments on each side of each box in the order of their
// far ends, with the hidden ones last.
func (e *engine) sortFans() {
	for v := range e.boxes {
		for side := range 2 {
			if fan := e.fan(v, side); len(fan) > 1 {
				slices.SortFunc(fan, func(i, j int) int {
					return cmp.Or(e.fanPlace(i, side)-e.fanPlace(j, side), i-j)
				})
			}
		}
	}
}

func (e *engine) fanPlace(segment, side int) int {
	s := &e.segments[segment]
	place := e.sorter.place[s.ends[side].vertex] + int(e.portPlace(&s.ends[side]))
	if s.hidden {
		place += len(e.vertices) * step
	}
	return place
}

// visible returns the segments of a sorted fan that are drawn.
func (d *drawing) visible(v, side int) []int {
	fan := d.fan(v, side)
	for len(fan) > 0 && d.segments[fan[len(fan)-1]].hidden {
		fan = fan[:len(fan)-1]
	}
	return fan
}
