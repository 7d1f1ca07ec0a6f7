package gantt

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

type builder struct {
	*syntax.Reader
	diagram *Diagram
	plans   []plan // one for each task
	ids     map[string]int
	unnamed int

	dateFormat         string
	inclusive          bool
	weekend            time.Weekday
	excludes, includes []ast.Text
	daysChecked        int
}

// plan is what a task's statement says of its dates. They are worked out last,
// because settings and the tasks referred to may come later.
type plan struct {
	data       ast.Text
	start, end ast.Text // the start has no span if it is left out
	named      bool
	times      [2]int64 // the start, and when the next task can start
	states     [2]state
}

// configure reads the settings that statements can override.
func (b *builder) configure(config ast.Config) {
	b.diagram.AxisFormat = config.String("axisFormat", "")
	b.diagram.TickInterval = parseInterval(config.String("tickInterval", ""))
	b.diagram.WeekStart, _ = parseWeekday(config.String("weekday", ""))
	b.diagram.TopAxis = config.Bool("topAxis", false)
}

func (b *builder) turnOn(s *switchStatement) {
	if s.Key.Value == "topAxis" {
		b.diagram.TopAxis = true
	} else {
		b.inclusive = true
	}
}

func (b *builder) setting(s *settingStatement) {
	value := syntax.TextOf(s.Value)
	if value.Value == "" {
		b.Warnf(b.Statement(), "empty-setting", "nothing follows %s, so Mermaid takes the next line for its value", s.Key.Value)
		return
	}
	switch s.Key.Value {
	case "section":
		if b.AddNodes(1) {
			b.diagram.Sections = append(b.diagram.Sections, Section{Name: value, Span: b.Statement()})
		}
	case "dateFormat":
		b.dateFormat = value.Value
	case "axisFormat":
		b.diagram.AxisFormat = value.Value
		b.checkAxisFormat(value)
	case "tickInterval":
		b.tickInterval(value)
	case "excludes":
		b.excludes = append(b.excludes, value)
	case "includes":
		b.includes = append(b.includes, value)
	case "todayMarker":
		b.diagram.TodayMarker = value.Value
	default:
		b.day(s.Key.Value, value)
	}
}

func (b *builder) tickInterval(value ast.Text) {
	if b.diagram.TickInterval = parseInterval(value.Value); b.diagram.TickInterval.Count > 0 {
		return
	}
	d := b.Warnf(value.Span, "bad-tick-interval", "this interval is ignored; write a number and a unit from millisecond to month, such as 2week")
	if joined := strings.TrimSuffix(strings.ReplaceAll(value.Value, " ", ""), "s"); parseInterval(joined).Count > 0 {
		d.Suggest("write it as "+joined, value.Span, joined)
	}
}

func (b *builder) day(key string, value ast.Text) {
	weekday, ok := parseWeekday(value.Value)
	switch {
	case key == "weekday" && ok:
		b.diagram.WeekStart = weekday
	case key == "weekday":
		b.Errorf(value.Span, "bad-day", "%s is not a day of the week, such as monday", syntax.Excerpt(value.Value))
	case weekday >= time.Friday:
		b.weekend = weekday
	default:
		b.Errorf(value.Span, "bad-day", "a weekend starts on friday or saturday")
	}
}

func (b *builder) click(s *clickStatement) {
	for _, id := range syntax.Names(s.IDs) {
		if i, known := b.ids[id.Value]; !known {
			b.Warnf(id.Span, "unknown-task", "no task before this line has the id %s", syntax.Excerpt(id.Value))
		} else if syntax.Has(s.URL) {
			b.diagram.Tasks[i].Link.URL = syntax.TextOf(s.URL).Value
		}
	}
}

func (b *builder) task(*taskStatement) {
	task := Task{Name: syntax.TextOf(b.Token(0)), Section: len(b.diagram.Sections) - 1, Span: b.Statement()}
	p := plan{data: syntax.TextOf(b.Token(1))}
	fields := syntax.AppendFields(make([]ast.Text, 0, 8), p.data)
	for ; len(fields) > 0 && tagNamed(fields[0].Value) != 0; fields = fields[1:] {
		task.Tags |= tagNamed(fields[0].Value)
	}
	switch len(fields) {
	case 0:
		b.Errorf(p.data.Span, "missing-duration", "a task needs an end date or a duration after its tags, as in: %s", taskExample)
		return
	case 1:
		p.end = fields[0]
	case 2:
		p.start, p.end = fields[0], fields[1]
	case 3:
		task.ID, p.start, p.end, p.named = fields[0].Value, fields[1], fields[2], true
		b.checkID(fields[0], &task, p.data)
	default:
		d := b.Errorf(p.data.Span, "too-many-fields", "a task has tags such as done, then at most an id, a start, and an end or a duration")
		b.advise(d, &task, p.data)
		return
	}
	if !p.named {
		b.unnamed++
		task.ID = "task" + strconv.Itoa(b.unnamed)
	}
	if b.AddNodes(1) {
		b.ids[task.ID] = len(b.plans)
		b.diagram.Tasks, b.plans = append(b.diagram.Tasks, task), append(b.plans, p)
	}
}

func (b *builder) checkID(id ast.Text, task *Task, data ast.Text) {
	if strings.Contains(id.Value, ":") {
		d := b.Warnf(id.Span, "colon-in-name", "a task's name ends at its first colon, so this one is called %s", syntax.Excerpt(task.Name.Value))
		b.advise(d, task, data)
	} else if tag, _, spaced := strings.Cut(id.Value, " "); spaced && tagNamed(tag) != 0 {
		b.advise(b.Warnf(id.Span, "missing-comma", "without a comma, %s is no tag but part of the id", tag), task, data)
	} else if i, taken := b.ids[id.Value]; taken && id.Value != "" && b.plans[i].named {
		b.Warnf(id.Span, "duplicate-id", "another task has the id %s; after and until mean the last one", syntax.Excerpt(id.Value))
	}
}

func tagNamed(name string) Tags {
	if i := slices.Index([]string{"active", "done", "crit", "milestone", "vert"}, name); i >= 0 {
		return 1 << i
	}
	return 0
}
