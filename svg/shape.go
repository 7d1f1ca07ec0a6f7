package svg

import (
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

func (w *writer) shape(s *scene.Shape) {
	if len(s.Points) == 0 {
		return
	}
	// svgo copies attributes three times, but path data only once. So they
	// follow the data in the same string, whose outer quotes svgo supplies.
	a := w.attrs.reset()
	a.bytes = append(appendPath(a.bytes, &s.Path), '"')
	w.paint(s.Style)
	a.bytes = a.bytes[:len(a.bytes)-1]
	w.canvas.Path(a.view())
}

// paint adds the attributes by which a style differs from the document's defaults.
func (w *writer) paint(style scene.Style) {
	a := &w.attrs
	fill, stroke := w.theme.Color(style.Fill), w.theme.Color(style.Stroke)
	if fill.A > 0 {
		a.color("fill", "fill-opacity", fill)
		if style.EvenOdd {
			a.raw(`fill-rule="evenodd"`)
		}
	} else {
		a.raw(`fill="none"`)
	}
	if stroke.A > 0 {
		a.color("stroke", "stroke-opacity", stroke)
		if style.Width > 0 && style.Width != 1 {
			a.number("stroke-width", float64(style.Width))
		}
		var lengths [len(style.Dash)]float64
		if dashes := style.AppendDashes(lengths[:0]); len(dashes) > 0 {
			a.numbers("stroke-dasharray", dashes...)
		}
		if style.RoundCaps {
			a.raw(`stroke-linecap="round"`)
		}
	}
	if dark := w.theme.Dark(); dark != nil {
		a.text("class", w.dark.classes(
			change{"fill", fill, dark.Color(style.Fill)},
			change{"stroke", stroke, dark.Color(style.Stroke)}))
	}
}

// appendPath appends path data, with the short forms for level and upright lines.
func appendPath(b []byte, path *geom.Path) []byte {
	const letters = "MLQCZ"
	points := path.Points
	var x, y int64
	known := false // whether x and y are where the pen is
	for _, verb := range path.Verbs {
		step := points[:verb.Arity()]
		points = points[len(step):]
		if verb == geom.Line && known {
			switch toX, toY := hundredths(step[0].X), hundredths(step[0].Y); {
			case toY == y:
				b, x = appendHundredths(append(b, 'H'), toX), toX
				continue
			case toX == x:
				b, y = appendHundredths(append(b, 'V'), toY), toY
				continue
			}
		}
		b = append(b, letters[verb])
		for i, p := range step {
			if i > 0 {
				b = append(b, ' ')
			}
			x, y = hundredths(p.X), hundredths(p.Y)
			b = appendHundredths(append(appendHundredths(b, x), ' '), y)
		}
		known = verb != geom.Close
	}
	return b
}
