package label

import (
	"slices"
	"testing"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/icon"
	"github.com/undine/undine/layout/scene"
)

func TestMissingIconsAreLeftOut(t *testing.T) {
	expect(t, Options{},
		"fa:fa-car Car", "Car",
		"go fab:fa-github now", "go now",
		`a\nfas:fa-car b`, "a|b",
		"fa:fa-car", "car",
		`<i class="fa-solid fa-car fa-2x"></i>`, "car",
	)
	expectUnchanged(t, Options{}, "sofa:fa-car", "fa:car", "fax:fa-1")
}

func TestIconStandsInTheLine(t *testing.T) {
	pack, err := icon.ParsePack([]byte(`{"prefix":"fa6-solid","icons":{"car":{"body":"<path d='M0 0h16v16z'/>"}}}`))
	if err != nil {
		t.Fatal(err)
	}
	_, sc := drawn(&Setter{Icons: icon.Set{pack}}, "by fa:fa-car today", Options{})
	if len(sc.Items) != 3 {
		t.Fatalf("%d items, want text, icon, text", len(sc.Items))
	}
	before, car, after := sc.Items[0].(*scene.Text), sc.Items[1].(*scene.Shape), sc.Items[2].(*scene.Text)
	space := body.Width(" ")
	if before.String() != "by" || after.String() != "today" ||
		!near(car.Bounds().X-before.Bounds().Right(), space) || !near(after.Bounds().X-car.Bounds().Right(), space) {
		t.Errorf("%q at %v, icon at %v, %q at %v", before, before.Bounds(), car.Bounds(), after, after.Bounds())
	}
	const word = "internationalisations"
	if b, _ := drawn(&Setter{Icons: icon.Set{pack}}, "fa:fa-car "+word, Options{MaxWidth: 120}); b.H > 2*body.Size {
		t.Errorf("a leading icon is parted from its word: the label is %v high", b.H)
	}
}

func TestMaths(t *testing.T) {
	expect(t, Options{Markdown: true},
		"area $$r^2$$ here", "area|{i:r}|2|here",
		`$$\nu_a * b_c *$$`, "{i:ν}|{i:a}|∗|{i:b}|{i:c}|∗",
	)
	expectUnchanged(t, Options{}, "$$5", "$5 or $6", "$$$", "$$ $$")
	if b, _ := drawn(new(Setter), `$$\frac{a}{b}$$`, Options{}); b.H < 2*body.Size {
		t.Errorf("a line with a fraction is only %v high", b.H)
	}
}

func TestInsetsFollowTheTextColour(t *testing.T) {
	var sc scene.Scene
	new(Setter).Set(`$$\sqrt2$$ fa:fa-user<hr>`, Options{Font: body}).
		Draw(&sc, geom.Rect{}, scene.Left, Ink{scene.NodeText, scene.Danger})
	shapes := 0
	for _, item := range sc.Items {
		if shape, ok := item.(*scene.Shape); ok {
			shapes++
			if fill, _ := shape.Style.Stroke.Behind(); fill != scene.Danger || shape.Style.Stroke.Role() != scene.NodeText {
				t.Errorf("shape %d is stroked in %x", shapes, shape.Style.Stroke)
			}
		}
	}
	if shapes != 3 {
		t.Errorf("%d shapes, want a root, an icon and a rule", shapes)
	}
}

func TestWarnings(t *testing.T) {
	var codes []string
	s := Setter{Warn: func(code, _ string) { codes = append(codes, code) }}
	s.Set(`fa:fa-user $$x$$ fa:fa-car $$\unheardof$$ <img src=a.png>`, Options{Font: body})
	if want := []string{CodeUnknownIcon, CodeMaths, CodeImage}; !slices.Equal(codes, want) {
		t.Errorf("warnings %v, want %v", codes, want)
	}
}

func TestImageInADataURLIsShown(t *testing.T) {
	var s Setter
	var drawing scene.Scene
	block := s.Set(`<img src='data:image/png;base64,AAAA' width=30 style='height: 50px'>`, Options{Font: body})
	block.Draw(&drawing, geom.R(0, 0, block.W, block.H), scene.Left, Ink{})
	if image, ok := drawing.Items[0].(*scene.Image); !ok || image.Box != geom.R(0, 0, 30, 50) || image.URL != "data:image/png;base64,AAAA" {
		t.Errorf("drew %+v", drawing.Items[0])
	}
}

func TestLabelWithOneLinkLeadsThere(t *testing.T) {
	for text, want := range map[string]string{
		`see <a href='/a?x=1&amp;y=2'>this</a>`:     "/a?x=1&y=2",
		`<a href='/a'>one</a> <a href='/b'>two</a>`: "",
	} {
		var s Setter
		var drawing scene.Scene
		s.Set(text, Options{Font: body}).Draw(&drawing, geom.Rect{}, scene.Left, Ink{})
		got := ""
		if group, ok := drawing.Items[0].(*scene.Group); ok {
			got = group.Link
		}
		if got != want {
			t.Errorf("%s leads to %q, want %q", text, got, want)
		}
	}
}

func TestBreakWithALeftoverEscape(t *testing.T) {
	if got := Plain(`a<br\t/>b`); got != "a\nb" {
		t.Errorf("got %q", got)
	}
}
