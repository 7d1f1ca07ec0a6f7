package timeline_test

import (
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/timeline"
)

func TestPeriodsAndEvents(t *testing.T) {
	d := diagramtest.Parse[*timeline.Diagram](t, "timeline TD\ntitle A: B\n1990\nsection\u00a0Later #1\n2000 :\u00a0at 6:30 : see #4\n  : https://example.com\n")
	var got []string
	for _, section := range d.Sections {
		for _, period := range section.Periods {
			line := section.Name.Value + "/" + period.Name.Value
			for _, event := range period.Events {
				line += " <" + event.Value + ">"
			}
			got = append(got, line)
		}
	}
	testkit.Equal(t, got, []string{"/1990", "Later #1/2000 <at 6:30> <see #4> <https://example.com>"})
	if d.Title.Value != "A: B" || d.Direction != ast.TopDown || len(d.Warnings) > 0 {
		t.Errorf("got the title %q, direction %d and warnings %v", d.Title.Value, d.Direction, d.Warnings)
	}
}

func TestMistakes(t *testing.T) {
	diagramtest.RepairsEach(t, "timeline\n", diagramtest.Cases{
		{"9:00-9:30 : Coffee", "tight-colon", "9#58;00-9#58;30 : Coffee"},
		{"9:00", "tight-colon", "9#58;00"},
		{"2020:Launch", "tight-colon", "2020: Launch"},
		{"2020 : Launch :", "empty-event", "2020 : Launch "},
		{"section Act 1: Dawn", "reserved-character", "section Act 1#58; Dawn"},
	})
	diagramtest.Rejects(t, "timeline\n: Launch", 2, "no-period")
}

func TestTextThatWouldMoveOrVanish(t *testing.T) {
	diagramtest.WarnsEach(t, "timeline", diagramtest.Cases{
		{"\n1\nsection Act 2: Noon", "reserved-character", "\n1\nsection Act 2#58; Noon"},
		{"\nSprint #4 : Ship", "hash-comment", "\nSprint #35;4 : Ship"},
		{"\n2020:\n2021 : Ship", "empty-event", "\n2020\n2021 : Ship"},
		{" TB\n2020", "bad-direction", " TD\n2020"},
	})
}
