// Package diff tells what changed in meaning between two versions of a diagram.
package diff

import (
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/graphview"
	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/sequence"
)

// Version is one side of a comparison.
type Version struct {
	Name, Source string
	// Diagram is the tree of Source, which parsed without error.
	Diagram ast.Diagram
}

// Result is what differs.
type Result struct {
	// Lines is the list of changes, or else a unified diff, safe for a terminal.
	Lines []string
	// Merged holds both versions, with their differences marked. It is nil if
	// they were compared line by line.
	Merged ast.Diagram
}

// Compare compares two graphs or two sequence diagrams by their meaning, and
// any other two diagrams by their lines.
func Compare(before, after Version) Result {
	var (
		result  Result
		changes list
	)
	from, to := before.Diagram.Info(), after.Diagram.Info()
	changes.aspects("diagram",
		aspect{"type", from.Type, to.Type},
		aspect{"title", quote(graphview.Plain(from.Title)), quote(graphview.Plain(to.Title))})
	oldGraph, newGraph := graphview.Of(before.Diagram), graphview.Of(after.Diagram)
	oldScript, _ := before.Diagram.(*sequence.Diagram)
	newScript, _ := after.Diagram.(*sequence.Diagram)
	switch {
	case oldGraph != nil && newGraph != nil:
		result.Merged = compareGraphs(&changes, oldGraph, newGraph)
	case oldScript != nil && newScript != nil:
		result.Merged = compareScripts(&changes, oldScript, newScript)
	default:
		changes = nil
		for line := range strings.Lines(udiff.Unified(before.Name, after.Name, tidy(before.Source), tidy(after.Source))) {
			changes = append(changes, strings.TrimSuffix(line, "\n"))
		}
	}
	for _, line := range changes {
		result.Lines = append(result.Lines, report.Printable(line))
	}
	return result
}

// tidy drops what editors add to a file unasked.
func tidy(source string) string {
	var lines []string
	for line := range strings.Lines(files.UnixLines(strings.TrimPrefix(source, "\ufeff"))) {
		lines = append(lines, strings.TrimRight(line, " \t\n"))
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n") + "\n"
}

var signs = [...]string{graphview.Added: "+", graphview.Removed: "-", graphview.Changed: "~"}

// legend explains the marks of a drawing.
var legend = [...]string{graphview.Added: "added", graphview.Removed: "removed", graphview.Changed: "changed"}

// marked puts the sign of a mark before the text of a drawing.
func marked(mark graphview.Mark, text string) string {
	if mark == graphview.Same {
		return text
	}
	return strings.TrimSpace("[" + signs[mark] + "] " + text)
}

// list collects changes, each in words on one line.
type list []string

func (l *list) add(mark graphview.Mark, words ...string) {
	*l = append(*l, signs[mark]+" "+strings.ReplaceAll(graphview.Join(" ", words...), "\n", " "))
}

// replace lists something that is described as a whole.
func (l *list) replace(kind, before, after string) {
	l.add(graphview.Changed, kind, after+", was", before)
}

// aspect is one thing about a part, in both versions.
type aspect struct{ name, before, after string }

// aspects lists those that differ, and returns lines for a drawing that say what they were.
func (l *list) aspects(subject string, all ...aspect) (were []string) {
	orNone := func(value string) string {
		if value == "" {
			return "none"
		}
		return value
	}
	for _, a := range all {
		if a.before != a.after {
			l.replace(subject+": "+a.name+" is", orNone(a.before), orNone(a.after))
			were = append(were, "("+a.name+" was "+orNone(a.before)+")")
		}
	}
	return were
}

// quote puts text in quotes, unless it is empty. A line break means no more than a blank.
func quote(text string) string {
	if text == "" {
		return ""
	}
	return `"` + strings.Join(strings.Fields(text), " ") + `"`
}

// called returns an id, with its label if that says more.
func called(id, label string) string {
	if label == id {
		return id
	}
	return graphview.Join(" ", id, quote(label))
}

// key joins the parts of a key for [pairs.by].
func key(number int, parts ...string) string {
	return strconv.Itoa(number) + "\x00" + strings.Join(parts, "\x00")
}
