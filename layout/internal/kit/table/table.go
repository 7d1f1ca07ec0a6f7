// Package table sizes and draws boxes with compartments: a heading, and under
// it rows of cells in aligned columns. Classes, entities, requirements and
// states with descriptions are such boxes.
package table

import (
	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/scene"
)

// Columns is the most cells that a row can have.
const Columns = 4

const (
	padX       = 10
	headingPad = 7
	columnGap  = 12
	rowGap     = 2
	bodyPad    = 4 // at the top and bottom of a compartment
)

// Cell is a label in a table.
type Cell struct {
	Text label.Block
	// Color, if set, is used unless the author gave the box's text a colour.
	Color scene.Paint
	// Fill, if set, highlights the text.
	Fill scene.Paint
}

// Table is one box. Headings are added first, and then rows.
type Table struct {
	// Least is the smallest size of the box.
	Least geom.Size

	c       *canvas.Canvas
	look    canvas.Look
	cells   []cell
	rules   []float64 // measured, like a cell's place, from the top of the body
	heading geom.Size
	body    float64
	widths  [Columns]float64
}

type cell struct {
	Cell
	y      float64
	column int // -1 in the heading
}

// New returns an empty table with room for so many cells.
func New(c *canvas.Canvas, look canvas.Look, cells int) *Table {
	const narrowest = 72
	look.Stroke = graph.Border(c, look)
	return &Table{Least: geom.Size{W: narrowest}, c: c, look: look, cells: make([]cell, 0, cells)}
}

// Heading adds a centred line to the heading.
func (t *Table) Heading(line Cell) {
	t.cells = append(t.cells, cell{line, t.heading.H, -1})
	t.heading = geom.Size{W: max(t.heading.W, line.Text.W), H: t.heading.H + line.Text.H}
}

// Compartment starts a compartment, which may stay empty.
func (t *Table) Compartment() {
	if t.body > 0 {
		t.rules = append(t.rules, t.body)
	}
	t.body += 2 * bodyPad
}

// Row adds a row to the current compartment. A column with no text takes no room.
func (t *Table) Row(cells ...Cell) {
	height := 0.0
	for column, c := range cells {
		if c.Text.H > 0 {
			t.cells = append(t.cells, cell{c, t.body - bodyPad + rowGap/2, column})
			t.widths[column], height = max(t.widths[column], c.Text.W), max(height, c.Text.H+rowGap)
		}
	}
	t.body += height
}

// Body returns the height of the compartments so far, which end at the bottom of the box.
func (t *Table) Body() float64 { return t.body }

// lefts returns where each column starts, and how wide the rows are.
func (t *Table) lefts() (lefts [Columns]float64, width float64) {
	for column, w := range t.widths {
		if lefts[column] = padX + width; w > 0 {
			width += w + columnGap
		}
	}
	return lefts, width - columnGap
}

// Node returns the table as a node of a graph.
func (t *Table) Node(element graph.Element, parent graph.Ref) graph.Node {
	_, rows := t.lefts()
	size := geom.Size{
		W: max(t.Least.W, max(t.heading.W+padX, rows)+2*padX),
		H: max(t.Least.H, t.heading.H+2*headingPad+t.body),
	}
	return graph.Node{Element: element, Parent: parent, Look: t.look, Size: size, Draw: t.draw}
}

func (t *Table) draw(box geom.Rect, behind scene.Paint) {
	head, body := box, t.look
	head.H -= t.body
	// A fill of the author's covers the whole box, and the theme's only the heading.
	if body.Fill.Role() != scene.None && t.body > 0 {
		body.Fill = scene.Background
	}
	t.c.Draw(body.Style).Rect(box, body.Radius)
	if t.body > 0 {
		t.drawDividers(head, body.Fill != t.look.Fill)
	}
	lefts, _ := t.lefts()
	for _, c := range t.cells {
		at, anchor, ink := geom.R(head.X, head.Y+(head.H-t.heading.H)/2+c.y, head.W, c.Text.H), scene.Middle, t.look.Ink(behind)
		if c.column >= 0 {
			at, anchor, ink = geom.R(box.X+lefts[c.column], head.Bottom()+c.y, c.Text.W, c.Text.H), scene.Left, body.Ink(behind)
		}
		if c.Color != scene.None && ink.Color == scene.NodeText {
			ink.Color = c.Color
		}
		if c.Fill != scene.None {
			t.c.Draw(scene.Style{Fill: c.Fill}).Rect(at.Grow(4, 1), 3)
			ink.On = c.Fill
		}
		c.Text.Draw(t.c.Scene, at, anchor, ink)
	}
}

// drawDividers draws the line under the heading, as the side of a filled band
// if banded is set, and those between compartments.
func (t *Table) drawDividers(head geom.Rect, banded bool) {
	left, right, bottom := head.X, head.Right(), head.Bottom()
	if banded {
		t.c.Draw(t.look.Style).Cap(head, t.look.Radius)
	}
	if banded && len(t.rules) == 0 {
		return
	}
	lines := t.c.Draw(scene.Style{Stroke: t.look.Stroke.Fade(0.4), Width: 1})
	if !banded {
		lines.Polyline(geom.Pt(left, bottom), geom.Pt(right, bottom))
	}
	for _, y := range t.rules {
		lines.Polyline(geom.Pt(left, bottom+y), geom.Pt(right, bottom+y))
	}
}
