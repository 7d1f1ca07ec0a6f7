package svg

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/undine/undine/layout/scene"
)

// shifted are the traits that a run can only have as a span.
const shifted = scene.Sub | scene.Sup | scene.Small

var anchors = [...]string{scene.Middle: "middle", scene.Left: "start", scene.Right: "end"}

// textLook is what a line of text can inherit.
type textLook struct {
	size   float64
	anchor scene.Anchor
	color  color.NRGBA // opaque, or shapes would inherit its opacity
}

// usualLook returns the size, anchor and colour that most of the text has. Text
// needs attributes only for how it differs from them.
func (w *writer) usualLook(items []scene.Item) textLook {
	size, anchor, paint := vote[float64]{leader: 14}, vote[scene.Anchor]{}, vote[[2]scene.Paint]{}
	for _, item := range items {
		if t, ok := item.(*scene.Text); ok {
			size.cast(t.Size)
			anchor.cast(t.Anchor)
			paint.cast([2]scene.Paint{t.Color, t.On})
		}
	}
	ink := w.theme.TextColor(paint.leader[0], paint.leader[1])
	ink.A = 255
	return textLook{size.leader, anchor.leader, ink}
}

// vote finds the value that has a majority, if one has, without counting each.
type vote[T comparable] struct {
	leader T
	lead   int
}

func (v *vote[T]) cast(value T) {
	switch {
	case v.lead == 0:
		v.leader, v.lead = value, 1
	case value == v.leader:
		v.lead++
	default:
		v.lead--
	}
}

func (w *writer) text(t *scene.Text) {
	if len(t.Runs) == 0 {
		return
	}
	x, y := whole(t.At.X), whole(t.At.Y)
	a := w.attrs.reset()
	w.placement(t)
	if run := t.Runs[0]; len(t.Runs) == 1 && run.Face&shifted == 0 {
		w.ink(cmp.Or(run.Color, t.Color), t.On, true)
		w.face(run.Face)
		w.canvas.Text(x, y, run.Text, a.list()...)
		return
	}
	w.ink(t.Color, t.On, true)
	w.canvas.Textspan(x, y, "", a.list()...)
	w.spans(t)
	w.canvas.TextEnd()
}

func (w *writer) placement(t *scene.Text) {
	a := &w.attrs
	if t.Size != w.inherited.size {
		a.number("font-size", t.Size)
	}
	if t.Anchor != w.inherited.anchor {
		a.text("text-anchor", anchors[t.Anchor])
	}
	if t.Angle != 0 {
		a.bytes = append(appendNumbers(append(a.start("transform"), "rotate("...), t.Angle, t.At.X, t.At.Y), `)"`...)
	}
	if hasLooseSpace(t.Runs) {
		a.raw(`xml:space="preserve"`)
	}
}

// hasLooseSpace reports whether a viewer might drop some of the spaces: those
// in a row, and those at the edge of a run.
func hasLooseSpace(runs []scene.Run) bool {
	for _, run := range runs {
		if s := run.Text; strings.HasPrefix(s, " ") || strings.HasSuffix(s, " ") || strings.Contains(s, "  ") {
			return true
		}
	}
	return false
}

func (w *writer) spans(t *scene.Text) {
	baseline := 0.0
	for _, run := range t.Runs {
		if run.Text == "" {
			continue
		}
		a := w.attrs.reset()
		if run.Color != scene.None {
			w.ink(run.Color, t.On, false)
		}
		w.face(run.Face)
		size, drop := run.Face.Scale(t.Size)
		if size != t.Size {
			a.number("font-size", size)
		}
		if drop != baseline {
			a.number("dy", drop-baseline)
			baseline = drop
		}
		w.canvas.Span(run.Text, a.list()...)
	}
}

// ink adds the colour of text, unless it is the usual one and may be inherited.
func (w *writer) ink(paint, on scene.Paint, inherits bool) {
	c := w.theme.TextColor(paint, on)
	if !inherits || c != w.inherited.color {
		w.attrs.color("fill", "fill-opacity", c)
	}
	if dark := w.theme.Dark(); dark != nil {
		w.attrs.text("class", w.dark.classes(change{"fill", c, dark.TextColor(paint, on)}))
	}
}

func (w *writer) face(face scene.Face) {
	a := &w.attrs
	if face&scene.Bold != 0 {
		a.raw(`font-weight="bold"`)
	}
	if face&scene.Italic != 0 {
		a.raw(`font-style="italic"`)
	}
	if face&scene.Mono != 0 {
		a.raw(`font-family="` + monoFonts + `"`)
	}
	switch face & (scene.Underline | scene.Strike) {
	case scene.Underline:
		a.raw(`text-decoration="underline"`)
	case scene.Strike:
		a.raw(`text-decoration="line-through"`)
	case scene.Underline | scene.Strike:
		a.raw(`text-decoration="underline line-through"`)
	}
}
