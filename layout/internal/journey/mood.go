package journey

import (
	"math"
	"strconv"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/scene"
)

const (
	faceRadius = 14
	moodGap    = 32 // from the tasks to the highest score
	moodHeight = 136
	neutral    = 3
)

// mood is the scale of scores: 1 to 5, or wider if the tasks go beyond that.
type mood struct{ low, high, top float64 }

func newMood(tasks []task, below float64) mood {
	m := mood{low: 1, high: 5, top: below + moodGap}
	for i := range tasks {
		if score := tasks[i].Score; !math.IsNaN(score) {
			m.low, m.high = min(m.low, math.Floor(score)), max(m.high, math.Ceil(score))
		}
	}
	return m
}

func (m mood) y(score float64) float64 { return m.top + moodHeight*(m.high-score)/(m.high-m.low) }

func (m mood) at(t *task) geom.Point { return geom.Pt(t.box.Center().X, m.y(t.Score)) }

// drawCurve draws the scale, and the lines that lead to each face and between them.
func (m mood) drawCurve(c *canvas.Canvas, tasks []task, width float64) {
	font := c.Sized(0.85, 0)
	grid := c.Draw(scene.Style{Stroke: scene.Grid})
	step := math.Ceil((m.high - m.low) * font.Size * label.LineHeight / moodHeight)
	for score := m.high; score >= m.low; score -= step {
		grid.Polyline(geom.Pt(0, m.y(score)), geom.Pt(width, m.y(score)))
		c.Place(c.Literal(strconv.Itoa(int(score)), font), geom.Pt(-taskGap, m.y(score)), scene.Right, label.Ink{Color: scene.Muted})
	}
	drops := c.Draw(scene.Style{Stroke: scene.Muted.Fade(0.6), Dash: [4]float32{2, 3}})
	curve := c.Draw(scene.Style{Stroke: scene.Line, Width: 2})
	for i := range tasks {
		if math.IsNaN(tasks[i].Score) {
			continue
		}
		to := m.at(&tasks[i])
		drops.Polyline(geom.Pt(to.X, m.top-moodGap), to)
		if len(curve.Points) == 0 {
			curve.MoveTo(to)
		} else {
			curve.EaseTo(to)
		}
	}
}

// drawScore draws a face that smiles above 3 and frowns below it.
func (m mood) drawScore(c *canvas.Canvas, t *task) {
	if math.IsNaN(t.Score) {
		t.remark.Draw(c.Scene, geom.R(t.box.X, t.box.Bottom()+taskGap, t.box.W, t.remark.H), scene.Middle, label.Ink{Color: scene.Muted})
		return
	}
	fill, stroke := scene.WarningTint, scene.Warning
	if t.Score > neutral {
		fill, stroke = scene.SuccessTint, scene.Success
	} else if t.Score < neutral {
		fill, stroke = scene.DangerTint, scene.Danger
	}
	center, smile := m.at(t), max(-2, min(t.Score-neutral, 2))
	at := func(x, y float64) geom.Point { return center.Add(geom.Pt(x, y)) }
	fill = c.Paint("faceColor", fill)
	c.Draw(scene.Style{Fill: fill, Stroke: stroke, Width: 1.5}).Circle(center, faceRadius)
	c.Draw(scene.Style{Stroke: stroke.LegibleOn(fill), Width: 2, RoundCaps: true}).
		Polyline(at(-4.5, -4.5), at(-4.5, -3)).Polyline(at(4.5, -4.5), at(4.5, -3)).
		MoveTo(at(-6, 5-smile)).QuadTo(at(0, 5+float64(2.5*smile)), at(6, 5-smile))
}
