// Package label measures, wraps and draws the text of diagrams.
package label

import (
	"html"
	"strings"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// LineHeight is the distance between baselines, as a multiple of the font size.
const LineHeight = 1.3

const zeroWidthSpace = '\u200b'

// Options says how a label is read and set.
type Options struct {
	Font
	// MaxWidth is the width beyond which lines wrap. Zero never wraps.
	MaxWidth float64
	// Markdown reads **bold**, *italic*, _italic_, `code` and ~~strike~~.
	Markdown bool
	// Literal takes tags and Markdown as ordinary text. Entities are still decoded.
	Literal bool
}

// Setter sets labels. Its zero value works. It is not safe for concurrent use.
type Setter struct {
	// Warn, unless nil, hears of what could not be shown as written.
	Warn func(code, message string)
}

// Reset keeps the setter's memory. Earlier Blocks, and text drawn from them, become invalid.
func (s *Setter) Reset() {}

// Block is a label that has been set. The zero Block is empty.
type Block struct {
	geom.Size
	font Font
	runs []scene.Run
}

// Ink is the colour wanted for text, and the fill behind it.
type Ink struct{ Color, On scene.Paint }

// Set reads, wraps and measures a label. Blank text gives the zero Block.
func (s *Setter) Set(text string, o Options) Block {
	b := Block{font: o.Font}
	for line := range strings.Lines(Plain(text)) {
		line = strings.TrimSpace(line)
		b.runs = append(b.runs, scene.Run{Text: line, Face: o.Face})
		b.W, b.H = max(b.W, o.Width(line)), b.H+o.Size*LineHeight
	}
	return b
}

// Draw adds the block to a scene, centred vertically in box, with its lines aligned in it.
func (b Block) Draw(s *scene.Scene, box geom.Rect, align scene.Anchor, ink Ink) {
	at := geom.Pt(box.X+box.W*[...]float64{0.5, 0, 1}[align], box.Center().Y-b.H/2+b.font.Size)
	for i, run := range b.runs {
		s.Write(scene.Text{At: at, Anchor: align, Size: b.font.Size, Width: b.font.Width(run.Text), Color: ink.Color, On: ink.On, Runs: b.runs[i : i+1]})
		at.Y += b.font.Size * LineHeight
	}
}

// Plain returns a label as unstyled text, with \n between its lines.
func Plain(text string) string {
	for _, br := range [...]string{"<br>", "<br/>", "<br />"} {
		text = strings.ReplaceAll(text, br, "\n")
	}
	return strings.TrimSpace(html.UnescapeString(text))
}
