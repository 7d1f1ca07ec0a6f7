package timeline_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/scene"
)

func TestDirections(t *testing.T) {
	const body = "\n1990 : first : second\n2000 : third"
	across, down := diagramtest.Draw(t, "timeline"+body), diagramtest.Draw(t, "timeline TD"+body)
	first, second, third := across.Find("event", "first").Box(), across.Find("event", "second").Box(), across.Find("event", "third").Box()
	if first.X != second.X || first.Bottom() >= second.Y || first.Y != third.Y || first.Right() >= third.X {
		t.Errorf("across, the events are at %v %v %v", first, second, third)
	}
	second, third = down.Find("event", "second").Box(), down.Find("event", "third").Box()
	if second.X != third.X || second.Bottom() >= third.Y {
		t.Errorf("down, the events are at %v %v", second, third)
	}
}

func TestColoursGoBySectionOrElseByPeriod(t *testing.T) {
	for source, want := range map[string]scene.Paint{
		"timeline\n1 : a\n2 : b":                                                        scene.Tint(1),
		"timeline\nsection s\n1 : a\n2 : b":                                             scene.Tint(0),
		"timeline\nsection s\n1 : a\nsection t\n2 : b":                                  scene.Tint(1),
		"%%{init: {'timeline': {'disableMulticolor': true}}}%%\ntimeline\n1 : a\n2 : b": scene.Tint(0),
	} {
		if got := diagramtest.Draw(t, source).Find("event", "b").Shapes()[0].Style.Fill; got != want {
			t.Errorf("got paint %v, want %v for:\n%s", got, want, source)
		}
	}
}

func TestAnyTimelineIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source, words := "timeline "+rapid.SampledFrom([]string{"LR", "TD"}).Draw(t, "direction")+"\n", []string(nil)
		for _, texts := range rapid.SliceOfN(rapid.SliceOfN(diagramtest.Phrase(), 1, 4), 0, 8).Draw(t, "lines") {
			if len(texts) == 1 && rapid.Bool().Draw(t, "section") {
				source += "section "
			}
			source, words = source+strings.Join(texts, " : ")+"\n", append(words, texts...)
		}
		p := diagramtest.Draw(t, source)
		p.Shows(words...)
		p.CheckClean()
		p.CheckBoxesApart("section", "event")
	})
}
