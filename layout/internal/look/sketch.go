package look

import (
	"cmp"
	"math/rand/v2"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

const (
	// smallest is the size below which a shape, such as an arrowhead, is left crisp.
	smallest = 18
	// tremor is the farthest that the pen strays along either axis.
	tremor = 1.5
	// sweep is how much of a line the hand draws in one movement.
	sweep = 110
)

// hand draws unsteadily. It uses no trigonometry, so that every platform draws alike.
type hand struct {
	random rand.PCG
	// Scratch space for hatching.
	outline   []geom.Point
	crossings []crossing
}

// sketch draws each shape again with a wobble, hatches it, and goes over its
// outline a second time. A shape keeps its place in the list, so the first path
// of an edge is still its route.
func sketch(s *scene.Scene, seed int64) {
	var h hand
	h.random.Seed(uint64(seed), 0x9e3779b97f4a7c15)
	var exact geom.Path
	for _, item := range takeItems(s) {
		s.Items = append(s.Items, item)
		shape, ok := item.(*scene.Shape)
		if !ok {
			continue
		}
		bounds, style := shape.Bounds(), shape.Style
		if max(bounds.W, bounds.H) < smallest {
			continue
		}
		exact.Verbs, exact.Points = append(exact.Verbs[:0], shape.Verbs...), append(exact.Points[:0], shape.Points...)
		h.trace(shape.Reset(), &exact)
		if ink := hatching(style); ink != scene.None && min(bounds.W, bounds.H) >= smallest {
			h.hatch(s.Draw(scene.Style{Stroke: ink}), &exact, bounds)
		}
		// Round caps mark icons and formulas, which a second stroke would blur.
		if pen := outlining(style); pen != scene.None && style.Dash[0] == 0 && !style.RoundCaps {
			again := scene.Style{Stroke: pen.Fade(0.65), Width: min(cmp.Or(style.Width, 1), 2) * 0.7, RoundCaps: true}
			h.trace(s.Draw(again), &exact)
		}
	}
}

// outlining returns the colour of a shape's second outline, or None. Slices and
// bars have no visible outline of their own, and need one to look drawn.
func outlining(style scene.Style) scene.Paint {
	if isSeries(style.Fill) && (style.Stroke == scene.None || style.Stroke == scene.Background) {
		return scene.Line
	}
	return style.Stroke
}

func isSeries(p scene.Paint) bool {
	return p.Role() >= scene.Series(0) && p.Role() <= scene.Series(scene.SeriesCount-1)
}

// stray returns a random displacement of up to reach along each axis.
func (h *hand) stray(reach float64) geom.Point {
	bits := h.random.Uint64()
	return geom.Pt(float64(int16(bits)), float64(int16(bits>>16))).Mul(reach / (1 << 15))
}

// trace draws exact into path. Each piece starts and ends where it should, so
// that edges still meet their nodes and arrowheads.
func (h *hand) trace(path, exact *geom.Path) {
	var start, from, offset geom.Point // offset is how far the pen is from where it should be
	points := exact.Points
	for i, verb := range exact.Verbs {
		step := points[:verb.Arity()]
		points = points[len(step):]
		to := start
		if len(step) > 0 {
			to = step[len(step)-1]
		}
		// Short steps stray little further than the last, so small corners keep their shape.
		reach := min(to.Sub(from).Len()/16, tremor)
		next := offset.Lerp(h.stray(tremor), reach/tremor)
		if to.Sub(start).Len() < smallest || i+1 == len(exact.Verbs) || exact.Verbs[i+1] == geom.Move {
			next = geom.Point{}
		}
		switch verb {
		case geom.Move:
			start, next = to, geom.Point{}
			path.MoveTo(to)
		case geom.Line:
			h.line(path, from.Add(offset), to.Add(next), reach)
		case geom.Quad:
			path.QuadTo(step[0].Add(offset.Lerp(next, 0.5)), to.Add(next))
		case geom.Cubic:
			path.CubicTo(step[0].Add(offset).Add(h.stray(reach)), step[1].Add(next).Add(h.stray(reach)), to.Add(next))
		case geom.Close:
			h.line(path, from.Add(offset), to, reach)
			path.Close()
		}
		from, offset = to, next
	}
}

// line draws a nearly straight line as a smooth run of shallow curves.
func (h *hand) line(path *geom.Path, from, to geom.Point, reach float64) {
	const mostSweeps = 24
	length := to.Sub(from).Len()
	if !(length > 8) {
		path.LineTo(to)
		return
	}
	sweeps := int(min(length/sweep+1, mostSweeps))
	third := to.Sub(from).Mul(1 / float64(3*sweeps))
	at, lean := from, h.stray(reach*1.6)
	for i := 1; i <= sweeps; i++ {
		end, arriving := to, h.stray(reach*1.6)
		if i < sweeps {
			end = from.Lerp(to, float64(i)/float64(sweeps)).Add(h.stray(reach / 2))
		}
		path.CubicTo(at.Add(third).Add(lean), end.Sub(third).Sub(arriving), end)
		at, lean = end, arriving
	}
}
