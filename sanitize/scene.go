// Package sanitize keeps drawings from running code, loading anything or
// leading to unsafe places. Scene cleans a scene before it is written, and SVG
// cleans a file from anywhere. Both keep only what an allow-list names.
package sanitize

import (
	"math"
	"strings"
	"unicode"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// Scene cleans s in place. It drops unsafe links, targets, images and font
// names, takes control characters out of text, and makes every number finite.
func Scene(s *scene.Scene) {
	s.Kind, s.Title, s.Description = plain(s.Kind), plain(s.Title), plain(s.Description)
	s.FontFamily = fontFamily(s.FontFamily)
	finiteRect(&s.View)
	for _, item := range s.Items {
		switch item := item.(type) {
		case *scene.Group:
			cleanGroup(item)
		case *scene.Shape:
			cleanShape(item)
		case *scene.Text:
			cleanText(item)
		case *scene.Image:
			item.URL = imageURL(item.URL, 0)
			finiteRect(&item.Box)
		}
	}
}

func cleanGroup(g *scene.Group) {
	if g.Link != "" {
		g.Link, _ = URL(g.Link)
	}
	if g.Link == "" || !isTarget(g.Target) {
		g.Target = ""
	}
	g.Tooltip = plain(g.Tooltip)
}

func cleanShape(s *scene.Shape) {
	for i := range s.Points {
		finite(&s.Points[i].X)
		finite(&s.Points[i].Y)
	}
	if !(s.Style.Width >= 0 && s.Style.Width <= maxCoordinate) {
		s.Style.Width = 0
	}
	for i, length := range s.Style.Dash {
		if !(length >= 0 && length <= maxCoordinate) {
			s.Style.Dash[i] = 0
		}
	}
}

func cleanText(t *scene.Text) {
	for _, v := range [...]*float64{&t.At.X, &t.At.Y, &t.Size, &t.Width, &t.Angle} {
		finite(v)
	}
	for i, run := range t.Runs {
		// Layouts may share runs, so those that are clean are not written to.
		if clean := plain(run.Text); clean != run.Text {
			t.Runs[i].Text = clean
		}
	}
}

// maxCoordinate is far beyond any real drawing.
const maxCoordinate = 1e9

func finite(v *float64) {
	switch {
	case math.Abs(*v) <= maxCoordinate:
	case math.IsNaN(*v):
		*v = 0
	default:
		*v = math.Copysign(maxCoordinate, *v)
	}
}

func finiteRect(r *geom.Rect) {
	for _, v := range [...]*float64{&r.X, &r.Y, &r.W, &r.H} {
		finite(v)
	}
}

// plain returns text with a space for each tab or line break, and without other
// control characters or anything else that XML cannot hold.
func plain(text string) string {
	if isPrintableASCII(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			return ' '
		case unicode.IsControl(r) || r == 0xfffe || r == 0xffff:
			return -1
		}
		return r
	}, text)
}

func isPrintableASCII(text string) bool {
	for i := range len(text) {
		if text[i]-' ' > '~'-' ' {
			return false
		}
	}
	return true
}

// fontFamily returns the names of a CSS font list that hold only letters,
// digits, spaces and "-_.", quoted where CSS needs it.
func fontFamily(list string) string {
	if list == "" {
		return ""
	}
	var names []string
	for name := range strings.SplitSeq(strings.TrimRight(list, "; "), ",") {
		name = strings.Trim(name, " \t\"'")
		odd := strings.ContainsFunc(name, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" -_.", r)
		})
		switch strings.ToLower(name) {
		case "", "inherit", "initial", "unset", "revert", "default":
			continue
		}
		if odd {
			continue
		}
		if strings.ContainsAny(name, " .0123456789") {
			name = "'" + name + "'"
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}
