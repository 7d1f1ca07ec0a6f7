package gantt

import (
	"cmp"
	"math"
	"time"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/chart"
	model "github.com/undine/undine/parser/gantt"
)

// ladder lists round intervals, from the finest.
var ladder = [...]struct {
	unit   model.Unit
	counts []int
}{
	{model.Millisecond, []int{1, 2, 5, 10, 20, 50, 100, 200, 500}},
	{model.Second, []int{1, 2, 5, 10, 15, 30}},
	{model.Minute, []int{1, 2, 5, 10, 15, 30}},
	{model.Hour, []int{1, 2, 3, 6, 12}},
	{model.Day, []int{1, 2}},
	{model.Week, []int{1, 2}},
	{model.Month, []int{1, 2, 3, 6}},
	{model.Year, []int{1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 20_000, 100_000, 500_000}},
}

// timeline places times along the width of the plot.
type timeline struct {
	chart.Scale // in milliseconds
	*model.Diagram
}

func newTimeline(d *model.Diagram, width float64) timeline {
	t := timeline{chart.Scale{To: width}, d}
	for i := range d.Tasks {
		start, end := float64(d.Tasks[i].Start.UnixMilli()), float64(d.Tasks[i].End.UnixMilli())
		if i == 0 {
			t.Low, t.High = start, end
		}
		t.Low, t.High = min(t.Low, start), max(t.High, end)
	}
	return t
}

func (t timeline) x(at time.Time) float64 { return t.At(float64(at.UnixMilli())) }

// pitch returns the distance between ticks that are an interval apart.
func (t timeline) pitch(step model.Interval) float64 {
	return float64(step.Count) * float64(step.Unit.Milliseconds()) / max(t.High-t.Low, 1) * t.To
}

// ticks returns the marks of the axis: at the author's interval, unless that
// would make them a blur, or else as close as their labels allow.
func (t timeline) ticks(c *canvas.Canvas, font label.Font) []chart.Tick {
	const leastPitch = 5
	if len(t.Tasks) == 0 {
		return nil
	}
	step := t.TickInterval
	if step.Count == 0 || t.pitch(step) < leastPitch {
		step = t.roundStep(font)
	}
	times := t.times(step)
	ticks := make([]chart.Tick, len(times))
	previous := ""
	for i, at := range times {
		ticks[i].At = t.x(at)
		if text := t.format(at, step.Unit); text != previous {
			ticks[i].Label, previous = c.Literal(text, font), text
		}
	}
	return ticks
}

// roundStep returns the finest interval whose labels have room and differ. If
// none has several ticks that differ, it returns the finest with room.
func (t timeline) roundStep(font label.Font) model.Interval {
	const labelGap, leastPitch = 14, 48
	if t.High == t.Low {
		return model.Interval{Count: 1, Unit: model.Day}
	}
	var roomy model.Interval
	for _, rung := range ladder {
		for _, count := range rung.counts {
			step := model.Interval{Count: count, Unit: rung.unit}
			if t.pitch(step) < leastPitch || t.tooFine(step.Unit) {
				continue
			}
			times := t.times(step)
			if len(times) < 2 {
				return cmp.Or(roomy, step)
			}
			if t.pitch(step) < font.Width(t.format(times[len(times)-1], step.Unit))+labelGap {
				continue
			}
			if roomy = cmp.Or(roomy, step); !t.repeats(times, step.Unit) {
				return step
			}
		}
	}
	return cmp.Or(roomy, model.Interval{Count: 500_000, Unit: model.Year})
}

// tooFine reports whether a unit is less than a day in a chart that deals in whole days.
func (t timeline) tooFine(unit model.Unit) bool {
	day := float64(model.Day.Milliseconds())
	return unit < model.Day && t.AxisFormat == "" && math.Mod(t.Low, day) == 0 && math.Mod(t.High, day) == 0
}

func (t timeline) repeats(times []time.Time, unit model.Unit) bool {
	var previous, text [64]byte
	for i := 1; i < min(len(times), 4) && t.AxisFormat != ""; i++ {
		format := t.pattern(times[i], unit)
		if string(strftime(previous[:0], times[i-1], format)) == string(strftime(text[:0], times[i], format)) {
			return true
		}
	}
	return false
}

func (t timeline) format(at time.Time, unit model.Unit) string {
	var buffer [64]byte
	return string(strftime(buffer[:0], at, t.pattern(at, unit)))
}

// pattern returns the author's format, or else one that suits ticks of this unit.
func (t timeline) pattern(at time.Time, unit model.Unit) string {
	midnight := at.UnixMilli()%model.Day.Milliseconds() == 0
	switch {
	case t.AxisFormat != "":
		return t.AxisFormat
	case unit >= model.Day && t.Undated:
		return "%b %d"
	case unit >= model.Day || midnight && !t.Undated && t.Low != 0:
		return "%Y-%m-%d"
	case unit >= model.Minute:
		return "%H:%M"
	case unit == model.Second:
		return "%H:%M:%S"
	default:
		return "%M:%S.%L"
	}
}

// times returns the round times within the chart that are an interval apart.
func (t timeline) times(step model.Interval) []time.Time {
	if t.High == t.Low {
		return []time.Time{time.UnixMilli(int64(t.Low)).UTC()}
	}
	times := make([]time.Time, 0, 16)
	for at := t.first(step); float64(at.UnixMilli()) <= t.High; at = advance(at, step) {
		if float64(at.UnixMilli()) >= t.Low {
			times = append(times, at)
		}
	}
	return times
}

// first returns a round time at or before the chart's first tick.
func (t timeline) first(step model.Interval) time.Time {
	start := time.UnixMilli(int64(t.Low)).UTC()
	year, month, day := start.Date()
	switch step.Unit {
	case model.Year:
		year, month, day = year-year%step.Count, time.January, 1
	case model.Month:
		month, day = month-(month-1)%time.Month(step.Count), 1
	case model.Week:
		day += int(t.WeekStart-start.Weekday()+7) % 7
	case model.Day:
	default:
		length := int64(step.Count) * step.Unit.Milliseconds()
		return time.UnixMilli(start.UnixMilli() - start.UnixMilli()%length).UTC()
	}
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

func advance(at time.Time, step model.Interval) time.Time {
	switch step.Unit {
	case model.Year:
		return at.AddDate(step.Count, 0, 0)
	case model.Month:
		return at.AddDate(0, step.Count, 0)
	default:
		return time.UnixMilli(at.UnixMilli() + int64(step.Count)*step.Unit.Milliseconds()).UTC()
	}
}
