// Package html writes a scene as one self-contained web page, with pan, zoom,
// a light and a dark look, and a button that saves the SVG.
package html

import (
	"cmp"
	"crypto/sha256"
	_ "embed" // for the page's parts
	"encoding/base64"
	"encoding/hex"
	"html"
	"image/color"
	"io"
	"strings"

	"github.com/undine/undine/internal/panzoom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/svg"
	"github.com/undine/undine/theme"
)

var (
	//go:embed page.html
	page string
	//go:embed page.js
	pageScript string
)

// Write writes s in the colours of t, or of the default theme if t is nil, and
// in a built-in theme of the opposite brightness. The page opens in t, unless
// that is the default or has a dark form: then it follows the reader's system.
//
// As for package svg, s must have been sanitized. Write calls w.Write once.
func Write(w io.Writer, s *scene.Scene, t *theme.Theme) error {
	t = cmp.Or(t, theme.Default())
	night, _ := theme.Named("dark")
	light, dark, scheme := t, cmp.Or(t.Dark(), night), "light"
	if isDark(t) {
		light, dark, scheme = theme.Default(), t, "dark"
	} else if t == theme.Default() || t.Dark() != nil {
		scheme = "auto"
	}
	script := panzoom.Script + pageScript
	sum := sha256.Sum256([]byte(script))
	_, err := io.WriteString(w, strings.NewReplacer(
		"{{title}}", html.EscapeString(cmp.Or(s.Title, s.Kind, "Diagram")),
		"{{scheme}}", scheme,
		"{{light}}", drawing(s, light),
		"{{dark}}", drawing(s, dark),
		"{{light-page}}", background(light),
		"{{dark-page}}", background(dark),
		"{{script}}", script,
		"{{script-hash}}", base64.StdEncoding.EncodeToString(sum[:]),
	).Replace(page))
	return err
}

func isDark(t *theme.Theme) bool {
	page := t.Color(scene.Background)
	return theme.Contrast(page, color.NRGBA{255, 255, 255, 255}) > theme.Contrast(page, color.NRGBA{A: 255})
}

func drawing(s *scene.Scene, t *theme.Theme) string {
	var text strings.Builder
	_ = svg.Write(&text, s, t) // A Builder does not fail.
	return text.String()
}

func background(t *theme.Theme) string {
	c := t.Color(scene.Background)
	return "#" + hex.EncodeToString([]byte{c.R, c.G, c.B})
}
