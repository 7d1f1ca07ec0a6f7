package export_test

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"testing"

	"github.com/undine/undine"
	"github.com/undine/undine/export/html"
	"github.com/undine/undine/export/pdf"
	"github.com/undine/undine/export/png"
	"github.com/undine/undine/export/text"
	"github.com/undine/undine/internal/diagramtest"
)

// inEveryFormat returns the files of a drawing, one after another.
func inEveryFormat(ctx context.Context, d *undine.Drawing) ([]byte, error) {
	var out bytes.Buffer
	_, pngErr := png.Write(ctx, &out, d.Scene, d.Theme, png.Options{Width: 96, Height: 96, NoSystemFonts: true})
	_, pdfErr := pdf.Write(ctx, &out, d.Scene, d.Theme, pdf.Options{NoSystemFonts: true})
	textErr := text.Write(ctx, &out, d.Diagram, text.Options{})
	if errors.Is(textErr, text.ErrNoTextForm) {
		textErr = nil
	}
	err := errors.Join(pngErr, pdfErr, textErr, html.Write(&out, d.Scene, d.Theme))
	return out.Bytes(), err
}

func TestConcurrentExportsGiveTheSameBytes(t *testing.T) {
	samples := diagramtest.Examples(t)
	files := make([][2][]byte, len(samples))
	var exports sync.WaitGroup
	for i, sample := range samples {
		shared := diagramtest.Draw(t, sample.Source).Drawing
		for twin := range files[i] {
			exports.Go(func() {
				var err error
				if files[i][twin], err = inEveryFormat(t.Context(), shared); err != nil {
					t.Errorf("%s: %v", sample.Name, err)
				}
			})
		}
	}
	exports.Wait()
	for i, twins := range files {
		if !bytes.Equal(twins[0], twins[1]) {
			t.Errorf("two exports of %s differ", samples[i].Name)
		}
	}
}
