// Package gate keeps broken Mermaid from reaching a reader. [Validate] checks one
// diagram and repairs the mistakes that language models make, [Markdown] does so
// for each diagram of a document, and [Writer] for a document that is still
// being written.
//
// A valid diagram is never touched. A repair keeps all of the author's words;
// where the meaning is not plain, the gate refuses rather than guess.
package gate

import (
	"context"
	"fmt"

	"github.com/undine/undine/parser/ast"
)

// Result is the verdict on one diagram. Its positions are in the text that the
// caller gave, whatever was repaired.
type Result struct {
	// OK says whether Source draws.
	OK bool `json:"ok"`
	// Source is the diagram after the repairs. Unless OK, it is the caller's own.
	Source string `json:"source"`
	// Repairs are the changes that were made.
	Repairs []Repair `json:"repairs"`
	// Errors say why the diagram does not draw. There are none if OK.
	Errors []ast.Diagnostic `json:"errors"`
	// Warnings point at what draws, but may not say what was meant.
	Warnings []ast.Diagnostic `json:"warnings"`
}

// Repair is one change to a diagram.
type Repair struct {
	// Code and Problem are those of the diagnostic that called for the change.
	Code    string `json:"code"`
	Problem string `json:"problem"`
	// Change says what was done, such as "put the label in quotes".
	Change string   `json:"change"`
	Span   ast.Span `json:"span"`
	// Position is where Span starts.
	ast.Position
}

// String formats r as "LINE:COLUMN: fixed: change".
func (r Repair) String() string { return fmt.Sprintf("%d:%d: fixed: %s", r.Line, r.Column, r.Change) }

// Option changes what the gate does.
type Option func(*settings)

type settings struct {
	limits     ast.Limits
	all        bool
	checkOnly  bool
	keepBroken bool
	// unfinished is set for a diagram whose fence is never closed.
	unfinished bool
}

// WithLimits changes the limits on a diagram's size.
func WithLimits(limits ast.Limits) Option { return func(s *settings) { s.limits = limits } }

// WithWarningFixes also makes the edits that warnings suggest, so it can change a valid diagram.
func WithWarningFixes() Option { return func(s *settings) { s.all = true } }

// WithoutRepairs only checks: a diagram with any error counts as broken.
func WithoutRepairs() Option { return func(s *settings) { s.checkOnly = true } }

// WithoutNotices leaves a block of Markdown that cannot be repaired as it is.
func WithoutNotices() Option { return func(s *settings) { s.keepBroken = true } }

func configure(opts []Option) (s settings) {
	for _, opt := range opts {
		opt(&s)
	}
	return s
}

// Validate checks a diagram and, if it is broken, tries to repair it. Bad source
// is not an error but a [Result] that is not OK; the only error is that of ctx.
func Validate(ctx context.Context, source string, opts ...Option) (Result, error) {
	return configure(opts).validate(ctx, source), ctx.Err()
}
