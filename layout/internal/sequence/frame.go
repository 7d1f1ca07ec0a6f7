package sequence

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/sequence"
)

const (
	smallText   = 0.9 // the size of headings and comments, beside other text
	headingPadY = 4
	keywordGap  = 9 // on either side of a heading's keyword
	frameCorner = 5
	frameReach  = 12 // how far past a lifeline a frame's content counts as reaching
)

// frame is a block that is being stacked.
type frame struct {
	// headings are the rows of its Open and Section steps.
	headings []int
	// left and right bound what it holds, and least is the width that its headings need.
	left, right, least float64
}

// cover widens the innermost frame to hold a stretch from left to right.
func (s *stacker) cover(left, right float64) {
	if n := len(s.frames); n > 0 {
		f := &s.frames[n-1]
		f.left, f.right = min(f.left, left), max(f.right, right)
	}
}

func (s *stacker) coverLane(lane *lane, reach float64) {
	if len(s.frames) > 0 {
		reach = max(reach, frameReach)
		s.cover(lane.x-reach, max(lane.x+reach, s.edge(lane, len(lane.bars), 1)))
	}
}

func (s *stacker) open(i int) {
	s.frames = append(s.frames, frame{left: math.Inf(1), right: math.Inf(-1)})
	if s.diagram.Steps[i].Keyword != model.Rect {
		s.heading(i)
		return
	}
	s.frames[len(s.frames)-1].headings = []int{i}
	s.rows[i].area.Y = math.Ceil(s.y + s.rowGap)
	s.y = s.rows[i].area.Y - 4
	s.line = s.y + s.rowGap
}

func (l *layout) keywordFont() label.Font { return l.Sized(smallText, scene.Bold) }

// keyword returns the word that heads a block or section.
func keyword(step *model.Step) string {
	if step.Keyword == "par_over" {
		return "par"
	}
	return step.Keyword
}

// headingIndent returns how far from the left of its frame a condition starts.
func (l *layout) headingIndent(step *model.Step) float64 {
	return l.keywordFont().Width(keyword(step)) + 2*keywordGap
}

// headingMargin returns what a heading so many frames deep must leave of the
// distance from its block's first lifeline to the one after its last.
func headingMargin(depth int) float64 { return float64((depth-1)*framePad) + keywordGap - frameReach }

// heading places the strip with a block's or section's keyword and condition.
// Its x is relative to the frame until that is closed.
func (s *stacker) heading(i int) {
	step, r, f := &s.diagram.Steps[i], &s.rows[i], &s.frames[len(s.frames)-1]
	f.headings = append(f.headings, i)
	font, indent := s.Sized(smallText, 0), s.headingIndent(step)
	if b := s.rows[f.headings[0]].block; b.first < b.next && b.next < len(s.lanes) && step.Wrap != model.Off {
		if room := s.lanes[b.next].x - s.lanes[b.first].x - headingMargin(len(s.frames)) - indent; r.label.W > room+1 {
			r.label = s.Label(step.Text, font, max(room, 1))
		}
	}
	r.area = geom.R(0, math.Ceil(s.y+s.rowGap+2), 0, math.Ceil(max(r.label.H, font.Size*label.LineHeight))+2*headingPadY)
	r.text = geom.R(indent, r.area.Y, r.label.W, r.area.H)
	f.least = max(f.least, r.text.Right()+keywordGap)
	s.y = r.area.Bottom() - 4
	s.line = s.y + s.rowGap
}

func (s *stacker) close() {
	f := s.frames[len(s.frames)-1]
	s.frames = s.frames[:len(s.frames)-1]
	if f.left > f.right {
		f.left, f.right = -frameReach, frameReach
	}
	left := math.Floor(f.left - framePad)
	width := math.Ceil(max(f.right+framePad-left, f.least))
	for _, i := range f.headings {
		r := &s.rows[i]
		r.area.X, r.area.W = left, width
		r.text.X += left
	}
	s.y = math.Ceil(s.y + s.rowGap)
	s.line = s.y
	area := &s.rows[f.headings[0]].area
	area.H = s.y - area.Y
	s.y -= 4
	s.cover(left, left+width)
}

// paintRect paints the background of a rect block.
func (p *painter) paintRect(step *model.Step, r *row) {
	p.Element("rect", p.ids.of("rect", step.Text.Value), step.Span)
	p.Draw(scene.Style{Fill: rectFill(step)}).Rect(r.area, frameCorner)
	p.Close()
}

func rectFill(step *model.Step) scene.Paint { return canvas.PaintOr(step.Text.Value, scene.Stripe) }

func (p *painter) bandFill() scene.Paint { return p.Paint("labelBoxBkgColor", scene.GroupFill) }

// paintBand paints the strip behind a heading, which lifelines and bars run over.
func (p *painter) paintBand(step *model.Step, r *row) {
	strip, corner := geom.R(r.area.X, r.area.Y, r.area.W, r.text.H), 0.0
	if step.Kind == model.Open {
		corner = frameCorner
	}
	p.Draw(scene.Style{Fill: p.bandFill()}).RoundedLine(corner,
		geom.Pt(strip.X, strip.Bottom()), geom.Pt(strip.X, strip.Y), geom.Pt(strip.Right(), strip.Y), geom.Pt(strip.Right(), strip.Bottom())).Close()
}

// paintHeading paints a block's frame and heading, or a section's rule and heading.
func (p *painter) paintHeading(step *model.Step, r *row) {
	border := scene.Style{Stroke: p.Paint("labelBoxBorderColor", scene.Line.Fade(0.7))}
	fill, strip := p.bandFill(), geom.R(r.area.X, r.area.Y, r.area.W, r.text.H)
	// The plate dims what runs behind the words, and nothing else.
	plate := geom.R(strip.X+frameCorner, strip.Y+headingPadY, r.text.Right()-strip.X-frameCorner, strip.H-2*headingPadY)
	if r.label.W > 0 {
		plate.W += keywordGap / 3
	} else {
		plate.W -= keywordGap * 2 / 3
	}
	if step.Kind == model.Open {
		p.Element("block", p.ids.of(step.Keyword, step.Text.Value), step.Span)
		p.Draw(border).Rect(r.area, frameCorner)
	} else {
		p.Element("section", p.ids.of(step.Keyword, step.Text.Value), step.Span)
		border.Dash = [4]float32{5, 3}
		p.Draw(border).Polyline(geom.Pt(strip.X, strip.Y), geom.Pt(strip.Right(), strip.Y))
	}
	p.Draw(scene.Style{Fill: fill.Fade(0.86)}).Rect(plate, 0)
	ink := scene.Accent
	if step.Keyword == "break" {
		ink = scene.Danger
	}
	word := p.Literal(keyword(step), p.keywordFont())
	word.Draw(p.Scene, geom.R(strip.X+keywordGap, strip.Y+headingPadY, word.W, math.Ceil(word.H)), scene.Left, label.Ink{Color: p.Paint("labelTextColor", ink), On: fill})
	r.label.Draw(p.Scene, r.text, scene.Left, label.Ink{Color: p.Paint("loopTextColor", scene.GroupText), On: fill})
	p.Close()
}
