// Package treemap lays out treemaps.
package treemap

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/treemap"
)

const (
	gap      = 3
	padding  = 4
	smallest = 9 // font size
)

type treemap struct {
	*model.Diagram
	c               *canvas.Canvas
	font, valueFont label.Font
	format          format
	showValues      bool
	inset           float64
	borderWidth     float32
	// children lists those of each node, after the roots, greatest first.
	children [][]int
	// notes are the nodes whose names do not fit their cells, and go in a key below.
	notes []note
}

type note struct {
	node  int
	paint scene.Paint
}

// Draw draws each node as a cell whose area is in proportion to its value.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config := c.Config.Section("treemap")
	t := &treemap{
		Diagram: d, c: c, font: chart.Font(c, config, "labelFontSize", 1, 0), valueFont: chart.Font(c, config, "valueFontSize", 0.86, 0),
		format: parseFormat(config.String("valueFormat", ",")), showValues: config.Bool("showValues", true),
		inset: config.Number("padding", 10, 0, 200) / 2, borderWidth: float32(config.Number("borderWidth", 1, 0.01, 40)),
		children: make([][]int, len(d.Nodes)+1),
	}
	leaves := 0.0
	for i, node := range d.Nodes {
		t.children[node.Parent+1] = append(t.children[node.Parent+1], i)
		if node.Leaf {
			leaves++
		}
	}
	growth := max(0.7, min(math.Sqrt(leaves/12), 1), math.Sqrt(leaves/40))
	box := geom.R(0, 0, 8.4*config.Number("nodeWidth", 100*growth, 20, 20_000), 12*config.Number("nodeHeight", 40*growth, 10, 20_000))
	t.drawChildren(-1, box, -1, scene.None)
	t.drawKey(box)
	return nil
}

// drawChildren fills a box with the children of a node. They take its colour or,
// until the tree first branches, each gets its own.
func (t *treemap) drawChildren(parent int, box geom.Rect, color int, behind scene.Paint) {
	children := t.children[parent+1]
	slices.SortStableFunc(children, func(a, b int) int { return cmp.Compare(t.Nodes[b].Value, t.Nodes[a].Value) })
	values := make([]float64, 0, len(children))
	for _, child := range children {
		if value := t.Nodes[child].Value; value > 0 && box.W > 0 && box.H > 0 {
			values = append(values, value)
		}
	}
	draw := func(i int, cell geom.Rect) {
		own := color
		if color < 0 && (len(children) > 1 || t.Nodes[children[i]].Leaf) {
			own = i
		}
		t.drawNode(children[i], shrink(cell, gap/2.0), own, behind)
	}
	squarify(box.Grow(gap/2.0, gap/2.0), values, draw)
	for i := len(values); i < len(children); i++ {
		draw(i, geom.Rect{})
	}
}

// shrink takes a margin off a box, but at most a quarter from each side.
func shrink(box geom.Rect, margin float64) geom.Rect {
	return box.Grow(-min(margin, box.W/4), -min(margin, box.H/4))
}

func (t *treemap) drawNode(id int, box geom.Rect, color int, behind scene.Paint) {
	node, class := &t.Nodes[id], "leaf"
	look := canvas.Look{Font: t.font, Text: scene.Ink, Radius: 4}
	strong := chart.SeriesVariable(t.c, "cScale", color, scene.Series(color))
	_, onChosen := behind.Color()
	switch {
	case onChosen && behind.Alpha() > 127:
		// Cells in a section that the author coloured are a paler shade of it.
		look.Fill = scene.Background.Fade(0.75)
	case node.Leaf:
		look.Fill = strong.Fade(0.3)
	case color < 0:
		look.Fill, look.Stroke = scene.GroupFill, scene.GroupStroke
	default:
		look.Fill, look.Stroke = strong.Fade(0.07), strong
	}
	if !node.Leaf {
		class, look.Font.Face = "section", scene.Bold
	}
	look.Width = t.borderWidth
	look = look.With(t.Classes[node.Class])
	t.c.Element(class, node.Name.Value, node.Span)
	if box.W > 0 && box.H > 0 {
		t.c.Draw(look.Style).Rect(box, look.Radius)
	}
	ink := look.Ink(behind)
	if !node.Leaf {
		t.drawChildren(id, t.drawHeader(id, box, look, ink), color, ink.On)
	} else if !t.drawLabel(node, box, look.Font, ink) {
		t.addNote(id, box, look.Fill, ink)
	}
	t.c.Close()
}

func (t *treemap) amount(node *model.Node, size float64) label.Block {
	if !t.showValues {
		return label.Block{}
	}
	return t.c.Literal(t.format.apply(node.Value), label.Font{Size: size})
}

// drawHeader writes a section's name and total along its top, and returns the room that is left.
func (t *treemap) drawHeader(id int, box geom.Rect, look canvas.Look, ink label.Ink) geom.Rect {
	node, room := &t.Nodes[id], shrink(box, t.inset)
	line := shrink(box, t.inset+2)
	for font := look.Font; font.Size >= min(smallest, look.Font.Size) && line.W > 0; font.Size -= max(2, font.Size/8) {
		amount := t.amount(node, min(font.Size, t.valueFont.Size))
		name, fits := chart.Fit(t.c, node.Name, font, line.W)
		height, beside := max(name.H, amount.H), name.W+8+amount.W <= line.W
		if !beside {
			height = name.H + amount.H
		}
		if !fits || amount.W > line.W || height > line.H*0.55 {
			continue
		}
		top := box.Y + padding
		t.c.Place(name, geom.Pt(line.X, top+name.H/2), scene.Left, ink)
		if beside {
			t.c.Place(amount, geom.Pt(line.Right(), top+name.H/2), scene.Right, quiet(ink))
		} else {
			t.c.Place(amount, geom.Pt(line.X, top+name.H+amount.H/2), scene.Left, quiet(ink))
		}
		top = max(room.Y, top+height+padding)
		return geom.R(room.X, top, room.W, room.Bottom()-top)
	}
	t.addNote(id, geom.Rect{}, cmp.Or(look.Stroke, look.Fill), ink)
	return room
}

// quiet returns the ink of a value, which is fainter unless the author chose it.
func quiet(ink label.Ink) label.Ink {
	if ink.Color == scene.Ink {
		ink.Color = scene.Muted
	}
	return ink
}

// drawLabel writes a leaf's name and value in its cell, smaller if need be, and reports whether they fit.
func (t *treemap) drawLabel(node *model.Node, box geom.Rect, font label.Font, ink label.Ink) bool {
	room, middle := shrink(box, 2), box.Center()
	for least := min(smallest, font.Size); font.Size >= least && min(room.W, room.H) >= least; font.Size -= max(1, font.Size/12) {
		name, fits := chart.Fit(t.c, node.Name, font, room.W)
		if !fits {
			continue
		}
		amount := t.amount(node, min(font.Size, t.valueFont.Size))
		if amount.W <= room.W && name.H+amount.H <= room.H {
			t.c.Place(name, geom.Pt(middle.X, middle.Y-amount.H/2), scene.Middle, ink)
			t.c.Place(amount, geom.Pt(middle.X, middle.Y+name.H/2), scene.Middle, quiet(ink))
			return true
		}
		if width := name.W + padding + amount.W; width <= room.W && max(name.H, amount.H) <= room.H {
			t.c.Place(name, geom.Pt(middle.X-width/2, middle.Y), scene.Left, ink)
			t.c.Place(amount, geom.Pt(middle.X+width/2, middle.Y), scene.Right, quiet(ink))
			return true
		}
	}
	return false
}

// addNote lists a node in the key, and marks its cell with the number of the entry if that fits.
func (t *treemap) addNote(id int, box geom.Rect, paint scene.Paint, ink label.Ink) {
	t.notes = append(t.notes, note{id, paint})
	if mark := t.c.Literal("("+strconv.Itoa(len(t.notes))+")", label.Font{Size: smallest}); mark.W <= box.W && mark.H <= box.H+2 {
		t.c.Place(mark, box.Center(), scene.Middle, ink)
	}
}

func (t *treemap) drawKey(box geom.Rect) {
	key := make(chart.Legend, len(t.notes))
	for i, n := range t.notes {
		node := &t.Nodes[n.node]
		text := node.Name
		if text.Value = "(" + strconv.Itoa(i+1) + ") " + text.Value; t.showValues {
			text.Value += ": " + t.format.apply(node.Value)
		}
		key[i] = chart.Entry{Label: t.c.Label(text, t.valueFont, 320), Paint: n.paint}
	}
	key.DrawBeside(t.c, box, chart.Bottom, 12, scene.Ink)
}
