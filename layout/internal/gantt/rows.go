package gantt

import (
	"slices"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/gantt"
)

const (
	labelGap     = 6
	labelWidth   = 380
	sectionWidth = 140
	sectionPad   = 6
	narrowestBar = 2
)

// bar is a task with its place.
type bar struct {
	*model.Task
	box   geom.Rect
	label label.Block
	// labelX is the left side of the label, which is on the bar if inside is set.
	labelX float64
	inside bool
	lane   int
}

func (b *bar) left() float64  { return min(b.box.X, b.labelX) }
func (b *bar) right() float64 { return max(b.box.Right(), b.labelX+b.label.W) }

// band is a section with its place.
type band struct {
	*model.Section // nil for the tasks before the first
	title          label.Block
	top, height    float64
	bars           []bar
}

// newBar places a task along the time axis. Its name goes on the bar, or else
// after it, or else before it; if nothing fits, the chart grows to the right.
func (g *gantt) newBar(task *model.Task) bar {
	start, end := g.x(task.Start), g.x(task.End)
	b := bar{Task: task, box: geom.R(start, 0, max(end-start, narrowestBar), g.barHeight)}
	font := g.font
	if task.Link.URL != "" {
		font.Face |= scene.Underline
	}
	b.label = g.c.Label(task.Name, font, labelWidth)
	if task.Tags&model.Vertical != 0 {
		b.box.W, b.labelX = 0, start-b.label.W/2
		return b
	}
	if task.Tags&model.Milestone != 0 {
		b.box.X, b.box.W = (start+end-g.barHeight)/2, g.barHeight
	} else if b.inside = b.label.W+2*labelGap <= b.box.W; b.inside {
		b.labelX, b.box.H = b.box.Center().X-b.label.W/2, max(b.box.H, b.label.H+2)
		return b
	}
	b.labelX = b.box.Right() + labelGap
	if before := b.box.X - labelGap - b.label.W; b.right() > g.To && before >= 0 {
		b.labelX = before
	}
	return b
}

// arrange puts the tasks in rows, section by section, and sets the size of the plot.
func (g *gantt) arrange() {
	bars := make([]bar, 0, len(g.Tasks))
	g.bands = make([]band, 0, len(g.Sections)+1)
	g.plot.W = g.To
	for next, section := 0, -1; section < len(g.Sections); section++ {
		first := len(bars)
		for ; next < len(g.Tasks) && g.Tasks[next].Section == section; next++ {
			if b := g.newBar(&g.Tasks[next]); b.Tags&model.Vertical != 0 {
				g.markers = append(g.markers, b)
			} else {
				bars = append(bars, b)
				g.reach = max(g.reach, b.right())
			}
		}
		if section >= 0 {
			g.addBand(&g.Sections[section], bars[first:])
		} else if len(bars) > 0 {
			g.addBand(nil, bars)
		}
	}
	g.plot.H = max(g.plot.H, g.barHeight+g.barGap)
}

func (g *gantt) addBand(section *model.Section, bars []bar) {
	b := band{Section: section, top: g.plot.H, bars: bars}
	if section != nil {
		b.title = g.c.Label(section.Name, g.sectionFont, sectionWidth)
		g.titleWidth = max(g.titleWidth, b.title.W)
	}
	height := stack(bars, g.compact, b.top, g.barGap)
	b.height = max(height, b.title.H+g.barGap) + 2*sectionPad
	for i := range bars {
		bars[i].box.Y += (b.height - height) / 2
	}
	g.bands, g.plot.H = append(g.bands, b), b.top+b.height
}

// stack puts bars in rows from top down, and returns their height. If compact is
// set, bars share a row wherever they and their labels do not touch.
func stack(bars []bar, compact bool, top, gap float64) float64 {
	type lane struct{ right, top, height float64 }
	const lanesSearched = 64
	if compact {
		slices.SortStableFunc(bars, func(a, b bar) int { return a.Start.Compare(b.Start) })
	}
	lanes := make([]lane, 0, 16)
	for i := range bars {
		b := &bars[i]
		for b.lane = max(0, len(lanes)-lanesSearched); b.lane < len(lanes); b.lane++ {
			if compact && lanes[b.lane].right <= b.left()+0.01 {
				break
			}
		}
		if b.lane == len(lanes) {
			lanes = append(lanes, lane{})
		}
		l := &lanes[b.lane]
		l.right, l.height = b.right(), max(l.height, b.box.H, b.label.H)
		if !b.inside {
			l.right += labelGap
		}
	}
	height := 0.0
	for i := range lanes {
		lanes[i].top = top + height + gap/2
		height += lanes[i].height + gap
	}
	for i := range bars {
		l := lanes[bars[i].lane]
		bars[i].box.Y = l.top + (l.height-bars[i].box.H)/2
	}
	return height
}
