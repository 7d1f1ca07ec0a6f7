package document

import (
	"strconv"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

const rootPath = "$"

// nameLen returns the length of the key that starts text, if it needs no quotes.
func nameLen(text string) int {
	n := 0
	for n < len(text) && (text[n] == '$' || syntax.IsWordByte(text[n]) && (n > 0 || !syntax.IsDigit(text[n]))) {
		n++
	}
	return n
}

// pathOf returns the path of a member of an object or an array.
func pathOf(holder *Value, key string) string {
	prefix := holder.Path
	switch root := prefix == rootPath; {
	case holder.Kind == Array:
		return prefix + "[" + key + "]"
	case key == "" || key == rootPath || nameLen(key) < len(key):
		return prefix + "[" + strconv.Quote(key) + "]"
	case root:
		return key
	}
	return prefix + "." + key
}

// pathsLen returns the length of the list of paths, or of names, that starts text.
func pathsLen(text string) int {
	n := 0
	for n < len(text) {
		if c := text[n]; c == '"' && n > 0 && text[n-1] == '[' {
			quoted, _ := strconv.QuotedPrefix(text[n:])
			n += max(1, len(quoted))
		} else if syntax.IsWordByte(c) || strings.IndexByte("$.[],-", c) >= 0 {
			n++
		} else {
			break
		}
	}
	return n
}

// cutPath returns the keys of the first path in a list, and what follows it.
func cutPath(text string) (steps []string, rest string) {
	if n := nameLen(text); n > 0 {
		if text[:n] != rootPath {
			steps = append(steps, text[:n])
		}
		text = text[n:]
	}
	for text != "" {
		step, n := cutStep(text)
		if n == 0 {
			break
		}
		steps, text = append(steps, step), text[n:]
	}
	return steps, text
}

// cutStep reads .key, [0] or ["key"], and returns its length, or 0.
func cutStep(text string) (key string, n int) {
	if n = nameLen(text[1:]); text[0] == '.' && n > 0 {
		return text[1 : 1+n], 1 + n
	}
	inner, err := strconv.QuotedPrefix(text[1:])
	if key, _ = strconv.Unquote(inner); err != nil {
		inner = text[1 : len(text)-len(strings.TrimLeft(text[1:], "0123456789"))]
		key = inner
	}
	if text[0] != '[' || inner == "" || !strings.HasPrefix(text[1+len(inner):], "]") {
		return "", 0
	}
	return key, len(inner) + len("[]")
}

// edit notes what to do to the values at a list of paths, once the document is read.
func (b *builder) edit(list syntax.Token, apply func(*Value)) {
	for text, more := list.Value, true; more && b.AddEdges(1); {
		steps, rest := cutPath(text)
		end := syntax.SpanOf(list).End - len(rest)
		path := ast.Text{Value: text[:len(text)-len(rest)], Span: ast.Span{Start: end - len(text) + len(rest), End: end}}
		if text, more = strings.CutPrefix(rest, ","); path.Value == "" || !more && rest != "" {
			b.Errorf(syntax.SpanOf(list), "bad-path", `a path looks like key, key[0].other or ["a key"], and $ is the whole document`)
			return
		}
		b.edits = append(b.edits, edit{path, steps, apply})
	}
}

func (b *builder) applyEdits() {
	if len(b.edits) == 0 {
		return
	}
	type member struct {
		of  int
		key string
	}
	members := make(map[member]int, len(b.Values))
	for i := range b.Values {
		for _, m := range b.Values[i].Members {
			if key := (member{i, b.Values[m].Key}); members[key] == 0 {
				members[key] = m
			}
		}
	}
	for _, e := range b.edits {
		at, found := 0, true
		for i := 0; found && i < len(e.steps); i++ {
			at, found = members[member{at, e.steps[i]}]
		}
		if found {
			e.apply(&b.Values[at])
		} else {
			b.Warnf(e.path.Span, "unknown-path", "no value has the path %s", syntax.Excerpt(e.path.Value))
		}
	}
}
