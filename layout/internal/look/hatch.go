package look

import (
	"cmp"
	"math"
	"slices"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// hatching returns the colour in which a shape is hatched, or None. The lines
// are faint and the fill stays under them, so text is as readable as before.
func hatching(style scene.Style) scene.Paint {
	switch role := style.Fill.Role(); {
	case style.Fill == scene.None || style.Fill.Alpha() < 128,
		role == scene.Background, role == scene.LabelFill, role == scene.GroupFill, role.IsZone(), role == scene.Stripe:
		return scene.None
	case isSeries(role):
		return scene.Background.Fade(0.25)
	}
	return style.Stroke.Fade(0.18)
}

// crossing is where an outline meets one of the hatching's lines.
type crossing struct {
	line int
	at   geom.Point
}

// hatch adds diagonal strokes that fill the shape by the even-odd rule.
func (h *hand) hatch(path, shape *geom.Path, bounds geom.Rect) {
	const narrowestGap, mostLines = 9, 160
	gap := max(narrowestGap, (bounds.W+bounds.H)/mostLines)
	h.crossings, h.outline = h.crossings[:0], h.outline[:0]
	points := shape.Points
	for _, verb := range shape.Verbs {
		step := points[:verb.Arity()]
		points = points[len(step):]
		if verb == geom.Move {
			h.cross(bounds, gap)
		}
		h.outline = flatten(h.outline, step)
	}
	h.cross(bounds, gap)

	slices.SortFunc(h.crossings, func(a, b crossing) int { return cmp.Or(a.line-b.line, cmp.Compare(a.at.X, b.at.X)) })
	for i := 0; i+1 < len(h.crossings); i += 2 {
		from, to := h.crossings[i].at, h.crossings[i+1].at
		if along := to.Sub(from); along.Len() > 6 {
			margin := along.Unit().Mul(1.5)
			path.MoveTo(from.Add(margin).Add(h.stray(0.8))).LineTo(to.Sub(margin).Add(h.stray(0.8)))
		}
	}
}

// cross notes where the outline, once closed, meets the lines, and empties it.
func (h *hand) cross(bounds geom.Rect, gap float64) {
	level := func(p geom.Point) float64 { return (p.X - bounds.X + p.Y - bounds.Y) / gap }
	for i, p := range h.outline {
		q := h.outline[(i+1)%len(h.outline)]
		low, high := level(p), level(q)
		if low > high {
			p, q, low, high = q, p, high, low
		}
		for line := math.Floor(low) + 1; line <= high; line++ {
			h.crossings = append(h.crossings, crossing{int(line), p.Lerp(q, (line-low)/(high-low))})
		}
	}
	h.outline = h.outline[:0]
}

// flatten extends a polyline by a step of a path: a point, or a curve's control points and end.
func flatten(outline, step []geom.Point) []geom.Point {
	const pieces = 6
	if len(step) < 2 || len(outline) == 0 {
		return append(outline, step...)
	}
	from := outline[len(outline)-1]
	for i := 1; i <= pieces; i++ {
		hull := [4]geom.Point{from}
		for n := copy(hull[1:], step); n > 0; n-- {
			for j := range n {
				hull[j] = hull[j].Lerp(hull[j+1], float64(i)/pieces)
			}
		}
		outline = append(outline, hull[0])
	}
	return outline
}
