package sequence

import (
	"cmp"
	"math"
	"slices"

	"github.com/undine/undine/internal/label"
	model "github.com/undine/undine/parser/sequence"
)

const (
	labelMargin = 14 // between a message's label and the lifelines at its ends
	loopWidth   = 30 // of the line of a message to oneself
	loopMargin  = 8  // between that line and its label
	notePadX    = 10
	notePadY    = 7
	noteMargin  = 10 // between a note and a lifeline beside it
	noteOverlap = 22 // how far a note over several lifelines reaches past them
	framePad    = 10
)

// demand asks for a distance between two lanes.
type demand struct {
	first, last int
	distance    float64
}

// spacer sets the labels and collects what they demand.
type spacer struct {
	*layout
	wide []demand // those across more than one gap
	open []opening
	// active counts each lane's open bars.
	active []int
}

// opening is a block whose end is still to come.
type opening struct {
	row *row
	// heading is the width below which its headings should not wrap.
	heading float64
}

// space gives each lane its x.
func (l *layout) space() {
	l.sizeHeads()
	s := spacer{layout: l, active: make([]int, len(l.lanes))}
	for i := range l.rows {
		s.measure(i)
	}
	s.spaceBoxes()
	// Narrow demands come first, as meeting them often meets the wider ones.
	slices.SortStableFunc(s.wide, func(a, b demand) int { return cmp.Compare(a.last-a.first, b.last-b.first) })
	for _, d := range s.wide {
		if lack := s.lack(d); lack > 0 {
			for i := d.first; i < d.last; i++ {
				l.lanes[i].gap += lack / float64(d.last-d.first)
			}
		}
	}
	for i := 1; i < len(l.lanes); i++ {
		l.lanes[i].x = l.lanes[i-1].x + math.Ceil(l.lanes[i-1].gap)
	}
}

// lack returns how much of a demand is unmet. It stops once there is enough, so
// that its cost follows the length of a label and not the number of lanes.
func (s *spacer) lack(d demand) float64 {
	for i := d.first; i < d.last && d.distance > 0; i++ {
		d.distance -= s.lanes[i].gap
	}
	return d.distance
}

func (s *spacer) need(first, last int, distance float64) {
	switch d := (demand{first, last, distance}); {
	case first < 0 || last >= len(s.lanes):
	case last == first+1:
		s.lanes[first].gap = max(s.lanes[first].gap, distance)
	case s.lack(d) > 0:
		s.wide = append(s.wide, d)
	}
}

// beside asks for room on one side of a lane, clear of the next lane's bars and of the open frames.
func (s *spacer) beside(lane, direction int, width float64) {
	spill := &s.lanes[lane].spill[(direction+1)/2]
	*spill = max(*spill, width)
	next := lane + direction
	if next >= 0 && next < len(s.lanes) {
		s.need(min(lane, next), max(lane, next), width+s.reach(next)+noteMargin+float64(len(s.open)*framePad))
	}
}

// reach returns how far a lane's bars may extend from its lifeline.
func (s *spacer) reach(lane int) float64 {
	return float64(min(s.active[lane], mostBars)) * s.barWidth / 2
}

func (s *spacer) measure(i int) {
	switch step, r := &s.diagram.Steps[i], &s.rows[i]; step.Kind {
	case model.Message:
		s.measureMessage(step, r)
	case model.Note:
		s.measureNote(step, r)
	case model.Comment:
		r.label = s.Label(step.Text, s.Sized(smallText, 0), 320)
	case model.Activate:
		s.active[s.laneOf[step.From]]++
	case model.Deactivate:
		s.active[s.laneOf[step.From]]--
	case model.Open:
		r.block = block{first: len(s.lanes)}
		s.open = append(s.open, opening{row: r})
		if step.Keyword != model.Rect {
			s.measureHeading(step, r)
		}
	case model.Section:
		s.measureHeading(step, r)
	case model.Close:
		s.closeBlock()
	case model.Destroy, model.Divider:
	}
}

// involve adds lanes to the innermost block.
func (s *spacer) involve(lanes block) {
	if n := len(s.open); n > 0 {
		r := s.open[n-1].row
		r.block = r.block.union(lanes)
	}
}

func (s *spacer) measureHeading(step *model.Step, r *row) {
	r.label = s.Label(step.Text, s.Sized(smallText, 0), s.wrapWidth(step.Wrap, 260, 420))
	least, o := r.label.W, &s.open[len(s.open)-1]
	if step.Wrap != model.Off {
		least = min(least, 12*s.Font.Size)
	}
	o.heading = max(o.heading, s.headingIndent(step)+least)
}

// closeBlock makes room for a block's headings, lest its frame take in a lifeline that has no part in it.
func (s *spacer) closeBlock() {
	depth := len(s.open)
	o := s.open[depth-1]
	s.open = s.open[:depth-1]
	if b := o.row.block; b.first < b.next {
		s.need(b.first, b.next, o.heading+headingMargin(depth))
		s.involve(b)
	}
}

func (s *spacer) measureMessage(step *model.Step, r *row) {
	first, last := s.ends(step)
	s.involve(block{first, last + 1})
	badge := s.badgeWidth(step)
	if first == last {
		r.label = s.Label(step.Text, s.messageFont, s.wrapWidth(step.Wrap, 160, 240))
		s.beside(first, 1, max(s.reach(first)+s.barWidth/2, badge/2)+loopWidth+loopMargin+r.label.W)
		return
	}
	further := float64(min(last-first-1, 3) * 130)
	r.label = s.Label(step.Text, s.messageFont, s.wrapWidth(step.Wrap, 190+further, 340+further))
	distance := max(r.label.W, 2*labelMargin) + 2*labelMargin + s.reach(first) + s.reach(last) + badge/2
	if step.Creates {
		distance += s.lane(step.To).head.W / 2
	}
	s.need(first, last, distance)
}

func (s *spacer) measureNote(step *model.Step, r *row) {
	first, last := s.ends(step)
	s.involve(block{first, last + 1})
	further := float64(min(last-first, 3) * 130)
	r.label = s.Label(step.Text, s.noteFont, s.wrapWidth(step.Wrap, 160+further, 260+further))
	switch width := noteWidth(r.label); {
	case step.Side == model.LeftOf:
		s.beside(first, -1, s.reach(first)+noteMargin+width)
	case step.Side == model.RightOf:
		s.beside(first, 1, s.reach(first)+noteMargin+width)
	case first == last:
		s.beside(first, -1, width/2)
		s.beside(first, 1, width/2)
	default:
		s.need(first, last, width-2*noteOverlap)
		s.beside(first, -1, noteOverlap)
		s.beside(last, 1, noteOverlap)
	}
}

func noteWidth(text label.Block) float64 { return max(math.Ceil(text.W)+2*notePadX, 2*noteOverlap) }
