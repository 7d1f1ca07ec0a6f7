package tex

import (
	"strings"

	"github.com/undine/undine/layout/geom"
)

// drawing returns a box for a path.
func drawing(width, above, below float64, st style) *box {
	return &box{width: width, above: above, below: below, size: st.size, color: st.color}
}

// stretch takes a path that was drawn in the unit square to the rectangle.
func stretch(path *geom.Path, to geom.Rect) {
	for i, p := range path.Points {
		path.Points[i] = geom.Pt(to.X+float64(p.X*to.W), to.Y+float64(p.Y*to.H))
	}
}

func mirror(b *box) {
	for i := range b.path.Points {
		b.path.Points[i].X = b.width - b.path.Points[i].X
	}
}

// through adds straight lines through pairs of coordinates.
func through(path *geom.Path, xy ...float64) {
	path.MoveTo(geom.Pt(xy[0], xy[1]))
	for xy = xy[2:]; len(xy) > 0; xy = xy[2:] {
		path.LineTo(geom.Pt(xy[0], xy[1]))
	}
}

// brace adds a { in the unit square, whose curls take the given share of its length.
func brace(path *geom.Path, curl float64) {
	curl = min(curl, 0.25)
	path.MoveTo(geom.Pt(1, 0)).QuadTo(geom.Pt(0.5, 0), geom.Pt(0.5, curl)).
		LineTo(geom.Pt(0.5, 0.5-curl)).QuadTo(geom.Pt(0.5, 0.5), geom.Pt(0, 0.5)).
		QuadTo(geom.Pt(0.5, 0.5), geom.Pt(0.5, 0.5+curl)).
		LineTo(geom.Pt(0.5, 1-curl)).QuadTo(geom.Pt(0.5, 1), geom.Pt(1, 1))
}

// fences are the delimiters that can grow. A full stop is none.
const fences = `.()[]{}⟨⟩<>⌊⌋⌈⌉|‖/\`

// fence draws a delimiter that reaches above and below the axis.
func fence(delimiter string, reach float64, st style) *box {
	axis, margin, width := st.em(axisHeight), st.em(0.1), min(st.em(0.12)+reach/8, st.em(0.34))
	b := drawing(0, reach+axis, reach-axis, st)
	switch path := &b.path; delimiter {
	case "(", ")":
		path.MoveTo(geom.Pt(1, 0)).CubicTo(geom.Pt(-0.33, 0.25), geom.Pt(-0.33, 0.75), geom.Pt(1, 1))
	case "[", "]":
		through(path, 1, 0, 0.1, 0, 0.1, 1, 1, 1)
	case "⌊", "⌋":
		through(path, 0.1, 0, 0.1, 1, 1, 1)
	case "⌈", "⌉":
		through(path, 1, 0, 0.1, 0, 0.1, 1)
	case "⟨", "⟩", "<", ">":
		through(path, 1, 0, 0, 0.5, 1, 1)
	case "{", "}":
		width += st.em(0.14)
		brace(path, st.em(0.12)/reach)
	case "|":
		through(path, 0.5, 0, 0.5, 1)
	case "‖":
		through(path, 0.1, 0, 0.1, 1)
		through(path, 0.9, 0, 0.9, 1)
	case "/", `\`:
		through(path, 1, 0, 0, 1)
	default:
		return &box{}
	}
	b.width, b.class = width+2*margin, opening
	stretch(&b.path, geom.R(margin, -b.above, width, 2*reach))
	if strings.ContainsAny(delimiter, `)]}⟩>⌋⌉\`) {
		b.class = closing
		mirror(b)
	}
	return b
}

// ornament draws an accent, line, arrow or brace of the given width on the baseline.
func ornament(name string, width float64, st style) *box {
	width = max(width, st.em(0.3))
	b := drawing(width, st.em(0.15), 0, st)
	switch path := &b.path; strings.TrimPrefix(name, "wide") {
	case "hat":
		through(path, 0.1, 1, 0.5, 0, 0.9, 1)
	case "check":
		through(path, 0.1, 0, 0.5, 1, 0.9, 0)
	case "acute":
		through(path, 0.35, 1, 0.7, 0)
	case "grave":
		through(path, 0.3, 0, 0.65, 1)
	case "breve":
		path.MoveTo(geom.Pt(0.1, 0)).QuadTo(geom.Pt(0.5, 1.6), geom.Pt(0.9, 0))
	case "tilde":
		path.MoveTo(geom.Pt(0, 0.8)).CubicTo(geom.Pt(0.35, -0.6), geom.Pt(0.65, 1.6), geom.Pt(1, 0.2))
	case "dot":
		path.Ellipse(geom.Around(geom.Pt(0.5, 0.6), 0.12, 0.33))
	case "ddot":
		path.Ellipse(geom.Around(geom.Pt(0.25, 0.6), 0.12, 0.33)).Ellipse(geom.Around(geom.Pt(0.75, 0.6), 0.12, 0.33))
	case "vec", "overrightarrow", "overleftarrow":
		b.above = st.em(0.24)
		barb := 1 - st.em(0.14)/width
		through(path, 0, 0.5, 1, 0.5)
		through(path, barb, 0, 1, 0.5, barb, 1)
	case "overbrace", "underbrace":
		b.above = st.em(0.36)
		brace(path, st.em(0.24)/width)
		for i, p := range path.Points {
			if path.Points[i] = geom.Pt(p.Y, p.X); name == "underbrace" {
				path.Points[i].Y = 1 - p.X
			}
		}
	default:
		b.above = st.em(penWidth)
		through(path, 0, 0.5, 1, 0.5)
	}
	stretch(&b.path, geom.R(0, -b.above, width, b.above))
	if name == "overleftarrow" {
		mirror(b)
	}
	return b
}

// largeOperator draws a sum, an integral or one of their like.
func (p *parser) largeOperator(name string, st style) *box {
	var path geom.Path
	width, height := 0.78, 1.0
	switch name {
	case "sum":
		through(&path, 1, 0.14, 0.96, 0, 0, 0, 0.55, 0.5, 0, 1, 0.96, 1, 1, 0.86)
	case "prod", "coprod":
		bar := 0.0
		if name == "coprod" {
			bar = 1
		}
		through(&path, 0, bar, 1, bar)
		through(&path, 0.18, 0, 0.18, 1)
		through(&path, 0.82, 0, 0.82, 1)
	case "bigcup":
		path.MoveTo(geom.Pt(0, 0)).LineTo(geom.Pt(0, 0.6)).CubicTo(geom.Pt(0, 1.13), geom.Pt(1, 1.13), geom.Pt(1, 0.6)).LineTo(geom.Pt(1, 0))
	case "bigcap":
		path.MoveTo(geom.Pt(0, 1)).LineTo(geom.Pt(0, 0.4)).CubicTo(geom.Pt(0, -0.13), geom.Pt(1, -0.13), geom.Pt(1, 0.4)).LineTo(geom.Pt(1, 1))
	case "bigvee":
		through(&path, 0, 0, 0.5, 1, 1, 0)
	case "bigwedge":
		through(&path, 0, 1, 0.5, 0, 1, 1)
	case "bigoplus", "bigotimes":
		width = 1
		if path.Ellipse(geom.R(0, 0, 1, 1)); name == "bigoplus" {
			through(&path, 0, 0.5, 1, 0.5)
			through(&path, 0.5, 0, 0.5, 1)
		} else {
			through(&path, 0.15, 0.15, 0.85, 0.85)
			through(&path, 0.15, 0.85, 0.85, 0.15)
		}
	case "int", "iint", "iiint", "oint":
		width, height = 0.46, 1.35
		integrals(&path, name)
	default:
		return nil
	}
	scale := st.em(1)
	if st.display {
		scale = st.em(1.4)
	}
	margin, reach := st.em(0.08), float64(height*scale)/2
	stretch(&path, geom.R(margin, -st.em(axisHeight)-reach, float64(width*scale), 2*reach))
	b := drawing(path.Bounds().Right()+margin, reach+st.em(axisHeight), reach-st.em(axisHeight), st).as(operator)
	b.path, b.limits = path, st.display && !strings.HasSuffix(name, "int")
	return b
}

// integrals adds a sign for each i of the name, and a ring for an o.
func integrals(path *geom.Path, name string) {
	for i := range strings.Count(name, "i") {
		x := float64(i) * 0.5
		path.MoveTo(geom.Pt(x+1, 0.04)).
			CubicTo(geom.Pt(x+0.62, -0.1), geom.Pt(x+0.58, 0.2), geom.Pt(x+0.5, 0.5)).
			CubicTo(geom.Pt(x+0.42, 0.8), geom.Pt(x+0.38, 1.1), geom.Pt(x, 0.96))
	}
	if name == "oint" {
		path.Ellipse(geom.Around(geom.Pt(0.5, 0.5), 0.76, 0.26))
	}
}
