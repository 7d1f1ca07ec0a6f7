// Package cynefin lays out Cynefin diagrams: four domains round a fifth, which
// grow with their items.
package cynefin

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/tile"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/cynefin"
)

const (
	margin  = 24
	itemGap = 6
)

// domains has each domain's words, its colour, and the way from the middle to it.
var domains = [...]struct {
	name, method, practice string
	color                  int
	way                    geom.Point
}{
	model.Complex:     {"Complex", "Probe → Sense → Respond", "Emergent Practices", 2, geom.Point{X: -1, Y: -1}},
	model.Complicated: {"Complicated", "Sense → Analyse → Respond", "Good Practices", 0, geom.Point{X: 1, Y: -1}},
	model.Clear:       {"Clear", "Sense → Categorise → Respond", "Best Practices", 1, geom.Point{X: 1, Y: 1}},
	model.Chaotic:     {"Chaotic", "Act → Sense → Respond", "Novel Practices", 3, geom.Point{X: -1, Y: 1}},
	model.Confusion:   {"Confusion", "", "Disorder", 4, geom.Point{}},
}

type frame struct {
	*canvas.Canvas
	*model.Diagram
	config ast.Config
	lists  [len(domains)]list
	labels []label.Block
	// whole and middle are centred on the origin. Middle holds the ellipse of confusion.
	whole, middle geom.Rect
}

// list is the text of a domain: lines of heading, then items.
type list struct {
	heading [3]label.Block
	items   []label.Block
	box     geom.Rect
}

// Draw lays out a Cynefin diagram.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	f := &frame{Canvas: c, Diagram: d, config: c.Config.Section("cynefin")}
	for i := range f.lists {
		f.set(model.Domain(i))
	}
	f.place()
	for i := range model.Confusion {
		f.drawRegion(i)
	}
	f.drawBorders()
	c.Draw(scene.Style{Fill: f.fill(model.Confusion), Stroke: scene.Muted, Dash: [4]float32{5, 4}}).Ellipse(f.middle)
	for i := range f.lists {
		f.drawList(model.Domain(i))
	}
	f.drawTransitions()
	return nil
}

func (f *frame) fill(d model.Domain) scene.Paint {
	fill := scene.Tint(domains[d].color)
	if d == model.Confusion {
		fill = scene.GroupFill
	}
	return f.paint(d.String()+"Bg", fill)
}

func (f *frame) paint(variable string, fallback scene.Paint) scene.Paint {
	return canvas.PaintOr(f.Variables().Section("cynefin").String(variable, ""), fallback)
}

func (f *frame) set(d model.Domain) {
	l, small, wrap := &f.lists[d], f.Sized(0.82, 0), 16*f.Font.Size
	l.heading[0] = f.Literal(domains[d].name, f.Sized(1.15, scene.Bold))
	if f.config.Bool("showDomainDescriptions", true) {
		l.heading[1], l.heading[2] = f.Literal(domains[d].method, small), f.Literal(domains[d].practice, small.With(scene.Italic))
	}
	for _, line := range l.heading {
		l.box.W, l.box.H = max(l.box.W, line.W), l.box.H+line.H
	}
	if d == model.Confusion {
		wrap *= 0.7
	}
	for _, item := range f.Blocks[d].Items {
		text := f.Label(item, f.Sized(0.93, 0), wrap)
		l.items = append(l.items, text)
		l.box.W, l.box.H = max(l.box.W, text.W+2*tile.PadX), l.box.H+itemGap+itemHeight(text)
	}
}

func itemHeight(text label.Block) float64 { return text.H + tile.PadY }

// place sets the lists in the corners, with room between them for confusion and
// for the labels of transitions.
func (f *frame) place() {
	inner := f.lists[model.Confusion].box
	f.middle = geom.Around(geom.Point{}, max(140, (inner.W+8)*math.Sqrt2), max(90, (inner.H+8)*math.Sqrt2))
	between, cell := geom.Size{W: f.middle.W * 1.15, H: f.middle.H * 1.15}, geom.Size{}
	for _, t := range f.Transitions {
		text := f.Label(t.Label, f.Sized(0.86, 0), 11*f.Font.Size)
		f.labels = append(f.labels, text)
		between = geom.Size{W: max(between.W, text.W+72), H: max(between.H, text.H+72)}
	}
	for _, l := range f.lists[:model.Confusion] {
		cell = geom.Size{W: max(cell.W, l.box.W), H: max(cell.H, l.box.H)}
	}
	cell.W = max(cell.W, (f.config.Number("width", 720, 0, 20_000)-between.W)/2-margin)
	cell.H = max(cell.H, (f.config.Number("height", 480, 0, 20_000)-between.H)/2-margin)
	f.whole = geom.Around(geom.Point{}, between.W+2*(cell.W+margin), between.H+2*(cell.H+margin))
	for i := range f.lists {
		l, way := &f.lists[i], domains[i].way
		l.box = geom.Around(geom.Pt(way.X*(between.W+cell.W)/2, way.Y*(between.H+cell.H)/2), l.box.W, l.box.H)
	}
	for _, row := range [...][2]model.Domain{{model.Complex, model.Complicated}, {model.Chaotic, model.Clear}} {
		left, right := &f.lists[row[0]].box, &f.lists[row[1]].box
		left.Y = min(left.Y, right.Y)
		right.Y = left.Y
	}
}

// border adds the wavy line from the middle out to the edge in a direction, or back.
func (f *frame) border(p *geom.Path, way geom.Point, outwards bool) {
	end := geom.Pt(way.X*f.whole.W/2, way.Y*f.whole.H/2)
	swing := way.Normal().Mul(3.5 * f.config.Number("boundaryAmplitude", 8, 0, 16))
	near, far := end.Mul(0.45).Add(swing), end.Mul(0.7).Sub(swing)
	if outwards {
		p.MoveTo(geom.Point{}).CubicTo(near, far, end)
	} else {
		p.LineTo(end).CubicTo(far, near, geom.Point{})
	}
}

func (f *frame) drawRegion(d model.Domain) {
	const radius = 10
	way, p := domains[d].way, f.Draw(scene.Style{Fill: f.fill(d)})
	corner := geom.Pt(way.X*f.whole.W/2, way.Y*f.whole.H/2)
	f.border(p, geom.Pt(way.X, 0), true)
	p.LineTo(corner.Sub(geom.Pt(0, way.Y*radius))).QuadTo(corner, corner.Sub(geom.Pt(way.X*radius, 0)))
	f.border(p, geom.Pt(0, way.Y), false)
	p.Close()
}

// drawBorders parts the domains. Between clear and chaotic there is a cliff.
func (f *frame) drawBorders() {
	p := f.Draw(scene.Style{Stroke: f.paint("boundaryColor", scene.Background), Width: 4})
	for _, way := range [...]geom.Point{{X: -1}, {X: 1}, {Y: -1}} {
		f.border(p, way, true)
	}
	f.border(f.Draw(scene.Style{Stroke: f.paint("cliffColor", scene.Danger), Width: 4}), geom.Pt(0, 1), true)
}

func (f *frame) drawList(d model.Domain) {
	l, fill := &f.lists[d], f.fill(d)
	if span := f.Blocks[d].Span; span.End > 0 {
		f.Element("domain", d.String(), span)
	} else {
		f.Open("domain", d.String())
	}
	row, color := geom.R(l.box.X, l.box.Y, l.box.W, 0), scene.Ink
	for _, line := range l.heading {
		row.Y, row.H = row.Bottom(), line.H
		line.Draw(f.Scene, row, scene.Middle, label.Ink{Color: color, On: fill})
		color = scene.Muted
	}
	card := tile.Colors{Fill: scene.Background, Border: scene.Series(domains[d].color).Fade(0.55), Text: scene.Ink}
	for i, item := range f.Blocks[d].Items {
		row.Y, row.H = row.Bottom()+itemGap, itemHeight(l.items[i])
		f.Element("item", item.Value, item.Span)
		tile.Draw(f.Canvas, row, l.items[i], card)
		f.Close()
	}
	f.Close()
}
