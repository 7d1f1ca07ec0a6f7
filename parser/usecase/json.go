package usecase

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// lexJSON scans a table's name, and its object as one Data.
func (b *builder) lexJSON() {
	if b.SkipSpace(); !b.LexWhile(syntax.Word, syntax.IsASCIIWordRune) {
		return
	}
	if b.SkipSpace(); !b.At("@{") {
		return
	}
	b.Pos++
	var object json.RawMessage
	err := json.NewDecoder(strings.NewReader(b.Rest())).Decode(&object)
	if err == nil {
		b.EmitTo(syntax.Data, b.Pos+len(object))
		return
	}
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		b.Pos += int(fault.Offset) - 1
	}
	b.Errorf(ast.Span{Start: b.Pos, End: b.Pos + 1}, "bad-json", "this table is not valid JSON: %v", err)
	b.Pos = b.LineEnd()
}

func (b *builder) json(s *jsonStatement) {
	if !b.topLevel() {
		return
	}
	i, ok := b.declare(&item{Name: s.Name, Classes: s.Classes}, Table)
	if !ok {
		return
	}
	t := table{builder: b, decoder: json.NewDecoder(strings.NewReader(s.Body.Value)), seen: map[string]int{}}
	t.decoder.UseNumber()
	t.read("", 0)
	b.Elements[i].Rows = t.rows
}

// table flattens JSON that is known to be valid.
type table struct {
	*builder
	decoder *json.Decoder
	rows    []Row
	seen    map[string]int // rows by path
}

// read adds the rows of the next value.
func (t *table) read(path string, depth int) {
	t.pathBytes += len(path)
	if !t.Nest(depth) || !t.Within(t.pathBytes, t.Limits.SourceBytes, "bytes of JSON paths") {
		return
	}
	token, _ := t.decoder.Token()
	opener, nests := token.(json.Delim)
	switch {
	case token == nil:
		t.add(path, "null")
	case !nests:
		t.add(path, fmt.Sprint(token))
	case !t.decoder.More() && depth > 0:
		closer, _ := t.decoder.Token()
		t.add(path, fmt.Sprintf("%v%v", opener, closer))
	default:
		for i := 0; t.decoder.More() && !t.Stopped(); i++ {
			t.read(t.step(path, opener, i, depth), depth+1)
		}
		_, _ = t.decoder.Token() // the closing bracket
	}
}

// step returns the path of the i-th member of an array or an object.
func (t *table) step(path string, opener json.Delim, i, depth int) string {
	if opener == '[' {
		return path + "[" + strconv.Itoa(i) + "]"
	}
	key, _ := t.decoder.Token()
	if depth > 0 {
		path += "."
	}
	return path + fmt.Sprint(key)
}

// add sets a row. A repeated key keeps its first place and its last value.
func (t *table) add(path, value string) {
	if i, repeated := t.seen[path]; repeated {
		t.rows[i].Value = value
	} else if t.AddNodes(1) {
		t.seen[path] = len(t.rows)
		t.rows = append(t.rows, Row{path, value})
	}
}
