// Package parser turns Mermaid source into a syntax tree. Each diagram type has
// a sub-package with its grammar and the types of its tree.
package parser

import (
	"context"
	"strings"

	"github.com/undine/undine/parser/ast"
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
		return nil, r.Finish()
	}
	diagram := parse(r)
	return diagram, r.Finish()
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

// Headers returns every keyword that can open a diagram.
func Headers() []string {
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

func reportHeader(r *syntax.Reader, spelling string) {
	const advice = `a diagram starts with its type, such as "flowchart TD" or "sequenceDiagram"`
	span := r.Meta.Header.Span
	line := strings.TrimSpace(r.Text[span.Start:r.LineEnd()])
	switch {
	case line == "":
		r.Errorf(r.Origin(), "empty", "there is no diagram here; %s", advice)
	case spelling != "":
		r.Errorf(span, "unknown-type", "the diagram type %q is written %q", r.Meta.Header.Value, spelling).
			Suggest("correct the diagram type's spelling", span, spelling)
	default:
		span.End = span.Start + len(line)
		r.Errorf(span, "unknown-type", "%s is not a diagram type; %s", syntax.Excerpt(line), advice)
	}
}
