package syntax

import (
	"errors"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/undine/undine/parser/ast"
)

// YAML decodes the settings in text, whose lines are those of span. If text is
// not YAML it reports an error that says what it is, such as "the front matter".
func (r *Reader) YAML(text string, span ast.Span, what string) (ast.Config, bool) {
	const mostEntries = 4000
	if !r.Within(strings.Count(text, "\n")+strings.Count(text, ","), mostEntries, "entries in one block of settings") {
		return nil, false
	}
	var root yaml.Node
	var value any
	err := yaml.NewDecoder(strings.NewReader(text)).Decode(&root)
	if err == nil {
		if room := mostAliasBytes; !aliasesFit(&root, false, &room) {
			return nil, r.Within(mostAliasBytes+1, mostAliasBytes, "bytes repeated by aliases in one block of settings")
		}
		if err = repeatedKey(&root); err == nil {
			err = root.Load(&value, yaml.WithUniqueKeys(false))
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		r.YAMLError(err, span, what)
		return nil, false
	}
	mapping, _ := value.(map[string]any)
	return mapping, true
}

const mostAliasBytes = 64 << 10

// aliasesFit takes from room the size of what the aliases in n stand for.
func aliasesFit(n *yaml.Node, repeated bool, room *int) bool {
	if repeated {
		if *room -= max(len(n.Value), 1); *room < 0 {
			return false
		}
	}
	if n.Alias != nil {
		return aliasesFit(n.Alias, true, room)
	}
	return !slices.ContainsFunc(n.Content, func(child *yaml.Node) bool { return !aliasesFit(child, repeated, room) })
}

// repeatedKey returns an error for the first key that a mapping has twice. The
// library's own check compares the keys, and reports them, pair by pair.
func repeatedKey(n *yaml.Node) error {
	seen := map[string]bool{}
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 0 && child.Kind == yaml.ScalarNode {
			if seen[child.Value] {
				return &yaml.LoadError{Message: "the key " + Excerpt(child.Value) + " is given twice", Mark: yaml.Mark{Line: child.Line}}
			}
			seen[child.Value] = true
		}
		if err := repeatedKey(child); err != nil {
			return err
		}
	}
	return nil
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
