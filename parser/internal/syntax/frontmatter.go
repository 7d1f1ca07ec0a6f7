package syntax

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/undine/undine/parser/ast"
)

const fence = "---"

// frontMatter reads the YAML block that may open the text, and returns its end.
func (r *Reader) frontMatter() int {
	start := len(r.Text) - len(strings.TrimLeftFunc(r.Rest(), unicode.IsSpace))
	body := lineEnd(r.Text, start)
	if strings.TrimSpace(r.Text[start:body]) != fence {
		return 0
	}
	indent := start - strings.LastIndexByte(r.Text[:start], '\n') - 1
	for at := body + 1; at < len(r.Text); {
		end := lineEnd(r.Text, at)
		line := strings.TrimRightFunc(r.Text[at:end], unicode.IsSpace)
		// A deeper fence is inside a YAML value.
		if strings.TrimSpace(line) == fence && len(line)-len(fence) <= indent {
			r.settings(ast.Span{Start: body, End: at}, r.Text[start-indent:start])
			return end
		}
		at = end + 1
	}
	r.Errorf(ast.Span{Start: start, End: start + len(fence)}, "unclosed-front-matter", "this front matter is never closed with a line of ---")
	return 0
}

func (r *Reader) settings(span ast.Span, indent string) {
	text := r.Text[span.Start:span.End]
	if indent != "" {
		text = strings.ReplaceAll(text, "\n"+indent, "\n")
	}
	// Text that is copied from a web page has no-break spaces, which YAML takes for letters.
	settings, ok := r.YAML(strings.ReplaceAll(text, "\u00a0", " "), span, "the front matter")
	if !ok {
		return
	}
	r.configure(layer{span.Start, settings.Section("config")})
	if mode := settings.String("displayMode", ""); mode != "" {
		r.configure(layer{span.Start, ast.Config{"gantt": map[string]any{"displayMode": mode}}})
	}
	if title := settings["title"]; title != nil {
		at := span.Start + max(0, strings.Index(r.Text[span.Start:span.End], "title"))
		r.Meta.Title = ast.Text{Value: fmt.Sprint(title), Span: ast.Span{Start: at, End: lineEnd(r.Text, at)}}
	}
}
