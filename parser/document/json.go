package document

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/undine/undine/parser/ast"
)

// readJSON reads from Source, in which what looks like a comment or a tag is untouched.
func (b *builder) readJSON() {
	var whole json.RawMessage
	if err := json.NewDecoder(strings.NewReader(b.Source[b.Pos:])).Decode(&whole); err != nil {
		if !b.tooDeep(err) {
			b.reportJSON(err)
		}
		b.Pos = len(b.Text)
		return
	}
	j := jsonReader{b, json.NewDecoder(strings.NewReader(b.Source[b.Pos : b.Pos+len(whole)]))}
	j.decoder.UseNumber()
	j.value(-1, 0, "")
	b.Pos += len(whole)
	if b.More() {
		b.reportSecond(b.Upto(b.LineEnd()).Span)
	}
}

func (b *builder) reportJSON(err error) {
	fault, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		end := b.Upto(len(b.Text)).Span.End
		b.Errorf(ast.Span{Start: end, End: end}, "bad-json", "the JSON document ends too soon")
		return
	}
	at := b.Pos + int(fault.Offset) - 1
	d := b.Errorf(ast.Span{Start: at, End: at + 1}, "bad-json", "this is not valid JSON: %v", err)
	before := strings.TrimRight(b.Source[:at], " \t\r\n")
	switch c, end := b.Source[at], len(before); {
	case strings.HasPrefix(b.Source[at:], "\u00a0"):
		d.Span.End = len(b.Source) - len(strings.TrimLeft(b.Source[at:], " \u00a0"))
		d.Code, d.Message = "no-break-space", "JSON does not take a no-break space, U+00A0, for a space"
		d.Suggest("use plain spaces", d.Span, strings.ReplaceAll(b.Source[at:d.Span.End], "\u00a0", " "))
	case (c == '}' || c == ']') && strings.HasSuffix(before, ","):
		d.Suggest("remove the last comma", ast.Span{Start: end - 1, End: end}, "")
	case strings.IndexByte(`"{[`, c) >= 0 && strings.Contains(b.Source[end:at], "\n") && !strings.HasSuffix(before, ","):
		d.Suggest("add a comma", ast.Span{Start: end, End: end}, ",")
	}
}

// jsonReader walks JSON that is known to be valid.
type jsonReader struct {
	*builder
	decoder *json.Decoder
}

// next returns the next token and its span.
func (j jsonReader) next() (json.Token, ast.Span) {
	rest := strings.TrimLeft(j.Source[j.Pos+int(j.decoder.InputOffset()):], " \t\r\n,:")
	token, _ := j.decoder.Token()
	return token, ast.Span{Start: len(j.Source) - len(rest), End: j.Pos + int(j.decoder.InputOffset())}
}

func (j jsonReader) value(parent, depth int, key string) {
	token, span := j.next()
	v := Value{Kind: Null, Key: key, Text: j.Source[span.Start:span.End], Span: span}
	switch t := token.(type) {
	case string:
		v.Kind, v.Text = String, t
	case json.Number:
		v.Kind = Number
	case bool:
		v.Kind = Boolean
	case json.Delim:
		if v.Kind, v.Text = Array, ""; t == '{' {
			v.Kind = Object
		}
	}
	i, ok := j.add(parent, depth, v)
	if !ok || !v.Nests() {
		return
	}
	for n := 0; j.decoder.More() && !j.Stopped(); n++ {
		if key = strconv.Itoa(n); v.Kind == Object {
			token, _ = j.next()
			key, _ = token.(string)
		}
		j.value(i, depth+1, key)
	}
	_, closer := j.next()
	j.Values[i].Span.End = closer.End
}
