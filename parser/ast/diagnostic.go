package ast

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Severity says whether a diagnostic stops a diagram from being drawn.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// NotInMermaid11 is the code of a warning about what only later versions of Mermaid take.
const NotInMermaid11 = "not-in-mermaid-11"

// Diagnostic is one thing that is wrong with a source, or may be.
type Diagnostic struct {
	Severity Severity `json:"severity"`
	// Code names the kind of problem, and is stable between releases.
	Code    string `json:"code"`
	Message string `json:"message"`
	Span    Span   `json:"span"`
	// Position is where Span starts.
	Position
	// Statement is the whole statement that Span is part of, if there is one.
	Statement Span `json:"-"`
	// Fix is the suggested change, if there is one.
	Fix *Fix `json:"fix,omitempty"`
}

// String formats d as "LINE:COLUMN: severity: message".
func (d Diagnostic) String() string {
	return fmt.Sprintf("%d:%d: %s: %s", d.Line, d.Column, d.Severity, d.Message)
}

// Suggest gives d a fix that replaces span by text.
func (d *Diagnostic) Suggest(title string, span Span, text string) {
	d.Fix = &Fix{Title: title, Edits: []Edit{{span, text}}}
}

// Fix is a change to the source that removes a problem.
type Fix struct {
	// Title says what the fix does, such as "put the label in quotes".
	Title string `json:"title"`
	Edits []Edit `json:"edits"`
}

// Edit replaces a span of the source.
type Edit struct {
	Span Span   `json:"span"`
	Text string `json:"text"`
}

// Apply returns source with the edits made. Of edits that overlap, only the
// first in the source is made.
func Apply(source string, edits []Edit) string {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	var out strings.Builder
	done := 0
	for _, edit := range edits {
		if edit.Span.Start >= done {
			out.WriteString(source[done:edit.Span.Start])
			out.WriteString(edit.Text)
			done = edit.Span.End
		}
	}
	out.WriteString(source[done:])
	return out.String()
}

// Errors is the error for a source that is not a valid diagram. It has one
// diagnostic for each bad statement, in source order.
type Errors []Diagnostic

// Error lists the diagnostics, one a line.
func (e Errors) Error() string {
	lines := make([]string, len(e))
	for i, d := range e {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}
