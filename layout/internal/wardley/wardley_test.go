package wardley_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
)

func TestCoordinatesAndFlows(t *testing.T) {
	p := diagramtest.Draw(t, `wardley-beta
		size [596, 496]
		component High [0.75, 0.2] label [20, 30]
		component Low [25.0, 80.0]
		High +< Low
		evolve Low 0.9`)
	high, low := p.Find("node", "High"), p.Find("node", "Low").Shapes()
	at := high.Shapes()[0].Bounds().Center()
	for _, c := range [][2]geom.Point{{at, {X: 100, Y: 100}}, {low[3].Bounds().Center(), {X: 400, Y: 300}}, {low[2].Bounds().Center(), {X: 450, Y: 300}}} {
		if c[0].Sub(c[1]).Len() > 0.01 {
			t.Errorf("a dot is at %v, want %v", c[0], c[1])
		}
	}
	if text := high.Texts()[0].Bounds(); text.X < 119 || text.X > 121 || text.Y < 110 {
		t.Errorf("the label is at %v, not where the author put it", text)
	}
	if head := p.Find("edge", "High->Low").Shapes()[1].Bounds(); head.Center().Sub(at).Len() > 15 {
		t.Errorf("a backward flow has its head at %v", head)
	}
}

func TestCrowdedMapsStayLegible(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source, place := "wardley-beta\n", rapid.SampledFrom([]string{"0.0", "0.5", "0.51", "1.0"})
		var words []string
		for i := range rapid.IntRange(1, 12).Draw(t, "count") {
			form := rapid.SampledFrom([]string{
				`component "%s" [%s, %s]`, `anchor "%s" [%s, %s]`, `note "%s" [%s, %s]`, `accelerator "%s" [%s, %s]`,
				`component "%s" [%s, %s] label [5, 5] (buy) inertia`, `annotation 1, [%[2]s, %[3]s] "%[1]s"`, `evolution "%s"@%s -> Late@%s`,
			}).Draw(t, "form")
			name := fmt.Sprintf("n%d", i)
			source += fmt.Sprintf(form+"\n", name+" "+diagramtest.Phrase().Draw(t, "text"), place.Draw(t, "y"), place.Draw(t, "x"))
			if form[0] != 'e' {
				words = append(words, name)
			}
		}
		p := diagramtest.Draw(t, source)
		p.CheckClean()
		p.Shows(words...)
	})
}
