// Package packet lays out packet diagrams.
package packet

import (
	"math"
	"strconv"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/packet"
)

const (
	padding = 3
	gap     = 3
	smaller = 0.85 // the scale of a label that is short of room
	// tallestRun is how many rows high a run of whole rows is drawn at most.
	tallestRun = 3
)

type sheet struct {
	c                 *canvas.Canvas
	theme             ast.Config
	font, numberFont  label.Font
	perRow            int
	bitWidth          float64
	rowHeight, rowGap float64
	showBits          bool
	descending        bool
}

// piece is the part of a field that lies in one row, or that fills several.
type piece struct {
	field       int
	first, last int
	box         geom.Rect
	label       label.Block
	turned      bool
}

// Draw draws the fields in rows of bits.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config, theme := c.Config.Section("packet"), c.Variables().Section("packet")
	s := &sheet{
		c: c, theme: theme, font: chart.Font(c, theme, "labelFontSize", 0.93, 0), numberFont: chart.Font(c, theme, "byteFontSize", 0.75, 0),
		perRow: int(config.Number("bitsPerRow", 32, 1, 4096)), bitWidth: config.Number("bitWidth", 32, 8, 400),
		rowHeight: config.Number("rowHeight", 36, 8, 400), rowGap: config.Number("paddingY", 5, 0, 400),
		showBits: config.Bool("showBits", true), descending: config.String("bitOrder", "") == "descending",
	}
	c.TitleColor, c.TitleFont.Size = s.paint("titleColor", c.TitleColor), theme.Number("titleFontSize", c.TitleFont.Size, 4, 200)
	if len(d.Fields) > 0 && s.showBits {
		s.bitWidth = max(s.bitWidth, s.numberFont.Width(strconv.Itoa(d.Fields[len(d.Fields)-1].Last))+2*gap)
	}
	pieces := s.cut(d.Fields)
	s.stack(pieces)
	for i, field := range d.Fields {
		c.Element("field", field.Label.Value, field.Span)
		for ; len(pieces) > 0 && pieces[0].field == i; pieces = pieces[1:] {
			s.draw(&pieces[0])
		}
		c.Close()
	}
	return nil
}

func (s *sheet) paint(key string, fallback scene.Paint) scene.Paint {
	return canvas.PaintOr(s.theme.String(key, ""), fallback)
}

// cut parts each field into at most three pieces: up to the end of a row, whole rows, and the rest.
func (s *sheet) cut(fields []model.Field) []piece {
	pieces := make([]piece, 0, len(fields)+4)
	for i, field := range fields {
		for first := field.First; first <= field.Last; {
			column, left := first%s.perRow, field.Last-first+1
			count := min(left, s.perRow-column)
			if count == s.perRow {
				count = left - left%s.perRow
			}
			p := piece{field: i, first: first, last: first + count - 1}
			columns := min(count, s.perRow)
			if s.descending {
				column = s.perRow - column - columns
			}
			p.box = geom.R(float64(column)*s.bitWidth, 0, float64(columns)*s.bitWidth-gap, float64(min(max(count/s.perRow, 1), tallestRun))*s.rowHeight)
			s.fit(&p, field.Label)
			pieces, first = append(pieces, p), first+count
		}
	}
	return pieces
}

// fit sets a piece's label: level if it fits, a little smaller if need be, or else turned on its side.
func (s *sheet) fit(p *piece, text ast.Text) {
	room, font := p.box.W-padding, label.Font{Size: math.Round(s.font.Size * smaller)}
	// A label that would wrap to a hundred lines or so is not worth the trials.
	short := float64(len(text.Value)) <= 16*room
	if short {
		if s.fitLevel(p, text, room) {
			return
		}
		p.label = s.c.Label(text, font, 80)
	}
	if !short || p.label.H > room {
		p.label = s.c.Label(text, font, 0)
	}
	if p.turned = p.label.H <= room; p.turned {
		p.box.H = max(p.box.H, p.label.W+4*padding)
		return
	}
	p.label = s.c.Set(text, label.Options{Font: label.Font{Size: min(font.Size, room)}, MaxWidth: room, Tight: true})
	p.box.H = max(p.box.H, p.label.H+2*padding)
}

func (s *sheet) fitLevel(p *piece, text ast.Text, room float64) bool {
	scales := []float64{1, smaller}
	if p.first == p.last {
		scales = scales[1:] // so that a row of flags looks alike
	}
	for _, scale := range scales {
		if block, fits := chart.Fit(s.c, text, label.Font{Size: math.Round(s.font.Size * scale)}, room); fits {
			p.label, p.box.H = block, max(p.box.H, block.H+2*padding)
			return true
		}
	}
	return false
}

// stack gives the pieces of each row their top, and the height of the tallest.
func (s *sheet) stack(pieces []piece) {
	y := 0.0
	for len(pieces) > 0 {
		count, height := 0, 0.0
		for ; count < len(pieces) && pieces[count].first/s.perRow == pieces[0].first/s.perRow; count++ {
			height = max(height, pieces[count].box.H)
		}
		if s.showBits {
			y += s.numberFont.Size*label.LineHeight + 1
		}
		for i := range count {
			pieces[i].box.Y, pieces[i].box.H = y, height
		}
		pieces, y = pieces[count:], y+height+s.rowGap
	}
}

func (s *sheet) draw(p *piece) {
	// A colour for each ties the pieces of a field together, unless the author has a scheme.
	fill, stroke := scene.Tint(p.field), scene.Series(p.field)
	if len(s.c.Variables()) > 0 {
		fill, stroke = s.paint("blockFillColor", scene.NodeFill), s.paint("blockStrokeColor", scene.NodeStroke)
	}
	style := scene.Style{Fill: fill, Stroke: stroke, Width: float32(s.theme.Number("blockStrokeWidth", 1.25, 0.01, 40))}
	s.c.Draw(style).Rect(p.box, 4)
	if ink := (label.Ink{Color: s.paint("labelColor", scene.NodeText), On: fill}); p.turned {
		s.c.PlaceTurned(p.label, p.box.Center(), scene.Middle, ink, -90)
	} else {
		s.c.Place(p.label, p.box.Center(), scene.Middle, ink)
	}
	if !s.showBits {
		return
	}
	first, last := scene.Left, scene.Right
	if s.descending {
		first, last = last, first
	}
	switch {
	case p.first == p.last:
		s.number(p, strconv.Itoa(p.first), scene.Middle, "startByteColor")
	case s.perRow == 1:
		s.number(p, strconv.Itoa(p.first)+"-"+strconv.Itoa(p.last), scene.Middle, "startByteColor")
	default:
		s.number(p, strconv.Itoa(p.first), first, "startByteColor")
		s.number(p, strconv.Itoa(p.last), last, "endByteColor")
	}
}

func (s *sheet) number(p *piece, number string, anchor scene.Anchor, color string) {
	text := s.c.Literal(number, s.numberFont)
	text.Draw(s.c.Scene, geom.R(p.box.X+1, p.box.Y-text.H-1, p.box.W-2, text.H), anchor, label.Ink{Color: s.paint(color, scene.Muted)})
}
