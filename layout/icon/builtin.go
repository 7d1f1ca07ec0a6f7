package icon

import (
	"slices"
	"sync"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// builtins have their path data on a grid of 24. The other names are those that
// the common packs have for the same things.
var builtins = [...]builtinIcon{
	{names: []string{"cloud"}, outline: "M6.6 19a4.6 4.6 0 0 1-.6-9.16a6.1 6.1 0 0 1 11.75-.33A4.76 4.76 0 0 1 17.2 19z"},
	{names: []string{"database"}, outline: "M4.5 5.5a7.5 3 0 0 1 15 0v13a7.5 3 0 0 1-15 0z",
		details: "M4.5 5.5a7.5 3 0 0 0 15 0M4.5 9.83a7.5 3 0 0 0 15 0M4.5 14.17a7.5 3 0 0 0 15 0"},
	{names: []string{"disk", "hard-drive", "hdd"}, outline: "M6.5 2.5h11a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2h-11a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2z",
		details: "M7.3 10a4.7 4.7 0 0 1 9.4 0a4.7 4.7 0 0 1-9.4 0zM11.7 10h.6M7.8 18.3l3-5.3M15.8 18.3h.6"},
	{names: []string{"internet", "globe"}, outline: "M2.5 12a9.5 9.5 0 0 1 19 0a9.5 9.5 0 0 1-19 0z",
		details: "M12 2.5c-5.4 4.6-5.4 14.4 0 19c5.4-4.6 5.4-14.4 0-19zM3.2 8.7h17.6M3.2 15.3h17.6"},
	{names: []string{"server"}, outline: "M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z",
		details: "M3 9h18M3 15h18M6.3 6h.6M6.3 12h.6M6.3 18h.6M13 6h4.5M13 12h4.5M13 18h4.5"},
	{names: []string{"folder"}, outline: "M2.5 6a1.5 1.5 0 0 1 1.5-1.5h5l2.3 2.7H20a1.5 1.5 0 0 1 1.5 1.5V18a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 18z"},
	{names: []string{"file"}, outline: "M6.5 2.5H14L19 7.5V20a1.5 1.5 0 0 1-1.5 1.5h-11A1.5 1.5 0 0 1 5 20V4a1.5 1.5 0 0 1 1.5-1.5z",
		details: "M13.5 2.5V8H19"},
	{names: []string{"person", "user"}, outline: "M7.9 7a4.1 4.1 0 0 1 8.2 0a4.1 4.1 0 0 1-8.2 0zM4.3 21v-1a6 6 0 0 1 6-6h3.4a6 6 0 0 1 6 6v1z"},
}

type builtinIcon struct {
	names            []string
	outline, details string

	reading sync.Once
	icon    *Icon
}

// builtin returns the built-in icon of this name, or nil.
func builtin(name string) *Icon {
	for i := range builtins {
		if b := &builtins[i]; slices.Contains(b.names, name) {
			b.reading.Do(func() { b.icon = lineIcon(b.outline, b.details) })
			return b.icon
		}
	}
	return nil
}

// Fallback returns a plain cube, to stand in for an icon that cannot be found.
func Fallback() *Icon {
	return lineIcon("M12 2.5l8.3 4.6v9.8L12 21.5l-8.3-4.6V7.1z", "M3.7 7.1l8.3 4.6l8.3-4.6M12 11.7v9.8")
}

// lineIcon makes an icon of a tinted outline and the lines within it.
func lineIcon(outline, details string) *Icon {
	pen := scene.Style{Stroke: currentColor, Width: 1.25, RoundCaps: true}
	tinted := pen
	tinted.Fill = currentColor.Fade(0.1)
	shapes := []scene.Shape{{Path: parsePath(outline), Style: tinted}}
	if details != "" {
		shapes = append(shapes, scene.Shape{Path: parsePath(details), Style: pen})
	}
	return &Icon{geom.Size{W: 24, H: 24}, shapes}
}
