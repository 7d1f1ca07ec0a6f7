package sanitize_test

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/sanitize"
	"github.com/undine/undine/svg"
	"github.com/undine/undine/theme"
)

func TestURL(t *testing.T) {
	for in, want := range map[string]string{
		"https://example.com/a?b#c": "https://example.com/a?b#c",
		" HTTP://example.com ":      "HTTP://example.com",
		"mailto:a@example.com":      "mailto:a@example.com",
		"../a b.html?t=1:2":         "../a b.html?t=1:2",
		"#part":                     "#part",
		"//example.com":             "https://example.com",
		"javascript:alert(1)":       "",
		"\x01 JaVa\tScript\n:x":     "",
		"vbscript:x":                "",
		"data:text/html,x":          "",
		"file:///a":                 "",
		`C:\a`:                      "",
		`\\server\share`:            "",
		"":                          "",
	} {
		if got, ok := sanitize.URL(in); got != want || ok != (want != "") {
			t.Errorf("URL(%q) = %q, %v; want %q", in, got, ok, want)
		}
	}
}

func TestScene(t *testing.T) {
	s := &scene.Scene{Title: "a\x1b\nb", FontFamily: `"Fira Sans", url(x), 微软雅黑, serif;`}
	unsafe, safe := s.Open("node", "a"), s.Open("node", "b")
	unsafe.Link, unsafe.Target = "javascript:x", "_blank"
	safe.Link, safe.Target = "a.html", "frame"
	path := s.Draw(scene.Style{}).MoveTo(geom.Pt(math.NaN(), math.Inf(-1)))
	text := s.Write(scene.Text{Runs: []scene.Run{{Text: "a\x00\tb\xff"}}})
	remote, nested := &scene.Image{URL: "https://example.com/a.png"}, &scene.Image{URL: svgURL("<script/>")}
	s.Items = append(s.Items, remote, nested)

	sanitize.Scene(s)

	for _, c := range []struct{ got, want any }{
		{s.Title, "a b"},
		{s.FontFamily, "'Fira Sans', 微软雅黑, serif"},
		{unsafe.Link + unsafe.Target, ""},
		{safe.Link + safe.Target, "a.html"},
		{path.Points[0], geom.Pt(0, -1e9)},
		{text.String(), "a b\ufffd"},
		{remote.URL, ""},
		{nested.URL, svgURL("")},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestCleaningOurOwnOutputChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyScene(t)
		colors, _ := theme.Named(rapid.SampledFrom([]string{"default", "auto"}).Draw(t, "theme"))
		sanitize.Scene(s)
		var written bytes.Buffer
		if err := svg.Write(&written, s, colors); err != nil {
			t.Fatal(err)
		}
		checkHarmless(t, written.Bytes())
		if clean, err := sanitize.SVG(written.Bytes()); err != nil || !bytes.Equal(clean, written.Bytes()) {
			t.Fatalf("wrote\n%s\ncleaned\n%s\n%v", &written, clean, err)
		}
	})
}

func anyScene(t *rapid.T) *scene.Scene {
	piece := rapid.OneOf(rapid.StringN(0, 3, -1), rapid.SampledFrom([]string{
		`"`, "'", "<script>", "]]>", "&", "&amp;", "&#", " ", "\t", "\n", "\r", "\x00", "\xff", "\ufffe", "\u0085", ",", "/", `\`, "-",
		"javascript:", "https://example.com/", "url(x)", "_blank", "data:image/png;base64,AAAA", "data:image/svg+xml,<svg/>", svgURL("<g onload='x'/>"),
	}))
	text := func() string { return strings.Join(rapid.SliceOfN(piece, 0, 3).Draw(t, "text"), "") }
	number := func() float64 {
		return rapid.OneOf(rapid.Float64(), rapid.SampledFrom([]float64{math.NaN(), math.Inf(1), -0.001})).Draw(t, "number")
	}
	paint := func() scene.Paint { return scene.Paint(rapid.Uint64().Draw(t, "paint")) }
	box := func() geom.Rect { return geom.R(number(), number(), number(), number()) }

	s := &scene.Scene{View: box(), Kind: text(), Title: text(), Description: text(), FontFamily: text()}
	for _, kind := range rapid.SliceOfN(rapid.IntRange(0, 4), 0, 12).Draw(t, "items") {
		switch kind {
		case 0:
			g := s.Open(text(), text())
			g.From, g.To, g.Link, g.Target, g.Tooltip = text(), text(), text(), text(), text()
		case 1:
			s.Close()
		case 2:
			s.Draw(scene.Style{Fill: paint(), Stroke: paint(), Width: float32(number()), Dash: [4]float32{float32(number())}}).Rect(box(), number())
		case 3:
			line := s.Write(scene.Text{At: box().Center(), Size: number(), Angle: number(), Color: paint(), On: paint()})
			for _, face := range rapid.SliceOfN(rapid.Uint8(), 0, 3).Draw(t, "faces") {
				line.Runs = append(line.Runs, scene.Run{Text: text(), Face: scene.Face(face), Color: paint()})
			}
		case 4:
			s.Show(scene.Image{Box: box(), URL: text()})
		}
	}
	return s
}
