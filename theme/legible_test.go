package theme_test

import (
	"image/color"
	"testing"

	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/theme"
)

func TestLegibleShapesMatchText(t *testing.T) {
	navy := scene.Literal(color.NRGBA{R: 10, G: 20, B: 90, A: 255})
	for _, name := range theme.Names() {
		th, _ := theme.Named(name)
		for _, fill := range []scene.Paint{scene.None, scene.NodeFill, scene.Series(3), scene.Ink.Fade(0.8), navy, navy.Fade(0.1)} {
			for _, ink := range []scene.Paint{scene.None, scene.NodeText, scene.Accent, navy} {
				paint := ink.LegibleOn(fill)
				if got, want := th.Color(paint), th.TextColor(ink, fill); got != want {
					t.Errorf("%s: %x on %x is %v, but text is %v", name, ink, fill, got, want)
				}
				if alpha := th.Color(paint.Fade(0.2)).A; alpha != 51 {
					t.Errorf("%s: %x on %x fades to %d, want 51", name, ink, fill, alpha)
				}
			}
		}
	}
}
