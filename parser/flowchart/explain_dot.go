package flowchart

import (
	"cmp"
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// This file reads the statements of Graphviz that stray into a flowchart.

// attributes are those of a Graphviz node, edge or graph.
type attributes struct {
	label, shape string
	dashed       bool
	// looks are the others, as they were written.
	looks []string
}

// readAttributes reads a list such as: label="Start", shape=box.
func readAttributes(list string) (a attributes, ok bool) {
	keys := strings.Fields("label shape style color fillcolor fontcolor fontname fontsize penwidth rankdir nodesep ranksep splines bgcolor")
	for list = strings.TrimSpace(list); list != ""; list, ok = strings.TrimLeft(list, ",; "), true {
		key, rest, _ := strings.Cut(list, "=")
		key, rest = strings.TrimSpace(key), strings.TrimSpace(rest)
		end := strings.IndexAny(rest, ",; ")
		if strings.HasPrefix(rest, `"`) {
			end = strings.IndexByte(rest[1:], '"') + len(`""`)
		} else if end < 0 {
			end = len(rest)
		}
		if !slices.Contains(keys, key) || end == 0 || rest[:end] == `"` {
			return a, false
		}
		switch value := syntax.Unquote(rest[:end]); {
		case key == "label":
			a.label = value
		case key == "shape":
			a.shape = value
		case value == "dashed" || value == "dotted":
			a.dashed = true
		default:
			a.looks = append(a.looks, key+"="+rest[:end])
		}
		list = rest[end:]
	}
	return a, ok
}

// node returns a node with the label and the shape.
func (a attributes) node(id string) string {
	label := syntax.Quote(cmp.Or(a.label, id))
	switch a.shape {
	case "diamond":
		return id + "{" + label + "}"
	case "ellipse", "oval":
		return id + "([" + label + "])"
	case "circle", "doublecircle":
		return id + "((" + label + "))"
	case "cylinder":
		return id + "[(" + label + ")]"
	}
	return id + "[" + label + "]"
}

// explainAttributes rewrites a statement that has attributes, or is one.
func (b *builder) explainAttributes(d *ast.Diagnostic, line syntax.Line) bool {
	const mostLinks = 16
	text, subject := strings.TrimRight(line.Text, "; "), ""
	if list, listed := strings.CutSuffix(text, "]"); listed {
		subject, text, _ = strings.Cut(list, "[")
	}
	a, ok := readAttributes(text)
	if !ok {
		return false
	}
	syntax.Reword(d, "foreign-attributes", `these are attributes of Graphviz; a flowchart has A["label"] and A -->|label| B`)
	d.Fix, d.Span, d.Position = nil, line.Span, b.Reader.Meta.Lines.Position(line.Span.Start)
	link := "-->"
	if a.dashed {
		link = "-.->"
	}
	if a.label != "" {
		link += "|" + syntax.Quote(a.label) + "|"
	}
	var lines []string
	switch subject = strings.TrimSpace(strings.ReplaceAll(subject, "-->", "->")); {
	case subject == "" && a.label != "" && len(b.frames) > 0:
		// A heading that is still faulty has no id yet.
		if f := b.frames[len(b.frames)-1]; b.Nodes[f.node].ID != "" && !strings.Contains(b.Text[f.statement.Start:f.statement.End], "[") {
			title := ast.Edit{Span: span(f.statement.End, f.statement.End), Text: "[" + syntax.Quote(a.label) + "]"}
			d.Fix = &ast.Fix{Title: "make it the subgraph's title", Edits: []ast.Edit{title, {Span: b.WholeLine(line.Span)}}}
		}
		return true
	case subject == "" || subject == "node" || subject == "edge" || subject == "graph":
		if a.label == "" {
			line.Replace(d, "make it a comment", "%% "+line.Text)
		}
		return true
	case strings.Contains(subject, "->") && strings.Count(subject, "->") <= mostLinks:
		lines = append(lines, strings.ReplaceAll(subject, "->", link))
	case isNode(subject):
		lines = append(lines, a.node(subject))
	default:
		return true
	}
	if a.looks != nil {
		lines = append(lines, "%% "+strings.Join(a.looks, ", "))
	}
	line.Replace(d, "rewrite the statement", lines...)
	return true
}

// isGroup reports whether text is several nodes in braces, and not a diamond without its id.
func (b *builder) isGroup(text string) bool {
	list := strings.Trim(text, "{ }")
	first, _, _ := strings.Cut(list, ", ")
	return strings.HasSuffix(text, "}") && isList(list) && (isShortID(first) || b.timesNamed(first) > 0)
}
