package png_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/color"
	stdpng "image/png"
	"log"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine"
	"github.com/undine/undine/export/png"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/sanitize"
)

var red = scene.Literal(color.NRGBA{R: 255, A: 255})

// render draws on a transparent page at scale 1, and reads the file with image/png.
func render(t rapid.TB, s *scene.Scene) (*image.NRGBA, []ast.Diagnostic) {
	var file bytes.Buffer
	sanitize.Scene(s)
	warnings, err := png.Write(context.Background(), &file, s, nil, png.Options{Scale: 1, Background: color.Transparent, NoSystemFonts: true})
	if err != nil {
		t.Fatal(err)
	}
	picture, err := stdpng.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return picture.(*image.NRGBA), warnings
}

func paintedArea(picture *image.NRGBA) (area float64) {
	for i := 3; i < len(picture.Pix); i += 4 {
		area += float64(picture.Pix[i]) / 255
	}
	return area
}

func TestShapesCoverTheirArea(t *testing.T) {
	fill, middle := scene.Style{Fill: red}, geom.Pt(50, 50)
	level := []geom.Point{{X: 10, Y: 50.3}, {X: 90, Y: 50.3}}
	for _, c := range []struct {
		name  string
		style scene.Style
		path  *geom.Path
		want  float64
	}{
		{"between pixels", fill, new(geom.Path).Rect(geom.R(10.25, 10.5, 20.5, 3.25), 0), 20.5 * 3.25},
		{"circle", fill, new(geom.Path).Circle(middle, 40), math.Pi * 1600},
		{"left open", fill, new(geom.Path).Polyline(geom.Pt(0, 0), geom.Pt(80, 7), geom.Pt(0, 20)), 800},
		{"past every border", fill, new(geom.Path).Circle(middle, 500), 10000},
		{"across the left border", fill, new(geom.Path).Polygon(geom.Pt(-90, 0), geom.Pt(90, 20), geom.Pt(-90, 20)), 450},
		{"across the right border", fill, new(geom.Path).Polygon(geom.Pt(190, 0), geom.Pt(10, 20), geom.Pt(190, 20)), 450},
		{"non-zero", fill, new(geom.Path).Circle(middle, 40).Circle(middle, 20), math.Pi * 1600},
		{"even-odd", scene.Style{Fill: red, EvenOdd: true}, new(geom.Path).Circle(middle, 40).Circle(middle, 20), math.Pi * 1200},
		{"faded", scene.Style{Fill: red.Fade(0.5)}, new(geom.Path).Rect(geom.R(0, 0, 50, 50), 0), 1250},
		{"default width", scene.Style{Stroke: red}, new(geom.Path).Polyline(level...), 80},
		{"round caps", scene.Style{Stroke: red, Width: 10, RoundCaps: true}, new(geom.Path).Polyline(level...), 800 + 25*math.Pi},
		{"dashes", scene.Style{Stroke: red, Width: 2, Dash: [4]float32{6, 2}}, new(geom.Path).Polyline(level...), 120},
		{"odd dashes", scene.Style{Stroke: red, Width: 2, Dash: [4]float32{4}}, new(geom.Path).Polyline(level...), 80},
		{"a very long line", scene.Style{Stroke: red, Width: 2}, new(geom.Path).Polyline(geom.Pt(-1e6, 50), geom.Pt(1e6, 50)), 200},
	} {
		s := &scene.Scene{View: geom.R(0, 0, 100, 100)}
		*s.Draw(c.style) = *c.path
		picture, _ := render(t, s)
		if got := paintedArea(picture); math.Abs(got-c.want) > c.want/100 {
			t.Errorf("%s: painted %.1f pixels, want %.1f", c.name, got, c.want)
		}
	}
}

func TestTranslucentColorsBlend(t *testing.T) {
	s := &scene.Scene{View: geom.R(0, 0, 2, 1)}
	s.Draw(scene.Style{Fill: scene.Literal(color.NRGBA{G: 100, B: 200, A: 255})}).Rect(geom.R(0, 0, 1, 1), 0)
	s.Draw(scene.Style{Fill: red.Fade(0.2)}).Rect(s.View, 0)
	picture, _ := render(t, s)
	if want := []byte{51, 80, 160, 255, 255, 0, 0, 51}; !bytes.Equal(picture.Pix, want) {
		t.Errorf("got %v, want %v", picture.Pix, want)
	}
}

func TestSize(t *testing.T) {
	for _, c := range []struct {
		options png.Options
		want    image.Point
	}{
		{png.Options{}, image.Pt(141, 60)},
		{png.Options{Scale: 0.5}, image.Pt(36, 15)},
		{png.Options{Width: 333}, image.Pt(333, 143)},
		{png.Options{Width: 333, Height: 90}, image.Pt(211, 90)},
	} {
		var file bytes.Buffer
		_, err := png.Write(t.Context(), &file, &scene.Scene{View: geom.R(5, 5, 70.3, 30)}, nil, c.options)
		if got, _ := stdpng.DecodeConfig(&file); err != nil || image.Pt(got.Width, got.Height) != c.want {
			t.Errorf("%+v: got %dx%d, %v; want %v", c.options, got.Width, got.Height, err, c.want)
		}
	}
}

func TestFailuresWriteNothing(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	s := &scene.Scene{View: geom.R(0, 0, 100, 100)}
	var file bytes.Buffer
	_, err := png.Write(t.Context(), &file, s, nil, png.Options{Scale: 101})
	if limit, ok := errors.AsType[*ast.LimitError](err); !ok || limit.Max != 100_000_000 {
		t.Errorf("too large: got %v", err)
	}
	if _, err = png.Write(stopped, &file, s, nil, png.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
	if _, err = png.Write(t.Context(), &file, s, nil, png.Options{Fonts: []string{"png.go"}}); err == nil || !strings.Contains(err.Error(), "png.go as a font") {
		t.Errorf("not a font: got %v", err)
	}
	if file.Len() > 0 {
		t.Errorf("wrote %d bytes", file.Len())
	}
}

func TestWarnings(t *testing.T) {
	s := &scene.Scene{View: geom.R(0, 0, 100, 100)}
	s.Write(scene.Text{At: geom.Pt(50, 50), Size: 14, Runs: []scene.Run{{Text: "a中é中🚀"}}})
	s.Show(scene.Image{Box: s.View, URL: "data:image/png;base64,AAAA"})
	hugeGIF := "GIF89a\xff\xff\xff\xff\x00\x00\x00"
	s.Show(scene.Image{Box: s.View, URL: "data:image/gif;base64," + base64.StdEncoding.EncodeToString([]byte(hugeGIF))})
	_, warnings := render(t, s)
	want := []string{"an image is left out", "25000000 pixels in images", "draw U+4E2D '中', U+1F680 '🚀';"}
	if len(warnings) != len(want) {
		t.Fatalf("got %v", warnings)
	}
	for i, w := range warnings {
		if !strings.Contains(w.Message, want[i]) || w.Severity != ast.Warning {
			t.Errorf("got %v, want a warning with %q", w, want[i])
		}
	}
}

func TestUnforeseenGlyphsStayInTheirRoom(t *testing.T) {
	s := &scene.Scene{View: geom.R(0, 0, 100, 30)}
	s.Write(scene.Text{At: geom.Pt(0, 20), Anchor: scene.Left, Size: 20, Width: 40, Runs: []scene.Run{{Text: "कखगघङ"}}})
	picture, _ := render(t, s)
	for y := range 30 {
		for x := 41; x < 100; x++ {
			if picture.NRGBAAt(x, y).A > 0 {
				t.Fatalf("ink at %d, %d", x, y)
			}
		}
	}
	if paintedArea(picture) == 0 {
		t.Error("nothing is drawn")
	}
}

func TestImagesKeepTheirProportions(t *testing.T) {
	square := image.NewGray(image.Rect(0, 0, 4, 4))
	var file bytes.Buffer
	if err := stdpng.Encode(&file, square); err != nil {
		t.Fatal(err)
	}
	for _, url := range []string{
		"data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes()),
		`data:image/svg+xml,<svg viewBox="3 3 4 4"><rect x="3" y="3" width="4" height="4"/></svg>`,
	} {
		s := &scene.Scene{View: geom.R(0, 0, 100, 100)}
		s.Show(scene.Image{Box: geom.R(0, 0, 100, 20), URL: url})
		if picture, _ := render(t, s); paintedArea(picture) != 400 || picture.NRGBAAt(40, 0).A != 255 {
			t.Errorf("%.20s: painted %.0f pixels, want 400 in the middle", url, paintedArea(picture))
		}
	}
}

func TestAnyGeometryDraws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func() float64 {
			return rapid.OneOf(rapid.Float64Range(-50, 100), rapid.SampledFrom([]float64{0, 1e-9, 3e4, -3e4, math.NaN()})).Draw(t, "number")
		}
		point := func() geom.Point { return geom.Pt(number(), number()) }
		s := &scene.Scene{View: geom.R(0, 0, 40, 40)}
		s.Draw(scene.Style{Fill: red, Stroke: red, Width: float32(number()), Dash: [4]float32{float32(number()), float32(number())}}).
			MoveTo(point()).CubicTo(point(), point(), point()).Close().QuadTo(point(), point())
		s.Write(scene.Text{At: point(), Size: number(), Angle: number(), Runs: []scene.Run{{Text: rapid.StringN(0, 5, -1).Draw(t, "text")}}})
		if picture, _ := render(t, s); picture.Rect.Dx() != 40 {
			t.Fatalf("got %v", picture.Rect)
		}
	})
}

func ExampleWrite() {
	ctx := context.Background()
	drawing, err := undine.Draw(ctx, "pie\n\"Tea\": 3\n\"Coffee\": 5")
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	warnings, err := png.Write(ctx, &file, drawing.Scene, drawing.Theme, png.Options{Width: 800})
	if err != nil {
		log.Fatal(err)
	}
	header, _ := stdpng.DecodeConfig(&file)
	fmt.Println(header.Width, "pixels wide,", len(warnings), "warnings")
	// Output: 800 pixels wide, 0 warnings
}
