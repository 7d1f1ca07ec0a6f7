package layered

import "math"

// titleSide returns the side of a cluster that its title is on, or none if the
// title lies along the left border.
func (d *drawing) titleSide() int {
	switch d.dir {
	case Down:
		return upper
	case Up:
		return lower
	}
	return none
}

// titleInTheWay reports whether edges enter a cluster on the side of its title.
func (e *engine) titleInTheWay(c int) bool { return !e.dir.level() && !e.group(c).title.empty() }

// opening is a stretch of a cluster's title band that no edge crosses. It lies
// between two vertices, from an offset on the one to an offset on the other.
type opening struct{ vertices, offsets [2]int }

// titleRow returns a cluster's vertices on the side of its title, with its borders.
func (e *engine) titleRow(index int) []int {
	c := &e.clusters[index]
	layer := c.layers[e.titleSide()]
	down := layer - c.layers[upper]
	return e.rows.at(layer)[e.vertices[c.borders[left]+down].pos : e.vertices[c.borders[right]+down].pos+1]
}

// openings lists those of a cluster, from left to right.
func (e *engine) openings(c int) []opening {
	row, side, padding := e.titleRow(c), e.titleSide(), e.group(c).padding
	e.open = e.open[:0]
	from, offset := row[0], padding
	for _, i := range row {
		fan := e.visible(i, side)
		if len(fan) == 0 || e.vertices[i].endsOn(c) {
			continue
		}
		var taken [2]int
		for hand, at := range [2]int{0, len(fan) - 1} {
			taken[hand] = e.segments[fan[at]].ends[1-side].port + (2*hand-1)*(e.gap.title+e.labelRoom(fan, at, side, hand))
		}
		e.open = append(e.open, opening{[2]int{from, i}, [2]int{offset, taken[left]}})
		from, offset = i, taken[right]
	}
	e.open = append(e.open, opening{[2]int{from, row[len(row)-1]}, [2]int{offset, -padding}})
	return e.open
}

// endsOn reports whether v is where an edge ends on the frame of a cluster.
func (v *vertex) endsOn(c int) bool { return v.kind == anchor && v.cluster == c }

// makeRoomForTitle keeps one opening of a cluster as wide as its title: the
// first that is so with the vertices at their closest, or else that which
// widens the cluster least.
func (e *engine) makeRoomForTitle(c int) {
	row, open := e.titleRow(c), e.openings(c)
	best, least, at := 0, math.MaxInt, 0
	for i, o := range open {
		short := e.group(c).title.w + o.offsets[left] - o.offsets[right]
		for ; row[at] != o.vertices[right]; at++ {
			v, w := &e.vertices[row[at]], &e.vertices[row[at+1]]
			short -= v.reach[right] + e.between(v, w) + w.reach[left]
		}
		if i == 0 || i == len(open)-1 {
			short *= 2 // the other margin grows to match
		}
		if i > 0 {
			short = max(0, short) + 2*e.gap.edge // the left is worth a little width
		}
		if short < least {
			best, least = i, short
		}
	}
	o := open[best]
	e.tie(&e.vertices[o.vertices[left]], &e.vertices[o.vertices[right]], e.group(c).title.w+o.offsets[left]-o.offsets[right], 0, rigid)
	e.clusters[c].opening = o
}

// centreContents adds arcs that give each cluster the same margin on both
// hands, where its title has widened it. It reports whether any was lopsided.
func (e *engine) centreContents() (lopsided bool) {
	for index := 1; index < len(e.clusters); index++ {
		if !e.titleInTheWay(index) {
			continue
		}
		c := &e.clusters[index]
		outermost, margin := e.margins(index)
		if outermost[left] == none || outermost[right] == none || abs(margin[left]-margin[right]) <= 1 {
			continue
		}
		lopsided = true
		o, even := c.opening, (margin[left]+margin[right])/2
		spare := e.solvedX(o.vertices[right]) + o.offsets[right] - e.solvedX(o.vertices[left]) - o.offsets[left] - e.group(index).title.w
		for hand, v := range o.vertices {
			if e.vertices[v].isBorder() && !e.vertices[o.vertices[1-hand]].isBorder() {
				even = max(even, margin[hand]-spare)
			}
		}
		first, last := outermost[left], outermost[right]
		e.pushApart(c.borders[left], first, even+e.vertices[first].reach[left], lopsidedCost)
		e.pushApart(last, c.borders[right], even+e.vertices[last].reach[right], lopsidedCost)
	}
	return lopsided
}

// margins returns the vertices in a cluster that are nearest to its borders,
// and how near.
func (e *engine) margins(index int) (outermost, margin [2]int) {
	c := &e.clusters[index]
	outermost, margin = [2]int{none, none}, [2]int{math.MaxInt, math.MaxInt}
	for hand, way := range [2]int{1, -1} {
		for border := c.borders[hand]; border <= c.borders[hand]+c.layers[lower]-c.layers[upper]; border++ {
			i := e.rows.at(e.vertices[border].layer)[e.vertices[border].pos+way]
			v := &e.vertices[i]
			if v.cluster == index && (v.isBorder() || v.kind == anchor) {
				continue
			}
			if distance := way*(e.solvedX(i)-e.solvedX(border)) - v.reach[hand]; distance < margin[hand] {
				outermost[hand], margin[hand] = i, distance
			}
		}
	}
	return outermost, margin
}

// placeTitles puts the title of each cluster in the first opening that fits it.
func (e *engine) placeTitles() {
	for index := 1; index < len(e.clusters); index++ {
		c, group := &e.clusters[index], e.group(index)
		if group.title.x = max(group.title.x, group.padding); !e.titleInTheWay(index) {
			continue
		}
		corner := e.vertices[c.borders[left]].x
		for _, o := range e.openings(index) {
			start, end := e.vertices[o.vertices[left]].x+o.offsets[left], e.vertices[o.vertices[right]].x+o.offsets[right]
			if end-start >= group.title.w {
				group.setTitle(span{start - corner, end - corner}, e.vertices[c.borders[right]].x-corner)
				c.opening = o
				break
			}
		}
	}
}

// setTitle puts a title in a free stretch of a frame of the given width: in the
// left corner, or else as near to the middle as it can be.
func (it *item) setTitle(free span, width int) {
	if it.title.x = it.padding; free.start > it.padding {
		it.title.x = max(free.start, min((width-it.title.w)/2, free.end-it.title.w))
	}
}

// clearOfTitles returns between which x the edges on one side of v miss the
// titles of the clusters that end there.
func (e *engine) clearOfTitles(v *vertex, side int) (limit [2]int) {
	limit = [2]int{math.MinInt / 2, math.MaxInt / 2}
	for index := v.cluster; index != 0 && side != none && side == e.titleSide(); index = e.clusters[index].parent {
		c, title := &e.clusters[index], e.group(index).title
		if c.layers[side] != v.layer {
			break
		}
		switch x := e.vertices[c.borders[left]].x + title.x; {
		case title.empty() || v.endsOn(index):
		case v.pos > e.vertices[c.opening.vertices[left]].pos:
			limit[left] = max(limit[left], x+title.w+e.gap.title)
		default:
			limit[right] = min(limit[right], x-e.gap.title)
		}
	}
	return limit
}
