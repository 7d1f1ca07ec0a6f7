package fence

import (
	"sort"
	"strings"

	"github.com/undine/undine/parser/ast"
)

// offset returns where an offset in b.Source is in the document.
func (b *Block) offset(at int) int {
	i := sort.Search(len(b.lines), func(i int) bool { return b.lines[i].offset > at }) - 1
	if i < 0 {
		return b.Start
	}
	l := b.lines[i]
	return min(l.Start+max(0, at-l.offset-l.Padding), l.Stop)
}

// body returns the span of the lines between the fences.
func (b *Block) body() ast.Span {
	start := nextLine(b.document, b.Start)
	if len(b.lines) == 0 {
		return ast.Span{Start: start, End: start}
	}
	return ast.Span{Start: start, End: b.lines[len(b.lines)-1].Stop}
}

// marker returns the backticks or tildes that open the block.
func (b *Block) marker() string {
	return strings.TrimRight(b.document[b.Start:b.language.Start], " \t")
}

// margin returns what puts a further line inside the lists and quotes around b.
func (b *Block) margin() string {
	before := strings.TrimPrefix(b.document[lineStart(b.document, b.Start):b.Start], byteOrderMark)
	var margin strings.Builder
	for i := range len(before) {
		c := before[i]
		if c != '>' && c != '\t' {
			c = ' '
		}
		margin.WriteByte(c)
		// A quote mark takes one blank after it, which a list's marker must not pay for.
		if c == '>' && (i+1 == len(before) || before[i+1] != ' ' && before[i+1] != '\t') {
			margin.WriteByte(' ')
		}
	}
	return margin.String()
}

// Replace returns the edits that make b a mermaid fence around another source.
// Lines that stay keep their bytes. It fails if a line would close the fence.
func (b *Block) Replace(source string) ([]ast.Edit, bool) {
	typed := make(map[string]string, len(b.lines))
	i := 0
	for text := range strings.Lines(b.Source) {
		stop := b.lines[i].Stop
		typed[text] = b.document[lineStart(b.document, stop-1):stop]
		i++
	}
	var body strings.Builder
	margin, marker, ending := b.margin(), b.marker(), b.lineEnding()
	if strings.HasSuffix(b.Source, "\n") && !strings.HasSuffix(source, "\n") {
		source += "\n"
	}
	for text := range strings.Lines(source) {
		if line, kept := typed[text]; kept {
			body.WriteString(line)
		} else if strings.HasPrefix(strings.TrimSpace(text), marker) {
			return nil, false
		} else if bare, ends := strings.CutSuffix(text, "\n"); ends {
			body.WriteString(margin + strings.TrimSuffix(bare, "\r") + ending)
		} else {
			body.WriteString(margin + text)
		}
	}
	return []ast.Edit{b.rename("mermaid"), {Span: b.body(), Text: body.String()}}, true
}

// Demote returns the edits that make b a block of plain text, under a line of Markdown in a quote.
func (b *Block) Demote(notice string) []ast.Edit {
	quote := ast.Edit{Span: ast.Span{Start: b.Start, End: b.Start}, Text: "> " + notice + b.lineEnding() + b.margin()}
	return []ast.Edit{quote, b.rename("text")}
}

func (b *Block) rename(language string) ast.Edit {
	return ast.Edit{Span: ast.Span{Start: b.language.Start, End: b.language.Stop}, Text: language}
}

// lineEnding returns that of the opening fence.
func (b *Block) lineEnding() string {
	opening := b.document[:b.body().Start]
	for _, ending := range [...]string{"\r\n", "\r"} {
		if strings.HasSuffix(opening, ending) {
			return ending
		}
	}
	return "\n"
}

// indent keeps the lines that text starts inside the lists and quotes around b.
func (b *Block) indent(text string) string { return strings.ReplaceAll(text, "\n", "\n"+b.margin()) }
