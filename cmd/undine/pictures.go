package main

import (
	"context"
	"errors"
	"io"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/undine/undine"
	"github.com/undine/undine/export/pdf"
	"github.com/undine/undine/export/png"
	"github.com/undine/undine/internal/batch"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
)

// pictureFlags say how large a picture is and what it is painted on and with.
type pictureFlags struct {
	scale             float64
	width, height     int
	background, paper string
	fonts             []string
	noSystemFonts     bool
	ascii             bool
}

func (p *pictureFlags) register(cmd *cobra.Command) {
	f := cmd.Flags()
	f.StringVarP(&p.background, "background", "b", "", "CSS `colour` of the page, in place of the theme's")
	f.Float64VarP(&p.scale, "scale", "s", 0, "PNG: `pixels` to each of the drawing's (default 2, or 1 for a huge drawing)")
	f.IntVar(&p.width, "width", 0, "PNG: fit the picture to this many `pixels` across")
	f.IntVar(&p.height, "height", 0, "PNG: fit the picture to this many `pixels` down")
	f.StringVar(&p.paper, "paper", "", "PDF: page `size`, such as a4, letter or a3-landscape (default: the drawing's)")
	f.StringArrayVar(&p.fonts, "font", nil, "PNG, PDF: font `file` for characters that the built-in fonts lack; can be repeated")
	f.BoolVar(&p.noSystemFonts, "no-system-fonts", false, "PNG, PDF: use no installed font")
	f.BoolVar(&p.ascii, "ascii", false, "text: draw lines and heads in plain ASCII")
	cmd.MarkFlagsMutuallyExclusive("scale", "width")
	cmd.MarkFlagsMutuallyExclusive("scale", "height")
	complete(cmd, "paper", pdf.PaperNames)
}

// encoder returns the format's encoder, on the background that the flags ask for.
func (f *renderFlags) encoder(format format) (batch.Encoder, error) {
	p := &f.picture
	switch {
	case format.name != "png" && (p.scale != 0 || p.width != 0 || p.height != 0):
		return nil, usagef("--scale, --width and --height are for PNG, not %s", format.name)
	case format.name != "pdf" && p.paper != "":
		return nil, usagef("--paper is for PDF, not %s", format.name)
	case format.name != "text" && p.ascii:
		return nil, usagef("--ascii is for --format text, not %s", format.name)
	}
	encode, err := format.encoder(f)
	if err != nil || p.background == "" {
		return encode, err
	}
	paint, ok := scene.ParseColor(p.background)
	if !ok {
		return nil, usagef("--background must be a colour such as white, #f0f0f0 or transparent")
	}
	return func(ctx context.Context, w io.Writer, d *undine.Drawing) error {
		d.Theme = d.Theme.WithBackground(d.Theme.Color(paint))
		return encode(ctx, w, d)
	}, nil
}

func pngEncoder(f *renderFlags) (batch.Encoder, error) {
	p := &f.picture
	if !(p.scale >= 0) || math.IsInf(p.scale, 0) || p.width < 0 || p.height < 0 {
		return nil, usagef("--scale, --width and --height must be positive numbers")
	}
	options := png.Options{Scale: p.scale, Width: p.width, Height: p.height, Fonts: p.fonts, NoSystemFonts: p.noSystemFonts, MaxPixels: f.maxPixels}
	return func(ctx context.Context, w io.Writer, d *undine.Drawing) error {
		warnings, err := png.Write(ctx, w, d.Scene, d.Theme, options)
		d.Warnings = append(d.Warnings, warnings...)
		if limit, ok := errors.AsType[*ast.LimitError](err); ok {
			return errors.New(limit.Error() + "; give a smaller --scale or --width, or write SVG or PDF")
		}
		return err
	}, nil
}

func pdfEncoder(f *renderFlags) (batch.Encoder, error) {
	p := &f.picture
	paper, ok := pdf.PaperNamed(p.paper)
	if !ok && p.paper != "" {
		return nil, usagef("there is no paper %q; choose from: %s", p.paper, strings.Join(pdf.PaperNames(), ", "))
	}
	options := pdf.Options{Paper: paper, Fonts: p.fonts, NoSystemFonts: p.noSystemFonts}
	return func(ctx context.Context, w io.Writer, d *undine.Drawing) error {
		warnings, err := pdf.Write(ctx, w, d.Scene, d.Theme, options)
		d.Warnings = append(d.Warnings, warnings...)
		return err
	}, nil
}
