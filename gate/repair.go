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
	return Result{OK: v.ok(), Source: source, Errors: v.errors, Warnings: v.warnings}
}

func (s settings) check(ctx context.Context, source string) (v verdict) {
	defer func() {
		if fault := recover(); fault != nil {
			v = verdict{errors: report.Diagnostics(fmt.Errorf("undine: internal error: %v", fault))}
		}
	}()
	diagram, err := parser.Parse(ctx, source, s.limits)
	if err != nil {
		return verdict{errors: report.Diagnostics(err)}
	}
	return verdict{warnings: diagram.Info().Warnings}
}

func (s settings) validate(ctx context.Context, source string) Result {
	first := s.check(ctx, source)
	if s.checkOnly || first.ok() && (!s.all || len(first.warnings) == 0) || !first.ok() && first.errors[0].Code == "limit" {
		return first.result(source)
	}
	d := newDraft(source)
	last := s.repair(ctx, d)
	switch {
	case last.ok() && len(d.repairs) > 0:
		slices.SortStableFunc(d.repairs, func(a, b Repair) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
		return Result{OK: true, Source: d.source(), Repairs: d.repairs, Warnings: d.locate(last.warnings)}
	case !first.ok():
		first.errors = merge(first.errors, d.locate(last.errors))
	}
	return first.result(source)
}

// repair makes the suggested edits and parses again, until there is nothing more to do.
func (s settings) repair(ctx context.Context, d *draft) verdict {
	v := s.check(ctx, d.text)
	for round, parsed := 0, 0; round < mostRounds && parsed < mostBytes; round++ {
		if !d.mend(v.errors) && (!s.all || !d.mend(v.warnings)) {
			break
		}
		v, parsed = s.check(ctx, d.text), parsed+len(d.text)
	}
	return v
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
