package flowchart_test

import (
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/scene"
)

func TestSiblingSubgraphsAreZones(t *testing.T) {
	const source = "flowchart TD\nsubgraph all\nsubgraph one\nsubgraph inner\nA\nend\nend\nsubgraph two\nB\nend\nend\n"
	type paints [2]scene.Paint
	pair := func(fill, stroke scene.Paint) paints { return paints{fill, stroke} }
	first, second, plain := pair(scene.Zone(0)), pair(scene.Zone(1)), paints{scene.GroupFill, scene.GroupStroke}
	for source, want := range map[string]map[string]paints{
		source:                          {"all": {scene.Background, scene.GroupStroke}, "one": first, "inner": {scene.Background, first[1]}, "two": second},
		source + "style two stroke:red": {"all": plain, "inner": plain},
		"flowchart TD\nsubgraph all\nsubgraph one\nA\nend\nend": {"all": plain},
	} {
		p := diagramtest.Draw(t, source)
		for id, want := range want {
			if style := p.Find("cluster", id).Shapes()[0].Style; pair(style.Fill, style.Stroke) != want {
				t.Errorf("%s has %v and %v, want %v, in:\n%s", id, style.Fill, style.Stroke, want, source)
			}
		}
	}
}
