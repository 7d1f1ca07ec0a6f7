// Package gantt has the grammar and syntax tree of Gantt charts, and works out
// the dates of their tasks. All times are in UTC.
package gantt

import (
	"time"

	"github.com/undine/undine/parser/ast"
)

// Diagram is a Gantt chart.
type Diagram struct {
	ast.Meta
	Sections []Section
	Tasks    []Task
	Calendar Calendar
	// Undated is set if the chart's dates have no year. They then fall in the year 2000.
	Undated bool
	// AxisFormat has strftime directives such as %d. It may be empty.
	AxisFormat string
	// TickInterval is zero unless the author chose one.
	TickInterval Interval
	// WeekStart is the day on which weekly ticks fall.
	WeekStart time.Weekday
	// TopAxis asks for dates above the chart as well as below.
	TopAxis bool
	// TodayMarker is "off", or CSS declarations, or empty.
	TodayMarker string
}

// Section is a named run of tasks.
type Section struct {
	Name ast.Text
	Span ast.Span
}

// Task is a bar, a milestone or a vertical marker.
type Task struct {
	// ID is the author's, or else task1, task2 and so on.
	ID   string
	Name ast.Text
	// Section is an index of Diagram.Sections, or -1 before the first.
	Section int
	Tags    Tags
	// Start and End are those of the bar, which excluded days have stretched.
	Start, End time.Time
	Link       ast.Link
	Span       ast.Span
}

// Tags is a set of a task's states and kinds.
type Tags uint8

// The tags.
const (
	Active Tags = 1 << iota
	Done
	Critical
	Milestone
	Vertical
)

// Unit is a unit of time.
type Unit uint8

// The units.
const (
	Millisecond Unit = iota
	Second
	Minute
	Hour
	Day
	Week
	Month
	Year
)

// Milliseconds returns the length of the unit, which for months and years is a mean.
func (u Unit) Milliseconds() int64 {
	return [...]int64{1, 1000, 60_000, 3_600_000, day, 7 * day, 2_629_746_000, 31_556_952_000}[u]
}

const day = 86_400_000

// Interval is a number of units of time.
type Interval struct {
	Count int
	Unit  Unit
}

// Calendar says on which days no work is done. Its zero value excludes none.
type Calendar struct {
	weekdays uint8          // a bit for each time.Weekday
	dates    map[int64]bool // exceptions either way, by days since 1970
}

// Excludes reports whether t is on an excluded day.
func (c Calendar) Excludes(t time.Time) bool { return c.excludes(dayOf(t.UnixMilli())) }

func (c Calendar) excludes(days int64) bool {
	if excluded, listed := c.dates[days]; listed {
		return excluded
	}
	return c.weekdays>>((days%7+7+int64(time.Thursday))%7)&1 != 0
}

// IsZero reports whether the calendar names no day at all.
func (c Calendar) IsZero() bool { return c.weekdays == 0 && len(c.dates) == 0 }

// dayOf returns the days since 1970 of a time in milliseconds.
func dayOf(ms int64) int64 { return (ms - (ms%day+day)%day) / day }
