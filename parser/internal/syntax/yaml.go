package syntax

import (
	"errors"
	"io"
	"strconv"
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
	err := yaml.NewDecoder(strings.NewReader(text)).Decode(&root)
	tree := settingsTree{room: mostAliasBytes, err: err}
	mapping, _ := tree.value(&root, false).(map[string]any)
	if !r.Within(mostAliasBytes-tree.room, mostAliasBytes, "bytes repeated by aliases in one block of settings") {
		return nil, false
	}
	if tree.err != nil && !errors.Is(tree.err, io.EOF) {
		r.YAMLError(tree.err, span, what)
		return nil, false
	}
	return mapping, true
}

const mostAliasBytes = 64 << 10

// settingsTree turns YAML nodes into JSON's kinds of value, as Mermaid does, so
// that a date stays text. The library's own loader would also compare a
// mapping's keys pair by pair.
type settingsTree struct {
	room int // for what aliases repeat
	err  error
}

func (t *settingsTree) value(n *yaml.Node, repeated bool) any {
	if repeated {
		t.room -= max(len(n.Value), 1)
	}
	switch {
	case t.room < 0 || t.err != nil:
		return nil
	case n.Kind == yaml.DocumentNode:
		return t.value(n.Content[0], repeated)
	case n.Kind == yaml.AliasNode:
		return t.value(n.Alias, true)
	case n.Kind == yaml.MappingNode:
		return t.mapping(n, repeated)
	case n.Kind == yaml.SequenceNode:
		list := make([]any, len(n.Content))
		for i, item := range n.Content {
			list[i] = t.value(item, repeated)
		}
		return list
	}
	return scalar(n)
}

func (t *settingsTree) mapping(n *yaml.Node, repeated bool) map[string]any {
	mapping := make(map[string]any, len(n.Content)/2)
	for i := 0; i < len(n.Content) && t.err == nil; i += 2 {
		key := n.Content[i]
		if _, taken := mapping[key.Value]; taken {
			t.err = &yaml.LoadError{Message: "the key " + Excerpt(key.Value) + " is given twice", Mark: yaml.Mark{Line: key.Line}}
		}
		mapping[key.Value] = t.value(n.Content[i+1], repeated)
	}
	return mapping
}

func scalar(n *yaml.Node) any {
	switch n.ShortTag() {
	case "!!null":
		return nil
	case "!!bool":
		return strings.EqualFold(n.Value, "true")
	case "!!int":
		if whole, err := strconv.Atoi(n.Value); err == nil {
			return whole
		}
	case "!!float":
		if number, err := strconv.ParseFloat(n.Value, 64); err == nil {
			return number
		}
	}
	return n.Value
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
