package label

import (
	"math"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/undine/undine/layout/scene"
)

func TestWidthsAreLiberations(t *testing.T) {
	const latin = " !%019@AMWZ_ijlmw~éßŁ€—…→"
	for _, c := range []struct {
		face scene.Face
		file []byte
		text string
	}{
		{0, liberationsansregular.TTF, latin + "ΩжЩệש"},
		{scene.Bold, liberationsansbold.TTF, latin + "ΩжЩệש"},
		{scene.Italic, liberationsansitalic.TTF, latin},
		{scene.Mono, liberationmonoregular.TTF, latin + "Ωж"},
	} {
		f, err := sfnt.Parse(c.file)
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range c.text {
			glyph, _ := f.GlyphIndex(nil, r)
			want, _ := f.GlyphAdvance(nil, glyph, fixed.I(em), font.HintingNone)
			if got := (Font{Size: em, Face: c.face}).Width(string(r)); got != float64(want.Round()) {
				t.Errorf("%q in face %d is %v wide, want %v", r, c.face, got, want.Round())
			}
		}
	}
}

func TestFamilies(t *testing.T) {
	for list, ems := range map[string]float64{
		"": 0.222, `"Trebuchet MS", Verdana`: 0.222, "Verdana, Arial": 0.254, "courier": 0.6, "Hack, monospace": 0.6, "Fira Code": 0.6,
	} {
		if got := new(Setter).Set("i", Options{Font: Font{Size: 1, Family: FamilyOf(list)}}).W; math.Abs(got-ems) > 0.001 {
			t.Errorf("an i in %q is %v em wide, want %v", list, got, ems)
		}
	}
}

func TestWidthOfWhatTheFontLacks(t *testing.T) {
	for text, ems := range map[string]float64{
		"漢字かな，한": 6,
		"🚀":      1.25, "👍🏽": 1.25, "🇯🇵🇫🇷": 2.5, "1\ufe0f\u20e3": 1.25, "♥\ufe0f": 1.25,
		"👨\u200d👩\u200d👧": 1.25, "🏳\ufe0f\u200d🌈": 1.25,
		"e\u0301": 0.556, "a\u200b\u00ad": 0.556, "か\u3099": 1, "\u1112\u1161\u11ab": 1,
	} {
		if got := (Font{Size: 1}).Width(text); math.Abs(got-ems) > 0.001 {
			t.Errorf("%+q is %v em wide, want %v", text, got, ems)
		}
	}
}
