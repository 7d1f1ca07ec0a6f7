// Package sequence lays out sequence diagrams, in three passes: it spaces the
// lifelines so that every label fits, stacks the steps from top to bottom, and
// paints them from back to front.
package sequence

import (
	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/sequence"
)

type layout struct {
	*canvas.Canvas
	settings
	diagram *model.Diagram
	// lanes are the participants from left to right, and laneOf finds each one's.
	lanes  []lane
	laneOf []int
	boxes  []box
	rows   []row // one for each step
	// headHeight is the height of the tallest head. Lifelines run from zero to bottom.
	headHeight, bottom float64
	ids                ids
}

// lane is a participant's column.
type lane struct {
	*model.Participant
	name, stereotype label.Block
	head             geom.Size
	// x is where the lifeline runs, and gap how far off the next one is.
	x, gap float64
	// spill is how far its notes and messages to itself reach to the left and right.
	spill        [2]float64
	fill, stroke scene.Paint
	// top is where the lifeline starts, and end where a destroyed one stops.
	top, end  float64
	destroyed bool
	// latest is the y of its last message, which a lifeline reaches even if destroyed.
	latest float64
	// bars are the rows of the activations that are open, innermost last.
	bars []int
	// holes are the stretches of the lifeline that lie behind text.
	holes []stretch
}

type stretch struct{ from, to float64 }

// row is the place of a step.
type row struct {
	label label.Block
	// text is where the label goes.
	text geom.Rect
	// area is a note, a bar, a block's frame or a section's heading. For a message
	// it runs from tail to head, so its width may be negative.
	area geom.Rect
	// plate is the stretch of x in which the label lies on bars, and needs a plate behind it.
	plate stretch
	block block // of a step that opens one
}

// block is the lanes that the steps of a block involve, from first to before next.
type block struct{ first, next int }

func (b block) union(other block) block {
	return block{min(b.first, other.first), max(b.next, other.next)}
}

// Draw draws a sequence diagram.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	l := &layout{Canvas: c, settings: readSettings(c, d), diagram: d, rows: make([]row, len(d.Steps))}
	for _, pass := range [...]func(*layout){(*layout).orderLanes, (*layout).space, (*layout).stack, (*layout).paint} {
		if err := c.Context.Err(); err != nil {
			return err
		}
		pass(l)
	}
	return nil
}

func (l *layout) lane(participant int) *lane { return &l.lanes[l.laneOf[participant]] }

// ends returns the leftmost and rightmost lanes of a step.
func (l *layout) ends(step *model.Step) (first, last int) {
	from, to := l.laneOf[step.From], l.laneOf[step.To]
	return min(from, to), max(from, to)
}

// orderLanes puts the participants in order of first mention, with those of a box together.
func (l *layout) orderLanes() {
	d := l.diagram
	shown := l.shownParticipants()
	members := make([][]int, len(d.Boxes)+1)
	for i, p := range d.Participants {
		if p.Box > 0 && shown[i] {
			members[p.Box] = append(members[p.Box], i)
		}
	}
	l.lanes, l.laneOf = make([]lane, 0, len(shown)), make([]int, len(shown))
	add := func(i int) {
		l.laneOf[i] = len(l.lanes)
		l.lanes = append(l.lanes, lane{Participant: &d.Participants[i]})
	}
	for i, p := range d.Participants {
		switch {
		case !shown[i]:
		case p.Box == 0:
			add(i)
		case members[p.Box][0] == i:
			l.boxes = append(l.boxes, box{Box: &d.Boxes[p.Box-1], first: len(l.lanes), last: len(l.lanes) + len(members[p.Box]) - 1})
			for _, member := range members[p.Box] {
				add(member)
			}
		}
	}
}

func (l *layout) shownParticipants() []bool {
	shown := make([]bool, len(l.diagram.Participants))
	for i := range shown {
		shown[i] = !l.hideUnused
	}
	if l.hideUnused {
		for _, step := range l.diagram.Steps {
			if step.Kind < model.Open || step.Kind == model.Comment {
				shown[step.From], shown[step.To] = true, true
			}
		}
	}
	return shown
}

// settings are what the configuration decides.
type settings struct {
	mirror, numbers, hideUnused, wrap, rightAngles bool
	headWidth, leastHeadHeight, headGap            float64
	rowGap, barWidth                               float64
	messageAlign, noteAlign                        scene.Anchor
	headFont, messageFont, noteFont                label.Font
}

func readSettings(c *canvas.Canvas, d *model.Diagram) settings {
	config := c.Config.Section("sequence")
	font := func(size, weight string, scale float64) label.Font {
		f := label.Font{Size: config.Number(size, c.Sized(scale, 0).Size, 4, 200)}
		if config.String(weight, "") == "bold" || config.Number(weight, 400, 0, 1000) >= 600 {
			f.Face = scene.Bold
		}
		return f
	}
	align := func(key string) scene.Anchor {
		switch config.String(key, "") {
		case "left":
			return scene.Left
		case "right":
			return scene.Right
		}
		return scene.Middle
	}
	return settings{
		mirror:          config.Bool("mirrorActors", d.Type != "zenuml"),
		numbers:         config.Bool("showSequenceNumbers", false),
		hideUnused:      config.Bool("hideUnusedParticipants", false),
		wrap:            c.Config.Bool("wrap", config.Bool("wrap", false)),
		rightAngles:     config.Bool("rightAngles", false),
		headWidth:       config.Number("width", 96, 0, 2000),
		leastHeadHeight: config.Number("height", 38, 0, 2000),
		headGap:         config.Number("actorMargin", 28, 4, 2000),
		// Mermaid's margin, 35 by default, includes a line of text.
		rowGap:       config.Number("messageMargin", 35, 27, 2000) - 21,
		barWidth:     config.Number("activationWidth", 10, 2, 60),
		messageAlign: align("messageAlign"),
		noteAlign:    align("noteAlign"),
		headFont:     font("actorFontSize", "actorFontWeight", 1),
		messageFont:  font("messageFontSize", "messageFontWeight", 1),
		noteFont:     font("noteFontSize", "noteFontWeight", 0.93),
	}
}

// wrapWidth returns the width at which a text wraps: narrow if the author asks
// for wrapping, and otherwise wide, so that one long text cannot stretch the diagram.
func (s *settings) wrapWidth(wrap model.Switch, narrow, wide float64) float64 {
	switch {
	case wrap == model.Off:
		return 0
	case wrap.Or(s.wrap):
		wide = max(narrow, s.headWidth)
	}
	return wide * s.messageFont.Size / canvas.DefaultFontSize
}
