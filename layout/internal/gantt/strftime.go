package gantt

import (
	"strconv"
	"strings"
	"time"
)

// strftime appends a time in a format such as "%d %b", with the directives of d3-time-format.
func strftime(out []byte, t time.Time, format string) []byte {
	for {
		text, rest, found := strings.Cut(format, "%")
		if out = append(out, text...); !found || rest == "" {
			return out
		}
		var padding byte
		if len(rest) > 1 && strings.IndexByte("-_0", rest[0]) >= 0 {
			padding, rest = rest[0], rest[1:]
		}
		if n, width := numberOf(t, rest[0]); width == 0 {
			out = appendWord(out, t, rest[0])
		} else if padding == 0 && rest[0] == 'e' {
			out = appendPadded(out, n, width, '_')
		} else {
			out = appendPadded(out, n, width, padding)
		}
		format = rest[1:]
	}
}

func appendPadded(out []byte, n int64, width int, padding byte) []byte {
	fill := byte('0')
	if padding == '_' {
		fill = ' '
	}
	for limit := int64(10); width > 1 && padding != '-' && n >= 0; limit, width = limit*10, width-1 {
		if n < limit {
			out = append(out, fill)
		}
	}
	return strconv.AppendInt(out, n, 10)
}

// numberOf returns the value and width of a numeric directive. Others have no width.
func numberOf(t time.Time, directive byte) (int64, int) {
	var n int
	width := 2
	switch directive {
	case 'd', 'e':
		n = t.Day()
	case 'm':
		n = int(t.Month())
	case 'y':
		n = t.Year() % 100
	case 'Y':
		n, width = t.Year(), 4
	case 'H':
		n = t.Hour()
	case 'I':
		n = (t.Hour()+11)%12 + 1
	case 'M':
		n = t.Minute()
	case 'S':
		n = t.Second()
	case 'L':
		n, width = t.Nanosecond()/1e6, 3
	case 'f':
		n, width = t.Nanosecond()/1e3, 6
	case 'j':
		n, width = t.YearDay(), 3
	case 'q':
		n, width = (int(t.Month())+2)/3, 1
	case 's':
		return t.Unix(), 1
	case 'Q':
		return t.UnixMilli(), 1
	default:
		n, width = weekNumberOf(t, directive)
	}
	return int64(n), width
}

func weekNumberOf(t time.Time, directive byte) (n, width int) {
	year, week := t.ISOWeek()
	sinceMonday := (int(t.Weekday()) + 6) % 7
	switch directive {
	case 'w':
		return int(t.Weekday()), 1
	case 'u':
		return sinceMonday + 1, 1
	case 'U':
		return (t.YearDay() + 6 - int(t.Weekday())) / 7, 2
	case 'W':
		return (t.YearDay() + 6 - sinceMonday) / 7, 2
	case 'V':
		return week, 2
	case 'g':
		return year % 100, 2
	case 'G':
		return year, 4
	}
	return 0, 0
}

func appendWord(out []byte, t time.Time, directive byte) []byte {
	layouts := [...]string{"Mon", "Monday", "Jan", "January", "PM", "1/2/2006", "3:04:05 PM", "1/2/2006, 3:04:05 PM", "-0700"}
	if i := strings.IndexByte("aAbBpxXcZ", directive); i >= 0 {
		return t.AppendFormat(out, layouts[i])
	}
	return append(out, directive)
}
