package gate

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/parser"
	"github.com/undine/undine/parser/ast"
)

// A repair ends after so many rounds of editing and parsing, or so many bytes parsed.
const (
	mostRounds = 100
	mostBytes  = 32 << 20
)

// verdict is what the parser says of a text.
type verdict struct {
	errors, warnings []ast.Diagnostic
}

func (v verdict) ok() bool { return len(v.errors) == 0 }

func (v verdict) result(source string) Result {
	if !v.ok() {
		return Result{Source: source, Errors: v.errors}
	}
	return Result{OK: true, Source: source, Warnings: v.warnings}
}

func (s settings) check(ctx context.Context, source string) (v verdict) {
	defer func() {
		if fault := recover(); fault != nil {
			v = verdict{errors: report.Diagnostics(fmt.Errorf("undine: internal error: %v", fault))}
		}
	}()
	diagram, err := parser.Parse(ctx, source, s.limits)
	if v.errors = report.Diagnostics(err); diagram != nil {
		v.warnings = diagram.Info().Warnings
	}
	return v
}

func (s settings) validate(ctx context.Context, source string) Result {
	first := s.check(ctx, source)
	if s.checkOnly || first.ok() && (!s.all || len(first.warnings) == 0) || !first.ok() && first.errors[0].Code == "limit" {
		return first.result(source)
	}
	d := newDraft(source)
	last := s.repair(ctx, d, !first.ok())
	if last.ok() && !first.ok() {
		last = s.doubts(d, last.warnings)
	} else {
		last = verdict{d.locate(last.errors), d.locate(last.warnings)}
	}
	switch {
	case last.ok() && len(d.repairs) > 0 && d.keepsWords():
		slices.SortStableFunc(d.repairs, func(a, b Repair) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
		return Result{OK: true, Source: d.source(), Repairs: d.repairs, Warnings: last.warnings}
	case !first.ok():
		first.errors = merge(first.errors, last.errors)
	}
	return first.result(source)
}

// repair makes the suggested edits and parses again, until there is nothing more to do.
func (s settings) repair(ctx context.Context, d *draft, broken bool) verdict {
	v := s.check(ctx, d.text)
	for round, parsed := 0, 0; round < mostRounds && parsed < mostBytes; round++ {
		before := *d
		if !s.mendNext(d, v, broken) {
			break
		}
		next := s.check(ctx, d.text)
		if v.ok() && !next.ok() && !slices.ContainsFunc(slices.Concat(next.errors, without(next.warnings, isTaste)), hasFix) {
			*d = before
			break
		}
		v, parsed = next, parsed+len(d.text)
	}
	return v
}

// mendNext makes one round of edits. In a diagram that came broken, text that
// Mermaid would misread is mended too, and before blocks are counted.
func (s settings) mendNext(d *draft, v verdict, broken bool) bool {
	faults := without(v.errors, isImbalance)
	return d.mend(faults) ||
		broken && d.mend(without(v.warnings, isTaste)) ||
		len(faults) == 0 && d.mend(v.errors) ||
		s.all && v.ok() && d.mend(v.warnings)
}

func hasFix(d ast.Diagnostic) bool { return d.Fix != nil }

func without(diagnostics []ast.Diagnostic, drop func(ast.Diagnostic) bool) []ast.Diagnostic {
	return slices.DeleteFunc(slices.Clone(diagnostics), drop)
}

// isImbalance reports an error that any other may cause, by hiding a statement that opens or closes something.
func isImbalance(d ast.Diagnostic) bool {
	switch d.Code {
	case "unclosed-block", "stray-end", "not-active", "no-such-link":
		return true
	}
	return false
}

// isTaste reports a warning whose edit is one choice among several, so that only [WithWarningFixes] makes it.
func isTaste(d ast.Diagnostic) bool {
	switch d.Code {
	case "never-deactivated", "label-replaced", "style-of-unknown-node", "unknown-id", "node-is-subgraph", "duplicate-id", "duplicate-commit":
		return true
	}
	return false
}

// merge adds to the errors of a source those that only its repair brought to light.
func merge(errors, later []ast.Diagnostic) []ast.Diagnostic {
	known := len(errors)
	for _, d := range later {
		if !slices.ContainsFunc(errors[:known], func(e ast.Diagnostic) bool { return e.Line == d.Line && e.Fix == nil }) && d.Fix == nil {
			errors = append(errors, d)
		}
	}
	slices.SortStableFunc(errors, func(a, b ast.Diagnostic) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return errors
}
