package sequence

import (
	"math"
	"sort"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/sequence"
)

const (
	labelLift  = 3  // between a message's label and its line
	loopHeight = 18 // the least height of a message to oneself
	barOverrun = 5  // how far a bar reaches past the messages at its ends
	leastBar   = 18
	mostBars   = 24 // that are drawn side by side; more lie on the last
	crossSize  = 7  // half the width of the cross that ends a lifeline
)

// stacker places the steps one below another.
type stacker struct {
	*layout
	// y is the bottom of what has been placed, and line the y at which a bar starts or ends.
	y, line float64
	frames  []frame
}

// stack gives each row its place.
func (l *layout) stack() {
	s := stacker{layout: l, y: 2, line: 2 + l.rowGap}
	for i := range l.rows {
		switch step := &l.diagram.Steps[i]; step.Kind {
		case model.Message:
			s.message(i)
		case model.Note:
			s.note(step, &l.rows[i])
		case model.Comment:
			s.comment(step, &l.rows[i])
		case model.Activate:
			s.activate(i)
		case model.Deactivate:
			s.deactivate(l.lane(step.From))
		case model.Destroy:
			s.destroy(l.lane(step.From))
		case model.Open:
			s.open(i)
		case model.Section:
			s.heading(i)
		case model.Close:
			s.close()
		case model.Divider:
			s.divider(step, &l.rows[i])
		}
	}
	l.bottom = math.Ceil(s.y + l.rowGap + 8)
	for i := range l.lanes {
		s.endBars(&l.lanes[i], l.bottom-8)
	}
}

// edge returns where a line meets a lane that has so many bars, coming from the left or right.
func (l *layout) edge(lane *lane, bars int, side float64) float64 {
	if bars == 0 {
		return lane.x
	}
	return lane.x + float64((float64(min(bars, mostBars)-1)+side)*l.barWidth)/2
}

// tail returns where a message starts. Its badge, if it has one, sits on the middle of the bar.
func (l *layout) tail(lane *lane, bars int, side, badge float64) float64 {
	if badge > 0 {
		side = 0
	}
	return l.edge(lane, bars, side)
}

// opens counts the bars that start on a participant at the message in a row.
func (s *stacker) opens(i, participant int) int {
	count := 0
	for _, step := range s.diagram.Steps[i+1:] {
		if step.Kind != model.Activate && step.Kind != model.Deactivate {
			break
		}
		if step.Kind == model.Activate && step.From == participant {
			count++
		}
	}
	return count
}

func (s *stacker) message(i int) {
	step, r := &s.diagram.Steps[i], &s.rows[i]
	from, to := s.lane(step.From), s.lane(step.To)
	if from == to {
		s.selfMessage(i)
		return
	}
	side := math.Copysign(1, to.x-from.x)
	badge := s.badgeWidth(step) / 2
	tail := s.tail(from, len(from.bars)+s.opens(i, step.From), side, badge)
	head := s.edge(to, len(to.bars)+s.opens(i, step.To), -side)
	above, below := max(r.label.H+labelLift, 8), 0.0
	if step.Creates {
		below = math.Ceil(to.head.H / 2)
		head, above = to.x-float64(side*to.reach()), max(above, below-4)
		s.cover(to.x-to.head.W/2, to.x+to.head.W/2)
	}
	s.line = math.Ceil(s.y + s.rowGap + above)
	s.y = s.line + below
	if step.Creates {
		to.top = s.y
	}
	r.area = geom.R(tail, s.line, head-tail, 0)

	tail += float64(side * badge)
	left, right := min(tail, head)+labelMargin, max(tail, head)-labelMargin
	r.text = geom.R((left+right-r.label.W)/2, s.line-labelLift-r.label.H, r.label.W, r.label.H)
	switch s.messageAlign {
	case scene.Left:
		r.text.X = left
	case scene.Right:
		r.text.X = right - r.label.W
	case scene.Middle:
		s.dodge(&r.text, left, right)
	}
	s.clearBehind(r)
	from.latest, to.latest = s.line, s.line
	s.coverLane(from, badge)
	s.coverLane(to, 0)
}

func (s *stacker) selfMessage(i int) {
	step, r := &s.diagram.Steps[i], &s.rows[i]
	lane := s.lane(step.From)
	if step.Creates {
		lane.top = s.y + s.rowGap + lane.head.H
		s.y = lane.top
		s.cover(lane.x-lane.head.W/2, lane.x+lane.head.W/2)
	}
	badge := s.badgeWidth(step) / 2
	tail, head := s.tail(lane, len(lane.bars), 1, badge), s.edge(lane, len(lane.bars)+s.opens(i, step.From), 1)
	height := max(loopHeight+min(badge, 4), math.Ceil(r.label.H)-12)
	whole := max(height, r.label.H)
	top := math.Ceil(s.y + s.rowGap + 4 + (whole-height)/2)
	r.area = geom.R(tail, top, head-tail, height)
	r.text = geom.R(max(head, tail+badge)+loopWidth+loopMargin, top+(height-r.label.H)/2, r.label.W, r.label.H)
	s.line, s.y = top+height, top+(height+whole)/2
	lane.latest = s.line
	s.coverLane(lane, badge)
	s.cover(lane.x, r.text.Right())
}

// laneFrom returns the first lane whose lifeline is at x or beyond.
func (l *layout) laneFrom(x float64) int {
	return sort.Search(len(l.lanes), func(i int) bool { return l.lanes[i].x >= x })
}

// dodge moves a centred label that lies on a bar into the gap beside the bar, if it fits there.
func (s *stacker) dodge(text *geom.Rect, left, right float64) {
	i := s.laneFrom(text.X - s.barWidth)
	if i == 0 || i+1 >= len(s.lanes) || len(s.lanes[i].bars) == 0 || s.lanes[i].x > text.Right()+s.barWidth {
		return
	}
	gaps := [...]stretch{
		{max(left, s.lanes[i-1].x+labelMargin), min(right, s.lanes[i].x-labelMargin)},
		{max(left, s.lanes[i].x+labelMargin), min(right, s.lanes[i+1].x-labelMargin)},
	}
	if text.Center().X > s.lanes[i].x {
		gaps[0], gaps[1] = gaps[1], gaps[0]
	}
	for _, gap := range gaps {
		if gap.to-gap.from >= text.W {
			text.X = (gap.from + gap.to - text.W) / 2
			return
		}
	}
}

// clearBehind keeps lifelines and bars from striking through a row's label.
func (s *stacker) clearBehind(r *row) {
	const margin = 6
	if r.label.W == 0 {
		return
	}
	for i := s.laneFrom(r.text.X - margin); i < len(s.lanes) && s.lanes[i].x <= r.text.Right()+margin; i++ {
		lane := &s.lanes[i]
		lane.holes = append(lane.holes, stretch{r.text.Y - 1, r.text.Bottom() + 1})
		if bars := len(lane.bars); bars > 0 {
			if r.plate.from == r.plate.to {
				r.plate.from = s.edge(lane, 1, -1) - 1
			}
			r.plate.to = s.edge(lane, bars, 1) + 1
		}
	}
}

func (s *stacker) note(step *model.Step, r *row) {
	first, last := s.ends(step)
	a, b := &s.lanes[first], &s.lanes[last]
	width := noteWidth(r.label)
	r.area = geom.R(0, math.Ceil(s.y+s.rowGap), width, math.Ceil(max(r.label.H, 8))+2*notePadY)
	switch step.Side {
	case model.LeftOf:
		r.area.X = s.edge(a, min(len(a.bars), 1), -1) - noteMargin - width
	case model.RightOf:
		r.area.X = s.edge(a, len(a.bars), 1) + noteMargin
	case model.Over:
		r.area.W = max(width, b.x-a.x+2*noteOverlap)
		r.area.X = math.Round((a.x + b.x - r.area.W) / 2)
	}
	r.text = r.area.Grow(-notePadX, -notePadY)
	s.y = r.area.Bottom() - 2
	s.line = s.y + barOverrun
	s.cover(r.area.X, r.area.Right())
	s.coverLane(a, 0)
}

func (s *stacker) comment(step *model.Step, r *row) {
	lane := s.lane(step.From)
	r.text = geom.R(s.edge(lane, len(lane.bars), 1)+noteMargin, s.y+s.rowGap, r.label.W, r.label.H)
	s.y = r.text.Bottom() - s.rowGap + 2
	s.clearBehind(r)
	s.cover(r.text.X, r.text.Right())
}

func (s *stacker) divider(step *model.Step, r *row) {
	r.label = s.Label(step.Text, s.Sized(smallText, scene.Bold), 480)
	r.area = geom.R(-noteOverlap, math.Ceil(s.y+s.rowGap+4), 2*noteOverlap, math.Ceil(r.label.H)+8)
	if n := len(s.lanes); n > 0 {
		r.area.W += s.lanes[n-1].x
	}
	r.text = geom.Around(r.area.Center(), r.label.W, r.label.H)
	s.y = r.area.Bottom()
	s.line = s.y + s.rowGap
	whole := r.area.Union(r.text.Grow(notePadX, 0))
	s.cover(whole.X, whole.Right())
}

func (s *stacker) activate(i int) {
	lane := s.lane(s.diagram.Steps[i].From)
	top := max(s.line-barOverrun, lane.top)
	s.rows[i].area = geom.R(s.edge(lane, len(lane.bars)+1, -1), top, s.barWidth, 0)
	lane.bars = append(lane.bars, i)
}

func (s *stacker) deactivate(lane *lane) {
	if len(lane.bars) == 0 { // its bars ended when it was destroyed
		return
	}
	bar := &s.rows[lane.bars[len(lane.bars)-1]].area
	lane.bars = lane.bars[:len(lane.bars)-1]
	bar.H = max(s.line+barOverrun-bar.Y, leastBar)
	s.y = max(s.y, bar.Bottom()-barOverrun)
	if n := len(lane.bars); n > 0 {
		// The bar below must outlast this one.
		s.line = max(s.line, bar.Bottom()-barOverrun)
	}
}

func (s *stacker) endBars(lane *lane, y float64) {
	for _, i := range lane.bars {
		bar := &s.rows[i].area
		bar.H = max(y-bar.Y, 0)
	}
	lane.bars = nil
}

func (s *stacker) destroy(lane *lane) {
	lane.destroyed, lane.end = true, max(s.y, lane.top)+2*crossSize+2
	s.endBars(lane, lane.end-crossSize-2)
	s.y = lane.end
}
