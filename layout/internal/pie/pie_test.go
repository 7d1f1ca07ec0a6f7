package pie_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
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
