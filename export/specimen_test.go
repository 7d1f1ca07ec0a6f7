package export_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	stdpng "image/png"
	"io"
	"testing"

	"github.com/undine/undine/export/pdf"
	"github.com/undine/undine/export/png"
	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/sanitize"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// specimen returns a scene with every kind of shape, text and image.
func specimen() *scene.Scene {
	s := &scene.Scene{View: geom.R(-10, -10, 520, 420), Title: "Specimen"}
	s.Open("node", "a").Link = "https://example.com/ü"
	s.Draw(scene.Style{Fill: scene.NodeFill, Stroke: scene.NodeStroke, Width: 1.5}).Rect(geom.R(0, 0, 90, 50), 8)
	s.Close()
	s.Draw(scene.Style{Fill: scene.Danger.Fade(0.5), EvenOdd: true}).Circle(geom.Pt(110, 30), 30).Circle(geom.Pt(110, 30), 15)
	s.Draw(scene.Style{Stroke: scene.Line, Width: 3, Dash: [4]float32{9, 5}}).RoundedLine(10, geom.Pt(160, 0), geom.Pt(160, 50), geom.Pt(230, 50))
	s.Draw(scene.Style{Stroke: scene.Accent.Fade(0.6), Width: 12, RoundCaps: true}).Polyline(geom.Pt(250, 50), geom.Pt(270, 5), geom.Pt(290, 50))
	s.Draw(scene.Style{Stroke: scene.Ink, Width: 4, RoundCaps: true, Dash: [4]float32{0.01, 8}}).Polyline(geom.Pt(180, 20), geom.Pt(240, 20))
	s.Show(scene.Image{Box: geom.R(310, 0, 80, 50), URL: twoColors()})
	s.Show(scene.Image{Box: geom.R(410, 0, 80, 50), URL: `data:image/svg+xml,<svg viewBox="1 1 8 8"><circle cx="5" cy="5" r="4" fill="teal"/></svg>`})
	for i := range scene.SeriesCount {
		s.Draw(scene.Style{Fill: scene.Tint(i), Stroke: scene.Series(i), Width: 2}).Rect(geom.R(float64(i)*42, 75, 34, 20), 3)
	}
	s.Write(scene.Text{At: geom.Pt(440, 250), Size: 16, Angle: -60, Runs: []scene.Run{{Text: "Turned text", Face: scene.Underline}}})
	for i, runs := range [][]scene.Run{
		{{Text: "AVATAR To, café Ελλάδα Привет"}},
		{{Text: "bold ", Face: scene.Bold}, {Text: "italic ", Face: scene.Italic, Color: scene.Danger}, {Text: "mono()", Face: scene.Mono}},
		{{Text: "H"}, {Text: "2", Face: scene.Sub}, {Text: "O x"}, {Text: "2", Face: scene.Sup}, {Text: " struck", Face: scene.Strike}},
		{{Text: "日本語のテキスト"}},
		{{Text: "🚀"}},
		{{Text: "👩‍💻"}},
		{{Text: "שלום"}},
		{{Text: "مرحبا"}},
		{{Text: "wide    gap"}},
	} {
		line := s.Write(scene.Text{At: geom.Pt(0, 130+32*float64(i)), Anchor: scene.Left, Size: 18, Runs: runs})
		line.Width = label.Font{Size: line.Size}.Width(line.String())
	}
	sanitize.Scene(s)
	return s
}

func twoColors() string {
	picture := image.NewNRGBA(image.Rect(0, 0, 64, 64))
	draw.Draw(picture, image.Rect(0, 0, 64, 20), image.NewUniform(color.NRGBA{R: 200, A: 255}), image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(0, 20, 30, 64), image.NewUniform(color.NRGBA{B: 200, A: 128}), image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = stdpng.Encode(&file, picture)
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
}

func writePNG(t testing.TB, w io.Writer, s *scene.Scene) {
	_, err := png.Write(t.Context(), w, s, nil, png.Options{NoSystemFonts: true})
	check(t, err)
}

func writePDF(t testing.TB, w io.Writer, s *scene.Scene) {
	_, err := pdf.Write(t.Context(), w, s, nil, pdf.Options{NoSystemFonts: true})
	check(t, err)
}

func TestSameBytesOnEveryRun(t *testing.T) {
	for _, write := range []func(testing.TB, io.Writer, *scene.Scene){writePNG, writePDF} {
		var first, second bytes.Buffer
		write(t, &first, specimen())
		write(t, &second, specimen())
		if !bytes.Equal(first.Bytes(), second.Bytes()) {
			t.Errorf("two %q files differ", first.Bytes()[:4])
		}
	}
}

func BenchmarkPNG(b *testing.B) {
	for s := specimen(); b.Loop(); {
		writePNG(b, io.Discard, s)
	}
}

func BenchmarkPDF(b *testing.B) {
	for s := specimen(); b.Loop(); {
		writePDF(b, io.Discard, s)
	}
}
