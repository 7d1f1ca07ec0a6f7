package radar_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

func TestValuesLieAlongTheirAxesClockwiseFromTheTop(t *testing.T) {
	p := diagramtest.Draw(t, "radar\naxis n, e, s, w\ncurve c{30, 20, 5, 99}\nmin 10\nmax 30\ngraticule polygon")
	radius := p.Find("axis", "n").Shapes()[0].Bounds().H
	for i, want := range []geom.Point{{Y: -1}, {X: 0.5}, {}, {X: -1}} {
		if got := p.Find("curve", "c").Shapes()[0].Points[i]; got.Sub(want.Mul(radius)).Len() > 0.01 {
			t.Errorf("corner %d is at %v, want %v", i, got, want.Mul(radius))
		}
	}
}

func TestAHugeMinimumStillGivesAScale(t *testing.T) {
	diagramtest.Draw(t, "radar\naxis a\nmin 1000000000000000000000\ncurve c{1}").Shows("2e+21")
}

func TestAnyChartIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(diagramtest.Phrase(), 1, 30).Draw(t, "names")
		source, values := fmt.Sprintf("radar\nticks %d\n", rapid.IntRange(0, 40).Draw(t, "ticks")), ""
		for i, name := range names {
			source += fmt.Sprintf("axis a%d[%q]\n", i, name)
			values += fmt.Sprint(",", rapid.IntRange(0, 100_000).Draw(t, "value"))
		}
		p := diagramtest.Draw(t, source+"curve only{"+values[1:]+"}")
		p.Shows(append(names, "only")...)
		p.CheckClean()
	})
}

func TestNoCurveStrikesThroughARingsValue(t *testing.T) {
	p := diagramtest.Draw(t, "radar-beta\naxis a, b, c\ncurve x{3, 4, 5}\nshowLegend false\nticks 1")
	shapes, texts := p.Shapes(), p.Texts()
	plate, value := shapes[len(shapes)-1], texts[len(texts)-1]
	if plate.Style.Fill.Role() != scene.Background || !plate.Bounds().Grow(0.01, 0.01).Encloses(value.Bounds()) {
		t.Errorf("%s at %v lies on %+v", value, value.Bounds(), plate)
	}
}
