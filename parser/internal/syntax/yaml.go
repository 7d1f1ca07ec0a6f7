package syntax

import (
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/undine/undine/parser/ast"
)

// YAML decodes the settings in text, whose lines are those of span. If text is
// not YAML it reports an error that says what it is, such as "the front matter".
func (r *Reader) YAML(text string, span ast.Span, what string) (ast.Config, bool) {
	// The library compares the keys of a mapping pair by pair.
	const mostEntries = 4000
	if !r.Within(strings.Count(text, "\n")+strings.Count(text, ","), mostEntries, "entries in one block of settings") {
		return nil, false
	}
	var value any
	if err := yaml.NewDecoder(strings.NewReader(text)).Decode(&value); err != nil && !errors.Is(err, io.EOF) {
		r.YAMLError(err, span, what)
		return nil, false
	}
	mapping, _ := value.(map[string]any)
	return mapping, true
}

// YAMLError reports an error of the YAML library at its line within span.
func (r *Reader) YAMLError(err error, span ast.Span, what string) {
	reason := err.Error()
	if fault, ok := errors.AsType[*yaml.LoadError](err); ok {
		reason = fault.Message
		for line := 1; line < fault.Mark.Line && lineEnd(r.Text, span.Start)+1 < span.End; line++ {
			span.Start = lineEnd(r.Text, span.Start) + 1
		}
	}
	span.End = min(span.End, lineEnd(r.Text, span.Start))
	span.Start = span.End - len(strings.TrimLeft(r.Text[span.Start:span.End], " \t"))
	r.Errorf(span, "bad-yaml", "%s is not valid YAML: %s", what, reason)
}
