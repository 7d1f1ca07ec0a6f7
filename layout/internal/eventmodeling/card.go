package eventmodeling

import (
	"strconv"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/tile"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/eventmodeling"
)

// card is the box of a frame, or of a note on one.
type card struct {
	graph.Element
	frame, row int
	lane       lane
	name       label.Block
	lines      []line
	style      scene.Style
	box        geom.Rect
}

// line is a line of data, which keeps its indentation.
type line struct {
	text   label.Block
	indent float64
}

// kinds has the colours that event models use by custom, and their theme variables.
var kinds = [...]struct {
	fillName, strokeName string
	fill, stroke         scene.Paint
}{
	model.UI:        {"emUiFill", "emUiStroke", scene.Background, scene.Muted},
	model.Processor: {"emProcessorFill", "emProcessorStroke", scene.Tint(6), scene.Series(6)},
	model.Command:   {"emCommandFill", "emCommandStroke", scene.AccentTint, scene.Accent},
	model.ReadModel: {"emReadModelFill", "emReadModelStroke", scene.SuccessTint, scene.Success},
	model.Event:     {"emEventFill", "emEventStroke", scene.WarningTint, scene.Warning},
}

func (t *timeline) frameCard(i int) card {
	f := &t.Frames[i]
	k := &kinds[f.Kind]
	c := card{Element: graph.Element{ID: f.ID, Span: f.Span}, frame: i, lane: lane{band: f.Kind.Band(), namespace: f.Namespace}}
	c.style = scene.Style{Fill: t.Paint(k.fillName, k.fill), Stroke: t.Paint(k.strokeName, k.stroke), Width: 1.25}
	t.fill(&c, f.Name, f.Data, scene.Mono)
	return c
}

func (t *timeline) noteCard(frame int, n model.Note) card {
	f, text := &t.Frames[frame], n.Text
	for i, steps := range [...][]string{n.Given, n.When, n.Then} {
		if len(steps) > 0 {
			text += [...]string{"Given ", "When ", "Then "}[i] + strings.Join(steps, ", ") + "\n"
		}
	}
	c := card{Element: graph.Element{ID: f.ID + "-note-" + strconv.Itoa(len(t.cards)-len(t.Frames)+1), Span: n.Span}, frame: frame, lane: lane{band: noteBand}}
	c.style = scene.Style{Fill: scene.NoteFill, Stroke: scene.NoteStroke}
	t.fill(&c, f.Name, text, 0)
	return c
}

// fill sets a card's text, and sizes the card round it.
func (t *timeline) fill(c *card, name, body string, face scene.Face) {
	const narrowest, deepest = 96, 40
	c.name = t.Literal(name, t.Sized(0.93, scene.Bold))
	size, font := c.name.Size, t.Sized(0.82, face)
	for source := range strings.Lines(body) {
		text := strings.TrimLeft(source, " ")
		l := line{t.Verbatim(strings.TrimSuffix(text, "\n"), font, 22*font.Size), float64(min(len(source)-len(text), deepest)) * font.Width(" ")}
		c.lines = append(c.lines, l)
		size = geom.Size{W: max(size.W, l.indent+l.text.W), H: size.H + l.text.H}
	}
	c.box = geom.R(0, 0, max(narrowest, size.W+2*tile.PadX), size.H+2*tile.PadX)
}

func (c *card) draw(on *canvas.Canvas) {
	on.Draw(c.style).Rect(c.box, tile.Corner)
	ink, row := label.Ink{Color: scene.Ink, On: c.style.Fill}, geom.R(c.box.X, c.box.Y+tile.PadX, c.box.W, c.name.H)
	if len(c.lines) > 0 {
		row.Y -= 2
	}
	c.name.Draw(on.Scene, row, scene.Middle, ink)
	row.H += 4
	for _, l := range c.lines {
		row = geom.R(c.box.X+tile.PadX+l.indent, row.Bottom(), l.text.W, l.text.H)
		l.text.Draw(on.Scene, row, scene.Left, ink)
	}
}
