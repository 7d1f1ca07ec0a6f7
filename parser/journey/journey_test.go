package journey_test

import (
	"fmt"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/journey"
)

func TestSectionsScoresAndActors(t *testing.T) {
	d := diagramtest.Parse[*journey.Diagram](t, "journey\ntitle Day\nWake: 2\nSECTION Work # why\n  Meet #35;1 : 4.5 : Me , Team\n  Leave:5:\n")
	var got []string
	for _, section := range d.Sections {
		for _, task := range section.Tasks {
			line := fmt.Sprintf("%s/%s %g", section.Name.Value, task.Name.Value, task.Score)
			for _, actor := range task.Actors {
				line += " <" + actor.Value + ">"
			}
			got = append(got, line)
		}
	}
	testkit.Equal(t, got, []string{"/Wake 2", "Work/Meet #35;1 4.5 <Me> <Team>", "Work/Leave 5"})
	if d.Title.Value != "Day" || len(d.Warnings) > 0 {
		t.Errorf("got the title %q and warnings %v", d.Title.Value, d.Warnings)
	}
}

func TestMistakes(t *testing.T) {
	diagramtest.RepairsEach(t, "journey\n", diagramtest.Cases{
		{"section Day 1: Arrive", "reserved-character", "section Day 1#58; Arrive"},
		{"Pay: 3: Me;", "reserved-character", "Pay: 3: Me"},
		{"Pay; leave: 3", "reserved-character", "Pay#59; leave: 3"},
		{"Close #4: 3", "hash-comment", "Close #35;4: 3"},
		{"Pay：3：Me", "full-width-punctuation", "Pay:3:Me"},
		{"Pay： 3:", "full-width-punctuation", "Pay: 3:"},
		{"accTitle Day", "missing-colon", "accTitle: Day"},
		{"end", "stray-end", ""},
		{"Journey home: 3", "reserved-word", "#74;ourney home: 3"},
	})
	diagramtest.Rejects(t, "journey\nPay: 3\nLeave", 3, "missing-score")
}

func TestTextThatWouldVanish(t *testing.T) {
	diagramtest.WarnsEach(t, "journey\n", diagramtest.Cases{
		{"Step 1: Pay: 3: Me", "bad-score", "Step 1#58; Pay: 3: Me"},
		{"title:Day", "bad-score", "title Day"},
		{"Pay: 3: Me: You", "extra-field", "Pay: 3: Me, You"},
		{"Pay: 3: Till #2", "hash-comment", "Pay: 3: Till #35;2"},
	})
}
