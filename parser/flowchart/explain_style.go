package flowchart

import (
	"fmt"
	"strings"

	"github.com/mazznoer/csscolorparser"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/internal/syntax"
)

// spacedList reports a list, starting at start, with a space after the comma at end.
func (b *builder) spacedList(start, end int) {
	gap := span(end, b.Pos)
	for b.skipID() && b.Text[b.Pos-1] == ',' {
		b.SkipSpace()
	}
	b.Errorf(gap, "space-in-list", "no space may follow a comma in this list").
		Suggest("remove the spaces", span(start, b.Pos), strings.Join(strings.Fields(b.Text[start:b.Pos]), ""))
}

// badCSS reports the size bytes at Pos, in declarations that began at start.
func (b *builder) badCSS(start, size int) {
	rest := b.restOfLine()
	if b.fullWidth() {
		return
	}
	switch {
	case size > 1:
		at, separator := span(b.Pos+size-1, b.Pos+size), ""
		if strings.Contains(rest[size:], ":") {
			separator = ","
		}
		b.Errorf(at, "semicolon-in-style", "a semicolon cannot follow a colour; styles are parted by commas").
			Suggest("part the styles with commas", at, separator)
	case rest[0] == ',':
		b.Errorf(b.nextWord(), "bad-style", "a style such as fill:#f96 belongs on each side of this comma").Suggest("remove the comma", b.nextWord(), "")
	case rest[0] == '(':
		call := span(start+strings.LastIndexAny(b.Text[start:b.Pos], ":, ")+1, b.Pos+strings.IndexByte(rest, ')')+1)
		d := b.Errorf(b.nextWord(), "bad-style", "a style cannot have brackets; write a colour as a name or as #rrggbb")
		if colour, err := csscolorparser.Parse(b.Text[call.Start:call.End]); err == nil && call.End > b.Pos {
			d.Suggest("write the colour in hexadecimal", call, colour.HexString())
		}
	default:
		at := b.nextWord()
		d := b.Errorf(at, "bad-style", "%s cannot be part of a style, which looks like fill:#f96,stroke:#333", syntax.Excerpt(b.Text[at.Start:at.End]))
		if strings.IndexByte(`{}="`, rest[0]) >= 0 {
			plain := strings.NewReplacer("{", "", "}", "", "=", ":", `"`, "").Replace(rest)
			d.Suggest("write plain declarations", span(b.Pos, b.Pos+len(rest)), strings.TrimRight(plain, " ;"))
		}
	}
}

func (b *builder) noSuchLink(number ast.Text, list syntax.Token) {
	count := "there is no link above this line"
	if len(b.Edges) > 0 {
		count = fmt.Sprintf("those above this line are numbered 0 to %d", len(b.Edges)-1)
	}
	d := b.Errorf(number.Span, "no-such-link", "there is no link %s; %s", number.Value, count)
	switch at := number.Span; {
	case number.Value == list.Value:
		d.Suggest("remove the linkStyle", b.WholeLine(b.Statement()), "")
	case at.Start == list.Pos.Offset:
		d.Suggest("remove the number", span(at.Start, at.End+1), "")
	default:
		d.Suggest("remove the number", span(at.Start-1, at.End), "")
	}
}

func (b *builder) unknownShape(name string, data ast.Span) {
	at := data
	key := max(0, strings.Index(b.Text[data.Start:data.End], "shape"))
	if i := strings.Index(b.Text[data.Start+key:data.End], name); i >= 0 {
		at = span(data.Start+key+i, data.Start+key+i+len(name))
	}
	d := b.Errorf(at, "unknown-shape", "there is no shape %s; some are rect, rounded, stadium, cyl, diam, hex and doc", syntax.Excerpt(name))
	plain := strings.ReplaceAll(strings.ToLower(strings.TrimRight(name, ", ")), "_", "-")
	if _, known := figure.Named(plain); known && at != data {
		d.Suggest("write the shape as "+plain, at, plain)
	}
}

func (b *builder) warnStyledList(stray *Node) {
	const most = 32
	d := b.Warnf(stray.Label.Span, "style-of-list", "a style is for one node, so this draws a stray one called %s", syntax.Excerpt(stray.ID))
	if ids := strings.Split(stray.ID, ","); len(ids) <= most {
		next := b.Text[stray.Label.Span.End:stray.Span.End] + b.NewLine(stray.Span.Start) + "style "
		d.Suggest("write a style for each node", stray.Label.Span, strings.Join(ids, next))
	}
}
