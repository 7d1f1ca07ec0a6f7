package theme_test

import (
	"fmt"
	"image/color"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/theme"
)

func hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func named(t *testing.T, name string) *theme.Theme {
	t.Helper()
	found, ok := theme.Named(name)
	if !ok {
		t.Fatalf("no theme %q", name)
	}
	return found
}

func TestContrastMatchesPublishedRatios(t *testing.T) {
	white := color.NRGBA{255, 255, 255, 255}
	for c, want := range map[color.NRGBA]float64{{0, 0, 0, 255}: 21, {0x76, 0x76, 0x76, 255}: 4.54, {0, 0, 255, 255}: 8.59, white: 1} {
		if got := theme.Contrast(c, white); math.Abs(got-want) > 0.01 {
			t.Errorf("%s on white: got %.3f, want %.2f", hex(c), got, want)
		}
	}
}

func TestEveryRoleIsReadableOnEveryRole(t *testing.T) {
	for _, name := range theme.Names() {
		colors := named(t, name)
		for on := scene.Background; int(on) < scene.RoleCount; on++ {
			for text := range scene.Paint(scene.RoleCount) {
				if got := theme.Contrast(colors.TextColor(text, on), colors.Color(on)); got < 4.5 {
					t.Errorf("%s: role %d on role %d has contrast %.2f", name, text, on, got)
				}
			}
		}
	}
}

func TestLinesAndSeriesStandOut(t *testing.T) {
	for _, name := range theme.Names() {
		colors := named(t, name)
		if got := theme.Contrast(colors.Color(scene.Line), colors.Color(scene.Background)); got < 5 {
			t.Errorf("%s: lines have contrast %.2f", name, got)
		}
		for i := range scene.SeriesCount {
			for j := range i {
				a, b := colors.Color(scene.Series(i)), colors.Color(scene.Series(j))
				if math.Hypot(math.Hypot(float64(a.R)-float64(b.R), float64(a.G)-float64(b.G)), float64(a.B)-float64(b.B)) < 12 {
					t.Errorf("%s: series %d and %d look alike", name, i, j)
				}
			}
		}
	}
}

func TestTextIsReadableOnAnyFill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func() color.NRGBA {
			n := rapid.Uint32().Draw(t, "colour")
			return color.NRGBA{uint8(n), uint8(n >> 8), uint8(n >> 16), 255}
		}
		colors, fill := theme.FromColors(pick(), pick()), pick()
		if got := theme.Contrast(colors.TextColor(scene.NodeText, scene.Literal(fill)), fill); got < 4.5 {
			t.Fatalf("contrast %.2f", got)
		}
	})
}

func TestTextColor(t *testing.T) {
	black, yellow := scene.Literal(color.NRGBA{A: 255}), scene.Literal(color.NRGBA{255, 255, 0, 255})
	for _, c := range []struct {
		name, theme string
		text, on    scene.Paint
		want        string
	}{
		{"a literal stays", "default", yellow, scene.None, "#ffff00"},
		{"ink turns light on a dark fill", "default", scene.NodeText, black, "#ffffff"},
		{"and dark on a light one", "dark", scene.NodeText, yellow, "#161922"},
		{"soft ink does too", "tokyo-night", scene.NodeText, yellow, "#1a1b26"},
		{"a faint fill lets the page through", "default", scene.Ink, black.Fade(0.1), "#1e2438"},
	} {
		if got := hex(named(t, c.theme).TextColor(c.text, c.on)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestWithVariables(t *testing.T) {
	type vars = map[string]any
	for _, c := range []struct {
		name string
		vars vars
		role scene.Paint
		want string
	}{
		{"a fill", vars{"primaryColor": "gold"}, scene.NodeFill, "#ffd700"},
		{"the border follows", vars{"primaryColor": "#646464"}, scene.NodeStroke, "#484848"},
		{"the specific name wins", vars{"primaryColor": "red", "mainBkg": "blue"}, scene.NodeFill, "#0000ff"},
		{"the series follow", vars{"secondaryColor": "#006100"}, scene.Series(1), "#006100"},
		{"a strong colour gets a soft tint", vars{"secondaryColor": "#006100"}, scene.Tint(1), "#d3e4d3"},
		{"a soft one is its own tint", vars{"secondaryColor": "#cfc"}, scene.Tint(1), "#ccffcc"},
		{"dark mode", vars{"darkMode": true}, scene.Background, "#161922"},
		{"a dark page brings light ink", vars{"background": "#000"}, scene.Ink, "#e6e9f2"},
		{"white lines ask for a dark page", vars{"lineColor": "#fff"}, scene.Background, "#161922"},
		{"a clear page stays light", vars{"background": "transparent"}, scene.Ink, "#1e2438"},
		{"not a colour", vars{"primaryColor": "url(x)", "mainBkg": 3}, scene.NodeFill, "#eef0fe"},
	} {
		if got := hex(theme.Default().WithVariables(c.vars).Color(c.role)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAskedTextStaysWhileItCanBeRead(t *testing.T) {
	for fill, stays := range map[string]bool{"#6366f1": true, "#ffe": false} {
		colors := theme.Default().WithVariables(map[string]any{"primaryColor": fill, "primaryTextColor": "#fff"})
		if got := hex(colors.TextColor(scene.NodeText, scene.NodeFill)); got == "#ffffff" != stays {
			t.Errorf("white on %s became %s", fill, got)
		}
	}
}

func TestAutoAndTransparent(t *testing.T) {
	auto := named(t, "auto").Transparent().WithVariables(map[string]any{"mainBkg": "red"})
	if auto.Page() != scene.None || hex(auto.Dark().Color(scene.NodeFill)) != "#ff0000" {
		t.Error("auto lost its transparency or its variable")
	}
	if auto.WithVariables(map[string]any{"background": "#fee"}).Dark() != nil {
		t.Error("a chosen page still follows the viewer")
	}
	if theme.Default().Page() != scene.Background || theme.Default().Dark() != nil {
		t.Error("the default theme was changed")
	}
}

func TestWithBackground(t *testing.T) {
	dark := named(t, "dark")
	onWhite := dark.WithBackground(color.White)
	if hex(onWhite.Color(onWhite.Page())) != "#ffffff" || onWhite.Color(scene.NodeFill) != dark.Color(scene.NodeFill) {
		t.Error("want a white page and the same nodes")
	}
	if got := theme.Contrast(onWhite.Color(scene.Line), onWhite.Color(scene.Background)); got < 3 {
		t.Errorf("lines have contrast %.2f", got)
	}
	if dark.WithBackground(color.Transparent).Page() != scene.None {
		t.Error("a transparent page is painted")
	}
}

func ExampleFromColors() {
	paper := theme.FromColors(color.White, color.Black)
	fmt.Println(paper.Color(scene.Line))
	// Output: {97 97 97 255}
}

func ExampleTheme_WithVariables() {
	navy := theme.Default().WithVariables(map[string]any{"primaryColor": "navy"})
	fmt.Println(navy.Color(scene.NodeFill), navy.TextColor(scene.NodeText, scene.NodeFill))
	// Output: {0 0 128 255} {255 255 255 255}
}
