package gantt

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	isoDate = "YYYY-MM-DD"
	// latest is the last time, in milliseconds, that Mermaid can hold.
	latest      = 8.64e15
	undatedYear = 2000
	digits      = "0123456789"
)

var (
	unitSuffixes = [...]string{"ms", "s", "m", "h", "d", "w", "M", "y"}
	unitNames    = [...]string{"millisecond", "second", "minute", "hour", "day", "week", "month"}
)

// parseDuration reads a duration such as 1.5d.
func parseDuration(text string) (float64, Unit, bool) {
	suffix := strings.TrimLeft(text, digits+".")
	unit := slices.Index(unitSuffixes[:], suffix)
	if unit < 0 {
		return 0, 0, false
	}
	count, err := strconv.ParseFloat(text[:len(text)-len(suffix)], 64)
	return count, Unit(unit), err == nil
}

// parseInterval reads an interval such as 2week. It returns zero for other text.
func parseInterval(text string) Interval {
	name := strings.TrimLeft(text, digits)
	unit := slices.Index(unitNames[:], name)
	if unit < 0 {
		return Interval{}
	}
	count, _ := strconv.ParseInt(text[:len(text)-len(name)], 10, 24)
	return Interval{int(count), Unit(unit)}
}

func parseWeekday(name string) (time.Weekday, bool) {
	for weekday := range time.Weekday(7) {
		if strings.EqualFold(name, weekday.String()) {
			return weekday, true
		}
	}
	return 0, false
}

// add returns a time moved on by a duration. A month from 31 January is the last of February.
func add(from int64, count float64, unit Unit) (int64, bool) {
	length := float64(count * float64(unit.Milliseconds()))
	if float64(from)+length > latest {
		return from, false
	}
	if unit < Month {
		return from + int64(math.Round(length)), true
	}
	if unit == Year {
		count *= 12
	}
	months, fraction := math.Modf(count)
	start := time.UnixMilli(from).UTC()
	end := start.AddDate(0, int(months), 0)
	if end.Day() != start.Day() {
		end = end.AddDate(0, 0, -end.Day())
	}
	return end.UnixMilli() + int64(fraction*30)*day, true
}

// moment is the parts of a date as they are read.
type moment struct {
	year, month, day, hour, minute, second, milli int
	meridiem                                      byte // 'a', 'p' or 0
	offset                                        int  // minutes east of UTC
}

// at returns the time in milliseconds, and whether that day is in that month.
func (m moment) at() (int64, bool) {
	if m.meridiem != 0 {
		m.hour %= 12
	}
	if m.meridiem == 'p' {
		m.hour += 12
	}
	date := time.Date(m.year, time.Month(m.month), m.day, 0, 0, 0, 0, time.UTC)
	clock := ((m.hour*60+m.minute-m.offset)*60+m.second)*1000 + m.milli
	return date.UnixMilli() + int64(clock), date.Day() == m.day
}

// parseDate reads a date that is exactly in a format such as YYYY-MM-DD HH:mm.
func parseDate(text, format string) (int64, bool) {
	if format == "x" || format == "X" {
		return parseTimestamp(text, format == "X")
	}
	r := dateReader{moment: moment{year: undatedYear, month: 1, day: 1}, text: text}
	for format != "" && !r.failed {
		if literal, rest, closed := cutBrackets(format); closed {
			r.literal(literal)
			format = rest
			continue
		}
		count := len(format) - len(strings.TrimLeft(format, format[:1]))
		if count = max(count, 1); strings.HasPrefix(format, "Do") {
			count = len("Do")
		}
		r.field(format[:count])
		format = format[count:]
	}
	if r.failed || r.text != "" {
		return 0, false
	}
	return r.at()
}

func cutBrackets(format string) (literal, rest string, closed bool) {
	if format[0] != '[' {
		return "", "", false
	}
	return strings.Cut(format[1:], "]")
}

func parseTimestamp(text string, seconds bool) (int64, bool) {
	if strings.Trim(text, digits+".-") != "" {
		return 0, false
	}
	n, err := strconv.ParseFloat(text, 64)
	// A count that is too great for seconds can only be milliseconds.
	if seconds && math.Abs(n) < 1e12 {
		n *= 1000
	}
	return int64(math.Round(max(-latest, min(n, latest)))), err == nil && math.Abs(n) <= latest
}

type dateReader struct {
	moment
	text   string
	failed bool
}

func (r *dateReader) field(token string) {
	width := len(token)
	switch token {
	case "YYYY":
		r.year = r.number(4, 0, 9999)
	case "YY":
		r.year = 1969 + (r.number(2, 0, 99)+31)%100
	case "Q":
		r.month = 3*r.number(1, 1, 4) - 2
	case "M", "MM":
		r.month = r.number(width, 1, 12)
	case "MMM", "MMMM":
		r.monthName(width == len("MMM"))
	case "D", "DD":
		r.day = r.number(width, 1, 31)
	case "Do":
		r.day = r.number(1, 1, 31)
		r.oneOf("st", "nd", "rd", "th")
	case "H", "HH":
		r.hour = r.number(width, 0, 23)
	case "h", "hh":
		r.hour = r.number(width, 1, 12)
	case "m", "mm":
		r.minute = r.number(width, 0, 59)
	case "s", "ss":
		r.second = r.number(width, 0, 59)
	case "S", "SS", "SSS":
		r.milli = r.number(width, 0, 999) * [...]int{0, 100, 10, 1}[width] % 1000
	case "A", "a":
		r.meridiem = "apap"[r.oneOf("am", "pm", "AM", "PM")]
	case "w", "ww":
		r.day, r.month = r.weekStart(r.number(width, 1, 53))
	case "Z", "ZZ":
		r.zone()
	default:
		r.literal(token)
	}
}

// number reads so many digits. A width of one takes two as well, but no leading zero.
func (r *dateReader) number(width, low, high int) int {
	run := len(r.text) - len(strings.TrimLeft(r.text, digits))
	if width == 1 && run > 1 && r.text[0] != '0' {
		width = 2
	}
	if run < width {
		r.failed = true
		return low
	}
	n, _ := strconv.Atoi(r.text[:width])
	r.text, r.failed = r.text[width:], r.failed || n < low || n > high
	return n
}

func (r *dateReader) literal(text string) { r.oneOf(text) }

func (r *dateReader) oneOf(texts ...string) int {
	for i, text := range texts {
		if rest, found := strings.CutPrefix(r.text, text); found {
			r.text = rest
			return i
		}
	}
	r.failed = true
	return 0
}

func (r *dateReader) monthName(short bool) {
	r.month = max(1, monthNamed(r.text))
	name := time.Month(r.month).String()
	if short {
		name = name[:3]
	}
	r.literal(name)
}

// monthNamed returns the month with whose first three letters text starts, or 0.
func monthNamed(text string) int {
	for month := time.January; month <= time.December && len(text) >= 3; month++ {
		if strings.EqualFold(text[:3], month.String()[:3]) {
			return int(month)
		}
	}
	return 0
}

// weekStart returns the day and month of the Sunday that starts a week, or of New Year's Day for the first.
func (r *dateReader) weekStart(week int) (int, int) {
	first := time.Date(r.year, time.January, 1, 0, 0, 0, 0, time.UTC)
	_, month, day := first.AddDate(0, 0, max(0, 7*(week-1)-int(first.Weekday()))).Date()
	return day, int(month)
}

func (r *dateReader) zone() {
	sign := [...]int{0, 1, -1}[r.oneOf("Z", "+", "-")]
	if sign != 0 {
		hours := r.number(2, 0, 23)
		r.text = strings.TrimPrefix(r.text, ":")
		r.offset = sign * (60*hours + r.number(2, 0, 59))
	}
}
