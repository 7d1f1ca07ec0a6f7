package gate

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
)

// This file finds the repairs that draw, but perhaps not what was meant.

// noteClosedAtEnd keeps a problem whose fix closes a block after the last statement.
func (d *draft) noteClosedAtEnd(problem ast.Diagnostic) {
	last := problem.Fix.Edits[len(problem.Fix.Edits)-1].Span
	if problem.Code == "unclosed-block" && last.Start == last.End && strings.TrimSpace(d.text[last.End:]) == "" && d.closedAtEnd == nil {
		problem.Code, problem.Fix = "cut-short", nil
		problem.Message = "this block is still open at the end, so the diagram may be cut short"
		d.closedAtEnd = d.locate([]ast.Diagnostic{problem})
	}
}

// doubts returns the warnings of a repaired diagram, and the errors that speak against accepting it.
func (s settings) doubts(d *draft, warnings []ast.Diagnostic) verdict {
	var v verdict
	judge := func(problem ast.Diagnostic, grave bool) {
		if grave {
			problem.Severity, problem.Fix = ast.Error, nil
			v.errors = append(v.errors, problem)
		} else {
			problem.Severity = ast.Warning
			v.warnings = append(v.warnings, problem)
		}
	}
	for _, problem := range d.locate(warnings) {
		judge(problem, isMisreading(problem))
	}
	for _, problem := range d.closedAtEnd {
		judge(problem, s.unfinished)
	}
	// With no closing fence, the rest of the document would vanish into comments.
	if i := slices.IndexFunc(d.repairs, func(r Repair) bool { return r.Code == "wrapper" }); s.unfinished && i >= 0 && endsInComment(d.text) {
		r := d.repairs[i]
		const message = "the fence is never closed, so this text is taken for part of the diagram"
		judge(ast.Diagnostic{Code: "unclosed-fence", Message: message, Span: r.Span, Statement: r.Span, Position: r.Position}, true)
	}
	return v
}

func endsInComment(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(strings.TrimSpace(text[strings.LastIndexByte(text, '\n')+1:]), "%%")
}

// isMisreading reports a warning that words are drawn as parts of their own, or values not at all.
func isMisreading(d ast.Diagnostic) bool {
	switch d.Code {
	case "stray-state", "stray-entity", "misread-name", "misread-attribute", "joined-words", "extra-values":
		return true
	}
	return false
}
