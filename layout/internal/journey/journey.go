// Package journey lays out user journeys: a row of tasks under their sections,
// and beneath them a curve of how each one feels.
package journey

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/tile"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/journey"
)

const (
	taskGap    = 8
	sectionGap = 18
	actorGap   = 6
	dotRadius  = 4
	dotRoom    = 2*dotRadius + actorGap
)

// task is one of the model's, with its text set.
type task struct {
	*model.Task
	name   label.Block
	actors []label.Block
	// remark is a score that is not a number.
	remark label.Block
	// box is the task's tile, and cast the size of its list of actors.
	box    geom.Rect
	cast   geom.Size
	colors tile.Colors
}

type drawing struct {
	*canvas.Canvas
	tasks []task
	// actors numbers the actors in order of appearance.
	actors map[string]int
	// nameHeight and castHeight are the greatest of any task.
	nameHeight, castHeight float64
}

// Draw draws the tasks from left to right. Each lists its own actors, so there is no legend.
func Draw(c *canvas.Canvas, m *model.Diagram) error {
	d := drawing{Canvas: c, actors: map[string]int{}}
	wrap := c.Config.Section("journey").Number("width", 10*c.Font.Size+2*tile.PadX, 60, 2000) - 2*tile.PadX
	names, boxes := make([]label.Block, len(m.Sections)), make([]geom.Rect, len(m.Sections))
	x, height := 0.0, 0.0
	for i := range m.Sections {
		section, first := &m.Sections[i], len(d.tasks)
		width := -float64(taskGap)
		for j := range section.Tasks {
			width += d.measure(&section.Tasks[j], wrap, sectionColors(c, i)) + taskGap
		}
		names[i] = c.Label(section.Name, c.Sized(1, scene.Bold), max(wrap, width-2*tile.PadX))
		boxes[i] = geom.R(x, 0, max(width, tile.Size(names[i]).W), 0)
		for j := first; j < len(d.tasks); j++ {
			box := &d.tasks[j].box
			box.X, box.W = x, box.W+(boxes[i].W-width)/float64(len(section.Tasks))
			x = box.Right() + taskGap
		}
		x, height = boxes[i].Right()+sectionGap, max(height, tile.Size(names[i]).H)
	}
	for i, section := range m.Sections {
		if section.Name.Value != "" {
			c.Element("section", section.Name.Value, section.Span)
			tile.Draw(c, geom.R(boxes[i].X, -taskGap-height, boxes[i].W, height), names[i], sectionColors(c, i).Deep())
			c.Close()
		}
	}
	if len(d.tasks) > 0 {
		d.drawTasks(x - sectionGap)
	}
	return nil
}

func sectionColors(c *canvas.Canvas, i int) tile.Colors {
	return tile.Series(i).Themed(c, "fillType", "", i)
}

// measure adds a task and returns its width.
func (d *drawing) measure(source *model.Task, wrap float64, colors tile.Colors) float64 {
	t := task{Task: source, name: d.Label(source.Name, d.Font, wrap), actors: make([]label.Block, len(source.Actors)), colors: colors}
	for i, actor := range t.Actors {
		t.actors[i] = d.Label(actor, d.Sized(0.85, 0), wrap-dotRoom)
		t.cast = geom.Size{W: max(t.cast.W, dotRoom+t.actors[i].W), H: t.cast.H + t.actors[i].H}
	}
	t.box.W = max(t.name.W, t.cast.W, wrap/2) + 2*tile.PadX
	if math.IsNaN(t.Score) {
		t.remark = d.Label(t.ScoreText, d.Sized(0.85, scene.Italic), wrap)
		t.box.W = max(t.box.W, t.remark.W)
	}
	d.nameHeight, d.castHeight = max(d.nameHeight, t.name.H), max(d.castHeight, t.cast.H)
	d.tasks = append(d.tasks, t)
	return t.box.W
}

func (d *drawing) drawTasks(width float64) {
	height := d.nameHeight + 2*tile.PadY
	if d.castHeight > 0 {
		height += actorGap + d.castHeight
	}
	mood := newMood(d.tasks, height)
	mood.drawCurve(d.Canvas, d.tasks, width)
	for i := range d.tasks {
		t := &d.tasks[i]
		t.box.H = height
		d.Element("task", t.Name.Value, t.Span)
		d.Draw(t.colors.Style()).Rect(t.box, tile.Corner)
		t.name.Draw(d.Scene, geom.R(t.box.X, tile.PadY, t.box.W, d.nameHeight), scene.Middle, t.colors.Ink())
		d.drawActors(t, geom.Pt(t.box.Center().X-t.cast.W/2, tile.PadY+d.nameHeight+actorGap))
		mood.drawScore(d.Canvas, t)
		d.Close()
	}
}

func (d *drawing) drawActors(t *task, at geom.Point) {
	for i, name := range t.actors {
		dot := at.Add(geom.Pt(dotRadius, min(name.H, d.Font.Size*1.1)/2))
		d.Draw(scene.Style{Fill: d.actorPaint(t.Actors[i].Value)}).Circle(dot, dotRadius)
		name.Draw(d.Scene, geom.R(at.X+dotRoom, at.Y, name.W, name.H), scene.Left, label.Ink{Color: scene.Muted, On: t.colors.Fill})
		at.Y += name.H
	}
}

func (d *drawing) actorPaint(name string) scene.Paint {
	n, known := d.actors[name]
	if !known {
		n = len(d.actors)
		d.actors[name] = n
	}
	return tile.Series(n).Themed(d.Canvas, "actor", "", n).Strong
}
