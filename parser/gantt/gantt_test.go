package gantt_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/gantt"
)

const layout = "2006-01-02 15:04"

// lastTask returns the start and end of the last task of a chart.
func lastTask(t *testing.T, body string) string {
	t.Helper()
	tasks := diagramtest.Parse[*gantt.Diagram](t, "gantt\n"+body).Tasks
	task := tasks[len(tasks)-1]
	return strings.ReplaceAll(task.Start.Format(layout)+" to "+task.End.Format(layout), " 00:00", "")
}

func TestDatesOfBars(t *testing.T) {
	// 2025-03-07 is a Friday.
	for body, want := range map[string]string{
		"A :2025-03-07, 3d":                            "2025-03-07 to 2025-03-10",
		"A :2025-03-07, 1.5d":                          "2025-03-07 to 2025-03-08 12:00",
		"A :2025-03-07, 2w":                            "2025-03-07 to 2025-03-21",
		"A :2025-01-31, 1M":                            "2025-01-31 to 2025-02-28",
		"A :2024-02-29, 1y":                            "2024-02-29 to 2025-02-28",
		"A :2025-03-07, 2025-03-09":                    "2025-03-07 to 2025-03-09",
		"A :2025-03-07, 2025-03-09\ninclusiveEndDates": "2025-03-07 to 2025-03-10",
		"A :2025-03-07, 1d\nB :90m":                    "2025-03-08 to 2025-03-08 01:30",

		"A :a, 2025-03-01, 9d\nB :b, 2025-03-02, 1d\nC :after a b, 1d":         "2025-03-10 to 2025-03-11",
		"A :a, 2025-03-09, 1d\nB :b, 2025-03-05, 9d\nC :2025-03-01, until a b": "2025-03-01 to 2025-03-05",
		"A :a, after b, 1d\nB :b, 2025-03-05, 1d\nC :after a, 1d":              "2025-03-07 to 2025-03-08",
		"A :2025-03-01, 2d\nB :after task1, 1d":                                "2025-03-03 to 2025-03-04",

		"dateFormat\u00a0YYYY\nA :a, 2025, 2d\nB :after\u00a0a, 1d": "2025-01-03 to 2025-01-04",

		"excludes weekends\nA :2025-03-07, 2d":                      "2025-03-07 to 2025-03-11",
		"excludes weekends\nA :2025-03-07, 1d":                      "2025-03-07 to 2025-03-08",
		"excludes weekends\nA :2025-03-07, 1d\nB :1d":               "2025-03-10 to 2025-03-11",
		"excludes weekends\nA :2025-03-07, 2025-03-11":              "2025-03-07 to 2025-03-11",
		"excludes weekends\nweekend friday\nA :2025-03-06, 2d":      "2025-03-06 to 2025-03-10",
		"excludes weekends\nincludes 2025-03-08\nA :2025-03-07, 3d": "2025-03-07 to 2025-03-11",
		"excludes Tuesday\nexcludes 2025-03-05\nA :2025-03-03, 2d":  "2025-03-03 to 2025-03-07",
		"excludes weekends\nA :1969-12-26, 2d":                      "1969-12-26 to 1969-12-30",
	} {
		if got := lastTask(t, body); got != want {
			t.Errorf("%s\nruns from %s, want %s", body, got, want)
		}
	}
}

func TestDateFormats(t *testing.T) {
	for _, c := range [][3]string{
		{"DD.MM.YY", "07.03.25", "2025-03-07"},
		{"YY-M-D", "69-3-17", "1969-03-17"},
		{"Do MMMM YYYY", "2nd March 2025", "2025-03-02"},
		{"YYYYMMDD", "20250307", "2025-03-07"},
		{"YYYY-[Q]Q", "2025-Q3", "2025-07-01"},
		{"YYYY-MM-DD h:mm A", "2025-03-07 12:05 AM", "2025-03-07 00:05"},
		{"YYYY-MM-DDTHH:mmZ", "2025-03-07T10:00+02:00", "2025-03-07 08:00"},
		{"HH:mm", "17:45", "2000-01-01 17:45"},
		{"X", "86400", "1970-01-02"},
		{"x", "60000", "1970-01-01 00:01"},
		// Starts that are not in the format are read as a browser reads them.
		{"DD/MM/YYYY", "2025-03-07", "2025-03-07"},
		{"YYYY-MM-DD", "Fri 7 Mar 2025 2:30 pm", "2025-03-07 14:30"},
		{"YYYY-MM-DD", "3/7/2025", "2025-03-07"},
		{"YYYY-MM-DD", "2025-03-07T10:00:00Z", "2025-03-07 10:00"},
		{"YYYY-MM-DD", "2025", "2025-01-01"},
	} {
		if got := lastTask(t, "dateFormat "+c[0]+"\nA :a, "+c[1]+", 0d"); got != c[2]+" to "+c[2] {
			t.Errorf("%s as %s is %s, want %s", c[1], c[0], got, c[2])
		}
	}
}

func TestTree(t *testing.T) {
	d := diagramtest.Parse[*gantt.Diagram](t, `gantt
		tickInterval 2week
		weekday monday
		Loose :2025-03-07, 1d
		section One; two
		Weekend work :crit, done, w, 2025-03-08, 1d
		click w call show(1, 2) href "https://example.com"`)
	task := d.Tasks[1]
	if task.ID != "w" || task.Tags != gantt.Critical|gantt.Done || task.Section != 0 || task.Link.URL != "https://example.com" || d.Tasks[0].Section != -1 {
		t.Errorf("tasks = %+v", d.Tasks)
	}
	if d.Sections[0].Name.Value != "One; two" || d.WeekStart != time.Monday || d.TickInterval != (gantt.Interval{Count: 2, Unit: gantt.Week}) || d.Warnings != nil {
		t.Errorf("diagram = %+v", d)
	}
}

const first = "gantt\nFirst :first, 2025-03-07, 1d\n"

func TestErrors(t *testing.T) {
	diagramtest.RepairsEach(t, first, diagramtest.Cases{
		{"A  a, 2025-03-07, 1d", "missing-colon", "A  :a, 2025-03-07, 1d"},
		{"Long name after first, 1d", "missing-colon", "Long name :after first, 1d"},
		{"A：1d", "missing-colon", "A:1d"},
		{"A :done，a，2025-03-07, 1d", "bad-date", "A :done, a, 2025-03-07, 1d"},
		{"A :a, done, 2025-03-07, 1d", "too-many-fields", "A :done, a, 2025-03-07, 1d"},
		{"Phase 1: design :done, a, 2025-03-07, 1d", "too-many-fields", "Phase 1#58; design :done, a, 2025-03-07, 1d"},
		{"A :a, 1d", "bad-date", "A :a, after first, 1d"},
		{"A :a, first, 1d", "bad-date", "A :a, after first, 1d"},
		{"10:00 talk :2025-03-07, 1d", "bad-date", "10#58;00 talk :2025-03-07, 1d"},
		{"A :1d;", "unexpected-text", "A :1d"},
		{"A :1d # note", "bad-comment", "A :1d\n%% note"},
		{"Call Sam :1d", "reserved-word", "#67;all Sam :1d"},
		{"A :2025-13-01, 1d", "bad-date", diagramtest.NoFix},
		{"A :done", "missing-duration", diagramtest.NoFix},
		{"A :", "incomplete-statement", diagramtest.NoFix},
		{"end", "unknown-statement", diagramtest.NoFix},
		{"weekend monday", "bad-day", diagramtest.NoFix},
	})
	diagramtest.Rejects(t, "gantt\nA :3d", 2, "missing-start")
	diagramtest.Rejects(t, first+"excludes weekends monday tuesday wednesday thursday friday", 2, "all-days-excluded")
}

func TestWarnings(t *testing.T) {
	diagramtest.WarnsEach(t, first, diagramtest.Cases{
		{"Phase 1: design :a, 2025-03-07, 1d", "colon-in-name", "Phase 1#58; design :a, 2025-03-07, 1d"},
		{"A :3 days", "bad-duration", "A :3d"},
		{"A :2 Months", "bad-duration", "A :2M"},
		{"A :a，after first，1d", "bad-duration", "A :a, after first, 1d"},
		{"A :1d %% note", "bad-duration", "A :1d\n%% note"},
		{"tickInterval 2 weeks", "bad-tick-interval", "tickInterval 2week"},
		{"A :after nobody, 1d", "unknown-task", diagramtest.NoFix},
		{"A :a, after b, 1d\nB :b, after a, 1d", "circular-tasks", diagramtest.NoFix},
		{"A :first, 2025-03-07, 1d", "duplicate-id", diagramtest.NoFix},
		{"A :2025-02-30, 1d", "guessed-date", diagramtest.NoFix},
		{"A :2025-03-07, 2025-03-01", "ends-before-start", diagramtest.NoFix},
		{"excludes holidays", "unknown-day", diagramtest.NoFix},
	})
}

func TestALongChainOfLaterTasks(t *testing.T) {
	var source strings.Builder
	const count = 5000
	for i := range count {
		fmt.Fprintf(&source, "T :t%d, after t%d, 1h\n", i, i+1)
	}
	fmt.Fprintf(&source, "T :t%d, 2025-01-01, 0h\nLast :after t0, 0d", count)
	if got, want := lastTask(t, source.String()), "2025-07-28 08:00"; !strings.HasPrefix(got, want) {
		t.Errorf("the last task is at %s, want %s", got, want)
	}
}

func TestWorkIsBounded(t *testing.T) {
	for _, body := range []string{"excludes weekends\nA :2025-01-01, 200000y", "dateFormat " + strings.Repeat("Y", 201)} {
		_, err := undine.Parse(t.Context(), "gantt\n"+body)
		if _, limited := errors.AsType[*ast.LimitError](err); !limited {
			t.Errorf("error = %v, want a limit for:\n%s", err, body)
		}
	}
}
