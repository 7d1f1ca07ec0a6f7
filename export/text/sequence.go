package text

import (
	"math"
	"slices"

	"github.com/undine/undine/internal/graphview"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/sequence"
)

// Distances in cells.
const (
	loopReach    = 4 // of a message to its own sender
	noteOverhang = 2 // of a note beyond the lifelines that it lies over
	blockPadding = 2 // between a frame and what it holds
)

// script draws a sequence diagram from top to bottom.
type script struct {
	*grid
	*sequence.Diagram
	// of has the lane of each participant, and lanes the same from left to right.
	of    []lane
	lanes []*lane
	teams []team
	texts []words // parallel to Steps
	// y is the last row in use, and blocks are those open there.
	y      int
	blocks []block
}

// team is a box round the heads of some lanes.
type team struct {
	first, last *lane
	title       words
}

// block is a frame whose end is still to come.
type block struct {
	// left and right are the extent of its content.
	left, right int
	sections    []section
}

type section struct {
	y     int
	title words
}

func drawSequence(g *grid, d *sequence.Diagram) {
	if len(d.Participants) == 0 {
		return
	}
	s := &script{grid: g, Diagram: d, texts: make([]words, len(d.Steps))}
	s.orderLanes()
	s.space()
	s.drawHeads()
	for i := range d.Steps {
		if !s.alive() {
			return
		}
		s.drawStep(&d.Steps[i], s.texts[i])
	}
	s.advance(1)
	if d.Config.Section("sequence").Bool("mirrorActors", d.Type != "zenuml") {
		for _, l := range s.lanes {
			if l.live {
				s.drawCard(&l.head, l.headAt(s.y+1))
				s.line(l.pen(), point{l.x, s.y}, point{l.x, s.y + 1})
			}
		}
	}
}

func (s *script) drawHeads() {
	titles := 0
	for _, t := range s.teams {
		titles = max(titles, len(t.title.lines), 1)
	}
	for _, l := range s.lanes {
		s.y = max(s.y, titles+l.head.height-1)
	}
	for _, l := range s.lanes {
		if l.live {
			s.drawHead(l, s.y+1-l.head.height)
		}
	}
	if len(s.teams) == 0 {
		return
	}
	s.advance(1)
	for _, t := range s.teams {
		b := box{t.first.headAt(0).left - blockPadding, 0, t.last.headAt(0).right + blockPadding, s.y}
		b.right = max(b.right, b.left+t.title.width+5)
		s.frame(b, light, s.round)
		s.writeTitle(point{b.left, b.top}, t.title)
		for _, l := range s.lanes[t.first.order : t.last.order+1] {
			s.at(point{l.x, s.y}).behind = false
		}
	}
}

func (s *script) drawHead(l *lane, top int) {
	b := l.headAt(top)
	s.drawCard(&l.head, b)
	s.arm(point{l.x, b.bottom}, down, l.pen())
}

// writeTitle writes on a level line that starts at p.
func (s *script) writeTitle(p point, title words) {
	for i, l := range title.lines {
		s.write(point{p.x + 2, p.y + i}, " "+l.text+" ")
	}
}

// pen returns the pen of the lifeline, which is stronger with each activation.
func (l *lane) pen() pen { return pen{light + stroke(min(l.bars, int(double-light))), true} }

// advance draws the lifelines through more rows, and returns the first of those.
func (s *script) advance(rows int) int {
	for _, l := range s.lanes {
		for y := s.y + 1; y <= s.y+rows && l.live && s.err == nil; y++ {
			s.arm(point{l.x, y}, up, l.pen())
			s.arm(point{l.x, y}, down, l.pen())
		}
	}
	s.y += rows
	return s.y - rows + 1
}

// cover makes the innermost block hold these columns.
func (s *script) cover(left, right int) {
	if len(s.blocks) > 0 {
		b := &s.blocks[len(s.blocks)-1]
		b.left, b.right = min(b.left, left), max(b.right, right)
	}
}

func (s *script) drawStep(step *sequence.Step, text words) {
	l := &s.of[step.From]
	switch step.Kind {
	case sequence.Message:
		s.drawMessage(step, text)
	case sequence.Note, sequence.Comment:
		s.drawNote(step, text)
	case sequence.Activate:
		l.bars++
		if c := s.at(point{l.x, s.y}); c.arms&upright == upright { // it starts at the message before it
			c.upright = l.pen().stroke
		}
	case sequence.Deactivate:
		l.bars--
	case sequence.Destroy:
		s.write(point{l.x, s.advance(1)}, s.tips[graphview.Cross][down])
		l.live = false
	case sequence.Open:
		s.blocks = append(s.blocks, block{left: math.MaxInt, right: math.MinInt})
		fallthrough
	case sequence.Section:
		b := &s.blocks[len(s.blocks)-1]
		b.sections = append(b.sections, section{s.advance(max(1, len(text.lines))), text})
	case sequence.Close:
		s.closeBlock()
	case sequence.Divider:
		y, from := s.advance(max(1, len(text.lines))), s.lanes[0].x-blockPadding
		to := max(s.lanes[len(s.lanes)-1].x+blockPadding, from+text.width+5)
		s.line(pen{stroke: heavy}, point{from, y}, point{to, y})
		s.writeBetween(from, to, y, text)
		s.cover(from, to)
	}
}

func (s *script) drawMessage(step *sequence.Step, text words) {
	from, to, with := &s.of[step.From], &s.of[step.To], pen{stroke: light}
	if step.Arrow.Dotted {
		with.stroke = dashed
	}
	if from == to {
		top, far := s.advance(max(2, len(text.lines))), from.x+loopReach
		tail, head := s.drawTips(step.Arrow, point{from.x, top}, left, point{from.x, s.y}, left)
		s.line(with, tail, point{far, top}, point{far, s.y}, head)
		s.writeLeft(point{far + 2, top}, text)
		s.cover(from.x, far+1+text.width)
		return
	}
	top := s.advance(len(text.lines) + 1)
	tail, head := point{from.x, s.y}, point{to.x, s.y}
	w := tail.toward(head)
	s.cover(min(tail.x, head.x), max(tail.x, head.x))
	if step.Creates {
		b := to.headAt(s.y - 1)
		if head.x = b.left; w == left {
			head.x = b.right
		}
		s.advance(b.bottom - s.y)
		s.drawHead(to, b.top)
		s.cover(b.left, b.right)
		to.live = true
	}
	s.writeOver(from, head.x, top, text)
	tail, head = s.drawTips(step.Arrow, tail, w.back(), head, w)
	s.line(with, tail, head)
}

// writeOver writes a message's text as near its sender as hides the fewest lifelines.
func (s *script) writeOver(from *lane, far, top int, text words) {
	step := 1
	if far < from.x {
		step = -1
	}
	for i := from.order + step; (far-s.lanes[i].x)*step > 0; i += step {
		if x := s.lanes[i].x; (x-from.x)*step >= text.width+3 {
			far = x
		}
	}
	s.writeBetween(min(from.x, far), max(from.x, far), top, text)
}

// drawTips draws both ends of a message, and returns where its line starts and stops.
func (s *script) drawTips(a sequence.Arrow, tail point, out way, head point, in way) (point, point) {
	return s.drawTip(a.Tail, a.TailDot, tail, out), s.drawTip(a.Head, a.HeadDot, head, in)
}

func (s *script) drawTip(tip sequence.Tip, dot bool, at point, w way) point {
	if dot {
		s.tip(at, w, s.tips[graphview.Dot])
	}
	if tip == sequence.NoTip {
		return at
	}
	at = at.step(w.back())
	s.tip(at, w, [...][4]string{
		sequence.Filled: s.darts, sequence.Stick: s.sticks, sequence.Cross: s.tips[graphview.Cross],
		sequence.FilledUpper: s.upperTips, sequence.StickUpper: s.upperTips,
		sequence.FilledLower: s.lowerTips, sequence.StickLower: s.lowerTips,
	}[tip])
	return at
}

func (s *script) drawNote(step *sequence.Step, text words) {
	first, last := s.ends(step)
	note := s.newCard(figure.Note, text, nil)
	b := box{left: first.x - note.width/2, top: s.advance(note.height)}
	b.bottom = s.y
	switch {
	case step.Kind == sequence.Comment || step.Side == sequence.RightOf:
		b.left = last.x + 2
	case step.Side == sequence.LeftOf:
		b.left = first.x - 1 - note.width
	case first != last:
		b.left, b.right = first.x-noteOverhang, last.x+noteOverhang
	}
	b.right = max(b.right, b.left+note.width-1)
	s.erase(b)
	s.drawCard(&note, b)
	s.cover(min(b.left, first.x), max(b.right, last.x))
}

func (s *script) closeBlock() {
	b := s.blocks[len(s.blocks)-1]
	s.blocks = s.blocks[:len(s.blocks)-1]
	if b.left > b.right {
		b.left, b.right = s.lanes[0].x, s.lanes[0].x
	}
	frame := box{s.offLifelines(b.left-blockPadding, -1), b.sections[0].y, b.right + blockPadding, s.advance(1)}
	for _, part := range b.sections {
		frame.right = max(frame.right, frame.left+part.title.width+5)
	}
	frame.right = s.offLifelines(frame.right, 1)
	line := light
	if b.sections[0].title.width == 0 { // it only colours its background
		line = dashed
	}
	s.frame(frame, line, s.round)
	for i, part := range b.sections {
		if i > 0 {
			s.line(pen{stroke: dashed}, point{frame.left, part.y}, point{frame.right, part.y})
		}
		s.writeTitle(point{frame.left, part.y}, part.title)
	}
	s.cover(frame.left, frame.right)
}

// offLifelines moves a column outwards until no lifeline is on it or next to it.
func (s *script) offLifelines(x, outwards int) int {
	i, _ := slices.BinarySearchFunc(s.lanes, x-1, func(l *lane, x int) int { return l.x - x })
	if i < len(s.lanes) && s.lanes[i].x <= x+1 {
		return s.lanes[i].x + outwards*blockPadding
	}
	return x
}
