package layered

import "slices"

// walkOrder sorts the layers as a depth-first walk down from each source meets
// their vertices. That is the author's order, and draws a tree without crossings.
func (e *engine) walkOrder() {
	o := &e.sorter
	for v := range o.keys {
		o.keys[v] = unsorted
	}
	count := 0
	for start := range e.vertices {
		if e.vertices[start].isBorder() || len(o.peersOf(start, upper)) > 0 || o.joinWalk(start) {
			continue
		}
		for e.stack = append(e.stack[:0], start); len(e.stack) > 0; {
			v := e.stack[len(e.stack)-1]
			if e.stack = e.stack[:len(e.stack)-1]; o.keys[v] != unsorted {
				continue
			}
			o.keys[v], count = count, count+step
			for _, p := range slices.Backward(o.peersOf(v, lower)) {
				e.stack = append(e.stack, int(p.vertex))
			}
		}
	}
	e.sortLayers()
	o.home = append(o.home[:0], o.place...)
}

// joinWalk places a source beside the walk so far, and reports true, if one
// line leads from it to a vertex of that walk.
func (o *sorter) joinWalk(source int) bool {
	end := source
	for o.keys[end] == unsorted {
		peers := o.peersOf(end, lower)
		if len(peers) != 1 {
			return false
		}
		end = int(peers[0].vertex)
	}
	for v := source; v != end; v = int(o.peersOf(v, lower)[0].vertex) {
		o.keys[v] = o.keys[end]
	}
	return true
}

func (e *engine) sortLayers() {
	for layer := range e.layers {
		e.sortLayer(layer, upper)
	}
}

// shuffle moves every vertex from its home by up to the given number of places.
func (e *engine) shuffle(places int) {
	o := &e.sorter
	for v, home := range o.home {
		o.keys[v] = home + o.roll(places*step)
	}
	e.sortLayers()
}

// goHome brings the best order as near to the author's as it can without more
// crossings, so that a small change to a graph is a small change to its drawing.
func (e *engine) goHome() {
	o := &e.sorter
	copy(e.rows.all, o.best)
	mirror := e.readsBackwards()
	for layer := range e.layers {
		if mirror {
			e.mirror(e.rows.at(layer))
		}
		e.renumber(layer)
	}
	o.work = orderEffort*len(o.peers)/4 + orderAllowance/8/e.thrift
	e.sift(upper, homewards)
	if tangle := e.tangle(); tangle <= o.least {
		o.least = tangle
		copy(o.best, e.rows.all)
	}
}

// readsBackwards reports whether the mirror image of the order is allowed, and
// nearer to the author's.
func (e *engine) readsBackwards() bool {
	o := &e.sorter
	if e.lanes || slices.ContainsFunc(o.peers, func(p peer) bool { return p.near != 0 }) {
		return false
	}
	agreement := 0
	for layer := range e.layers {
		row := e.rows.at(layer)
		for pos, i := range row {
			switch v := &e.vertices[i]; {
			case v.pin != 0:
				return false
			case v.kind == box:
				agreement += (2*pos + 1 - len(row)) * (2*(o.home[i]/step) - 1 - len(row))
			}
		}
	}
	return agreement < 0
}

func (e *engine) mirror(row []int) {
	slices.Reverse(row)
	for pos, i := range row {
		if v := &e.vertices[i]; v.isBorder() {
			borders := e.clusters[v.cluster].borders
			row[pos] = i - borders[v.kind-leftBorder] + borders[rightBorder-v.kind]
		}
	}
}
