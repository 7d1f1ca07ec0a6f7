package layered

import (
	"cmp"
	"slices"
	"sort"
)

// jog is the level part of a segment, in the channel between two layers.
type jog struct {
	segment  int
	from, to int // the x that it comes down at, and the x that it goes on down at
	track    int
	tracks   int  // how many its bundle has
	second   bool // the second step of a segment that dodges
}

func (j *jog) low() int  { return min(j.from, j.to) }
func (j *jog) high() int { return max(j.from, j.to) }

// channel is the scratch space for assigning tracks.
type channel struct {
	jogs, steps []jog
	bundles     []span // the x that each set of overlapping jogs covers
	stairs      []int
	taken       []int
}

// assignTracks gives each segment below a layer that is not straight a track,
// so that none overlaps another and none crosses another needlessly. It returns
// the number of tracks.
func (e *engine) assignTracks(layer int) int {
	tracks, settled := e.tryTracks(layer, true)
	if !settled {
		tracks, _ = e.tryTracks(layer, false)
	}
	return tracks
}

// tryTracks is assignTracks, but may move ports and ask to be run again.
func (e *engine) tryTracks(layer int, mayNudge bool) (tracks int, settled bool) {
	c := &e.channel
	c.jogs, c.steps, c.bundles, c.taken = c.jogs[:0], c.steps[:0], c.bundles[:0], c.taken[:0]
	for _, v := range e.rows.at(layer) {
		for _, i := range e.visible(v, lower) {
			if s := &e.segments[i]; !e.isStraight(s) {
				c.jogs = append(c.jogs, jog{segment: i, from: e.portX(&s.ends[upper]), to: e.portX(&s.ends[lower])})
			}
		}
	}
	slices.SortFunc(c.jogs, func(a, b jog) int { return cmp.Or(a.low()-b.low(), a.segment-b.segment) })
	settled = true
	for rest := c.jogs; len(rest) > 0; {
		n, covered := 1, span{rest[0].low(), rest[0].high()}
		for ; n < len(rest) && rest[n].low() < covered.end+e.gap.port; n++ {
			covered.end = max(covered.end, rest[n].high())
		}
		c.bundles = append(c.bundles, covered)
		count, ok := e.stackBundle(layer, rest[:n], mayNudge)
		tracks, settled, rest = max(tracks, count), settled && ok, rest[n:]
	}
	c.jogs = append(c.jogs, c.steps...)
	return tracks, settled
}

// stackBundle puts the jogs that go one way above those that go the other. The
// ones above must not go on down where one below comes down.
func (e *engine) stackBundle(layer int, bundle []jog, mayNudge bool) (tracks int, settled bool) {
	// Each way is sorted to start with the jog that comes down furthest ahead.
	way := func(j *jog) int { return cmp.Compare(j.to, j.from) }
	slices.SortFunc(bundle, func(a, b jog) int {
		return cmp.Or(way(&b)-way(&a), way(&a)*(b.from-a.from), way(&a)*(b.to-a.to), a.segment-b.segment)
	})
	split := sort.Search(len(bundle), func(i int) bool { return way(&bundle[i]) < 0 })
	above, below := bundle[:split], bundle[split:]
	blocked := func(above, below []jog) bool {
		return slices.ContainsFunc(above, func(j jog) bool { return e.blocker(&j, below) != nil })
	}
	if blocked(above, below) && !blocked(below, above) {
		above, below = below, above
	}
	steps := len(e.channel.steps)
	settled = true
	for i := range above {
		if other := e.blocker(&above[i], below); other != nil && mayNudge {
			settled = false
			_ = e.nudge(above[i].segment, upper, other.from) || e.nudge(other.segment, lower, above[i].to)
		} else if other != nil {
			e.dodge(layer, &above[i])
		}
	}
	second := e.channel.steps[steps:]
	slices.SortFunc(second, func(a, b jog) int { return cmp.Or(b.from-a.from, a.segment-b.segment) })
	for _, jogs := range [3][]jog{above, below, second} {
		tracks = e.stair(jogs, tracks)
	}
	for _, jogs := range [2][]jog{bundle, second} {
		for i := range jogs {
			jogs[i].tracks = tracks
		}
	}
	return tracks, settled
}

// blocker returns a jog of the other way that comes down where j goes on down.
func (e *engine) blocker(j *jog, others []jog) *jog {
	if len(others) == 0 || e.vertices[e.segments[j.segment].ends[lower].vertex].pin != 0 {
		return nil
	}
	way, near := cmp.Compare(j.to, j.from), (e.gap.port+1)/2
	i := sort.Search(len(others), func(i int) bool { return way*(others[i].from-j.to) > -near })
	if i < len(others) && abs(others[i].from-j.to) < near {
		return &others[i]
	}
	return nil
}

// nudge slides the port of a segment clear of x, if it can.
func (e *engine) nudge(segment, side, x int) bool {
	low, high := e.leeway(segment, side, true)
	ahead := cmp.Compare(e.portX(&e.segments[segment].ends[side]), x) * e.gap.port
	for _, to := range [2]int{x + ahead, x - ahead} {
		if low <= to && to <= high {
			e.slide(segment, side, to)
			return true
		}
	}
	return false
}

// dodge ends a jog to the right early, where nothing else runs down, and adds
// a second step for the rest of the way.
func (e *engine) dodge(layer int, j *jog) {
	c := &e.channel
	if len(c.taken) == 0 {
		for _, v := range e.rows.at(layer) {
			for _, i := range e.visible(v, lower) {
				c.taken = append(c.taken, e.portX(&e.segments[i].ends[upper]), e.portX(&e.segments[i].ends[lower]))
			}
		}
		slices.Sort(c.taken)
	}
	at, _ := slices.BinarySearch(c.taken, j.to)
	widest := at
	for i := at; i > max(0, at-8) && c.taken[i] > j.from && c.taken[widest]-c.taken[widest-1] < 2*e.gap.port; i-- {
		if c.taken[i]-c.taken[i-1] > c.taken[widest]-c.taken[widest-1] {
			widest = i
		}
	}
	x := (c.taken[widest-1] + c.taken[widest]) / 2
	if len(c.taken) < 1<<12 { // past that, the copying would not be worth it
		c.taken = slices.Insert(c.taken, widest, x)
	}
	c.steps = append(c.steps, jog{segment: j.segment, from: x, to: j.to, second: true})
	s := &e.segments[j.segment]
	s.dodges, s.dodgeX, j.to = true, x, x
}

// stair gives each of the sorted jogs of one way the track below those before
// it that it overlaps, from base on. It returns the first track left free.
func (e *engine) stair(jogs []jog, base int) int {
	free := base
	peaks := e.channel.stairs[:0] // the jogs so far with no later one on a lower track
	for i := range jogs {
		j := &jogs[i]
		length := j.high() - j.low() + e.gap.port
		first := sort.Search(len(peaks), func(k int) bool { return abs(jogs[peaks[k]].from-j.from) < length })
		if j.track = base; first < len(peaks) {
			j.track = jogs[peaks[first]].track + 1
		}
		for len(peaks) > 0 && jogs[peaks[len(peaks)-1]].track <= j.track {
			peaks = peaks[:len(peaks)-1]
		}
		peaks, free = append(peaks, i), max(free, j.track+1)
	}
	e.channel.stairs = peaks
	return free
}
