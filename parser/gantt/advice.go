package gantt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// reportNoColon reports a line that is no setting and lacks a task's colon.
func (b *builder) reportNoColon(line ast.Span) {
	text := b.Text[line.Start:line.End]
	b.Pos = line.End
	if at := strings.Index(text, "："); at >= 0 {
		colon := ast.Span{Start: line.Start + at, End: line.Start + at + len("：")}
		b.Errorf(colon, "missing-colon", "a task's name ends with a plain colon, not a full-width one").Suggest("use a plain colon", colon, ":")
		return
	}
	at := b.dataStart(text)
	if at <= 0 {
		b.Errorf(line, "unknown-statement", "%s is neither a setting nor a task; a task looks like: %s", syntax.Excerpt(text), taskExample)
		return
	}
	b.Errorf(line, "missing-colon", "a colon is missing between this task's name and its dates, as in: %s", taskExample).
		Suggest("add the colon", ast.Span{Start: line.Start + at, End: line.End}, ":"+strings.TrimPrefix(text[at:], ","))
}

// dataStart guesses where the fields begin in a task that has no colon. It is 0 if there are none.
func (b *builder) dataStart(line string) int {
	first, _, listed := strings.Cut(line, ",")
	first = strings.TrimSpace(first)
	if at := strings.LastIndex(first, " after "); at >= 0 {
		return at + 1
	}
	at := strings.LastIndexAny(first, " \t") + 1
	word := first[at:]
	_, _, isDuration := parseDuration(word)
	isID := strings.ContainsAny(word, "0123456789_") || strings.Contains(b.Text, "after "+word) || strings.Count(strings.ToLower(first), word) > 1
	switch {
	case isDuration, listed && at > 0 && (isID || tagNamed(word) != 0):
		return at
	case listed && strings.ContainsAny(line[len(first):], "0123456789"):
		return len(first) // The first comma stands for the colon.
	}
	return 0
}

// advise gives d a fix if the task's fields have one of the usual slips.
func (b *builder) advise(d *ast.Diagnostic, task *Task, data ast.Text) {
	d.Statement = task.Span
	if colon := lastNameColon(data.Value); colon >= 0 {
		name := ast.Span{Start: task.Name.Span.End, End: data.Span.Start + colon}
		d.Suggest("write the colon in the name as #58;", name, strings.ReplaceAll(b.Text[name.Start:name.End], ":", "#58;"))
	} else if fields, comment, found := strings.Cut(data.Value, "%%"); found {
		d.Suggest("move the comment to a line of its own", data.Span, strings.TrimSpace(fields)+"\n%%"+comment)
	} else if strings.ContainsAny(data.Value, "，、") {
		d.Suggest("use plain commas", data.Span, strings.NewReplacer("，", ", ", "、", ", ").Replace(data.Value))
	} else if plain := b.plainDates(data.Value); plain != data.Value {
		d.Suggest("write the fields as "+plain, data.Span, plain)
	} else if tidy, changed := tidyFields(data); changed {
		d.Suggest("write the fields as "+tidy, data.Span, tidy)
	}
}

// plainDates parts the ends of a range with a comma, and writes 2025年3月5日 in the chart's format if that is the usual one.
func (b *builder) plainDates(data string) string {
	fields := strings.Split(data, ",")
	for i, field := range fields {
		var year, month, day int
		if _, err := fmt.Sscanf(field, "%d年%d月%d日", &year, &month, &day); err == nil && strings.HasSuffix(field, "日") && strings.Count(field, "日") == 1 && b.dateFormat == isoDate {
			fields[i] = fmt.Sprintf("%s%04d-%02d-%02d", field[:strings.IndexAny(field, digits)], year, month, day)
		}
		for _, mark := range [...]string{" to ", " - ", "~", "至", "->"} {
			from, to, _ := strings.Cut(field, mark)
			if _, isDate := parseDate(strings.TrimSpace(to), b.dateFormat); isDate && to != "" {
				fields[i] = strings.TrimRight(from, " -") + ", " + strings.TrimSpace(to)
			}
		}
	}
	return strings.Join(fields, ",")
}

// statusTag returns the tag for a word that says how far a task is. One that has not begun has none.
func statusTag(word string) (tag string, ok bool) {
	switch strings.NewReplacer("-", "", "_", "", " ", "").Replace(word) {
	case "completed", "finished":
		return "done", true
	case "inprogress", "ongoing":
		return "active", true
	}
	return "", word == "pending" || word == "planned" || word == "todo"
}

// lastNameColon returns the offset of the last colon in the first field that is not part of a time, or -1.
func lastNameColon(data string) int {
	first, _, _ := strings.Cut(data, ",")
	first, _, _ = strings.Cut(first, "%%")
	for at := len(first) - 2; at > 0; at-- {
		if first[at] == ':' && (!syntax.IsDigit(first[at-1]) || !syntax.IsDigit(first[at+1])) {
			return at
		}
	}
	return -1
}

// tidyFields puts tags first, joins lists of after, drops empty fields and abbreviates a duration.
func tidyFields(data ast.Text) (string, bool) {
	var tags, others, before []string
	for _, field := range syntax.AppendFields(nil, data) {
		value, last := field.Value, len(others)-1
		before = append(before, value)
		first, rest, spaced := strings.Cut(value, " ")
		switch tag := strings.TrimSuffix(strings.ToLower(value), "ical"); {
		case tagNamed(tag) != 0:
			tags = append(tags, tag)
		case spaced && tagNamed(first) != 0:
			others = append(others, first+", "+rest)
		case last >= 0 && len(others[last]) < 200 && strings.HasPrefix(others[last], "after ") && strings.HasPrefix(value, "after "):
			others[last] += strings.TrimPrefix(value, "after")
		case value != "":
			others = append(others, value)
		}
	}
	if len(others) > 3 { // an id, a start and an end
		if tag, ok := statusTag(strings.ToLower(others[0])); ok {
			tags, others = append(tags, strings.Fields(tag)...), others[1:]
		}
	}
	if last := len(others) - 1; last >= 0 {
		others[last] = abbreviate(others[last])
	}
	after := slices.Concat(tags, others)
	return strings.Join(after, ", "), len(others) > 0 && !slices.Equal(before, after)
}

// abbreviate turns a duration such as "3 days" into "3d", and leaves other text alone.
func abbreviate(duration string) string {
	word := strings.TrimLeft(duration, "0123456789.")
	number := duration[:len(duration)-len(word)]
	if word = strings.ToLower(strings.TrimSpace(word)); len(word) > 2 {
		word = strings.TrimSuffix(word, "s")
	}
	for unit, spellings := range [...][]string{
		{"ms", "millisecond"}, {"s", "sec", "second", "秒"}, {"min", "minute", "分钟"}, {"h", "hr", "hour", "小时"},
		{"d", "day", "天"}, {"w", "wk", "week", "周"}, {"mo", "mon", "month", "个月"}, {"y", "yr", "year"},
	} {
		if number != "" && slices.Contains(spellings, word) {
			return number + unitSuffixes[unit]
		}
	}
	return duration
}

// suggestNoLength makes the last field of a milestone its start.
func (b *builder) suggestNoLength(d *ast.Diagnostic, task int) {
	if end := b.plans[task].end; b.diagram.Tasks[task].Tags&Milestone != 0 {
		d.Suggest("give the milestone no length", end.Span, end.Value+", 0d")
	}
}

// suggestID mends a reference to a task by its name.
func (b *builder) suggestID(d *ast.Diagnostic, task int, name string) {
	if d.Code == "" || d.Fix != nil {
		return
	}
	name = strings.TrimSpace(name)
	named := func(t Task) bool { return strings.EqualFold(t.Name.Value, name) }
	if i := slices.IndexFunc(b.diagram.Tasks, named); i >= 0 && i != task && !slices.ContainsFunc(b.diagram.Tasks[i+1:], named) && !b.Failed() {
		d.Suggest("name the task by its id", ast.Span{Start: d.Span.End - len(name), End: d.Span.End}, b.diagram.Tasks[i].ID)
	}
}

func (b *builder) checkAxisFormat(format ast.Text) {
	if strings.Contains(format.Value, "%") {
		return
	}
	if fixed := strings.NewReplacer("YYYY", "%Y", "MMM", "%b", "MM", "%m", "DD", "%d", "HH:mm", "%H:%M").Replace(format.Value); fixed != format.Value {
		b.Warnf(format.Span, "bad-axis-format", "each tick shows these letters as they are; an axis has a format such as %%Y-%%m-%%d").Suggest("write it as "+fixed, format.Span, fixed)
	}
}

// checkMinutes warns of a duration such as 2m in a chart of whole days.
func (b *builder) checkMinutes(duration ast.Text, count float64) {
	if number, found := strings.CutSuffix(duration.Value, "m"); found && count > 0 && count <= 12 && b.dateFormat == isoDate {
		b.Warnf(duration.Span, "minutes-for-months", "m means minutes; months are written M").Suggest("write months", duration.Span, number+"M")
	}
}
