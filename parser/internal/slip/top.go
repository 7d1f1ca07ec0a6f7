package slip

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// ExplainFrontMatter suggests a fix for d, an error from before the header.
func ExplainFrontMatter(r *syntax.Reader, d *ast.Diagnostic, headers []string) {
	const mostLines = 100
	switch d.Code {
	case "bad-yaml":
		if title, found := strings.CutPrefix(strings.TrimSpace(r.Source[d.Span.Start:d.Span.End]), "title: "); found {
			d.Suggest("put the title in quotes", d.Span, uml.TitleSetting(title))
		}
	case "unclosed-front-matter":
		for at, count := d.Span.Start, 0; at < len(r.Text) && count < mostLines; at, count = nextLine(r.Text, at), count+1 {
			if opens(r.LineAt(at).Text, headers) {
				d.Suggest("close the front matter", span(at, at), r.LineAt(d.Span.Start).Indent+"---\n")
				return
			}
		}
	}
}

// lateFrontMatter explains front matter that comes after a comment or a directive.
func (f fault) lateFrontMatter() bool {
	before := f.r.Source[:f.line.Span.Start]
	end := strings.Index(f.r.Text[f.line.Span.End:], "---")
	if f.line.Text != "---" || end < 0 || !strings.HasPrefix(strings.TrimSpace(before), "%%") {
		return false
	}
	after := nextLine(f.r.Text, f.line.Span.End+end)
	f.say(f.line.Span, "late-front-matter", "nothing may come before the front matter")
	f.Suggest("put the front matter first", span(0, after), f.line.Indent+f.r.Source[len(before):after]+strings.TrimRight(before, " \t"))
	return true
}

// afterHeader explains a word or a mark that was added to the first line.
func (f fault) afterHeader() bool {
	header := f.r.Meta.Header.Span
	if f.line.Span.Start != header.Start || f.line.Span.End <= header.End {
		return false
	}
	extra := span(header.End, f.line.Span.End)
	word, _, _ := strings.Cut(strings.TrimSpace(f.r.Text[extra.Start:extra.End]), " title ")
	if stem(strings.Trim(word, ":;")) != "" && ast.ParseDirection(word) == ast.Unset {
		return false
	}
	extra.End = extra.Start + strings.Index(f.r.Text[extra.Start:], word) + len(word)
	f.say(extra, "text-after-header", syntax.Excerpt(word)+" is no part of this diagram type's name")
	f.Suggest("remove "+syntax.Excerpt(word), extra, "")
	return true
}

// ExplainType returns the one error that accounts for all of a diagram's, if
// its first line is not the only header or is that of another type.
func ExplainType(r *syntax.Reader, faults []ast.Diagnostic, headers []string) []ast.Diagnostic {
	first, d := r.LineAt(r.Meta.Header.Span.Start), ast.Diagnostic{Severity: ast.Error}
	body, statements := nextLine(r.Text, first.Span.End), 0
	for at := body; at < len(r.Text); at = nextLine(r.Text, at) {
		f := fault{&d, r, r.LineAt(at)}
		switch text := f.line.Text; {
		case text == "":
			continue
		case !opens(text, headers) || !contains(text, "Diagram", "graph ", "flowchart ") || f.isLast():
		case statements == 0 && opens(first.Text, headers) && len(first.Text) <= len(r.Meta.Header.Value+" LR;"):
			f.say(f.line.Span, "second-header", "a diagram names its type only once")
			f.Suggest("remove the first type", span(first.Span.Start, f.line.Span.Start), "")
			return []ast.Diagnostic{d}
		case !strings.HasPrefix(text, r.Meta.Header.Value) && r.Meta.Type == "flowchart" && !strings.Contains(r.Text[:at], "mermaid "):
			f.say(f.line.Span, "second-header", "another diagram starts here; give one at a time")
			return []ast.Diagnostic{d}
		}
		statements++
	}
	if header := trueType(r, r.Text[body:]); header != "" {
		f := fault{&d, r, first}
		f.say(first.Span, "wrong-type", "these are not the statements of a flowchart, but of "+header)
		f.Suggest("make it "+header, first.Span, header)
		return []ast.Diagnostic{d}
	}
	return faults
}

// trueType returns the header that the body of a flowchart calls for, if that is another.
func trueType(r *syntax.Reader, body string) string {
	if r.Meta.Type != "flowchart" || contains(body, "subgraph ", "-->|") || strings.Count(body, "[") > strings.Count(body, "[*]") {
		return ""
	}
	header := guessType(body, false)
	first, _, _ := strings.Cut(strings.TrimSpace(body), "\n")
	if header == flowchart || header != guessStatement(first) || header == sequence && strings.Contains(first, "->>") {
		return ""
	}
	return header
}
