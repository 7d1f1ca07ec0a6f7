package sankey

import (
	"bufio"
	"encoding/csv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// rowStatement is a source, a target and a value.
type rowStatement struct{}

func (*rowStatement) Lead() syntax.Kind { return syntax.Text }

func (*rowStatement) Parse(c *syntax.Cursor) error {
	return syntax.Expect(c, syntax.Text, syntax.Text, syntax.Text)
}

const rowExample = "Coal,Electricity,12.5"

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex:     (*builder).lex,
		Rules:   []syntax.Rule[*builder]{syntax.On((*builder).row, rowExample)},
		Explain: (*builder).explain,
	}
})

// Parse reads the body of a Sankey diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	rows := min(strings.Count(r.Rest(), "\n"), 256)
	b := &builder{Reader: r, diagram: &Diagram{Nodes: make([]Node, 0, rows+1), Links: make([]Link, 0, rows)}, ids: make(map[string]int, rows)}
	r.Begin(&b.diagram.Meta)
	if r.More() {
		at := ast.Span{Start: r.Pos, End: r.Pos}
		r.Errorf(r.Upto(r.LineEnd()).Span, "unexpected-text", "the rows start on the line after %s", r.Meta.Header.Value).Suggest("start a new line", at, "\n")
		r.Pos = r.LineEnd()
	}
	b.buffer = bufio.NewReader(&b.record)
	b.csv = csv.NewReader(b.buffer)
	b.csv.FieldsPerRecord, b.csv.ReuseRecord = -1, true
	if grammar().Run(b); !r.Failed() {
		b.finish()
	}
	return b.diagram
}

type builder struct {
	*syntax.Reader
	diagram *Diagram
	ids     map[string]int

	// The CSV reader is given one record at a time, so that it reads on after a bad one.
	csv    *csv.Reader
	buffer *bufio.Reader
	record strings.Reader
}

func (b *builder) lex() {
	const mostCommas = 10_000
	row := b.nextRow()
	if at := strings.IndexFunc(row.Value, func(c rune) bool { return c > '~' || c < ' ' && c != '\n' }); at >= 0 {
		b.reportCharacter(row, at)
		return
	}
	if !b.Within(strings.Count(row.Value, ","), mostCommas, "commas in one row") {
		return
	}
	b.record.Reset(row.Value)
	b.buffer.Reset(&b.record)
	fields, err := b.csv.Read()
	if err != nil {
		d := b.Errorf(row.Span, "bad-quotes", `a quoted field starts straight after its comma and ends straight before the next; a quote inside it is written ""`)
		if tidy := strings.NewReplacer(`, "`, `,"`, `" ,`, `",`).Replace(row.Value); tidy != row.Value {
			d.Suggest("remove the blanks round the quotes", row.Span, tidy)
		}
		return
	}
	oneLine := !strings.Contains(row.Value, "\n")
	for i, field := range fields {
		span, kind := row.Span, syntax.Text
		if oneLine {
			span = b.fieldSpan(row.Span, i, len(fields))
		}
		if field == "" {
			kind = syntax.Bad
		}
		b.EmitValue(kind, strings.TrimSpace(field), span.Start, span.End)
	}
}

// nextRow passes over a line, and over more if a quoted field runs on.
func (b *builder) nextRow() ast.Text {
	const mostLines = 20
	start, end := b.Pos, b.LineEnd()
	for lines, at := 1, end; strings.Count(b.Text[start:at], `"`)%2 == 1 && at < len(b.Text) && lines < mostLines; lines++ {
		b.Pos = at + 1
		if at = b.LineEnd(); strings.Count(b.Text[start:at], `"`)%2 == 0 {
			end = at
		}
	}
	b.Pos = start
	row := b.Upto(end)
	b.Pos = end
	return row
}

func (b *builder) fieldSpan(row ast.Span, field, count int) ast.Span {
	offset := func(field int) int {
		_, column := b.csv.FieldPos(field)
		return row.Start + column - 1
	}
	if field == count-1 {
		return ast.Span{Start: offset(field), End: row.End}
	}
	return ast.Span{Start: offset(field), End: offset(field+1) - len(",")}
}

func (b *builder) reportCharacter(row ast.Text, at int) {
	c, size := utf8.DecodeRuneInString(row.Value[at:])
	span := ast.Span{Start: row.Span.Start + at, End: row.Span.Start + at + size}
	d := b.Errorf(span, "not-ascii", "Mermaid takes only printable ASCII in a Sankey diagram, and not %s", syntax.Excerpt(string(c)))
	if plain := strings.NewReplacer("，", ",", "\t", " ", "\u00a0", " ", "“", `"`, "”", `"`, "’", "'", "–", "-", "—", "-").Replace(row.Value); plain != row.Value {
		d.Suggest("use plain punctuation", row.Span, plain)
	}
}

func (b *builder) explain(_ syntax.Token, d *ast.Diagnostic) {
	d.Code, d.Message = "bad-row", "a row has a source, a target and a value, parted by commas, as in: "+rowExample
	span := b.Statement()
	row := b.Text[span.Start:span.End]
	if tidy := strings.TrimSuffix(row, ","); tidy != row && len(b.Tokens()) == 4 {
		d.Suggest("remove the last comma", span, tidy)
	} else if from, rest, found := strings.Cut(row, "->"); found && !strings.Contains(from, ",") {
		if at := strings.LastIndexAny(rest, ":,"); at > 0 {
			d.Suggest("write it as a row", span, strings.TrimRight(from, "- ")+","+strings.TrimSpace(rest[:at])+","+strings.TrimSpace(rest[at+1:]))
		}
	}
}
