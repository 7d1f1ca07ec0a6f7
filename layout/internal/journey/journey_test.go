package journey_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/scene"
)

func TestFacesShowTheScores(t *testing.T) {
	p := diagramtest.Draw(t, "journey\nsection Day\nsad: 1\nflat: 3\nglad: 5")
	var heights []float64
	for _, want := range []struct {
		task  string
		paint scene.Paint
		sag   float64
	}{{"sad", scene.Danger, -1}, {"flat", scene.Warning, 0}, {"glad", scene.Success, 1}} {
		task := p.Find("task", want.task)
		face, features := task.Shapes()[1], task.Shapes()[2].Points
		sag := features[len(features)-2].Y - features[len(features)-1].Y
		if face.Style.Stroke != want.paint || max(-1, min(sag, 1)) != want.sag {
			t.Errorf("%s: the face has paint %v and its mouth sags by %g", want.task, face.Style.Stroke, sag)
		}
		if section := p.Find("section", "Day").Box(); task.Box().X < section.X || task.Box().Right() > section.Right()+0.01 {
			t.Errorf("%s is not under its section", want.task)
		}
		heights = append(heights, face.Bounds().Center().Y)
	}
	if heights[2] >= heights[0] || math.Abs(heights[0]+heights[2]-2*heights[1]) > 0.01 {
		t.Errorf("scores of 1, 3 and 5 are at %v", heights)
	}
}

func TestAnyJourneyIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source, words := "journey\n", []string(nil)
		for _, name := range rapid.SliceOfN(diagramtest.Phrase(), 0, 12).Draw(t, "names") {
			words = append(words, name)
			if rapid.Bool().Draw(t, "section") {
				source += "section " + name + "\n"
				continue
			}
			actor := diagramtest.Phrase().Draw(t, "actor")
			score := rapid.SampledFrom([]string{"1", "5", "2.5", "-3", "100", "quite good"}).Draw(t, "score")
			source, words = source+fmt.Sprintf("%s: %s: %s, Me\n", name, score, actor), append(words, actor)
		}
		p := diagramtest.Draw(t, source)
		p.Shows(words...)
		p.CheckClean()
		p.CheckBoxesApart("section", "task")
	})
}
