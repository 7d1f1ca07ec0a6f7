// Package railroad lays out syntax diagrams.
package railroad

import (
	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/tile"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/railroad"
)

const (
	ruleGap = 22
	nameGap = 6
	lead    = 16 // from a rule's end marks to its body
)

type drawing struct {
	*canvas.Canvas
	// gap parts the items of a sequence, and clearance a track from what it passes.
	gap, clearance, radius float64
	font                   label.Font
	boxes                  [model.Special + 1]tile.Colors
	// track collects the lines of the current rule.
	track *geom.Path
}

// Draw draws the rules one under another, each below its name.
func Draw(c *canvas.Canvas, m *model.Diagram) error {
	config := c.Config.Section("railroad")
	paint := func(key string, fallback scene.Paint) scene.Paint {
		return canvas.PaintOr(config.String(key, ""), fallback)
	}
	d := drawing{
		Canvas: c, font: label.Font{Size: config.Number("fontSize", c.Font.Size, 4, 200)},
		gap: config.Number("horizontalSeparation", 14, 0, 200), clearance: config.Number("verticalSeparation", 8, 2, 200),
		radius: config.Number("arcRadius", 10, 1, 100),
	}
	d.boxes = [...]tile.Colors{
		model.Terminal: {
			Fill: paint("terminalFill", scene.SuccessTint), Border: paint("terminalStroke", scene.Success), Text: paint("terminalTextColor", scene.Ink),
		},
		model.NonTerminal: {
			Fill: paint("nonTerminalFill", scene.NodeFill), Border: paint("nonTerminalStroke", scene.NodeStroke), Text: paint("nonTerminalTextColor", scene.NodeText),
		},
		model.Special: {Fill: paint("specialFill", scene.NoteFill), Border: paint("specialStroke", scene.NoteStroke), Text: scene.NoteText},
	}
	line := scene.Style{Stroke: paint("lineColor", scene.Line), Width: float32(config.Number("strokeWidth", 1.5, 0.1, 20))}
	mark := config.Number("markerRadius", 4, 0, 40)
	y := 0.0
	for i := range m.Rules {
		rule := &m.Rules[i]
		name, body := c.Literal(rule.Name.Value, label.Font{Size: d.font.Size, Face: scene.Bold}), d.measure(&rule.Body)
		c.Element("rule", rule.Name.Value, rule.Span)
		name.Draw(c.Scene, geom.R(0, y, name.W, name.H), scene.Left, label.Ink{Color: paint("ruleNameColor", scene.Ink)})
		start := geom.Pt(mark, y+name.H+nameGap+max(body.up, mark))
		end := start.Add(geom.Pt(body.width+2*(lead+mark), 0))
		d.track = c.Draw(line)
		d.drawBetween(&body, start, end.X)
		if config.Bool("showMarkers", true) {
			c.Draw(scene.Style{Fill: paint("markerFill", line.Stroke)}).Circle(start, mark).Circle(end, mark)
		}
		c.Close()
		y = start.Y + max(body.down, mark) + ruleGap
	}
	return nil
}
