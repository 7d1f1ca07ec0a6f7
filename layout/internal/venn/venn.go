// Package venn lays out Venn diagrams.
package venn

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/venn"
)

const (
	leastRadius = 140
	// mostGrowth is how much larger the circles are drawn, at most, for their text to fit inside.
	mostGrowth = 2.2
	textWidth  = 110
)

// region is an area with its text.
type region struct {
	*model.Area
	title label.Block
	items []label.Block
	size  geom.Size
	// pole is the point that is furthest from the region's edges.
	pole geom.Point
	// around has a bit for each circle that holds a member whole, so that the region cannot keep out of it.
	around uint64
}

// Draw draws a circle for each set, and writes in each part what belongs there.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	circles := arrange(d)
	regions := make([]region, 0, len(d.Sets)+len(d.Overlaps))
	config := c.Config.Section("venn")
	least := leastRadius * min(config.Number("width", 800, 200, 20_000)/800, config.Number("height", 450, 100, 20_000)/450)
	scale := least
	for _, areas := range [][]model.Area{d.Sets, d.Overlaps} {
		for i := range areas {
			r := newRegion(c, &areas[i], circles)
			regions, scale = append(regions, r), r.scaleToFit(circles, scale, least*mostGrowth)
		}
	}
	for i := range circles {
		circles[i] = circle{circles[i].center.Mul(scale), circles[i].radius * scale}
	}
	for i := range regions {
		regions[i].pole = regions[i].pole.Mul(scale)
		regions[i].drawShape(c, circles, i)
	}
	c.TitleColor = c.Paint("vennTitleTextColor", c.TitleColor)
	drawTexts(c, regions, circles)
	return nil
}

func newRegion(c *canvas.Canvas, area *model.Area, circles []circle) region {
	r := region{Area: area}
	font := c.Sized(1.15, scene.Bold)
	if !r.isSet() {
		font = c.Sized(0.93, scene.Bold)
	}
	r.title = c.Label(area.Label, font, textWidth)
	r.size = r.title.Size
	for _, item := range area.Items {
		text := c.Label(item.Label, c.Sized(0.93, 0), textWidth)
		r.items, r.size = append(r.items, text), geom.Size{W: max(r.size.W, text.W), H: r.size.H + text.H + 2}
	}
	if r.size.H > 0 {
		r.around = enclosing(circles, r.Members)
		r.findPole(circles)
	}
	return r
}

func (r *region) isSet() bool { return bits.OnesCount64(r.Members) == 1 }

// clearance returns how far a box is from the edges of the region. It is negative if the box is not inside.
func (r *region) clearance(circles []circle, center geom.Point, half geom.Point) float64 {
	least := math.Inf(1)
	for i, c := range circles {
		dx, dy := math.Abs(center.X-c.center.X), math.Abs(center.Y-c.center.Y)
		if r.Members>>i&1 != 0 {
			least = min(least, c.radius-geom.Pt(dx+half.X, dy+half.Y).Len())
		} else if r.around>>i&1 == 0 {
			// Leaving one's own circles is worse than straying into another.
			outside := geom.Pt(max(dx-half.X, 0), max(dy-half.Y, 0)).Len() - c.radius
			least = min(least, max(outside, outside/16))
		}
	}
	return least
}

// findPole searches ever finer grids for the point with most clearance.
func (r *region) findPole(circles []circle) {
	start := circles[bits.TrailingZeros64(r.Members)]
	r.pole = start.center
	best := r.clearance(circles, r.pole, geom.Point{})
	for reach, step := 3.0, start.radius/3.5; step > start.radius/100; reach, step = 1, step*0.8 {
		around := r.pole
		for y := -reach; y <= reach; y++ {
			for x := -reach; x <= reach; x++ {
				at := around.Add(geom.Pt(x, y).Mul(step))
				if room := r.clearance(circles, at, geom.Point{}); room > best+1e-6 {
					r.pole, best = at, room
				}
			}
		}
	}
	// The search can stall on a ridge. Between two circles the pole is on the line through their centres.
	if level := geom.Pt(r.pole.X, start.center.Y); r.clearance(circles, level, geom.Point{}) >= best*0.95 && best > 0 {
		r.pole = level
	}
}

// scaleToFit returns the least scale from the given one at which the text fits the
// region. If none up to the limit will do, it returns the given one.
func (r *region) scaleToFit(circles []circle, from, limit float64) float64 {
	for scale := from; scale <= limit && r.size.H > 0; scale *= 1.06 {
		if r.clearance(circles, r.pole, geom.Pt(r.size.W/2+2, r.size.H/2).Mul(1/scale)) >= 0 {
			return scale
		}
	}
	return from
}

func (r *region) class() string {
	if r.isSet() {
		return "set"
	}
	return "overlap"
}

// fill returns the region's fill, which is faint unless the author set its opacity, so that overlaps show.
func (r *region) fill(look canvas.Look) scene.Paint {
	if slices.ContainsFunc(r.Style, func(d ast.Declaration) bool { return strings.HasSuffix(d.Property, "opacity") }) {
		return look.Fill
	}
	if r.isSet() {
		return look.Fill.Fade(0.2)
	}
	return look.Fill.Fade(0.7)
}

func (r *region) drawShape(c *canvas.Canvas, circles []circle, index int) {
	look := canvas.Look{Style: scene.Style{Width: 2}, Font: c.Font}
	if r.isSet() {
		look.Fill = chart.SeriesVariable(c, "venn", index+1, scene.Series(index))
	}
	if look = look.With(r.Style); r.isSet() {
		look.Stroke = cmp.Or(look.Stroke, look.Fill)
	}
	if look.Fill = r.fill(look); look.Fill == scene.None && look.Stroke == scene.None {
		return
	}
	c.Element(r.class(), r.ID, r.Span)
	outline(c.Draw(look.Style), circles, r.Members)
	c.Close()
}

// drawTexts writes each region's text at its pole or, if it does not fit there, beside the circles.
func drawTexts(c *canvas.Canvas, regions []region, circles []circle) {
	var placer chart.Placer
	var crowded []*region
	all := scene.Bounds(c.Items)
	for i := range regions {
		r := &regions[i]
		box := geom.Around(r.pole, r.size.W, r.size.H)
		switch fits := r.clearance(circles, r.pole, geom.Pt(box.W/2, box.H/2)) >= 0; {
		case box.H == 0:
		case fits && placer.Free(box):
			placer.Avoid(box)
			r.drawText(c, box)
		default:
			crowded = append(crowded, r)
		}
	}
	callouts := make([]chart.Callout, len(crowded))
	bearing := func(r *region) float64 {
		p := r.pole.Sub(all.Center())
		return math.Mod(math.Round(math.Atan2(p.X, -p.Y)*1000)/1000+2*math.Pi+0.0005, 2*math.Pi)
	}
	slices.SortStableFunc(crowded, func(a, b *region) int { return cmp.Compare(bearing(a), bearing(b)) })
	for i, r := range crowded {
		callouts[i] = chart.Callout{Label: label.Block{Size: geom.Size{W: r.size.W, H: r.size.H + 8}}, Angle: bearing(r)}
	}
	radius := 0.0
	for _, set := range circles {
		radius = max(radius, set.center.Sub(all.Center()).Len()+set.radius)
	}
	chart.Ring(callouts, radius+14)
	for i, r := range crowded {
		box := callouts[i].Box.Move(all.Center())
		chart.Leader(c, r.pole, 0, box.Grow(4, -2))
		chart.Dots(c, []geom.Point{r.pole}, scene.Muted, 5)
		r.drawText(c, box.Grow(0, -4))
	}
}

func (r *region) drawText(c *canvas.Canvas, box geom.Rect) {
	plain := canvas.Look{Text: c.Paint("vennSetTextColor", scene.Ink), Font: c.Font}
	write := func(text label.Block, style ast.Style) {
		c.Place(text, geom.Pt(box.Center().X, box.Y+text.H/2), scene.Middle, label.Ink{Color: plain.With(style).Text})
		box.Y += text.H + 2
	}
	c.Element("label", r.ID, r.Span)
	write(r.title, r.Style)
	for i, item := range r.Items {
		c.Element("item", item.ID, item.Span)
		write(r.items[i], item.Style)
		c.Close()
	}
	c.Close()
}
