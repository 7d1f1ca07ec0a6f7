package gantt_test

import (
	"testing"
	"time"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/diagramtest"
)

func TestTodayMarkerBreaksBehindAName(t *testing.T) {
	const source = "gantt\nA name beside its bar :a, 2030-01-01, 1d\nLong :b, 2030-01-01, 100d"
	p := diagramtest.Draw(t, source, undine.WithToday(time.Date(2030, 1, 8, 0, 0, 0, 0, time.UTC)))
	name, line := p.Find("task", "a").Texts()[0].Bounds(), p.Find("today", "today").Shapes()[0].Points
	if len(line) != 4 || line[1].Y > name.Center().Y-5 || line[2].Y < name.Center().Y+5 {
		t.Errorf("the line is %v and the name at %v", line, name)
	}
}
