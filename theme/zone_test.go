package theme_test

import (
	"testing"

	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/theme"
)

func TestZonesHaveHuesUnlessColoursWereChosen(t *testing.T) {
	first, _ := scene.Zone(0)
	second, _ := scene.Zone(1)
	for _, c := range []struct {
		name          string
		colors        *theme.Theme
		first, second string
	}{
		{"default", theme.Default(), "#f1f9f9", "#fef9f1"},
		{"classic", named(t, "classic"), "#ffffde", "#ffffde"},
		{"clusterBkg", theme.Default().WithVariables(map[string]any{"clusterBkg": "gold"}), "#ffd700", "#ffd700"},
	} {
		if a, b := hex(c.colors.Color(first)), hex(c.colors.Color(second)); a != c.first || b != c.second {
			t.Errorf("%s: got %s and %s, want %s and %s", c.name, a, b, c.first, c.second)
		}
	}
}
