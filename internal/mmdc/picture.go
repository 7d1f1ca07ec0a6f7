package mmdc

import (
	"cmp"
	"context"
	"io"
	"strings"

	"github.com/undine/undine"
	"github.com/undine/undine/export/pdf"
	"github.com/undine/undine/export/png"
	"github.com/undine/undine/internal/batch"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/svg"
)

// Papers lists the values of Command.Paper.
func Papers() []string {
	return []string{"Letter", "Legal", "Tabloid", "Ledger", "A0", "A1", "A2", "A3", "A4", "A5", "A6"}
}

func (c *Command) encoder(config ast.Config) batch.Encoder {
	background, ok := scene.ParseColor(c.Background)
	if !ok {
		c.warn("undine paints a background of one colour, which " + c.Background + " is not; it will be white.")
		background, _ = scene.ParseColor("white")
	}
	return func(ctx context.Context, w io.Writer, d *undine.Drawing) (err error) {
		t, zoom := d.Theme.WithBackground(d.Theme.Color(background)), c.zoom(d, config)
		var warnings []ast.Diagnostic
		switch c.Format {
		case "png":
			warnings, err = png.Write(ctx, w, d.Scene, t, png.Options{Scale: zoom * c.Scale})
		case "pdf":
			warnings, err = pdf.Write(ctx, w, d.Scene, t, pdf.Options{Scale: zoom, Paper: c.paper()})
		default:
			err = svg.Options{ID: c.SVGID, Scale: zoom}.Write(w, d.Scene, t)
		}
		d.Warnings = append(d.Warnings, warnings...)
		return err
	}
}

// zoom returns how much the browser's page would enlarge a drawing.
func (c *Command) zoom(d *undine.Drawing, config ast.Config) float64 {
	view, meta := d.Scene.View, d.Diagram.Info()
	switch {
	case c.Size > 0:
		return float64(c.Size) / max(view.W, view.H, 1)
	case c.Format == "svg" || !config.Merge(meta.Config).Section(meta.Type).Bool("useMaxWidth", true):
		return 1
	}
	return min(1, float64(c.pageWidth())/view.W)
}

// pageWidth is the room between the margins of the browser's page.
func (c *Command) pageWidth() int {
	const usual, margins = 800, 16
	return cmp.Or(c.Size, max(cmp.Or(c.Width, usual)-margins, 1))
}

func (c *Command) paper() pdf.Paper {
	name := c.Paper + "-portrait"
	if strings.EqualFold(c.Paper, "Ledger") {
		name = "tabloid-landscape"
	}
	paper, _ := pdf.PaperNamed(name) // With no name, the page fits the drawing.
	return paper
}
