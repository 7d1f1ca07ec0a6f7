package text

import (
	"strings"

	"github.com/undine/undine/internal/graphview"
	"github.com/undine/undine/parser/figure"
)

// card is a box with a heading, and perhaps rows under it.
type card struct {
	shape   figure.Shape
	heading words
	rows    []cardRow
	columns []int // their widths
	// width and height count cells, with the borders.
	width, height int
}

type cardRow struct {
	ruled  bool
	cells  []words
	height int
}

const columnGap = 2

func (g *grid) newCard(shape figure.Shape, heading words, members []graphview.Member) card {
	c := card{shape: shape, heading: heading, height: max(1, len(heading.lines)) + 2}
	if c.hasLid() {
		c.height++
	}
	for i, m := range members {
		row := cardRow{ruled: i == 0 || m.Compartment != members[i-1].Compartment}
		for column, text := range m.Cells {
			if column == len(c.columns) {
				c.columns = append(c.columns, 0)
			}
			w := g.set(text, wideText)
			if len(m.Cells) == 1 && !strings.Contains(text, "\n") {
				w.hang()
			}
			row.cells, row.height, c.columns[column] = append(row.cells, w), max(row.height, len(w.lines)), max(c.columns[column], w.width)
		}
		if c.height += row.height; row.ruled {
			c.height++
		}
		c.rows = append(c.rows, row)
	}
	c.width = max(heading.width, c.indent(len(c.columns))-columnGap) + 4
	return c
}

// indent returns where a column starts. An empty column takes no room.
func (c *card) indent(column int) (cells int) {
	for _, width := range c.columns[:column] {
		if width > 0 {
			cells += width + columnGap
		}
	}
	return cells
}

func (c *card) hasLid() bool { return c.shape == figure.Cylinder || c.shape == figure.LinedCylinder }

// drawCard draws a card in a box that is at least its size.
func (g *grid) drawCard(c *card, b box) {
	g.outline(c.shape, b)
	rule := func(y int) { g.line(pen{stroke: light}, point{b.left, y}, point{b.right, y}) }
	y := b.top + 1
	if c.hasLid() {
		rule(y)
		y++
	}
	if len(c.rows) == 0 {
		y += (b.bottom - b.top + 1 - c.height) / 2
	}
	g.writeBetween(b.left, b.right, y, c.heading)
	y += max(1, len(c.heading.lines))
	for _, row := range c.rows {
		if row.ruled {
			rule(y)
			y++
		}
		for column, text := range row.cells {
			g.writeLeft(point{b.left + 2 + c.indent(column), y}, text)
		}
		y += row.height
	}
}

// outline draws the border that comes nearest to a shape.
func (g *grid) outline(shape figure.Shape, b box) {
	switch shape {
	case figure.Text:
	case figure.Note:
		g.frame(b, dashed, corners{})
	case figure.Diamond, figure.Hexagon, figure.Choice:
		g.frame(b, light, g.cut)
	case figure.LeanRight:
		g.frame(b, light, corners{0: g.cut[0], 2: g.cut[0]})
	case figure.LeanLeft:
		g.frame(b, light, corners{1: g.cut[1], 3: g.cut[1]})
	case figure.Trapezoid, figure.Triangle:
		g.frame(b, light, corners{0: g.cut[0], 1: g.cut[1]})
	case figure.InvertedTrapezoid, figure.FlippedTriangle:
		g.frame(b, light, corners{2: g.cut[2], 3: g.cut[3]})
	case figure.Subroutine:
		g.frame(b, light, corners{})
		g.line(pen{stroke: double}, point{b.left, b.top}, point{b.left, b.bottom})
		g.line(pen{stroke: double}, point{b.right, b.top}, point{b.right, b.bottom})
	case figure.Rounded, figure.Stadium, figure.Circle, figure.DoubleCircle, figure.Ellipse, figure.Cloud, figure.Bang,
		figure.Cylinder, figure.LinedCylinder, figure.HorizontalCylinder, figure.Person, figure.Start, figure.Stop:
		g.frame(b, light, g.round)
	default:
		g.frame(b, light, corners{})
	}
}
