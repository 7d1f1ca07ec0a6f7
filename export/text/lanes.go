package text

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/undine/undine/internal/graphview"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/sequence"
)

// lane is a participant's column.
type lane struct {
	*sequence.Participant
	// order counts the lanes from the left, and x is where the lifeline runs.
	order, x int
	head     card
	// needs are the least distances to lifelines further left.
	needs []need
	// live is set while the lifeline runs, and bars counts the open activations.
	live bool
	bars int
}

type need struct{ from, cells int }

// headAt returns the box of the lane's head.
func (l *lane) headAt(top int) box {
	left := l.x - (l.head.width-1)/2
	return box{left, top, left + l.head.width - 1, top + l.head.height - 1}
}

// orderLanes puts the participants in order of first mention, with those of a box together.
func (s *script) orderLanes() {
	s.of = make([]lane, len(s.Participants))
	firstIn := make([]int, len(s.Boxes)+1)
	for i, p := range slices.Backward(s.Participants) {
		firstIn[p.Box] = i
	}
	for i := range s.Participants {
		p := &s.Participants[i]
		s.of[i] = lane{Participant: p, order: i, head: s.newHead(p), live: true}
		if s.lanes = append(s.lanes, &s.of[i]); p.Box > 0 {
			s.of[i].order = firstIn[p.Box]
		}
	}
	slices.SortStableFunc(s.lanes, func(a, b *lane) int { return a.order - b.order })
	for i, l := range s.lanes {
		l.order = i
	}
}

func (s *script) newHead(p *sequence.Participant) card {
	name, shape := graphview.Plain(p.Label), figure.Rect
	switch kind := cmp.Or(p.Stereotype, string(p.Role)); {
	case p.Role == sequence.Actor:
		shape = figure.Person
	case p.Role == sequence.Database:
		shape = figure.Cylinder
	case kind != "":
		name = "«" + kind + "»\n" + name
	}
	return s.newCard(shape, s.set(name, nodeText), nil)
}

// ends returns the left and the right lane of a step.
func (s *script) ends(step *sequence.Step) (first, last *lane) {
	if first, last = &s.of[step.From], &s.of[step.To]; first.order > last.order {
		return last, first
	}
	return first, last
}

// keepApart asks for so many cells from one lane, by its order, to another.
// Beyond the outermost lanes there is always room.
func (s *script) keepApart(first, last, cells int) {
	if first >= 0 && last < len(s.lanes) {
		s.lanes[last].needs = append(s.lanes[last].needs, need{first, cells})
	}
}

// space sets every text, and gives each lane the x that makes room for them.
func (s *script) space() {
	numbers := s.Config.Section("sequence").Bool("showSequenceNumbers", false)
	depth, deepest, widestNote := 0, 0, 0
	for i := range s.Steps {
		step := &s.Steps[i]
		text := graphview.Plain(step.Text)
		switch step.Kind {
		case sequence.Message:
			if step.Numbered.Or(numbers) {
				text = strconv.FormatFloat(step.Number, 'f', -1, 64) + ". " + text
			}
			s.texts[i] = s.set(text, noteText)
			s.spaceMessage(step, s.texts[i].width)
		case sequence.Note, sequence.Comment:
			s.texts[i] = s.set(text, noteText)
			s.spaceNote(step, s.texts[i].width+4, depth)
			widestNote = max(widestNote, s.texts[i].width+4)
		case sequence.Open:
			depth++
			deepest = max(deepest, depth)
			fallthrough
		case sequence.Section:
			s.texts[i] = s.set(blockTitle(step.Keyword, text), wideText)
		case sequence.Close:
			depth--
		default:
			s.texts[i] = s.set(text, wideText)
		}
	}
	s.spaceHeads()
	for _, l := range s.lanes {
		l.x = max(widestNote, l.head.width/2) + 2*blockPadding*(deepest+1) // what is not used at the left is cut off
		for _, n := range l.needs {
			l.x = max(l.x, s.lanes[n.from].x+n.cells)
		}
	}
}

func blockTitle(keyword, text string) string {
	switch {
	case keyword == sequence.Rect:
		return ""
	case text == "":
		return keyword
	}
	return keyword + " [" + text + "]"
}

func (s *script) spaceMessage(step *sequence.Step, width int) {
	first, last := s.ends(step)
	switch to := &s.of[step.To]; {
	case first == last:
		s.keepApart(first.order, first.order+1, loopReach+width+3)
	case step.Creates:
		to.live = false
		s.keepApart(first.order, last.order, max(width+3, 5)+to.head.width/2)
	default:
		s.keepApart(first.order, last.order, width+3)
	}
}

func (s *script) spaceNote(step *sequence.Step, width, depth int) {
	first, last := s.ends(step)
	clearance := 2 + min(depth, 1)*blockPadding
	switch {
	case step.Kind == sequence.Comment || step.Side == sequence.RightOf:
		s.keepApart(last.order, last.order+1, width+1+clearance)
	case step.Side == sequence.LeftOf:
		s.keepApart(first.order-1, first.order, width+1+clearance)
	case first == last:
		s.keepApart(first.order-1, first.order, width/2+clearance)
		s.keepApart(first.order, first.order+1, width/2+clearance)
	default:
		s.keepApart(first.order, last.order, width-1-2*noteOverhang)
	}
}

// spaceHeads keeps heads, and the boxes round them, clear of each other.
func (s *script) spaceHeads() {
	for i, l := range s.lanes {
		if l.Box > 0 && (i == 0 || s.lanes[i-1].Box != l.Box) {
			s.teams = append(s.teams, team{first: l, title: s.set(graphview.Plain(s.Boxes[l.Box-1].Label), wideText)})
		}
		if l.Box > 0 {
			s.teams[len(s.teams)-1].last = l
		}
		if i == 0 {
			continue
		}
		before, gap := s.lanes[i-1], 3
		if before.Box != l.Box {
			gap += blockPadding * (min(before.Box, 1) + min(l.Box, 1))
		}
		s.keepApart(i-1, i, before.head.width/2+gap+(l.head.width-1)/2)
	}
	for _, t := range s.teams {
		if next := t.last.order + 1; next < len(s.lanes) {
			s.keepApart(t.first.order, next, t.title.width-t.first.head.width/2+8+s.lanes[next].head.width/2)
		}
	}
}
