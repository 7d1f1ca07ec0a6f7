// Package label measures, wraps and draws the text of diagrams.
//
// A label goes through three steps, each linear in its length: a reader turns
// markup into plain text with styled spans, lines that are too wide are
// wrapped, and each line is cut into runs that a scene can hold.
package label

import (
	"strings"

	"github.com/undine/undine/internal/grow"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/icon"
	"github.com/undine/undine/layout/scene"
)

// LineHeight is the distance between baselines, as a multiple of the font size.
const LineHeight = 1.3

// The codes of warnings.
const (
	CodeUnknownIcon = "unknown-icon"
	CodeImage       = "label-image"
	CodeMaths       = "unsupported-maths"
)

// Options says how a label is read and set.
type Options struct {
	Font
	// MaxWidth is the width beyond which lines wrap. Zero never wraps. A word of
	// up to one and a half times this width stays whole, unless Tight is set.
	MaxWidth float64
	// Tight breaks every word that is wider than MaxWidth, for boxes that cannot grow.
	Tight bool
	// Markdown reads **bold**, *italic*, _italic_, `code`, ~~strike~~, links and lists.
	//
	// To agree with Mermaid, set it for every label of state, ER, requirement,
	// mindmap and kanban diagrams. In other types set it only for a "`Markdown
	// string`", whose enclosing quotes and backticks the caller removes.
	Markdown bool
	// Literal takes tags, Markdown, maths, icon tokens and a typed \n as ordinary
	// text. Entities are still decoded, and a real newline still breaks the line.
	Literal bool
}

// Setter sets labels. Its zero value works. It is not safe for concurrent use.
type Setter struct {
	// Warn, unless nil, hears of what could not be shown as written.
	Warn func(code, message string)
	// Icons has the icons for tokens such as fa:fa-car.
	Icons icon.Set

	reader reader
	words  []word
	parts  []part
	runs   []scene.Run
}

// Reset keeps the setter's memory. Earlier Blocks, and text drawn from them, become invalid.
func (s *Setter) Reset() {
	clear(s.parts)
	clear(s.runs)
	s.parts, s.runs = s.parts[:0], s.runs[:0]
}

// Block is a label that has been set. The zero Block is empty.
type Block struct {
	geom.Size
	fontSize float64
	parts    []part
	url      string
}

// part is a stretch of text or an inset. Most lines are a single part.
type part struct {
	runs  []scene.Run
	inset *inset
	// x is from the start of the line, and baseline from the top of the block.
	x, baseline      float64
	width, lineWidth float64
}

// Ink is the colour wanted for text, and the fill behind it.
type Ink struct{ Color, On scene.Paint }

// Set reads, wraps and measures a label. Blank text gives the zero Block.
func (s *Setter) Set(text string, o Options) Block {
	r := &s.reader
	r.read(text, o, s)
	if len(r.out) == 0 {
		return Block{}
	}
	text = r.text()
	l := liner{Setter: s, styled: styled{text, r.spans, o.Size, o.Family}}
	const usual = 8 // parts and runs in a label; append deals with more
	s.parts, s.runs = grow.Onward(s.parts, usual), grow.Onward(s.runs, usual)
	s.parts, s.runs = withRoom(s.parts), withRoom(s.runs)
	first := len(s.parts)
	for start := 0; start < len(text); {
		end := len(text)
		if n := strings.IndexByte(text[start:], '\n'); n >= 0 {
			end = start + n
		}
		l.paragraph(start, end, o.MaxWidth, o.Tight)
		start = end + 1
	}
	set := Block{Size: l.extent, fontSize: o.Size, parts: s.parts[first:]}
	if r.tags.links == 1 {
		set.url = r.tags.url
	}
	return set
}

// Hanging indents every line but the first, for a block that is drawn flush left.
func (b Block) Hanging(indent float64) Block {
	for i := range b.parts {
		if p := &b.parts[i]; p.baseline > b.parts[0].baseline {
			p.x += indent
			b.W = max(b.W, p.lineWidth+indent)
		}
	}
	return b
}

// withRoom starts a new array once a large one is nearly full. Growing it would
// copy what earlier Blocks hold, while they keep the old array alive.
func withRoom[T any](all []T) []T {
	const large, room = 2048, 64
	if len(all) >= large && cap(all)-len(all) < room {
		return make([]T, 0, large+room)
	}
	return all
}

// Draw adds the block to a scene, centred vertically in box, with its lines aligned in it.
func (b Block) Draw(s *scene.Scene, box geom.Rect, align scene.Anchor, ink Ink) {
	share := [...]float64{scene.Left: 0, scene.Middle: 0.5, scene.Right: 1}[align]
	top := box.Y + (box.H-b.H)/2
	if b.url != "" {
		s.Open("link", "").Link = b.url
		defer s.Close()
	}
	for i := range b.parts {
		p := &b.parts[i]
		start := geom.Pt(box.X+float64((box.W-p.lineWidth)*share)+p.x, top+p.baseline)
		switch {
		case p.inset == nil:
			s.Write(scene.Text{
				At: start.Add(geom.Pt(p.width, 0).Mul(share)), Anchor: align, Size: b.fontSize, Width: p.width,
				Color: ink.Color, On: ink.On, Runs: p.runs,
			})
		case p.inset.draw == nil:
			start.X = box.X + float64((box.W-b.W)*share)
			s.Draw(scene.Style{Stroke: ink.Color.LegibleOn(ink.On).Fade(0.4)}).Polyline(start, start.Add(geom.Pt(b.W, 0)))
		default:
			p.inset.draw(s, start, ink)
		}
	}
}

// Plain returns a label as unstyled text, with \n between its lines. It leaves
// Markdown as it is; [Options.Plain] can read that too.
func Plain(text string) string { return Options{}.Plain(text) }

// Plain returns a label as unstyled, unwrapped text, with \n between its lines.
func (o Options) Plain(text string) string {
	var r reader
	r.read(text, o, nil)
	return r.text()
}

// Plain is the package's Plain, in the setter's memory.
func (s *Setter) Plain(text string) string {
	s.reader.read(text, Options{}, nil)
	return s.reader.text()
}
