package svg_test

import (
	"errors"
	"image/color"
	"io"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/svg"
	"github.com/undine/undine/theme"
)

func write(t *testing.T, s *scene.Scene, colors *theme.Theme) string {
	t.Helper()
	var out strings.Builder
	if err := svg.Write(&out, s, colors); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func line(runs ...scene.Run) scene.Text { return scene.Text{At: geom.Pt(1, 2), Size: 10, Runs: runs} }

func TestElements(t *testing.T) {
	red := scene.Literal(color.NRGBA{R: 255, A: 255})
	for want, draw := range map[string]func(s *scene.Scene){
		`<g class="edge" data-id="a&#34;&#60;&#38;�" data-from="a" data-to="b" data-line="3" >`: func(s *scene.Scene) {
			g := s.Open("edge", "a\"<&\x01")
			g.From, g.To, g.Line = "a", "b", 3
		},
		`<a xlink:href="a?b&#38;c" target="_top" rel="noopener noreferrer"><g class="node" >` + "\n<title>tip</title>\n</g>\n</a>": func(s *scene.Scene) {
			g := s.Open("node", "")
			g.Link, g.Target, g.Tooltip = "a?b&c", "_top", "tip"
		},
		`<path d="M0 0H10.5V1234.57H0Z" fill="#ff0000" fill-opacity="0.5" />`: func(s *scene.Scene) {
			s.Draw(scene.Style{Fill: red.Fade(0.5)}).Rect(geom.R(0, 0, 10.5, 1234.567), 0)
		},
		`<path d="M0 0L-1.05 0.13L0.13 2" fill="none" stroke="#ff0000" stroke-width="1.5" stroke-dasharray="4 2" />`: func(s *scene.Scene) {
			s.Draw(scene.Style{Stroke: red, Width: 1.5, Dash: [4]float32{4, 2}}).
				Polyline(geom.Pt(math.NaN(), -0.001), geom.Pt(-1.05, 0.125), geom.Pt(math.Nextafter(0.125, 0), 2))
		},
		`<path d="M0 0H5V5ZL9 5" fill="none" />`: func(s *scene.Scene) {
			s.Draw(scene.Style{}).Polygon(geom.Pt(0, 0), geom.Pt(5, 0), geom.Pt(5, 5)).LineTo(geom.Pt(9, 5))
		},
		`fill="#ff0000" font-weight="bold" >&lt;b&gt;</text>`: func(s *scene.Scene) {
			s.Write(line(scene.Run{Text: "<b>", Face: scene.Bold, Color: red}))
		},
		`xml:space="preserve" >a  b</text>`: func(s *scene.Scene) { s.Write(line(scene.Run{Text: "a  b"})) },
		`>H<tspan font-size="8" dy="2" >2</tspan><tspan dy="-2" >O</tspan></text>`: func(s *scene.Scene) {
			s.Write(line(scene.Run{Text: "H"}, scene.Run{Text: "2", Face: scene.Sub}, scene.Run{Text: "O"}))
		},
		`text-anchor="end" transform="rotate(-90 1 2)"`: func(s *scene.Scene) {
			s.Write(line(scene.Run{Text: "a"}))
			s.Write(line(scene.Run{Text: "a"}))
			text := s.Write(line(scene.Run{Text: "a"}))
			text.Anchor, text.Angle = scene.Right, -90
		},
		`font-size="10" text-anchor="start" fill="#ff0000" `: func(s *scene.Scene) {
			s.Write(line(scene.Run{Text: "odd one"}))
			for range 2 {
				text := s.Write(line(scene.Run{Text: "usual"}))
				text.Anchor, text.Color = scene.Left, red.Fade(0.5)
			}
		},
		`<image x="1" y="2" width="3" height="4" xlink:href="data:&#34;" />`: func(s *scene.Scene) {
			s.Show(scene.Image{Box: geom.R(1, 2, 3, 4), URL: `data:"`})
		},
		"aria-label=\"a&#38;b\">\n<title>a&amp;b</title>\n<desc>c</desc>": func(s *scene.Scene) { s.Title, s.Description = "a&b", "c" },
	} {
		var s scene.Scene
		draw(&s)
		if got := write(t, &s, nil); !strings.Contains(got, want) || !strings.HasPrefix(got, svg.Mark) {
			t.Errorf("want %s in\n%s", want, got)
		}
	}
}

func TestAutoChangesOnlyRoles(t *testing.T) {
	auto, _ := theme.Named("auto")
	var s scene.Scene
	s.Draw(scene.Style{Fill: scene.Literal(color.NRGBA{255, 255, 255, 255})}).Polyline(geom.Pt(0, 0))
	got := write(t, &s, auto)
	for _, want := range []string{
		`fill="#ffffff" class="undine-fill-161922" />`,
		`<path d="M0 0" fill="#ffffff" />`,
		`<style>@media (prefers-color-scheme:dark){svg .undine-fill-161922{fill:#161922}}</style>`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("want %s in\n%s", want, got)
		}
	}
	if got := write(t, &s, theme.Default().Transparent()); strings.Contains(got, "<style") || strings.Count(got, "<path") != 1 {
		t.Errorf("want no style sheet and no page in\n%s", got)
	}
}

func TestWriteReportsTheWritersError(t *testing.T) {
	r, w := io.Pipe()
	_ = r.Close()
	if err := svg.Write(w, new(scene.Scene), nil); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestALargeFileIsWrittenWhole(t *testing.T) {
	const lines = 20_000
	var s scene.Scene
	for range lines {
		s.Write(line(scene.Run{Text: "a"}))
	}
	got := write(t, &s, nil)
	if n := strings.Count(got, `<text x="1" y="2" >a</text>`); n != lines || !strings.HasSuffix(got, "</svg>\n") {
		t.Errorf("got %d of %d lines, ending in %q", n, lines, got[len(got)-20:])
	}
}

func BenchmarkWrite(b *testing.B) {
	s := &scene.Scene{View: geom.R(0, 0, 900, 900)}
	for i := range 26 {
		at, id := geom.Pt(31.37*float64(i), 40.5*float64(i)), "node"+strconv.Itoa(i)
		if i < 20 {
			s.Open("node", id).Line = i + 1
			s.Draw(scene.Style{Fill: scene.NodeFill, Stroke: scene.NodeStroke, Width: 1.5}).Rect(geom.Around(at, 90.3, 40), 5)
			s.Close()
		}
		s.Write(scene.Text{At: at, Size: 14, Color: scene.NodeText, On: scene.NodeFill, Runs: []scene.Run{{Text: "Check the order"}}})
		if i < 24 {
			g := s.Open("edge", id)
			g.From, g.To, g.Line = id, id, i+1
			s.Draw(scene.Style{Stroke: scene.Line, Width: 1.5}).RoundedLine(6, at, at.Add(geom.Pt(0, 30)), at.Add(geom.Pt(50, 30)))
			s.Draw(scene.Style{Fill: scene.Line}).Polygon(at, at.Add(geom.Pt(4, 8)), at.Add(geom.Pt(-4, 8)))
			s.Close()
		}
	}
	b.ReportAllocs()
	for b.Loop() {
		if err := svg.Write(io.Discard, s, nil); err != nil {
			b.Fatal(err)
		}
	}
}
