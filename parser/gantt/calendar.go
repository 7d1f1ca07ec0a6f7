package gantt

import (
	"slices"
	"strings"
	"unicode"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// readCalendar reads the lists of excludes and includes, of which includes win.
func (b *builder) readCalendar() {
	calendar := &b.diagram.Calendar
	for i, list := range slices.Concat(b.excludes, b.includes) {
		excluded, at := i < len(b.excludes), list.Span.Start
		for word := range strings.FieldsFuncSeq(list.Value, func(c rune) bool { return c == ',' || unicode.IsSpace(c) }) {
			start := at + strings.Index(b.Text[at:], word)
			at = start + len(word)
			if strings.HasPrefix(word, "%%") {
				break
			}
			if !b.listDay(calendar, word, excluded) {
				b.Warnf(ast.Span{Start: start, End: at}, "unknown-day",
					"%s is ignored; list dates, or in excludes also weekends and days such as friday", syntax.Excerpt(word))
			}
		}
	}
}

func (b *builder) listDay(calendar *Calendar, word string, excluded bool) bool {
	if weekday, ok := parseWeekday(word); ok && excluded {
		calendar.weekdays |= 1 << weekday
		return true
	}
	if excluded && strings.EqualFold(word, "weekends") {
		calendar.weekdays |= 1<<b.weekend | 1<<((b.weekend+1)%7)
		return true
	}
	at, ok := parseDate(word, b.dateFormat)
	if !ok {
		at, ok = parseDate(word, isoDate)
	}
	if ok {
		if calendar.dates == nil {
			calendar.dates = map[int64]bool{}
		}
		calendar.dates[dayOf(at)] = excluded
	}
	return ok
}

// stretch adds a day to a task for each excluded one after its first. It returns
// where the bar ends, and when the next task can start: excluded days at the end
// delay that, but are no part of the bar.
func (b *builder) stretch(start, end int64, span ast.Span) (drawn, free int64) {
	const mostDays, longestBreak = 10_000_000, 10_000
	drawn = end
	if b.diagram.Calendar.IsZero() {
		return end, end
	}
	for at, idle := start+day, 0; at <= end; at += day {
		if b.daysChecked++; !b.Within(b.daysChecked, mostDays, "days of work in a chart with excludes") {
			break
		}
		if idle == 0 {
			drawn = end
		}
		if !b.diagram.Calendar.excludes(dayOf(at)) {
			idle = 0
		} else if idle, end = idle+1, end+day; idle > longestBreak {
			b.Errorf(span, "all-days-excluded", "this task never ends, because every day is excluded")
			break
		}
	}
	return drawn, end
}
