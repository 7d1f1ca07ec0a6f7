//go:build e2e

// These tests need chromium, rsvg-convert, pdftoppm and pdftotext, and the
// fonts Liberation, DejaVu Sans, Noto Sans CJK and Noto Color Emoji.
package export_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/undine/undine"
	"github.com/undine/undine/export/pdf"
	"github.com/undine/undine/export/png"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/svg"
	"github.com/undine/undine/theme"
)

func TestExamples(t *testing.T) {
	files, _ := filepath.Glob("../examples/*.mmd")
	if len(files) == 0 {
		t.Fatal("no examples")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			source, err := os.ReadFile(file)
			check(t, err)
			d, err := undine.Draw(t.Context(), string(source))
			check(t, err)
			compareFormats(t, d.Scene, d.Theme)
		})
	}
}

func TestSpecimen(t *testing.T) { compareFormats(t, specimen(), theme.Default()) }

func TestComparisonSeesALostWord(t *testing.T) {
	whole, lacking := specimen(), specimen()
	lacking.Items[len(lacking.Items)-1].(*scene.Text).Runs = nil
	a, b := writeAll(t, whole, nil), writeAll(t, lacking, nil)
	if got, _ := difference(load(t, a+".png"), load(t, b+".png")); got <= tolerance {
		t.Errorf("the difference is only %.0f", got)
	}
}

func TestAutoFollowsTheViewer(t *testing.T) {
	auto, _ := theme.Named("auto")
	base, dark := writeAll(t, specimen(), auto), writeAll(t, specimen(), auto.Dark())
	compare(t, "light mode", load(t, base+".png"), browse(t, base, specimen()))
	compare(t, "dark mode", load(t, dark+".png"), browse(t, base, specimen(), "--blink-settings=preferredColorScheme=0"))
}

func compareFormats(t *testing.T, s *scene.Scene, colors *theme.Theme) {
	base := writeAll(t, s, colors)
	ours, chromium := load(t, base+".png"), browse(t, base, s)
	compare(t, "our PNG and Chromium", ours, chromium)

	run(t, "rsvg-convert", "--zoom", "2", "-o", base+"-rsvg.png", base+".svg")
	compare(t, "librsvg and Chromium", patched(load(t, base+"-rsvg.png"), chromium, s), chromium)

	// At a lower resolution, poppler snaps thin lines to whole pixels.
	run(t, "pdftoppm", "-png", "-r", "384", "-singlefile", base+".pdf", base+"-pdf")
	compare(t, "our PNG and PDF", ours, halved{load(t, base+"-pdf.png")})

	found := squeeze(run(t, "pdftotext", "-raw", base+".pdf", "-"))
	for _, item := range s.Items {
		if text, ok := item.(*scene.Text); ok {
			for word := range strings.FieldsSeq(text.String()) {
				if !strings.Contains(found, word) {
					t.Errorf("pdftotext does not find %q in %q", word, found)
				}
			}
		}
	}
}

// patched returns librsvg's picture with Chromium's emoji and SVG images:
// version 2.54 draws the first as silhouettes and the second blurred.
func patched(librsvg, chromium image.Image, s *scene.Scene) image.Image {
	out := image.NewRGBA(librsvg.Bounds())
	draw.Draw(out, out.Rect, librsvg, image.Point{}, draw.Src)
	for i, item := range s.Items {
		text, isText := item.(*scene.Text)
		picture, isImage := item.(*scene.Image)
		if isText && strings.ContainsFunc(text.String(), func(r rune) bool { return unicode.Is(unicode.So, r) }) ||
			isImage && strings.HasPrefix(picture.URL, "data:image/svg") {
			r := scene.Bounds(s.Items[i:i+1]).Grow(2, 2).Move(geom.Pt(-s.View.X, -s.View.Y))
			box := image.Rect(int(2*r.X), int(2*r.Y), int(2*r.Right()), int(2*r.Bottom()))
			draw.Draw(out, box, chromium, box.Min, draw.Src)
		}
	}
	return out
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

// writeAll writes a scene in each format, and returns the files' path less their extensions.
func writeAll(t *testing.T, s *scene.Scene, colors *theme.Theme) string {
	base, err := os.MkdirTemp(t.ArtifactDir(), "")
	check(t, err)
	base = filepath.Join(base, "drawing")
	var asSVG, asPNG, asPDF bytes.Buffer
	check(t, svg.Write(&asSVG, s, colors))
	warnings, err := png.Write(t.Context(), &asPNG, s, colors, png.Options{Scale: 2})
	check(t, err)
	if len(warnings) > 0 {
		t.Errorf("warnings: %v", warnings)
	}
	_, err = pdf.Write(t.Context(), &asPDF, s, colors, pdf.Options{})
	check(t, err)
	for extension, data := range map[string][]byte{".svg": asSVG.Bytes(), ".png": asPNG.Bytes(), ".pdf": asPDF.Bytes()} {
		check(t, os.WriteFile(base+extension, data, 0o600))
	}
	return base
}

func browse(t *testing.T, base string, s *scene.Scene, flags ...string) image.Image {
	const windowFrame = 200
	flags = append(flags, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir="+t.TempDir(), "--hide-scrollbars",
		"--disable-lcd-text", "--force-device-scale-factor=2", "--screenshot="+base+"-chromium.png",
		fmt.Sprintf("--window-size=%.0f,%.0f", s.View.W+windowFrame, s.View.H+windowFrame))
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox")
	}
	run(t, "chromium", append(flags, base+".svg")...)
	return load(t, base+"-chromium.png")
}

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil || program != "chromium" && complaints.Len() > 0 {
		t.Fatalf("%s: %v\n%s", program, err, &complaints)
	}
	return string(out)
}

func load(t *testing.T, path string) image.Image {
	data, err := os.ReadFile(path)
	check(t, err)
	picture, _, err := image.Decode(bytes.NewReader(data))
	check(t, err)
	return picture
}

// tolerance is how far, out of 255, the mean colour of a patch may differ.
// Programs differ by less in how they smooth and place glyphs.
const tolerance = 40

func compare(t *testing.T, what string, a, b image.Image) {
	t.Helper()
	got, at := difference(a, b)
	t.Logf("%s differ by %.0f at %v", what, got, at)
	if got > tolerance {
		t.Errorf("%s show different pictures; run with -artifacts to keep them", what)
	}
}

// difference returns the greatest difference between the mean colours of
// patches about as large as a letter, and where it is.
func difference(a, b image.Image) (worst float64, at image.Point) {
	const patch = 16
	area := a.Bounds().Intersect(b.Bounds()).Inset(2)
	for y := area.Min.Y; y+patch <= area.Max.Y; y += patch {
		for x := area.Min.X; x+patch <= area.Max.X; x += patch {
			box := image.Rect(x, y, x+patch, y+patch)
			meanA, meanB := mean(a, box), mean(b, box)
			for i := range meanA {
				if d := math.Abs(meanA[i] - meanB[i]); d > worst {
					worst, at = d, box.Min
				}
			}
		}
	}
	return worst, at
}

func mean(picture image.Image, box image.Rectangle) (channels [3]float64) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			r, g, b, _ := picture.At(x, y).RGBA()
			for i, value := range [...]uint32{r, g, b} {
				channels[i] += float64(value>>8) / float64(box.Dx()*box.Dy())
			}
		}
	}
	return channels
}

// halved is a picture at half its size.
type halved struct{ image.Image }

func (h halved) Bounds() image.Rectangle { return image.Rectangle{Max: h.Image.Bounds().Max.Div(2)} }

func (h halved) At(x, y int) color.Color {
	c := mean(h.Image, image.Rect(2*x, 2*y, 2*x+2, 2*y+2))
	return color.RGBA{uint8(c[0]), uint8(c[1]), uint8(c[2]), 255}
}
