package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/undine/undine/gate"
	"github.com/undine/undine/parser"
	"github.com/undine/undine/parser/ast"
)

// maxProblems is how many errors or warnings a model is told of at once.
const maxProblems = 10

// Validation is the value of mermaid_validate.
type Validation struct {
	// OK says whether Built draws.
	OK bool `json:"ok"`
	// Mode is always "true-runtime", which older callers look for.
	Mode string `json:"mode"`
	// Built is the source after the repairs that Fixes lists.
	Built    string   `json:"built"`
	Fixes    []string `json:"fixes"`
	Errors   []string `json:"errors"`
	Warnings []string `json:"warnings"`
	Type     string   `json:"type"`
}

var (
	codeParam = Param{Name: "code", Type: String, Required: true, Description: "Mermaid source, without a Markdown fence"}
	typeParam = Param{Name: "type", Type: String, Description: "Not needed: the type is read from the source"}
)

func validateTool() Tool {
	return Tool{
		Name: "mermaid_validate",
		Description: "Check Mermaid source before showing it. Common mistakes are repaired: if ok is true, use the source in built. " +
			"Otherwise errors gives the line and cause of each fault. Warnings mark valid source that may not say what you meant.",
		Params: []Param{codeParam, typeParam},
		Run: func(ctx context.Context, _ Host, args Args) (Result, error) {
			v := validate(ctx, args.String("code"))
			v.Type = cmp.Or(strings.TrimSpace(args.String("type")), v.Type)
			return Result{Value: v}, ctx.Err()
		},
	}
}

func validate(ctx context.Context, source string) Validation {
	result, _ := gate.Validate(ctx, source) // The callers return the context's error.
	header, _ := parser.Detect(result.Source)
	fixes := []string{}
	for i, r := range result.Repairs {
		if i == maxProblems {
			fixes = append(fixes, fmt.Sprintf("and %d more", len(result.Repairs)-i))
			break
		}
		fixes = append(fixes, fmt.Sprintf("line %d, column %d: %s", r.Line, r.Column, r.Change))
	}
	return Validation{
		OK: result.OK, Mode: "true-runtime", Built: result.Source, Fixes: fixes, Type: header,
		Errors: describe(source, result.Errors), Warnings: describe(source, result.Warnings),
	}
}

// describe quotes each diagnostic's line, since a model cannot count to it.
func describe(source string, diagnostics []ast.Diagnostic) []string {
	texts := []string{}
	if len(diagnostics) == 0 {
		return texts
	}
	lines := ast.NewLines(source)
	for i, d := range diagnostics {
		if i == maxProblems {
			return append(texts, fmt.Sprintf("and %d more", len(diagnostics)-i))
		}
		text := d.Message
		if d.Line > 0 {
			text = fmt.Sprintf("line %d, column %d: %s (in: %.160s)", d.Line, d.Column, text, strings.TrimSpace(lines.Text(d.Line)))
		}
		if d.Fix != nil {
			text += "; to fix it, " + d.Fix.Title
		}
		texts = append(texts, text)
	}
	return texts
}

// broken turns the error of a source that does not draw into advice.
func broken(ctx context.Context, source string, err error) error {
	problems, ok := errors.AsType[ast.Errors](err)
	if !ok {
		return err
	}
	advice := "Correct it and call again."
	if v := validate(ctx, source); v.OK {
		advice = "This repaired source draws; call again with it if it says what you meant:\n" + v.Built
	}
	return fmt.Errorf("the diagram does not draw:\n- %s\n%s", strings.Join(describe(source, problems), "\n- "), advice)
}
