package quadrant_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/scene"
)

func TestPointsFallInTheirQuadrants(t *testing.T) {
	p := diagramtest.Draw(t, "quadrantChart\n1: [0.75, 0.75]\n2: [0.25, 0.75]\n3: [0.25, 0.25]\n4: [0.75, 0.25]")
	for _, point := range p.All("point") {
		at, want := point.Shapes()[0].Bounds().Center(), p.Find("quadrant", "quadrant-"+point.ID).Bounds().Center()
		if at.Sub(want).Len() > 0.01 {
			t.Errorf("point %s is at %v, want %v", point.ID, at, want)
		}
	}
	if first, third := p.Find("point", "1").Bounds(), p.Find("point", "3").Bounds(); first.X < third.X || first.Y > third.Y {
		t.Errorf("%v is not above and right of %v", first, third)
	}
}

func TestAPointsOwnStyleWinsOverItsClass(t *testing.T) {
	dot := diagramtest.Draw(t, "quadrantChart\nA:::big: [0, 0] radius: 9\nclassDef big radius: 20, color: #f00").Find("point", "A").Shapes()[0]
	if red, _ := scene.ParseColor("red"); dot.Bounds().W != 18 || dot.Style.Fill != red {
		t.Errorf("the dot covers %v in the style %v", dot.Bounds(), dot.Style)
	}
}

func TestAnyChartIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(diagramtest.Phrase(), 4, 70).Draw(t, "names")
		source := fmt.Sprintf("quadrantChart\nx-axis %s --> %s\ny-axis %[2]s --> %[1]s\nquadrant-1 %[3]s\nquadrant-3 %[4]s\n", names[0], names[1], names[2], names[3])
		place := rapid.SampledFrom([]string{"0", "0.5", "0.51", "0.75", "0.97", "1"})
		for _, name := range names[4:] {
			source += fmt.Sprintf("%s: [%s, %s]\n", name, place.Draw(t, "x"), place.Draw(t, "y"))
		}
		p := diagramtest.Draw(t, source)
		p.Shows(names...)
		p.CheckClean()
	})
}
