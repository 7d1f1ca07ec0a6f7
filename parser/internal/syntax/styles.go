package syntax

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
)

// ClassDefStatement is `classDef a,b fill:#f9f`.
type ClassDefStatement struct {
	Names Token `parser:"'classDef' @Word"`
	CSS   Token `parser:"@Text"`
}

// ClassStatement is `class A,B name`.
type ClassStatement struct {
	IDs   Token `parser:"'class' @Word"`
	Names Token `parser:"@Text"`
}

// StyleStatement is `style A,B fill:#f9f`.
type StyleStatement struct {
	IDs Token `parser:"'style' @Word"`
	CSS Token `parser:"@Text"`
}

// Examples of the styling statements, for On.
const (
	ClassDefExample = "classDef important fill:#f96,stroke:#333"
	ClassExample    = "class A,B important"
	StyleExample    = "style A fill:#f96,stroke:#333"
)

// LexStyling scans what follows the keyword of a styling statement: a list of
// names as one Word, and the rest as Text. It passes over a closing semicolon.
func (r *Reader) LexStyling() {
	r.SkipSpace()
	start := r.Pos
	for {
		r.Pos = r.Find(" \t;,")
		end := r.Pos
		if r.SkipSpace(); !r.Skip(",") {
			r.Pos = end
			break
		}
		r.SkipSpace()
	}
	if r.Pos > start {
		r.Emit(Word, start)
	}
	r.LexCSS()
}

// LexCSS scans style declarations as Text, up to a semicolon that does not
// lead to another declaration, which it passes over.
func (r *Reader) LexCSS() {
	start := r.Pos
	for {
		for c := r.Peek(); c != ';' && c != '\n' && !r.At("%%"); c = r.Peek() {
			r.Pos++
		}
		end := r.Pos
		if !r.Skip(";") || !r.atDeclaration() {
			r.Pos = start
			r.EmitTo(Text, end)
			r.Skip(";")
			return
		}
	}
}

func (r *Reader) atDeclaration() bool {
	rest := strings.TrimLeft(r.Rest(), " \t")
	after := strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz-")
	return len(after) < len(rest) && strings.HasPrefix(after, ":") && !strings.HasPrefix(after, "::")
}

// AppendFields appends the trimmed parts of a list with commas, empty ones too.
func AppendFields(fields []ast.Text, list ast.Text) []ast.Text {
	at := list.Span.Start
	for part := range strings.SplitSeq(list.Value, ",") {
		value := strings.TrimSpace(part)
		start := at + strings.Index(part, value)
		fields = append(fields, ast.Text{Value: value, Span: ast.Span{Start: start, End: start + len(value)}})
		at += len(part) + len(",")
	}
	return fields
}

// Names returns the names in a token that lists them with commas.
func Names(list Token) []ast.Text {
	names := AppendFields(nil, ast.Text{Value: list.Value, Span: SpanOf(list)})
	return slices.DeleteFunc(names, func(name ast.Text) bool { return name.Value == "" })
}
