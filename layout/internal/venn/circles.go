package venn

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/chart"
	model "github.com/undine/undine/parser/venn"
)

type circle struct {
	center geom.Point
	radius float64
}

// tie is how far apart the centres of two circles should be: exactly, or at least if they are not to overlap.
type tie struct {
	distance float64
	apart    bool
}

// arrange returns a circle for each set, the greatest of radius 1, so that areas and
// the overlaps of pairs are as nearly in proportion as circles allow.
func arrange(d *model.Diagram) []circle {
	const smallest = 0.12
	greatest := 0.0
	for _, set := range d.Sets {
		greatest = max(greatest, set.Size)
	}
	circles := make([]circle, len(d.Sets))
	for i, set := range d.Sets {
		// The first set starts on the left of two, or at the top left of more.
		angle := 2 * math.Pi * (float64(i) - 0.5) / float64(len(circles))
		circles[i] = circle{snap(chart.Spoke(1+float64(len(circles))/8, angle)), max(math.Sqrt(set.Size/greatest), smallest)}
	}
	settle(circles, ties(d, circles))
	return circles
}

// snap drops the last bits of a point, in which platforms differ.
func snap(p geom.Point) geom.Point {
	return geom.Pt(math.Round(p.X*4096)/4096, math.Round(p.Y*4096)/4096)
}

// ties returns a tie for each pair of circles, row by row.
func ties(d *model.Diagram, circles []circle) []tie {
	const gap = 0.12
	n := len(circles)
	all := make([]tie, n*n)
	for i, a := range circles {
		for j, b := range circles[:i] {
			t := tie{a.radius + b.radius + gap, true}
			if share := shared(d, i, j); share > 0 {
				t = tie{distance: distanceFor(a.radius, b.radius, share)}
			}
			all[i*n+j], all[j*n+i] = t, t
		}
	}
	return all
}

// shared returns how much of the lesser of two sets lies in the other. Sets that
// meet only in an overlap of more get enough for that to have room.
func shared(d *model.Diagram, i, j int) float64 {
	pair, least := uint64(1)<<i|1<<j, min(d.Sets[i].Size, d.Sets[j].Size)
	share := 0.0
	for _, overlap := range d.Overlaps {
		if overlap.Members == pair {
			return overlap.Size / least
		}
		if overlap.Members&pair == pair && overlap.Size > 0 {
			share = max(share, 0.3, overlap.Size/least)
		}
	}
	return share
}

// distanceFor returns the distance at which a share of the lesser circle lies in the other.
func distanceFor(a, b, share float64) float64 {
	near, far := math.Abs(a-b), a+b
	if share >= 1 {
		return near * 0.8
	}
	area := share * math.Pi * min(a, b) * min(a, b)
	for range 12 {
		if middle := (near + far) / 2; lens(a, b, middle) > area {
			near = middle
		} else {
			far = middle
		}
	}
	return far
}

// lens returns the area that two crossing circles share.
func lens(a, b, distance float64) float64 {
	segment := func(own, other float64) float64 {
		half := halfAngle(own, other, distance)
		return own * own * (half - math.Sin(2*half)/2)
	}
	return segment(a, b) + segment(b, a)
}

// halfAngle returns half the angle of the arc of a circle that lies inside another.
func halfAngle(own, other, distance float64) float64 {
	return math.Acos(max(-1, min((distance*distance+own*own-other*other)/(2*distance*own), 1)))
}

// settle moves each circle to the mean of where its ties would have it.
func settle(circles []circle, ties []tie) {
	const rounds, still = 200, 1e-3
	n := len(circles)
	for round, moved := 0, 1.0; round < rounds && moved > still; round++ {
		moved = 0
		pulls := make([]geom.Point, 0, 8)
		for i, c := range circles {
			var sum geom.Point
			weight := 1.0
			for j, other := range circles {
				away, t := c.center.Sub(other.center), ties[i*n+j]
				strength := 1.0
				if t.apart && away.Len() > t.distance {
					// Circles that do not touch are drawn together gently, to keep the diagram compact.
					strength = 0.3 / float64(n*n) * float64(max(0, rounds/2-round)) / (rounds / 2)
				}
				sum, weight = sum.Add(away.Unit().Mul(t.distance).Sub(away).Mul(strength)), weight+strength
			}
			pulls = append(pulls, sum.Mul(1/weight))
		}
		for i, pull := range pulls {
			circles[i].center, moved = circles[i].center.Add(pull), max(moved, pull.Len())
		}
	}
}

// enclosing returns a bit for each circle that holds the whole of one of the members.
func enclosing(circles []circle, members uint64) (around uint64) {
	const slack = 0.02
	for ; members != 0; members &= members - 1 {
		inner := circles[bits.TrailingZeros64(members)]
		for i, outer := range circles {
			if outer.center.Sub(inner.center).Len()+inner.radius <= outer.radius+slack {
				around |= 1 << i
			}
		}
	}
	return around
}

// outline adds the edge of what the circles among members have in common.
func outline(path *geom.Path, circles []circle, members uint64) {
	type arc struct {
		circle
		from, to float64
	}
	var arcs []arc
	var middle geom.Point
	for i, c := range circles {
		if members>>i&1 == 0 {
			continue
		}
		if from, to := insideOthers(circles, members, i); from < to {
			arcs, middle = append(arcs, arc{c, from, to}), middle.Add(c.center.Polar(c.radius, (from+to)/2))
		}
	}
	// The shape is convex, so its arcs follow each other round any point inside.
	bearing := func(a arc) float64 {
		p := a.center.Polar(a.radius, (a.from+a.to)/2).Sub(middle.Mul(1 / float64(len(arcs))))
		return math.Atan2(p.Y, p.X)
	}
	slices.SortStableFunc(arcs, func(a, b arc) int { return cmp.Compare(bearing(a), bearing(b)) })
	for _, a := range arcs {
		path.Arc(a.center, a.radius, a.radius, a.from, a.to)
	}
	if len(arcs) > 0 {
		path.Close()
	}
}

// insideOthers returns the angles between which a circle lies inside all the other members.
func insideOthers(circles []circle, members uint64, i int) (from, to float64) {
	from, to = 0, 2*math.Pi
	whole := true
	for j, other := range circles {
		towards := other.center.Sub(circles[i].center)
		if members>>j&1 == 0 || towards.Len()+circles[i].radius <= other.radius {
			continue
		}
		half, angle := halfAngle(circles[i].radius, other.radius, max(towards.Len(), 1e-9)), math.Atan2(towards.Y, towards.X)
		if whole {
			from, to, whole = angle-half, angle+half, false
			continue
		}
		angle -= 2 * math.Pi * math.Round((angle-(from+to)/2)/(2*math.Pi))
		from, to = max(from, angle-half), min(to, angle+half)
	}
	return from, to
}
