package main

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/undine/undine"
	"github.com/undine/undine/export/html"
	"github.com/undine/undine/export/text"
	"github.com/undine/undine/internal/batch"
	"github.com/undine/undine/svg"
)

// format is one kind of output.
type format struct {
	name, extension string
	// encoder applies the flags that concern the format.
	encoder func(*renderFlags) (batch.Encoder, error)
}

// formats lists the outputs. The first is the default.
var formats = []format{
	{"svg", "svg", svgEncoder},
	{"png", "png", pngEncoder},
	{"pdf", "pdf", pdfEncoder},
	{"html", "html", htmlEncoder},
	{"text", "txt", textEncoder},
}

func svgEncoder(*renderFlags) (batch.Encoder, error) {
	return func(_ context.Context, w io.Writer, d *undine.Drawing) error {
		return svg.Write(w, d.Scene, d.Theme)
	}, nil
}

func htmlEncoder(*renderFlags) (batch.Encoder, error) {
	return func(_ context.Context, w io.Writer, d *undine.Drawing) error {
		return html.Write(w, d.Scene, d.Theme)
	}, nil
}

func textEncoder(f *renderFlags) (batch.Encoder, error) {
	return func(ctx context.Context, w io.Writer, d *undine.Drawing) error {
		return text.Write(ctx, w, d.Diagram, text.Options{ASCII: f.picture.ascii})
	}, nil
}

func formatNames() []string {
	names := make([]string, len(formats))
	for i, f := range formats {
		names[i] = f.name
	}
	return names
}

// chooseFormat returns the format with this name, or else that of the file's extension.
func chooseFormat(name, file string) (format, error) {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(file), "."))
	for _, f := range formats {
		if f.name == name || name == "" && (f.extension == extension || extension == "") {
			return f, nil
		}
	}
	choices := strings.Join(formatNames(), ", ")
	if name == "" {
		return format{}, usagef("the extension of %s names no format; give --format with one of: %s", file, choices)
	}
	return format{}, usagef("there is no format %q; choose from: %s", name, choices)
}
