package typeset

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/layout/scene"
)

func set(t *testing.T, files []string, runs ...scene.Run) ([]Glyph, float64) {
	t.Helper()
	setter, err := New(new(scene.Scene), files, false)
	if err != nil {
		t.Fatal(err)
	}
	return setter.Line(&scene.Text{Size: 10, Runs: runs})
}

func TestWidthIsWhatLayoutsMeasure(t *testing.T) {
	for _, face := range []scene.Face{0, scene.Bold, scene.Italic, scene.Mono, scene.Sub} {
		const unkerned = "minimum böse"
		_, got := set(t, nil, scene.Run{Text: unkerned, Face: face})
		if want := (label.Font{Size: 10, Face: face}).Width(unkerned); math.Abs(got-want) > 0.05 {
			t.Errorf("face %d: got %.2f, want %.2f", face, got, want)
		}
	}
}

func TestAMonospaceFamilyIsSetAsItWasMeasured(t *testing.T) {
	for family, want := range map[string]string{"Courier New": "LiberationMono-Bold", "Verdana": "LiberationSans-Bold"} {
		setter := testkit.Must(New(&scene.Scene{FontFamily: family}, nil, false))
		glyphs, _ := setter.Line(&scene.Text{Size: 10, Runs: []scene.Run{{Text: "i", Face: scene.Bold}}})
		testkit.Equal(t, glyphs[0].Font.Name, want)
	}
}

func TestRightToLeftOrder(t *testing.T) {
	glyphs, _ := set(t, nil, scene.Run{Text: "a אב 12 "}, scene.Run{Text: "גד z", Face: scene.Bold})
	seen := ""
	for _, g := range glyphs {
		seen += g.Text
	}
	if want := "a דג 12 בא z"; seen != want {
		t.Errorf("got %+q, want %+q", seen, want)
	}
}

func TestGivenFontFillsGapsOnly(t *testing.T) {
	path := filepath.Join(t.TempDir(), "go.ttf")
	if err := os.WriteFile(path, goregular.TTF, 0o600); err != nil {
		t.Fatal(err)
	}
	const gopher = "\uf800"
	glyphs, _ := set(t, []string{path}, scene.Run{Text: "a" + gopher + "中"})
	if glyphs[0].Font != Builtin(0) || glyphs[1].Font.path != path || glyphs[1].Lacks != 0 || glyphs[2].Lacks != '中' {
		t.Errorf("got %+v", glyphs)
	}
}

func TestInvisibleCharactersAreNotMissing(t *testing.T) {
	glyphs, _ := set(t, nil, scene.Run{Text: "\u200ba\u2060b\ufe0f\u00ad\u3000©\ufe0f"})
	if i := slices.IndexFunc(glyphs, func(g Glyph) bool { return g.Lacks != 0 || g.ID == 0 }); i >= 0 {
		t.Errorf("%+q is missing", glyphs[i].Text)
	}
}

func TestTextGoesWithTheFirstGlyphOfACharacter(t *testing.T) {
	glyphs, _ := set(t, nil, scene.Run{Text: "x\u20ddy"})
	if len(glyphs) != 3 || glyphs[0].Text != "x\u20dd" || glyphs[0].Lacks != '\u20dd' || glyphs[1].Text != "" || glyphs[2].Text != "y" {
		t.Errorf("got %+v", glyphs)
	}
}

func TestFontsAreListedLikeliestFirst(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"Abc.otf", "NotoSansCJK-Bold.ttc", "NotoSansCJK-Regular.ttc", "LastResort.otf", "notes.txt"} {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var got []string
	for _, f := range fontsIn([]string{folder, folder, filepath.Join(folder, "absent")}) {
		if got = append(got, filepath.Base(f.path)); f.has('a') {
			t.Errorf("the empty file %s has a glyph", f.path)
		}
	}
	if want := []string{"NotoSansCJK-Regular.ttc", "Abc.otf", "NotoSansCJK-Bold.ttc"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestHanLanguage(t *testing.T) {
	for text, want := range map[string]string{"直接": "zh-hans", "直す": "ja", "直 한": "ko"} {
		if got := hanLanguage([]scene.Item{&scene.Text{Runs: []scene.Run{{Text: text}}}}); string(got) != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
