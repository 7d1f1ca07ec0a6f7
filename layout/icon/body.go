package icon

import (
	"cmp"
	"errors"
	"image/color"
	"strings"

	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/sanitize"
)

// With <use>, a short body can nest without end or multiply itself.
const (
	maxDepth = 64
	maxWork  = 200_000 // elements and points
)

// parseBody turns the SVG of an icon into shapes. A gradient becomes its mean
// colour; clips, filters, text and animation are passed over.
func parseBody(body string, placement affine) ([]scene.Shape, error) {
	document, err := sanitize.SVG([]byte(`<svg xmlns:xlink="http://www.w3.org/1999/xlink">` + body + `</svg>`))
	if err != nil {
		return nil, err
	}
	root, byID, err := parseElements(document)
	if err != nil {
		return nil, err
	}
	p := painter{byID: byID}
	// Unpainted shapes are black in SVG, which a dark theme would hide.
	p.draw(root, brush{
		Style: scene.Style{Fill: currentColor, Width: 1}, transform: placement,
		opacity: 1, fillOpacity: 1, strokeOpacity: 1,
	})
	switch {
	case p.work > maxWork:
		return nil, errors.New("it is too complex")
	case len(p.shapes) == 0:
		return nil, errors.New("it has no shapes")
	}
	return p.shapes, nil
}

type painter struct {
	byID   map[string]*element
	shapes []scene.Shape
	work   int
}

// brush is what an element inherits.
type brush struct {
	scene.Style
	transform                           affine
	opacity, fillOpacity, strokeOpacity float64
	depth                               int
	inMask                              bool
}

func (p *painter) draw(e *element, b brush) {
	if b.depth++; b.depth > maxDepth {
		p.work += maxWork
	}
	if p.work++; p.work > maxWork || e.attributes["display"] == "none" {
		return
	}
	b = p.restyle(e, b)
	// Some packs show a plain square of colour through a mask that holds the picture.
	if mask := p.target(e.attributes["mask"]); mask != nil && b.Fill == currentColor && len(e.children) == 0 {
		e, b.inMask, b.Fill = &element{name: "g", children: mask.children}, true, scene.Background
	}
	switch e.name {
	case "svg", "g", "a":
		for _, child := range e.children {
			p.draw(child, b)
		}
	case "use":
		if used := p.target(e.attributes["href"]); used != nil {
			b.transform = b.transform.after(translation(e.point("x", "y")))
			p.draw(used, b)
		}
	default:
		p.shape(e, b)
	}
}

func (p *painter) shape(e *element, b brush) {
	path, style := e.outline(), scaled(b.Style, b.transform.scale())
	p.work += len(path.Points)
	style.Fill, style.Stroke = style.Fill.Fade(b.opacity*b.fillOpacity), style.Stroke.Fade(b.opacity*b.strokeOpacity)
	if !(style.Width > 0) {
		style.Stroke = scene.None
	}
	if len(path.Points) > 0 && (style.Fill != scene.None || style.Stroke != scene.None) {
		b.transform.apply(path.Points)
		p.shapes = append(p.shapes, scene.Shape{Path: path, Style: style})
	}
}

// target returns the element that "#id" or "url(#id)" names, or nil.
func (p *painter) target(reference string) *element {
	_, id, _ := strings.Cut(reference, "#")
	return p.byID[strings.TrimRight(id, `)'" `)]
}

// restyle returns the brush as the element's attributes change it.
func (p *painter) restyle(e *element, b brush) brush {
	b.transform = b.transform.within(e.attributes["transform"])
	b.Fill, b.Stroke = p.paint(e.attributes["fill"], b.Fill, b.inMask), p.paint(e.attributes["stroke"], b.Stroke, b.inMask)
	b.Width = float32(e.number("stroke-width", float64(b.Width)))
	b.opacity *= e.number("opacity", 1)
	b.fillOpacity, b.strokeOpacity = e.number("fill-opacity", b.fillOpacity), e.number("stroke-opacity", b.strokeOpacity)
	if rule, ok := e.attributes["fill-rule"]; ok {
		b.EvenOdd = rule == "evenodd"
	}
	if caps, ok := e.attributes["stroke-linecap"]; ok {
		b.RoundCaps = caps != "butt"
	}
	if dashes, ok := e.attributes["stroke-dasharray"]; ok {
		b.Dash = [len(b.Dash)]float32{}
		lengths := parseNumbers(dashes)
		for i := range min(len(lengths), len(b.Dash)) {
			b.Dash[i] = float32(lengths[i])
		}
	}
	return b
}

func (p *painter) paint(value string, inherited scene.Paint, inMask bool) scene.Paint {
	if strings.EqualFold(value, "currentColor") {
		return currentColor
	}
	if strings.HasPrefix(value, "url(") {
		return p.meanColor(p.target(value))
	}
	paint, ok := scene.ParseColor(value)
	if !ok {
		return inherited
	}
	if c, isColor := paint.Color(); isColor && inMask {
		if c.G == 0 {
			return scene.Background
		}
		return currentColor.Fade(float64(c.G) / 255)
	}
	return paint
}

// meanColor returns the flat colour that stands for a gradient.
func (p *painter) meanColor(gradient *element) scene.Paint {
	if gradient != nil && len(gradient.children) == 0 {
		gradient = p.target(gradient.attributes["href"])
	}
	if gradient == nil {
		return scene.None
	}
	p.work += len(gradient.children)
	var red, green, blue, alpha, stops int
	for _, stop := range gradient.children {
		paint, ok := scene.ParseColor(cmp.Or(stop.attributes["stop-color"], "black"))
		if !ok {
			return currentColor
		}
		c, _ := paint.Fade(stop.number("stop-opacity", 1)).Color()
		a := int(c.A)
		red, green, blue, alpha, stops = red+int(c.R)*a, green+int(c.G)*a, blue+int(c.B)*a, alpha+a, stops+1
	}
	if alpha == 0 {
		return scene.None
	}
	return scene.Literal(color.NRGBA{R: uint8(red / alpha), G: uint8(green / alpha), B: uint8(blue / alpha), A: uint8(alpha / stops)})
}
