package document

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/undine/undine/parser/ast"
)

// yamlReader walks the library's tree, in which aliases are not expanded.
type yamlReader struct {
	*builder
	lines         []ast.Span // of the document, less their indentation
	anchors       map[*yaml.Node]int
	repeatedBytes int
}

// readYAML reads the rest of the source, less the indentation of its first line.
func (b *builder) readYAML() {
	indent, _ := b.Indent()
	whole := ast.Span{Start: b.Pos - len(indent), End: len(b.Text)}
	marks := 0
	for _, mark := range [...]string{"\n", ",", "[", "{", "- ", "? "} {
		marks += strings.Count(b.Rest(), mark)
	}
	// The library builds its whole tree, at about a kilobyte a value, before any can be counted.
	if b.Pos = whole.End; !b.Within(marks, 4*b.Limits.Nodes, "lines, commas and brackets in a YAML document") {
		return
	}
	y := yamlReader{builder: b}
	var text strings.Builder
	at := whole.Start
	for line := range strings.Lines(b.Text[at:]) {
		content := strings.TrimSpace(line)
		start := at + strings.Index(line, content)
		y.lines = append(y.lines, ast.Span{Start: start, End: start + len(content)})
		own := strings.TrimPrefix(b.Source[at:at+len(line)], indent)
		// Text that is copied from a web page is indented by no-break spaces, which YAML takes for letters.
		body := strings.TrimLeft(own, " \u00a0")
		text.WriteString(strings.ReplaceAll(own[:len(own)-len(body)], "\u00a0", " "))
		text.WriteString(body)
		at += len(line)
	}
	var root, second yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text.String()))
	err := decoder.Decode(&root)
	if err == nil {
		err = decoder.Decode(&second)
	}
	switch {
	case err == nil:
		b.reportSecond(y.spanOf(&second))
	case b.tooDeep(err):
	case !errors.Is(err, io.EOF):
		b.YAMLError(err, whole, "this")
	case len(root.Content) > 0 && (root.Content[0].Kind != yaml.ScalarNode || root.Content[0].Value != "" || root.Content[0].Style != 0):
		y.value(-1, 0, "", root.Content[0], root.Content[0])
	}
}

func (y *yamlReader) spanOf(n *yaml.Node) ast.Span {
	return y.lines[max(0, min(n.Line, len(y.lines))-1)]
}

// value adds a node, whose statement is the line of the node that names it.
func (y *yamlReader) value(parent, depth int, key string, n, name *yaml.Node) {
	if n.Style&yaml.TaggedStyle != 0 {
		y.Errorf(y.spanOf(n), "yaml-tag", "a tag such as !name cannot be drawn; put the value in quotes")
	}
	v := y.valueOf(n)
	v.Key, v.Span = key, y.spanOf(name)
	i, ok := y.add(parent, depth, v)
	if !ok || !v.Nests() {
		return
	}
	if n.Anchor != "" {
		if y.anchors == nil {
			y.anchors = map[*yaml.Node]int{}
		}
		y.anchors[n] = i
	}
	for at := 0; at < len(n.Content) && !y.Stopped(); at++ {
		switch member := n.Content[at]; {
		case v.Kind == Array:
			y.value(i, depth+1, strconv.Itoa(at), member, member)
		case member.Kind == yaml.ScalarNode && !strings.HasPrefix(y.Text[y.spanOf(member).Start:], "? "):
			at++
			y.value(i, depth+1, member.Value, n.Content[at], member)
		default:
			at++
			y.Errorf(y.spanOf(member), "complex-key", "a key is plain text here, with no ? before it: not a list, a mapping or an alias")
		}
	}
}

func (y *yamlReader) valueOf(n *yaml.Node) Value {
	if n.Kind == yaml.AliasNode {
		if target, nests := y.anchors[n.Alias]; nests {
			return Value{Kind: Alias, Text: n.Value, Target: target}
		}
		// An alias shows a scalar again, and a short source can have many.
		n = n.Alias
		y.repeatedBytes += len(n.Value)
		y.Within(y.repeatedBytes, y.Limits.SourceBytes, "bytes of text repeated by aliases")
	}
	switch n.ShortTag() {
	case "!!map":
		return Value{Kind: Object}
	case "!!seq":
		return Value{Kind: Array}
	case "!!int", "!!float":
		return Value{Kind: Number, Text: n.Value}
	case "!!bool":
		return Value{Kind: Boolean, Text: n.Value}
	case "!!null":
		return Value{Kind: Null, Text: "null"}
	}
	return Value{Kind: String, Text: n.Value}
}
