// Package parser turns Mermaid source into a syntax tree. Each diagram type has
// a sub-package with its grammar and the types of its tree.
package parser

import (
	"context"
	"errors"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/slip"
	"github.com/undine/undine/parser/internal/syntax"
)

// Parse reads one diagram. A diagram that parses can always be drawn.
//
// If the source is not valid, the error is an [ast.Errors] that reports every
// bad statement, and the tree holds the good ones; it is nil if the type is not
// known. Past a limit the error is an [*ast.LimitError], and if ctx ends it is
// the context's.
func Parse(ctx context.Context, source string, limits ast.Limits) (ast.Diagram, error) {
	r := syntax.NewReader(ctx, source, limits)
	if r.Failed() {
		if d := r.Fault(); d != nil {
			slip.ExplainFrontMatter(r, d, allHeaders())
		}
		return nil, r.Finish()
	}
	diagram := parse(r)
	err := r.Finish()
	r.Meta.Warnings = slip.Explain(r, r.Meta.Warnings)
	if faults, ok := errors.AsType[ast.Errors](err); ok && diagram != nil {
		err = ast.Errors(slip.ExplainType(r, slip.Explain(r, faults), allHeaders()))
	}
	return diagram, err
}

// parse reads a diagram from its header on, and then those embedded in it.
func parse(r *syntax.Reader) ast.Diagram {
	start := r.Pos
	header := r.SkipWhile(inHeader)
	r.Meta.Header = ast.Text{Value: header, Span: ast.Span{Start: start, End: r.Pos}}
	t, spelling := detect(header)
	if t == nil || spelling != header && !t.anyCase {
		reportHeader(r, spelling)
		return nil
	}
	r.Meta.Type = t.name
	r.AdoptConfig()
	checkHeader(r)
	diagram := t.parse(r)
	r.ParseEmbeds(parse)
	return diagram
}

// Detect returns the keyword that opens a diagram and the name of its type,
// without reading its statements. Both are empty if the type is not known.
func Detect(source string) (header, typeName string) {
	r := syntax.NewReader(context.Background(), source, ast.Limits{})
	if t, spelling := detect(r.SkipWhile(inHeader)); t != nil {
		return spelling, t.name
	}
	return "", ""
}

func inHeader(c rune) bool { return c == '-' || c < 0x80 && syntax.IsWordByte(byte(c)) }

// allHeaders returns every keyword that can open a diagram.
func allHeaders() []string {
	var headers []string
	for _, t := range types {
		headers = append(headers, t.headers...)
	}
	return headers
}

type diagramType struct {
	name    string
	headers []string
	anyCase bool
	parse   func(*syntax.Reader) ast.Diagram
}

// detect returns the type with this header in any case, and its right spelling.
func detect(header string) (*diagramType, string) {
	for i := range types {
		for _, spelling := range types[i].headers {
			if len(spelling) == len(header) && strings.EqualFold(spelling, header) {
				return &types[i], spelling
			}
		}
	}
	return nil, ""
}
