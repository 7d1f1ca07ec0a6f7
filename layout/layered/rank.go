package layered

import (
	"context"
	"math"
)

const (
	maxMinLen = 16
	maxWeight = 1 << 10

	clusterHeightCost = 2 // of each rank that a cluster spans, where a link's is its weight
)

// rank gives each box a rank from one on, and each cluster its first and last,
// so that links point down and are as short as can be.
func (e *engine) rank(ctx context.Context) {
	s := &e.solver
	s.reset(e.boxes+2*len(e.clusters), len(e.linksOf.at(e.part)))
	linked := zeroed(e.marks, e.boxes)
	e.marks = linked
	for _, i := range e.linksOf.at(e.part) {
		if l := &e.links[i]; l.gate == Inherit && !l.loops() {
			e.pointDown(l, linked)
		}
	}
	for v := range e.boxes {
		e.confine(v, v, e.vertices[v].cluster)
	}
	for c := 1; c < len(e.clusters); c++ {
		top := e.boxes + 2*c
		e.confine(top, top+1, e.clusters[c].parent)
		s.add(top, top+1, 0, clusterHeightCost, rigid)
	}
	s.start()
	s.solve(ctx)

	least := math.MaxInt
	for v := range e.boxes {
		least = min(least, s.vars[v].value)
	}
	for v := range e.boxes {
		e.vertices[v].layer = s.vars[v].value - least + 1
	}
	e.spanClusters()
	e.spreadLoose(linked)
}

// pointDown puts the lower end of a link below the upper, and so too the solid
// groups that hold them. It marks the boxes that it links.
func (e *engine) pointDown(l *link, linked []int) {
	from, to := e.rankVariable(l.ends[upper], lower), e.rankVariable(l.ends[lower], upper)
	length := min(max(1, e.graph.Edges[l.edge].MinLen), maxMinLen) + l.stretch
	e.solver.add(from, to, length, e.weight(l), rigid)
	lifted := e.edges[l.edge].lifted
	first, second := e.rankVariable(lifted[l.tail()], lower), e.rankVariable(lifted[1-l.tail()], upper)
	if first != from || second != to {
		e.solver.add(first, second, 1, 0, rigid)
	}
	for _, v := range [2]int{from, to} {
		if v < e.boxes {
			linked[v] = 1
		}
	}
}

func (e *engine) weight(l *link) int { return min(max(1, e.graph.Edges[l.edge].Weight), maxWeight) }

// rankVariable returns the variable for the upper or lower side of an item.
func (e *engine) rankVariable(i, side int) int {
	if it := &e.items[i]; it.cluster {
		return e.boxes + 2*it.local + side
	}
	return e.items[i].local
}

// confine keeps the variables from top to bottom within a cluster's ranks.
func (e *engine) confine(top, bottom, c int) {
	if c != 0 && !e.group(c).lane {
		e.solver.add(e.boxes+2*c, top, 0, 0, rigid)
		e.solver.add(bottom, e.boxes+2*c+1, 0, 0, rigid)
	}
}

// spanClusters makes each cluster span the ranks of its boxes, and each lane all.
func (e *engine) spanClusters() {
	for c := range e.clusters {
		e.clusters[c].layers = [2]int{math.MaxInt, 1}
	}
	e.clusters[0].layers[upper] = 1
	cover := func(c, first, last int) {
		span := &e.clusters[c].layers
		*span = [2]int{min(span[upper], first), max(span[lower], last)}
	}
	for v := range e.boxes {
		cover(e.vertices[v].cluster, e.vertices[v].layer, e.vertices[v].layer)
	}
	for c := len(e.clusters) - 1; c > 0; c-- {
		cover(e.clusters[c].parent, e.clusters[c].layers[upper], e.clusters[c].layers[lower])
	}
	for c := 1; c < len(e.clusters); c++ {
		if e.group(c).lane {
			e.clusters[c].layers = e.clusters[0].layers
		}
	}
}

// spreadLoose moves each box without links to the rank where its cluster is narrowest.
func (e *engine) spreadLoose(linked []int) {
	for _, wanted := range [2]int{1, 0} {
		for i := range e.boxes {
			if linked[i] != wanted {
				continue
			}
			v := &e.vertices[i]
			c := &e.clusters[v.cluster]
			load := c.load[:min(len(c.load), c.layers[lower]-c.layers[upper]+1)]
			at := v.layer - c.layers[upper]
			for r := 0; wanted == 0 && r < len(load); r++ {
				if r == 0 || load[r] < load[at] {
					at = r
				}
			}
			if v.layer = c.layers[upper] + at; at < len(load) {
				load[at] += v.w + e.gap.node
			}
		}
	}
	e.spanClusters()
}
