// Package tex sets the everyday part of TeX's mathematics, and draws it into a
// scene as text and paths.
//
// It reads and measures in one pass, building a tree of boxes. Letters and
// small symbols are text in the diagram's font. Whatever must stretch, such as
// a root, a brace or a large operator, is a path.
package tex

import (
	"cmp"
	"strings"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// Measure returns the width of a text.
type Measure func(text string, size float64, face scene.Face) float64

// Formula is mathematics that has been set.
type Formula struct {
	// Above and Below are its extent from the baseline.
	Width, Above, Below float64
	// Problem describes the first thing that could not be set as written, if any.
	Problem string

	root *box
}

// Set sets TeX in display style. It never fails: a command that it does not
// know shows as its name, and a formula that nests too deep as its source.
func Set(source string, size float64, measure Measure) Formula {
	p := parser{rest: source, measure: measure, baseSize: size}
	st := style{size: size, display: true}
	root := p.until("", st, gathered)
	if p.tooDeep {
		root, p.problem = p.glyphs(strings.Join(strings.Fields(source), " "), 0, st), "it nests too deep"
	}
	return Formula{max(root.width, 0), root.above, root.below, p.problem, root}
}

// Draw adds the formula to a scene, starting at a point of its baseline. On is the fill behind it.
func (f Formula) Draw(s *scene.Scene, at geom.Point, color, on scene.Paint) {
	f.root.draw(s, at, color, on)
}

// box is a rectangle on a baseline that holds text, a path, or other boxes.
type box struct {
	width, above, below float64
	class               class
	// limits puts scripts over and under the box, not beside it.
	limits bool

	text     string
	face     scene.Face
	path     geom.Path
	size     float64
	color    scene.Paint
	children []child
}

type child struct {
	*box
	at geom.Point
}

// add places c with its start x along b's baseline and drop below it, and grows b to hold it.
func (b *box) add(c *box, x, drop float64) *box {
	b.children = append(b.children, child{c, geom.Pt(x, drop)})
	b.width, b.above, b.below = max(b.width, x+c.width), max(b.above, c.above-drop), max(b.below, c.below+drop)
	return b
}

// center places c in the middle of a given width.
func (b *box) center(c *box, width, drop float64) *box {
	b.width = max(b.width, width)
	return b.add(c, (width-c.width)/2, drop)
}

func (b *box) as(c class) *box {
	b.class = c
	return b
}

func (b *box) draw(s *scene.Scene, at geom.Point, color, on scene.Paint) {
	color = cmp.Or(b.color, color)
	if b.text != "" {
		s.Write(scene.Text{
			At: at.Add(geom.Pt(b.width/2, 0)), Size: b.size, Width: b.width, Color: color, On: on,
			Runs: []scene.Run{{Text: b.text, Face: b.face}},
		})
	}
	if len(b.path.Points) > 0 {
		path := s.Draw(scene.Style{Stroke: color.LegibleOn(on), Width: float32(b.size * penWidth), RoundCaps: true})
		path.Verbs = append(path.Verbs, b.path.Verbs...)
		for _, p := range b.path.Points {
			path.Points = append(path.Points, at.Add(p))
		}
	}
	for _, c := range b.children {
		c.draw(s, at.Add(c.at), color, on)
	}
}

// Proportions, as fractions of the font size.
const (
	letterAbove = 0.76
	letterBelow = 0.08
	tailBelow   = 0.22 // of letters such as g
	xHeight     = 0.54
	axisHeight  = 0.33 // of a fraction's bar, and the middle of + and =
	penWidth    = 0.07
	clearance   = 0.14
)

// style is what a part of a formula inherits.
type style struct {
	size float64
	// display has room for large operators and limits; script has none even round + and =.
	display, script bool
	alphabet        alphabet
	color           scene.Paint
}

// em returns a multiple of the font size.
func (st style) em(n float64) float64 { return float64(st.size * n) }
