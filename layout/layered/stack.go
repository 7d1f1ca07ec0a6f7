package layered

import (
	"math"
	"sort"
)

// stackLayers sets the y of every layer, vertex, track and cluster. Between two
// layers come the bottoms of clusters, the tracks, and the tops of clusters.
func (e *engine) stackLayers() {
	e.measureLayers()
	y := e.layers[0].margin[upper]
	for i := range e.layers {
		e.fillLayer(i, y)
		if i < len(e.layers)-1 {
			y = e.fillChannel(i)
		}
	}
	last := &e.layers[len(e.layers)-1]
	e.extent.h = last.y + last.h + last.margin[lower]
}

// inset returns the distance from one side of a cluster to its content.
func (e *engine) inset(c, side int) int {
	if side == e.titleSide() {
		return e.group(c).titleBand()
	}
	return e.group(c).padding + e.clusters[c].stretch
}

// titleLength returns how long a cluster must be for a title along its border.
func (e *engine) titleLength(c int) int {
	if group := e.group(c); e.dir.level() && !group.title.empty() {
		return group.title.w + 2*group.padding
	}
	return 0
}

// leastLength returns about how long a cluster would be without its title.
func (e *engine) leastLength(index int) int {
	c := &e.clusters[index]
	length := c.margin[upper] + c.margin[lower] + 2*e.group(index).padding + e.layers[c.layers[lower]].h
	for _, l := range e.layers[c.layers[upper]:c.layers[lower]] {
		length += l.h + l.gap
	}
	return length
}

func (e *engine) measureLayers() {
	for i := range e.vertices {
		v := &e.vertices[i]
		e.layers[v.layer].h = max(e.layers[v.layer].h, v.depth)
	}
	for i := len(e.clusters) - 1; i > 0; i-- {
		c := &e.clusters[i]
		parent := &e.clusters[c.parent]
		if e.titleLength(i) > 0 && !e.group(i).lane {
			c.stretch = max(0, e.titleLength(i)-e.leastLength(i)) / 2
		}
		for side, layer := range c.layers {
			c.margin[side] += e.inset(i, side)
			e.layers[layer].margin[side] = max(e.layers[layer].margin[side], c.margin[side])
			if parent.layers[side] == layer {
				parent.margin[side] = max(parent.margin[side], c.margin[side])
			}
		}
	}
}

// fillLayer puts the vertices of a layer below y, and draws the clusters
// that start or end there round their content.
func (e *engine) fillLayer(index, y int) {
	l := &e.layers[index]
	l.y = y
	for _, i := range e.rows.at(index) {
		v := &e.vertices[i]
		c := &e.clusters[v.cluster]
		top := y + l.h/2 - v.depth/2
		if e.graph.Flush && v.kind == box {
			if top = y; e.dir == Up || e.dir == Left {
				top += l.h - v.depth
			}
		}
		v.y = top + v.depth/2 - v.h/2
		covered := [2]int{top, top + v.depth}
		switch v.kind {
		case leftBorder:
			if c.layers[upper] == index {
				c.y = [2]int{math.MaxInt, math.MinInt}
			}
			continue
		case rightBorder:
			covered = e.closeCluster(v.cluster, index)
			c = &e.clusters[c.parent]
		}
		c.y = [2]int{min(c.y[upper], covered[upper]), max(c.y[lower], covered[lower])}
	}
}

// closeCluster adds the margins that a cluster has in a layer, once its content
// there is known, and returns what it covers so far.
func (e *engine) closeCluster(index, layer int) [2]int {
	c, l, lane := &e.clusters[index], &e.layers[layer], e.group(index).lane
	if c.layers[upper] == layer {
		if c.y[upper] = min(c.y[upper], l.y+l.h/2) - e.inset(index, upper); lane {
			c.y[upper] = 0
		}
	}
	if c.layers[lower] == layer {
		c.y[lower] = max(c.y[lower], l.y+l.h/2) + e.inset(index, lower)
		if short := e.titleLength(index) - (c.y[lower] - c.y[upper]); short > 0 {
			if c.layers[upper] == layer && !lane {
				rise := max(0, min(short/2, c.y[upper]-(l.y-c.margin[upper])))
				c.y[upper], short = c.y[upper]-rise, short-rise
			}
			c.y[lower] += short
		}
		l.margin[lower] = max(l.margin[lower], c.y[lower]-l.y-l.h)
	}
	return c.y
}

// fillChannel lays the tracks below a layer, and returns the y of the next.
func (e *engine) fillChannel(index int) int {
	above, below := &e.layers[index], &e.layers[index+1]
	tracks := e.assignTracks(index)
	start := above.y + above.h
	lead := e.leads(index)
	lead[upper] = max(lead[upper], e.titlesEnd(index)-start)

	margins := above.margin[lower] + below.margin[upper]
	depth := max(above.gap, margins+above.gap*2/3)
	pitch := e.gap.edge
	if tracks > 4 {
		pitch = e.gap.port
	}
	switch {
	case tracks > 0:
		depth = max(depth, lead[upper]+(tracks-1)*pitch+lead[lower])
	case above.gap > 0:
		depth = max(depth, lead[upper]+lead[lower]-e.gap.edge)
	default:
		depth = max(depth, lead[upper]+lead[lower]-2*e.gap.edge)
	}
	for _, j := range e.channel.jogs {
		spare := depth - lead[upper] - lead[lower] - (j.tracks-1)*pitch
		y := start + lead[upper] + spare/2 + j.track*pitch
		if s := &e.segments[j.segment]; j.second {
			s.dodgeY = y
		} else {
			s.y = y
		}
	}
	return start + depth
}

// leads returns how far the tracks below a layer must keep from it and from the
// next, for the sake of clusters, markers and end labels.
func (e *engine) leads(layer int) [2]int {
	margin := [2]int{e.layers[layer].margin[lower], e.layers[layer+1].margin[upper]}
	lead := [2]int{margin[upper] + e.gap.edge, margin[lower] + e.gap.edge}
	for _, v := range e.rows.at(layer) {
		for _, i := range e.visible(v, lower) {
			for end, at := range e.segments[i].ends {
				if k := e.vertices[at.vertex].kind; k == anchor {
					lead[end] = max(lead[end], margin[end]+e.stub(i, 1-end))
				} else if k != bend && k != label && !at.aside {
					lead[end] = max(lead[end], e.stub(i, 1-end))
				}
			}
		}
	}
	return lead
}

// titlesEnd returns the y below which the tracks under a layer clear the titles
// along the borders that they cross.
func (e *engine) titlesEnd(layer int) (y int) {
	bundles := e.channel.bundles
	if !e.dir.level() || len(bundles) == 0 {
		return 0
	}
	for _, i := range e.rows.at(layer) {
		if v := &e.vertices[i]; v.kind == leftBorder && e.clusters[v.cluster].layers[lower] > layer {
			at := sort.Search(len(bundles), func(i int) bool { return bundles[i].end > v.x })
			if at < len(bundles) && bundles[at].start <= v.x+e.group(v.cluster).titleBand() {
				y = max(y, e.clusters[v.cluster].y[upper]+e.titleLength(v.cluster))
			}
		}
	}
	return y
}
