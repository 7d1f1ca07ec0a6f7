package pdf

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/font/sfnt"

	"github.com/undine/undine/export/internal/typeset"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, s *scene.Scene, paper string) string {
	var file strings.Builder
	size, _ := PaperNamed(paper)
	must(Write(t.Context(), &file, s, nil, Options{Paper: size, NoSystemFonts: true}))
	return file.String()
}

// inflated returns a file followed by what its streams hold.
func inflated(file string) string {
	for _, stream := range strings.Split(file, ">>\nstream\n")[1:] {
		file += string(must(io.ReadAll(must(zlib.NewReader(strings.NewReader(stream))))))
	}
	return file
}

func sample() *scene.Scene {
	s := &scene.Scene{View: geom.R(0, 0, 200, 100), Title: "é)"}
	s.Open("node", "a").Link = "a é"
	s.Draw(scene.Style{Fill: scene.NodeFill.Fade(0.2), Stroke: scene.Line, Dash: [4]float32{3, 1}, EvenOdd: true}).Rect(geom.R(20, 20, 40, 40), 0)
	s.Close()
	s.Write(scene.Text{At: geom.Pt(10, 90), Anchor: scene.Left, Size: 10, Runs: []scene.Run{{Text: "AVA🚀"}}})
	return s
}

func TestContent(t *testing.T) {
	got := inflated(write(t, sample(), ""))
	for _, want := range []string{
		"0.75 0 0 -0.75 0 75 cm",
		"[3 1 ] 0 d\n20 20 m\n60 20 l\n60 60 l\n20 60 l\nh\nB* Q",
		"/G0<</ca 0.200/CA 1.000>>",
		"10 0 0 -10 10 90 Tm\n[<0001>74 <0002>74 <0001><0003>]TJ",
		"<0001><0041>\n<0002><0056>\n<0003><D83DDE80>\n",
		fmt.Sprintf("/Rect[15 30 45 60 ]/A<</S/URI/URI<%X>", "a%20%C3%A9"),
		"/Title<FEFF00E90029>",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("the file lacks %q", want)
		}
	}
}

func TestIndexLeadsToEveryObject(t *testing.T) {
	file := write(t, sample(), "")
	start := must(strconv.Atoi(regexp.MustCompile(`startxref\n(\d+)`).FindStringSubmatch(file)[1]))
	entries := regexp.MustCompile(`(\d{10}) 00000 n \n`).FindAllStringSubmatch(file[start:], -1)
	if !strings.HasPrefix(file[start:], "xref\n") || len(entries) != strings.Count(file, "\nendobj\n") {
		t.Fatalf("bad index:\n%s", file[start:])
	}
	for i, entry := range entries {
		if !strings.HasPrefix(file[must(strconv.Atoi(entry[1])):], fmt.Sprintf("%d 0 obj", i+1)) {
			t.Errorf("object %d is not at %s", i+1, entry[1])
		}
	}
}

func TestPageSize(t *testing.T) {
	for _, c := range []struct {
		paper, want string
		w, h        float64
	}{
		{"", "150 75", 200, 100},
		{"", "14400 144", 100_000, 1000},
		{"A4", "595.28 841.89", 200, 100},
		{"a4", "841.89 595.28", 2000, 100},
		{"a4-portrait", "595.28 841.89", 2000, 100},
		{"letter-landscape", "792 612", 100, 2000},
	} {
		if got := write(t, &scene.Scene{View: geom.R(0, 0, c.w, c.h)}, c.paper); !strings.Contains(got, "/MediaBox[0 0 "+c.want+" ]") {
			t.Errorf("%+v: got %s", c, regexp.MustCompile(`/MediaBox.*?]`).FindString(got))
		}
	}
	if _, err := Write(t.Context(), io.Discard, sample(), nil, Options{Paper: Paper{Width: 500}}); err == nil {
		t.Error("paper without a height is accepted")
	}
}

func TestSubsetKeepsThePartsOfAGlyph(t *testing.T) {
	for face := range scene.Bold | scene.Italic | scene.Mono + 1 {
		source := typeset.Builtin(face)
		whole := must(sfnt.Parse(source.TrueType))
		id := func(r rune) uint16 { return uint16(must(whole.GlyphIndex(nil, r))) }
		loader := must(ot.NewLoader(bytes.NewReader(must(subset(source.TrueType, []uint16{id('é')})))))
		offsets := must(tables.ParseLoca(must(loader.RawTable(ot.MustNewTag("loca"))), whole.NumGlyphs(), true))
		kept := func(r rune) bool { return offsets[id(r)+1] > offsets[id(r)] }
		if !kept('é') || kept('x') || face == 0 && (!kept('e') || id(' ') != blankGlyph) {
			t.Errorf("%s: é kept %v, e %v, x %v; the space is glyph %d", source.Name, kept('é'), kept('e'), kept('x'), id(' '))
		}
	}
}
