package pie_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/scene"
)

func TestSlicesRunClockwiseFromTheTop(t *testing.T) {
	p := diagramtest.Draw(t, "pie\n\"quarter\": 1\n\"rest\": 3")
	quarter := p.Find("slice", "quarter").Shapes()[0].Bounds()
	if math.Abs(quarter.X) > 0.01 || math.Abs(quarter.Bottom()) > 0.01 || math.Abs(quarter.W-quarter.H) > 0.01 {
		t.Errorf("the first quarter covers %v, want the top right of the circle", quarter)
	}
	p.Shows("25%", "75%")
}

func TestAnyPieIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source, names := "pie\n", rapid.SliceOfNDistinct(diagramtest.Phrase(), 0, 20, rapid.ID).Draw(t, "names")
		for _, name := range names {
			source += fmt.Sprintf("%q : %d\n", name, rapid.IntRange(0, 1000).Draw(t, "value"))
		}
		p := diagramtest.Draw(t, source)
		p.Shows(names...)
		p.CheckClean()
	})
}

func TestSmallSlicesKeepTheirPercentages(t *testing.T) {
	p := diagramtest.Draw(t, "pie\n\"a\": 94\n\"b\": 3\n\"c\": 2\n\"d\": 1")
	p.Shows("94%", "3%", "2%", "1%")
	p.CheckClean()
}

func TestManySlicesDifferInColour(t *testing.T) {
	source, seen := "pie\n", map[scene.Paint]bool{}
	for i := range 30 {
		source += fmt.Sprintf("\"s%d\": 1\n", i)
	}
	for _, slice := range diagramtest.Draw(t, source).All("slice") {
		seen[slice.Shapes()[0].Style.Fill] = true
	}
	if len(seen) != 30 {
		t.Errorf("30 slices have %d colours", len(seen))
	}
}

func TestADonutWithItsLegendOnTop(t *testing.T) {
	p := diagramtest.Draw(t, "---\nconfig:\n  pie: {donutHole: 0.5, legendPosition: top}\n---\npie\n\"a\": 1\n\"b\": 1")
	half := p.Find("slice", "a").Shapes()[0]
	if inner := half.Points[len(half.Points)-1].Len(); math.Abs(inner-half.Bounds().W/2) > 0.01 {
		t.Errorf("the hole has radius %v in %v", inner, half.Bounds())
	}
	if legend := p.Find("legend", "").Bounds(); legend.Bottom() > half.Bounds().Y {
		t.Errorf("the legend is at %v", legend)
	}
}
