package gantt

import (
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
	} else if tidy, changed := tidyFields(data); changed {
		d.Suggest("write the fields as "+tidy, data.Span, tidy)
	}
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
		switch tag := strings.TrimSuffix(strings.ToLower(value), "ical"); {
		case tagNamed(tag) != 0:
			tags = append(tags, tag)
		case last >= 0 && len(others[last]) < 200 && strings.HasPrefix(others[last], "after ") && strings.HasPrefix(value, "after "):
			others[last] += strings.TrimPrefix(value, "after")
		case value != "":
			others = append(others, value)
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
