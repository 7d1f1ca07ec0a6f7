// Package kanban lays out kanban boards.
package kanban

import (
	"net/url"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/tile"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/kanban"
)

const (
	columnGap = 12
	inset     = 8  // round the cards of a column, and between them
	padding   = 10 // inside a card
	detailGap = 6
	stripe    = 4 // the width of a priority's mark
)

type board struct {
	*canvas.Canvas
	width     float64 // of a column
	ticketURL string
}

// Draw draws the columns side by side, all as tall as the tallest.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config := c.Config.Section("kanban")
	b := board{c, config.Number("sectionWidth", 220*c.Font.Size/canvas.DefaultFontSize, 6*c.Font.Size+40, 3000), config.String("ticketBaseUrl", "")}
	panels := make([]*geom.Path, len(d.Columns))
	height := 0.0
	for i := range d.Columns {
		column := &d.Columns[i]
		colors := tile.Series(i).Scaled(c, i)
		c.Element("column", column.ID, column.Span)
		panels[i] = c.Draw(colors.Soft().Style())
		height = max(height, b.drawColumn(column, b.left(i), colors))
		c.Close()
	}
	for i, panel := range panels {
		panel.Rect(geom.R(b.left(i), 0, b.width, height), tile.Corner+2)
	}
	return nil
}

func (b *board) left(column int) float64 { return float64(float64(column) * (b.width + columnGap)) }

// drawColumn draws a heading and its cards, and returns their height.
func (b *board) drawColumn(column *model.Column, left float64, colors tile.Colors) float64 {
	box := geom.R(left+inset, 0, b.width-2*inset, 0)
	y := b.drawContent(&column.Item, box, scene.Bold, colors.Ink())
	for i := range column.Cards {
		card := &column.Cards[i]
		b.Element("card", card.ID, card.Span)
		outline := b.Draw(scene.Style{Fill: scene.Background, Stroke: colors.Strong.Fade(0.45)})
		box.Y = y
		box.H = b.drawContent(card, box, 0, label.Ink{Color: scene.Ink, On: scene.Background}) - y
		outline.Rect(box, tile.Corner)
		if paint := priorityPaint(card.Priority); paint != scene.None {
			b.Draw(scene.Style{Fill: paint}).Rect(geom.R(box.X+3, box.Y+5, stripe-1, box.H-10), stripe)
		}
		b.Close()
		y = box.Bottom() + inset
	}
	return y
}

// drawContent draws an item's icon, text and details from the top of box, and
// returns where its box should end.
func (b *board) drawContent(item *model.Item, box geom.Rect, face scene.Face, ink label.Ink) float64 {
	room := box.Grow(-padding-2, -padding)
	text := room
	if item.Icon.Value != "" {
		if icon := b.FindIcon(item.Icon.Value, item.Icon.Span); icon != nil {
			side := float64(b.Font.Size * label.LineHeight)
			icon.Draw(b.Scene, geom.R(room.X, room.Y, side, side), ink.Color.LegibleOn(ink.On))
			text.X, text.W = text.X+side+detailGap, text.W-side-detailGap
		}
	}
	block := b.Set(item.Label, label.Options{Font: b.Sized(1, face), MaxWidth: text.W, Tight: true, Markdown: true})
	text.H = max(block.H, b.Font.Size)
	block.Draw(b.Scene, text, scene.Left, ink)
	room.Y = text.Bottom()
	return b.drawDetails(item, room, ink.On) + padding
}

// drawDetails draws the ticket and priority from the left of room and the
// assignee at its right, in as many rows as they need. It returns their bottom.
func (b *board) drawDetails(item *model.Item, room geom.Rect, fill scene.Paint) float64 {
	const ticket, priority, assigned = 0, 1, 2
	at, bottom := geom.Pt(room.X, room.Y+detailGap), room.Y
	for kind, value := range [...]string{ticket: item.Ticket, priority: item.Priority, assigned: item.Assigned} {
		if value == "" {
			continue
		}
		font, ink := b.Sized(0.85, 0), label.Ink{Color: scene.Muted, On: fill}
		linked := kind == ticket && b.ticketURL != ""
		if linked {
			font.Face, ink.Color = scene.Underline, scene.Accent
			b.Spend(len(b.ticketURL))
			b.Open("ticket", value).Link = strings.Replace(b.ticketURL, "#TICKET#", url.PathEscape(value), 1)
		} else if paint := priorityPaint(value); kind == priority && paint != scene.None {
			ink.Color = paint
		}
		block := b.Set(ast.Text{Value: value, Span: item.Span}, label.Options{Font: font, MaxWidth: room.W, Tight: true})
		if at.X > room.X && at.X+block.W > room.Right() {
			at = geom.Pt(room.X, bottom+detailGap/2)
		}
		if kind == assigned {
			at.X = room.Right() - block.W
		}
		block.Draw(b.Scene, geom.R(at.X, at.Y, block.W, block.H), scene.Left, ink)
		if linked {
			b.Close()
		}
		at.X, bottom = at.X+block.W+padding, max(bottom, at.Y+block.H)
	}
	return bottom
}

func priorityPaint(priority string) scene.Paint {
	for _, level := range [...]struct {
		name  string
		paint scene.Paint
	}{{"Very High", scene.Danger}, {"High", scene.Warning}, {"Low", scene.Accent}, {"Very Low", scene.Muted}} {
		if strings.EqualFold(priority, level.name) {
			return level.paint
		}
	}
	return scene.None
}
