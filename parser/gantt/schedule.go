package gantt

import (
	"cmp"
	"strings"
	"time"
	"unicode"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// An event is the start or the end of a task: twice its index, plus its side.
const (
	begins = 0
	ends   = 1
)

type state uint8

const (
	unseen state = iota
	waiting
	settled
)

// schedule works out every task's dates, each after those that it refers to.
// Chains can be as long as the chart, so it keeps a stack of its own.
func (b *builder) schedule() {
	b.readCalendar()
	origin := b.origin()
	stack := make([]int, 0, 16)
	for root := 0; root < 2*len(b.plans) && !b.Stopped(); root++ {
		for stack = append(stack, root); len(stack) > 0; {
			event := stack[len(stack)-1]
			p, side := &b.plans[event/2], event%2
			switch p.states[side] {
			case unseen:
				p.states[side] = waiting
				stack = b.appendNeeds(stack, event/2, side)
				continue
			case waiting:
				if side == begins {
					b.settleStart(event/2, origin)
				} else {
					b.settleEnd(event / 2)
				}
				p.states[side] = settled
			case settled:
			}
			stack = stack[:len(stack)-1]
		}
	}
}

// origin returns the first date that is written as a start. Tasks that have
// nothing to go by begin there.
func (b *builder) origin() int64 {
	for i := range b.plans {
		if _, refers := references(b.plans[i].start, begins); refers {
			continue
		}
		if at, ok := parseDate(b.plans[i].start.Value, b.dateFormat); ok {
			b.diagram.Undated = !strings.ContainsAny(b.dateFormat, "YXx")
			return at
		}
		if at, _, ok := guessDate(b.plans[i].start.Value); ok {
			return at
		}
	}
	b.diagram.Undated = true
	return time.Date(undatedYear, time.January, 1, 0, 0, 0, 0, time.UTC).UnixMilli()
}

// references returns the ids in a start of the form "after a b", or an end "until a b".
func references(field ast.Text, side int) (string, bool) {
	ids, found := strings.CutPrefix(field.Value, [...]string{begins: "after", ends: "until"}[side])
	return ids, found && strings.IndexFunc(ids, unicode.IsSpace) == 0
}

func (p *plan) field(side int) ast.Text { return [...]ast.Text{p.start, p.end}[side] }

func (p *plan) follows() bool { return p.start.Span == ast.Span{} }

// appendNeeds appends the unseen events that one side of a task depends on.
func (b *builder) appendNeeds(stack []int, task, side int) []int {
	need := func(task, side int) {
		// An end whose own start is waiting is part of a cycle.
		if states := b.plans[task].states; states[side] == unseen && states[begins] != waiting {
			stack = append(stack, 2*task+side)
		}
	}
	p := &b.plans[task]
	if side == ends {
		need(task, begins)
	} else if p.follows() && task > 0 {
		need(task-1, ends)
	}
	if ids, refers := references(p.field(side), side); refers {
		for id := range strings.FieldsSeq(ids) {
			if other, known := b.ids[id]; known {
				need(other, 1-side)
			}
		}
	}
	return stack
}

// referred returns the latest end that a start comes after, or the earliest start that an end waits for.
func (b *builder) referred(task, side int, ids string, fallback int64) int64 {
	at, found := fallback, false
	var unknown, circular string
	for id := range strings.FieldsSeq(ids) {
		other, known := b.ids[id]
		if !known {
			unknown = cmp.Or(unknown, id)
		} else if p := &b.plans[other]; p.states[1-side] != settled {
			circular = id
		} else if t := p.times[1-side]; !found || (t > at) == (side == begins) {
			at, found = t, true
		}
	}
	if span := b.plans[task].field(side).Span; unknown != "" {
		b.suggestID(b.advised(task, b.Warnf(span, "unknown-task", "no task has the id %s", syntax.Excerpt(unknown))), task, ids)
	} else if circular != "" {
		b.advised(task, b.Warnf(span, "circular-tasks", "this task and %s wait for each other", syntax.Excerpt(circular)))
	}
	return at
}

func (b *builder) advised(task int, d *ast.Diagnostic) *ast.Diagnostic {
	// A report past the limit on their number is dropped, and needs no fix.
	if d.Code != "" {
		b.advise(d, &b.diagram.Tasks[task], b.plans[task].data)
	}
	return d
}

func (b *builder) settleStart(task int, at int64) {
	p := &b.plans[task]
	if task > 0 && b.plans[task-1].states[ends] == settled {
		at = b.plans[task-1].times[ends]
	}
	if ids, refers := references(p.start, begins); refers {
		at = b.referred(task, begins, ids, at)
	} else if !p.follows() {
		at = b.startDate(task)
	} else if task == 0 && !b.Failed() {
		b.advised(task, b.Errorf(p.data.Span, "missing-start", "the first task needs a start date, as in: %s", taskExample))
	}
	p.times[begins] = at
	b.diagram.Tasks[task].Start = time.UnixMilli(at).UTC()
}

func (b *builder) startDate(task int) int64 {
	start := b.plans[task].start
	if at, ok := parseDate(start.Value, b.dateFormat); ok {
		return at
	}
	at, sure, ok := guessDate(start.Value)
	switch {
	case !ok:
		d := b.advised(task, b.Errorf(start.Span, "bad-date", "%s is not a date in the format %s", syntax.Excerpt(start.Value), syntax.Excerpt(b.dateFormat)))
		b.suggestStart(d, task)
	case !sure || lastNameColon(start.Value) >= 0:
		b.advised(task, b.Warnf(start.Span, "guessed-date", "%s is not a date in the format %s, and is taken for %s",
			syntax.Excerpt(start.Value), syntax.Excerpt(b.dateFormat), time.UnixMilli(at).UTC().Format(time.DateOnly)))
	}
	return at
}

// suggestStart mends a task that has an id where its start should be.
func (b *builder) suggestStart(d *ast.Diagnostic, task int) {
	p := &b.plans[task]
	id, at := p.start.Value, p.start.Span
	if d.Fix != nil || id == "" || syntax.IsDigit(id[0]) || strings.ContainsAny(id, " \t") {
		return
	}
	if other, known := b.ids[id]; known && other != task {
		d.Suggest("start after that task", at, "after "+id)
	} else if _, dated := parseDate(p.end.Value, b.dateFormat); dated || strings.HasPrefix(p.end.Value, "after ") {
		b.suggestNoLength(d, task) // Of any other task, the date may be the start or the end.
	} else if !p.named && task > 0 && strings.ContainsAny(p.end.Value, "0123456789 ") {
		d.Suggest("start after the task before", at, id+", after "+b.nameOf(task-1))
	}
}

// nameOf returns the id that a task has, or will have once its own start is mended.
func (b *builder) nameOf(task int) string {
	if p := &b.plans[task]; !p.named && p.start.Value != "" && !syntax.IsDigit(p.start.Value[0]) && !strings.ContainsAny(p.start.Value, " \t") {
		return p.start.Value
	}
	return b.diagram.Tasks[task].ID
}

func (b *builder) settleEnd(task int) {
	p := &b.plans[task]
	start := p.times[begins]
	end, isDate := parseDate(p.end.Value, b.dateFormat)
	drawn := end
	if ids, refers := references(p.end, ends); refers {
		end = b.referred(task, ends, ids, start)
		drawn = end
	} else if !isDate {
		drawn, end = b.stretch(start, b.lasting(task), p.end.Span)
	} else if b.inclusive {
		drawn, end = end+day, end+day
	}
	if isDate && p.follows() && drawn != start && b.diagram.Tasks[task].Tags&Milestone != 0 {
		b.suggestNoLength(b.Warnf(p.end.Span, "milestone-off-date", "a lone date is an end, so this milestone is drawn halfway to it from the task before"), task)
	} else if drawn < start && !b.Failed() {
		b.Warnf(p.end.Span, "ends-before-start", "this task ends before it starts, so its bar has no length").Statement = b.diagram.Tasks[task].Span
	}
	p.times[ends] = end
	b.diagram.Tasks[task].End = time.UnixMilli(max(start, drawn)).UTC()
}

// lasting returns the end of a task whose last field should be a duration.
func (b *builder) lasting(task int) int64 {
	p := &b.plans[task]
	end := p.times[begins]
	count, unit, ok := parseDuration(p.end.Value)
	if ok {
		end, ok = add(end, count, unit)
		b.checkMinutes(p.end, count)
	}
	if isPoint := b.diagram.Tasks[task].Tags&(Milestone|Vertical) != 0; !ok && p.end.Value != "0" && (!isPoint || p.end.Value != "") {
		d := b.advised(task, b.Warnf(p.end.Span, "bad-duration", "%s is neither a duration such as 3d nor a date in the format %s, so this task has no length",
			syntax.Excerpt(p.end.Value), syntax.Excerpt(b.dateFormat)))
		if _, refers := references(p.end, begins); refers && p.follows() {
			b.suggestNoLength(d, task)
		}
	}
	return end
}
