package paint

import (
	"image/color"
	"slices"
	"testing"

	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/undine/undine/layout/geom"
)

func TestColorGlyphsBecomeLayers(t *testing.T) {
	upright := Frame{X: geom.Pt(1, 0), Y: geom.Pt(0, 1)}
	red, ink := color.NRGBA{R: 200, A: 255}, color.NRGBA{B: 100, A: 255}
	redToInk := tables.PaintLinearGradient{ColorLine: tables.ColorLine{ColorStops: []tables.ColorStop{
		{PaletteIndex: 0, Alpha: fixedOne}, {PaletteIndex: 0xffff, Alpha: fixedOne},
	}}}
	for name, c := range map[string]struct {
		paint tables.PaintTable
		want  []layer
	}{
		"version 0": {
			tables.PaintColrLayersResolved{{GlyphID: 1}, {GlyphID: 2, PaletteIndex: 0xffff}},
			[]layer{{1, upright, red}, {2, upright, ink}},
		},
		"a moved gradient leaves its outline in place": {
			tables.PaintGlyph{GlyphID: 3, Paint: tables.PaintTranslate{Dx: 9, Paint: redToInk}},
			[]layer{{3, upright, color.NRGBA{R: 100, B: 50, A: 255}}},
		},
		"scaled about a point": {
			tables.PaintScaleUniformAroundCenter{
				Scale: fixedOne / 2, CenterX: 10,
				Paint: tables.PaintGlyph{GlyphID: 4, Paint: tables.PaintSolid{Alpha: fixedOne}},
			},
			[]layer{{4, upright.Within(geom.R(5, 0, 0.5, 0.5)), red}},
		},
	} {
		f := flattener{palette: []tables.ColorRecord{{Red: 200, Alpha: 255}}, ink: ink}
		if f.walk(c.paint, upright, layer{}); !slices.Equal(f.layers, c.want) {
			t.Errorf("%s: got %v, want %v", name, f.layers, c.want)
		}
	}
}
