package gantt_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/scene"
)

// The chart runs for ten days from Monday 3 March.
const tenDays = "gantt\nAll :all, 2025-03-03, 2025-03-13\n"

// days returns where a shape starts and ends, in days from the start of the chart.
func days(p *diagramtest.Picture, shape *scene.Shape) string {
	all, box := p.Find("task", "all").Shapes()[0].Bounds(), shape.Bounds()
	return fmt.Sprintf("%.1f-%.1f", (box.X-all.X)/all.W*10, (box.Right()-all.X)/all.W*10)
}

func TestMarksLieAtTheirDates(t *testing.T) {
	today := time.Date(2025, time.March, 5, 12, 0, 0, 0, time.FixedZone("", 9*3600))
	p := diagramtest.Draw(t, tenDays+"excludes weekends\nA :a, 2025-03-06, 3d\nV :vert, v, 2025-03-04, 0d", undine.WithToday(today))
	for _, c := range [][3]string{{"task", "a", "3.0-8.0"}, {"marker", "v", "1.0-1.0"}, {"excluded", "", "5.0-7.0"}, {"today", "today", "2.5-2.5"}} {
		if got := days(p, p.Find(c[0], c[1]).Shapes()[0]); got != c[2] {
			t.Errorf("the %s covers days %s, want %s", c[0], got, c[2])
		}
	}
}

func TestAMilestoneIsAtTheMiddleOfItsTime(t *testing.T) {
	p := diagramtest.Draw(t, tenDays+"M :milestone, m, 2025-03-07, 2d")
	if m, all := p.Find("task", "m").Shapes()[0].Bounds(), p.Find("task", "all").Bounds(); math.Abs(m.Center().X-all.Center().X) > 0.01 {
		t.Errorf("the milestone is at %v, want the middle of %v", m, all)
	}
}

func TestThereIsNoMarkerUnlessTodayIsKnownAndWanted(t *testing.T) {
	today := undine.WithToday(time.Date(2025, time.March, 5, 0, 0, 0, 0, time.UTC))
	for _, p := range []*diagramtest.Picture{diagramtest.Draw(t, tenDays), diagramtest.Draw(t, tenDays+"todayMarker off", today)} {
		if p.All("today") != nil {
			t.Error("a marker is drawn")
		}
	}
}

func TestTickLabels(t *testing.T) {
	for source, want := range map[string]string{
		tenDays + "axisFormat %a %-d\ntickInterval 1week\nweekday tuesday":    "Tue 4|Tue 11",
		tenDays + "axisFormat %j/%V/%q/%e/%y%%\ntickInterval 1week":           "068/10/1/ 9/25%",
		"gantt\nA :2025-03-03, 2d":                                            "2025-03-03|2025-03-04|2025-03-05",
		"gantt\naxisFormat %B\nA :2025-01-01, 2025-03-20":                     "January|February|March",
		"gantt\ndateFormat HH:mm\ntickInterval 30minute\nA :09:10, 1h":        "09:30|10:00",
		"gantt\ndateFormat X\naxisFormat %s\ntickInterval 5second\nA :10, 20": "10|15|20",
	} {
		var labels []string
		for _, text := range diagramtest.Draw(t, source).Texts() {
			labels = append(labels, text.String())
		}
		if got := strings.Join(labels[:len(labels)-1], "|"); got != want {
			t.Errorf("ticks are %s, want %s for:\n%s", got, want, source)
		}
	}
}

func TestTicksAndExcludedDaysAreBounded(t *testing.T) {
	if svg := diagramtest.SVG(t, "gantt\nexcludes weekends\ntickInterval 1millisecond\nA :0001-01-01, 9999-01-01"); len(svg) > 10_000 {
		t.Errorf("the SVG has %d bytes", len(svg))
	}
}

func TestCompactTasksShareARowUnlessTheyOverlap(t *testing.T) {
	p := diagramtest.Draw(t, "---\ndisplayMode: compact\n---\ngantt\nA :a, 2025-03-03, 2d\nB :b, 2025-03-04, 2d\nC :c, after a, 2d")
	y := func(id string) float64 { return p.Find("task", id).Bounds().Y }
	if y("a") != y("c") || y("b") <= y("a") {
		t.Errorf("rows are at %v, %v and %v", y("a"), y("b"), y("c"))
	}
}

func TestAnyChartIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source := rapid.SampledFrom([]string{"gantt\n", "gantt\ntopAxis\nexcludes weekends\ntickInterval 1day\n", "---\ndisplayMode: compact\n---\ngantt\n"}).Draw(t, "head")
		names := rapid.SliceOfN(diagramtest.Phrase(), 0, 14).Draw(t, "names")
		for _, name := range names {
			if kind := rapid.SampledFrom([]string{"section", "done", "crit", "milestone", "vert"}).Draw(t, "kind"); kind == "section" {
				source += "section " + name + "\n"
			} else {
				length := rapid.SampledFrom([]string{"0d", "5m", "3d", "7w", "2y"}).Draw(t, "length")
				source += fmt.Sprintf("%s :%s, 2025-03-%02d, %s\n", name, kind, rapid.IntRange(1, 31).Draw(t, "day"), length)
			}
		}
		p := diagramtest.Draw(t, source)
		p.Shows(names...)
		p.CheckClean()
	})
}

func TestATaskWithALinkIsUnderlined(t *testing.T) {
	p := diagramtest.Draw(t, "gantt\nA :a, 2025-03-06, 3d\nB :b, 2025-03-06, 3d\nclick a href \"https://example.com\"")
	for id, want := range map[string]scene.Face{"a": scene.Underline, "b": 0} {
		if got := p.Find("task", id).Texts()[0].Runs[0].Face; got != want {
			t.Errorf("%s has face %v, want %v", id, got, want)
		}
	}
}
