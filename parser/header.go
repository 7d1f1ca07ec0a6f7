package parser

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/slip"
	"github.com/undine/undine/parser/internal/syntax"
)

// reportHeader reports a text that does not start with a header. The spelling is that of one in another case.
func reportHeader(r *syntax.Reader, spelling string) {
	const advice = `a diagram starts with its type, such as "flowchart TD" or "sequenceDiagram"`
	span := r.Meta.Header.Span
	line := strings.TrimSpace(r.Text[span.Start:r.LineEnd()])
	if line == "" {
		r.Errorf(r.Origin(), "empty", "there is no diagram here; %s", advice)
		return
	}
	d := r.Errorf(ast.Span{Start: span.Start, End: span.Start + len(line)}, "unknown-type", "%s is not a diagram type; %s", syntax.Excerpt(line), advice)
	if slip.ExplainHeader(r, d, allHeaders()); d.Fix == nil && spelling != "" {
		d.Span, d.Message = span, "this diagram type is written "+syntax.Excerpt(spelling)
		d.Suggest("correct the diagram type's spelling", span, spelling)
	}
}

// checkHeader reports what is odd about a header that is known.
func checkHeader(r *syntax.Reader) {
	warnOfNewHeader(r)
	if r.At(`\n`) {
		report := r.Warnf
		if r.Meta.Type == "state" {
			report = r.Errorf // Its header must end at white space.
		}
		report(ast.Span{Start: r.Pos, End: r.Pos + len(`\n`)}, "escaped-text", `\n does not start a new line`)
	}
}

// warnOfNewHeader warns of a header that Mermaid 11, which many sites still run, does not know.
func warnOfNewHeader(r *syntax.Reader) {
	switch header := r.Meta.Header; header.Value {
	case "radar", "venn", "treeView", "swimlane", "wardley", "cynefin", "architecture",
		"railroad", "railroad-ebnf", "railroad-abnf", "railroad-peg":
		r.Warnf(header.Span, ast.NotInMermaid11, "Mermaid 11 knows this type only as %s-beta", header.Value).
			Suggest("add -beta", header.Span, header.Value+"-beta")
	case "usecase", "usecase-beta", "agentflow", "agentflow-beta", "c4-beta", "json", "json-beta", "yaml", "yaml-beta":
		r.Warnf(header.Span, ast.NotInMermaid11, "Mermaid 11, which many sites run, does not have this diagram type")
	case "zenuml":
		r.Warnf(header.Span, ast.NotInMermaid11, "Mermaid 11, which many sites run, draws this diagram type only with a plug-in")
	}
}
