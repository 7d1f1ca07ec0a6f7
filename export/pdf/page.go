package pdf

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/undine/undine/export/internal/paint"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// page records painting as PDF operators, in the scene's coordinates.
type page struct {
	file
	size geom.Size
	// frame maps the scene to the page, where y grows upwards.
	frame   paint.Frame
	content []byte

	// opacities maps those of a fill and a stroke to the number of their state.
	opacities map[[2]uint8]int
	pictures  map[image.Image]ref
	fonts     []*embeddedFont
	line      textLine

	links []ref

	stateEntries, pictureEntries []byte
}

func newPage(size geom.Size, center geom.Point, scale float64, background color.NRGBA) *page {
	p := &page{size: size, opacities: map[[2]uint8]int{}, pictures: map[image.Image]ref{}}
	p.frame = paint.Frame{Origin: geom.Pt(size.W/2, size.H/2), X: geom.Pt(scale, 0), Y: geom.Pt(0, -scale)}
	p.frame.Origin = p.frame.At(-center.X, -center.Y)
	if background.A > 0 {
		p.Shape(new(geom.Path).Rect(geom.R(-1, -1, size.W+2, size.H+2), 0), scene.Style{}, background, color.NRGBA{})
	}
	p.transform(p.frame, "cm")
	p.do("1 j")
	return p
}

// do adds an operator after its operands.
func (p *page) do(operator string, operands ...float64) {
	p.content = append(append(appendNumbers(p.content, 3, operands...), operator...), '\n')
}

func (p *page) transform(f paint.Frame, operator string) {
	p.content = appendNumbers(p.content, 7, f.X.X, f.X.Y, f.Y.X, f.Y.Y)
	p.do(operator, f.Origin.X, f.Origin.Y)
}

// begin saves the graphics state, for "Q" to restore, and sets its colours.
func (p *page) begin(fill, stroke color.NRGBA) {
	p.do("q")
	opacity := [2]uint8{255, 255}
	for i, c := range [...]color.NRGBA{fill, stroke} {
		if c.A > 0 {
			p.do([...]string{"rg", "RG"}[i], float64(c.R)/255, float64(c.G)/255, float64(c.B)/255)
			opacity[i] = c.A
		}
	}
	if opacity == [2]uint8{255, 255} {
		return
	}
	state, known := p.opacities[opacity]
	if !known {
		state = len(p.opacities)
		p.opacities[opacity] = state
		p.stateEntries = fmt.Appendf(p.stateEntries, "/G%d<</ca %.3f/CA %.3f>>", state, float64(opacity[0])/255, float64(opacity[1])/255)
	}
	p.content = fmt.Appendf(p.content, "/G%d gs\n", state)
}

// Shape implements paint.Device.
func (p *page) Shape(path *geom.Path, style scene.Style, fill, stroke color.NRGBA) {
	p.endText()
	p.begin(fill, stroke)
	operator := "f"
	if stroke.A > 0 {
		p.pen(style)
		if operator = "B"; fill.A == 0 {
			operator = "S"
		}
	}
	if style.EvenOdd && fill.A > 0 {
		operator += "*"
	}
	p.trace(path)
	p.do(operator + " Q")
}

func (p *page) pen(style scene.Style) {
	p.do("w", float64(style.Width))
	if dashes := style.AppendDashes(nil); len(dashes) > 0 {
		for i := range dashes {
			dashes[i] = max(dashes[i], 0.01) // a pattern of zeros is an error
		}
		p.content = append(p.content, '[')
		p.do("] 0 d", dashes...)
	}
	if style.RoundCaps {
		p.do("1 J")
	}
}

func (p *page) trace(path *geom.Path) {
	points := path.Points
	var start, pen geom.Point
	for _, verb := range path.Verbs {
		step := points[:verb.Arity()]
		points = points[len(step):]
		switch verb {
		case geom.Move:
			start = step[0]
			p.do("m", start.X, start.Y)
		case geom.Line:
			p.do("l", step[0].X, step[0].Y)
		case geom.Quad:
			c1, c2 := pen.Lerp(step[0], 2.0/3), step[1].Lerp(step[0], 2.0/3)
			p.do("c", c1.X, c1.Y, c2.X, c2.Y, step[1].X, step[1].Y)
		case geom.Cubic:
			p.do("c", step[0].X, step[0].Y, step[1].X, step[1].Y, step[2].X, step[2].Y)
		case geom.Close:
			p.do("h")
		}
		if pen = start; len(step) > 0 {
			pen = step[len(step)-1]
		}
	}
}

// Picture implements paint.Device.
func (p *page) Picture(picture image.Image, on paint.Frame) {
	object, known := p.pictures[picture]
	if !known {
		object = p.addPicture(picture)
		p.pictures[picture] = object
		p.pictureEntries = fmt.Appendf(p.pictureEntries, "/P%d %v", object, object)
	}
	p.endText()
	p.do("q")
	p.transform(on.Within(geom.R(0, 1, 1, -1)), "cm")
	p.content = fmt.Appendf(p.content, "/P%d Do Q\n", object)
}

func (p *page) addPicture(picture image.Image) ref {
	box := picture.Bounds()
	colors, alphas := make([]byte, 0, 3*box.Dx()*box.Dy()), make([]byte, 0, box.Dx()*box.Dy())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
			colors, alphas = append(colors, c.R, c.G, c.B), append(alphas, c.A)
		}
	}
	common := fmt.Sprintf("/Type/XObject/Subtype/Image/Width %d/Height %d/BitsPerComponent 8", box.Dx(), box.Dy())
	mask := ""
	if bytes.Count(alphas, []byte{255}) < len(alphas) {
		mask = "/SMask " + p.stream(common+"/ColorSpace/DeviceGray", alphas).String()
	}
	return p.stream(common+"/ColorSpace/DeviceRGB"+mask, colors)
}

// Link implements paint.Document.
func (p *page) Link(area geom.Rect, url string) {
	low, high := p.frame.At(area.X, area.Bottom()), p.frame.At(area.Right(), area.Y)
	link := p.add("<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect[%s]/A<</S/URI/URI<%X>>>>>",
		appendNumbers(nil, 2, low.X, low.Y, high.X, high.Y), asciiURL(url))
	p.links = append(p.links, link)
}

// asciiURL percent-encodes the bytes that a URI in a PDF file cannot hold.
func asciiURL(url string) string {
	var out strings.Builder
	for _, b := range []byte(url) {
		if b <= ' ' || b > '~' {
			fmt.Fprintf(&out, "%%%02X", b)
		} else {
			out.WriteByte(b)
		}
	}
	return out.String()
}

// document returns the whole file. It holds no date, so it is the same on every run.
func (p *page) document(title, subject string) ([]byte, error) {
	p.endText()
	var fontEntries []byte
	for i, f := range p.fonts {
		object, err := f.embed(&p.file)
		if err != nil {
			return nil, err
		}
		fontEntries = fmt.Appendf(fontEntries, "/F%d %v", i, object)
	}
	content := p.stream("", p.content)
	// A group ends after those inside it, whose links must lie on top.
	slices.Reverse(p.links)
	pages := p.add("<</Type/Pages/Count 1/Kids[%v]>>", p.next()+1)
	p.add("<</Type/Page/Parent %v/MediaBox[0 0 %s]/Contents %v/Annots%v/Resources<</Font<<%s>>/ExtGState<<%s>>/XObject<<%s>>>>>>",
		pages, appendNumbers(nil, 2, p.size.W, p.size.H), content, p.links, fontEntries, p.stateEntries, p.pictureEntries)
	info := p.add("<</Producer(undine)/Title<FEFF%s>/Subject<FEFF%s>>>", utf16Hex(title), utf16Hex(subject))
	return p.bytes(p.add("<</Type/Catalog/Pages %v>>", pages), info), nil
}
