package icon

import (
	"errors"
	"image/color"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

var roughly = cmpopts.EquateApprox(0, 1e-3)

func mustPack(t *testing.T, text string) *Pack {
	t.Helper()
	pack, err := ParsePack([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// shapes draws an icon of the set in a square of 16.
func shapes(t *testing.T, set Set, name string) (all []*scene.Shape) {
	t.Helper()
	ic, err := set.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	var s scene.Scene
	ic.Draw(&s, geom.R(0, 0, 16, 16), scene.Accent)
	for _, item := range s.Items {
		all = append(all, item.(*scene.Shape))
	}
	return all
}

func withBody(t *testing.T, body string) Set {
	t.Helper()
	return Set{mustPack(t, `{"prefix":"p","icons":{"i":{"body":`+strconv.Quote(body)+`}}}`)}
}

func TestNames(t *testing.T) {
	var set Set
	for i, prefix := range []string{"mdi", "fa6-solid", "fa6-regular", "mdi"} {
		set = append(set, mustPack(t, `{"prefix":"`+prefix+`","width":`+strconv.Itoa(16*(i+1))+`,"icons":{"a-b":{"body":"<circle r='1'/>"}}}`))
	}
	for name, aspect := range map[string]float64{
		"mdi:a-b": 4, "mdi mdi-a-b": 4, "fa:a-b": 2, "fa:fa-a-b": 2, " fa fa-a-b fa-2x": 2, "far:fa-a-b": 3, "fa-regular fa-a-b": 3,
		"server": 1, "hard-drive": 1, "fa:fa-user": 1,
	} {
		if ic, err := set.Find(name); err != nil || ic.Aspect() != aspect {
			t.Errorf("Find(%q) = %v, %v; want the icon of aspect %v", name, ic, err, aspect)
		}
	}
	for _, name := range []string{"", "a-b", "logos:a-b", "mdi:c", ":"} {
		if _, err := set.Find(name); !errors.Is(err, ErrUnknown) {
			t.Errorf("Find(%q): %v", name, err)
		}
	}
}

func TestBuiltInsFillTheirBox(t *testing.T) {
	for name := range strings.FieldsSeq("cloud database disk internet server person") {
		outline := shapes(t, nil, name)[0]
		box := outline.Bounds()
		if !geom.R(0, 0, 16, 16).Encloses(box) || max(box.W, box.H) < 12 || outline.Style.Stroke != scene.Accent {
			t.Errorf("%s covers %v in %x", name, box, outline.Style.Stroke)
		}
	}
}

func TestAliases(t *testing.T) {
	set := Set{mustPack(t, "\ufeff"+`{"prefix":"p","left":10,"width":32,"icons":{"i":{"body":"<path d='M10 0h2'/>"}},"aliases":{
		"flipped":{"parent":"i","hFlip":true}, "back":{"parent":"flipped","hFlip":true}, "under":{"parent":"i","vFlip":true},
		"turned":{"parent":"i","rotate":1}, "both":{"parent":"turned","hFlip":true}, "cut":{"parent":"i","left":0,"width":16},
		"loop":{"parent":"loop"}, "orphan":{"parent":"none"}, "flat":{"parent":"i","height":0}}}`)}
	for name, corner := range map[string]geom.Point{
		"i": geom.Pt(0, 4), "flipped": geom.Pt(16, 4), "back": geom.Pt(0, 4), "under": geom.Pt(0, 12),
		"turned": geom.Pt(12, 0), "both": geom.Pt(12, 16), "cut": geom.Pt(10, 0),
	} {
		if diff := cmp.Diff(corner, shapes(t, set, "p:"+name)[0].Points[0], roughly); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
	for _, name := range []string{"p:loop", "p:orphan", "p:flat"} {
		if _, err := set.Find(name); err == nil || errors.Is(err, ErrUnknown) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestBadPacks(t *testing.T) {
	for _, text := range []string{"", "<svg/>", "[]", `{"icons":{}}`, `{"prefix":"p"}`, `{"prefix":"p","icons":{"i":3}}`} {
		if _, err := ParsePack([]byte(text)); err == nil || !strings.HasPrefix(err.Error(), "not an Iconify pack") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestGeometry(t *testing.T) {
	for body, want := range map[string]geom.Rect{
		`<circle cx="4" cy="5" r="2"/>`:                                                       geom.R(2, 3, 4, 4),
		`<ellipse cx="4" cy="5" rx="2" ry="1"/>`:                                              geom.R(2, 4, 4, 2),
		`<rect x="1" width="3px" height="4" rx="1"/>`:                                         geom.R(1, 0, 3, 4),
		`<polygon points="1,1 5,1 3 4"/>`:                                                     geom.R(1, 1, 4, 3),
		`<line x2="3" y2="4" stroke="red"/>`:                                                  geom.R(0, 0, 3, 4),
		`<g transform="translate(1 2), scale(2)"><path d="M1 1h1v1z"/></g>`:                   geom.R(3, 4, 2, 2),
		`<path transform="rotate(90 1 1)" d="M1 1h3v1z"/>`:                                    geom.R(0, 1, 1, 3),
		`<path transform="matrix(1 0 1 1 0 2)" d="M0 0h1v1z"/>`:                               geom.R(0, 2, 2, 1),
		`<defs><path id="a" d="M0 0h1v1z"/></defs><use xlink:href="#a" x="5"/>`:               geom.R(5, 0, 1, 1),
		`<script>alert(1)</script><image href="a.png"/><path onload="x()" d="M0 0h1v1z"/>`:    geom.R(0, 0, 1, 1),
		`<mask id="m"><path fill="#fff" d="M1 1h1v1z"/></mask><circle r="9" mask="url(#m)"/>`: geom.R(1, 1, 1, 1),
	} {
		if all := shapes(t, withBody(t, body), "p:i"); len(all) != 1 || !cmp.Equal(all[0].Bounds(), want, roughly) {
			t.Errorf("%s gives %d shapes, the first at %v; want one at %v", body, len(all), all[0].Bounds(), want)
		}
	}
}

func TestPaint(t *testing.T) {
	red := scene.Literal(color.NRGBA{R: 255, A: 255})
	for body, want := range map[string]scene.Style{
		`<circle r="1"/>`: {Fill: scene.Accent, Width: 1},
		`<g fill="none" stroke="currentColor" stroke-linecap="round" transform="scale(2)"><circle r="1" stroke-width="1.5" stroke-dasharray="1 2"/></g>`: {
			Stroke: scene.Accent, Width: 3, Dash: [4]float32{2, 4}, RoundCaps: true,
		},
		`<circle r="1" fill="blue" style="fill: red" opacity=".5" fill-rule="evenodd"/>`: {Fill: red.Fade(0.5), Width: 1, EvenOdd: true},
		`<linearGradient id="g"><stop stop-color="#c80000"/><stop stop-color="#000064"/></linearGradient><circle r="1" fill="url(#g)"/>`: {
			Fill: scene.Literal(color.NRGBA{R: 100, B: 50, A: 255}), Width: 1,
		},
	} {
		if diff := cmp.Diff(want, shapes(t, withBody(t, body), "p:i")[0].Style); diff != "" {
			t.Errorf("%s: %s", body, diff)
		}
	}
}

func TestBodiesThatCannotBeDrawn(t *testing.T) {
	doubling := `<circle id="n0" r="1"/>`
	for i := range 30 {
		use := `<use href="#n` + strconv.Itoa(i) + `"/>`
		doubling += `<g id="n` + strconv.Itoa(i+1) + `">` + use + use + `</g>`
	}
	for _, body := range []string{"", "<text>a</text>", `<g id="a"><circle r="1"/><use href="#a"/></g>`, doubling} {
		if _, err := withBody(t, body).Find("p:i"); err == nil {
			t.Errorf("%.50q is drawn", body)
		}
	}
}

func TestPathData(t *testing.T) {
	for terse, plain := range map[string]string{
		"m1 2 3 4h1v-2zl1 1":       "M1 2L4 6L5 6L5 4ZM1 2L2 3",
		"M.5.5-1e1+2":              "M0.5 0.5L-10 2",
		"M0 0c0 1 1 2 2 2s2 1 2 2": "M0 0C0 1 1 2 2 2C3 2 4 3 4 4",
		"M0 0q1 1 2 0t2 0":         "M0 0Q1 1 2 0Q3 -1 4 0",
		"M1 1S2 2 3 1":             "M1 1C1 1 2 2 3 1",
		"M0 0a1 1 0 011 1":         "M0 0C0.5523 0 1 0.4477 1 1",
		"M0 0a1 1 0 1 0 1 1":       "M0 0A1 1 0 0 0-1 1A1 1 0 0 0 0 2A1 1 0 0 0 1 1",
		"M0 0a.1 .1 0 0 1 2 0":     "M0 0A1 1 0 0 1 1-1A1 1 0 0 1 2 0",
		"M0 0a2 1 90 0 1 1 2":      "M0 0A1 2 0 0 1 1 2",
		"M0 0a0 1 0 0 0 3 3":       "M0 0L3 3",
		"M0 0L1 1L2 x":             "M0 0L1 1",
		"L1 1":                     "",
	} {
		if diff := cmp.Diff(parsePath(plain), parsePath(terse), roughly); diff != "" {
			t.Errorf("%s: %s", terse, diff)
		}
	}
}

func TestArcsKeepTheirRadius(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		radius, from := rapid.Float64Range(1, 100).Draw(t, "radius"), rapid.Float64Range(0, 6).Draw(t, "from")
		sweep := rapid.Float64Range(0.1, 6).Draw(t, "sweep") * rapid.SampledFrom([]float64{1, -1}).Draw(t, "direction")
		center := geom.Pt(3, 4)
		p := pen{at: center.Polar(radius, from)}
		p.MoveTo(p.at)
		p.arcTo(center.Polar(radius, from+sweep), geom.Pt(radius, radius), 0.3, math.Abs(sweep) > math.Pi, sweep > 0)
		for i := 0; i < len(p.Points); i += 3 {
			if distance := p.Points[i].Sub(center).Len(); math.Abs(distance-radius) > 1e-4 {
				t.Fatalf("point %d is %v from the centre", i, distance)
			}
		}
	})
}

func FuzzBody(f *testing.F) {
	f.Add(`<g transform="rotate(9 1 1) skewX(3)" stroke="red"><path d="M1 1a2 3 4 015 6t1 1s1 2 3 4zh1"/></g>`)
	f.Add(`<mask id="m"><rect id="r" width="3" height="2" fill="#888"/></mask><use href="#r" mask="url(#m)" fill="url(#r)"/>`)
	f.Fuzz(func(t *testing.T, body string) {
		all, _ := parseBody(body, translation(geom.Point{}))
		for _, shape := range all {
			points := 0
			for _, verb := range shape.Verbs {
				points += verb.Arity()
			}
			if points != len(shape.Points) || shape.Verbs[0] != geom.Move {
				t.Fatalf("%q gives the path %v", body, shape.Path)
			}
		}
	})
}
