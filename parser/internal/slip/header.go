package slip

import (
	"strings"
	"unicode"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// ExplainHeader suggests a fix for d, the error of a text that does not start with one of the headers.
func ExplainHeader(r *syntax.Reader, d *ast.Diagnostic, headers []string) {
	f := fault{d, r, r.LineAt(d.Span.Start)}
	_ = f.lateFrontMatter() || f.escaped() || f.invisible() || f.wrapped(headers) || f.misspelled(headers) || f.headless()
}

// wrapped explains a fence, a remark or a comment that comes before the diagram.
func (f fault) wrapped(headers []string) bool {
	const mostLines = 40
	r, from := f.r, f.line.Span.Start
	if strings.HasPrefix(f.line.Text, "> ") {
		body := strings.NewReplacer("\n> ", "\n", "\n>", "\n").Replace(r.Source[from+len("> "):])
		f.Suggest("remove the quote marks", span(from, len(r.Source)), body)
		return true
	}
	for at, count := from, 0; at < len(r.Text) && count < mostLines; at, count = nextLine(r.Text, at), count+1 {
		line := r.LineAt(at)
		size := wrapperLen(line.Text)
		text := line.Text[size:]
		switch {
		case size > 0 && text == "" && !strings.HasPrefix(line.Text, "@") && nextLine(r.Text, at) < len(r.Text):
			unwrap(r, f.Diagnostic, from, nextLine(r.Text, at))
		case size > 0 && opens(text, headers):
			unwrap(r, f.Diagnostic, from, line.Span.Start+size)
		case at > from && (opens(text, headers) || text == "---"):
			f.moveTitle(line)
			if f.Fix == nil {
				unwrap(r, f.Diagnostic, from, at)
			}
		case guessStatement(text) != "" && !isSentence(text):
			return false
		default:
			continue
		}
		if f.Fix != nil {
			f.Code, f.Message = "wrapper", syntax.Excerpt(f.line.Text)+" is no part of the diagram, which starts with its type"
		}
		return true
	}
	return false
}

// moveTitle suggests putting a title that stands above the header below it.
func (f fault) moveTitle(header syntax.Line) {
	if hasPrefix(f.line.Text, "title ", "title:") && header.Text != "---" && strings.TrimSpace(f.r.Text[f.line.Span.End:header.Span.Start]) == "" {
		title := strings.TrimLeft(f.line.Text[len("title"):], ": ")
		f.Suggest("put the title after the type", f.line.Span.To(header.Span), header.Text+"\n    title "+title)
	}
}

// opens reports whether a line is the first of a diagram, and not a sentence that starts with such a word.
func opens(line string, headers []string) bool {
	word, rest, _ := strings.Cut(strings.TrimRight(line, ";:"), " ")
	for _, header := range headers {
		if word == header {
			return len(rest) <= len("LR") || hasPrefix(rest, "title", "showData", "horizontal") || ast.ParseDirection(rest[:len("LR")]) != ast.Unset
		}
	}
	return false
}

// misspelled explains a first line that is near to a header.
func (f fault) misspelled(headers []string) bool {
	const mostWords = 3
	words := strings.Fields(f.line.Text[:min(len(f.line.Text), 80)])
	for n := min(len(words), mostWords); n > 0; n-- {
		typed := strings.Join(words[:n], " ")
		name, direction := strings.TrimRight(typed, ":;：；"), ""
		if cut := len(name) - len("LR"); n == 1 && cut > 0 && ast.ParseDirection(name[cut:]) != ast.Unset {
			name, direction = name[:cut], " "+name[cut:]
		}
		header := headerLike(name, headers)
		if header != "" && strings.HasPrefix(f.line.Text, typed) && opens(header+f.line.Text[len(typed):], headers) {
			f.say(f.part(0, len(typed)), "unknown-type", "the diagram type "+syntax.Excerpt(name)+" is written "+syntax.Excerpt(header))
			f.Suggest("correct the diagram type's spelling", f.Span, header+direction)
			return true
		}
	}
	return false
}

// headerLike returns the header that a name was meant to be, or "".
func headerLike(name string, headers []string) string {
	meant := stem(name)
	switch meant {
	case "erd", "entityrelationship", "entityrelation":
		return "erDiagram"
	case "userjourney", "customerjourney":
		return "journey"
	case "git", "gitflow":
		return "gitGraph"
	case "statemachine":
		return "stateDiagram-v2"
	case "seq":
		return "sequenceDiagram"
	case "c4":
		return "C4Context"
	}
	best := ""
	for _, header := range headers {
		// Of two spellings, older versions of Mermaid know only the one with -beta.
		if stem(header) == meant && (best == "" || header == best+"-beta") {
			best = header
		}
	}
	for _, header := range headers {
		if best == "" && len(header) > len("graph") && oneSlipApart(strings.ToLower(name), strings.ToLower(header)) {
			best = header
		}
	}
	return best
}

// stem returns the part of a header that tells it from others.
func stem(name string) string {
	name = strings.Map(func(c rune) rune {
		if strings.ContainsRune(" -_*`", c) {
			return -1
		}
		return unicode.ToLower(c)
	}, name)
	for _, suffix := range [...]string{"beta", "v1", "v2", "v3", "diagram", "chart"} {
		name = strings.TrimSuffix(name, suffix)
	}
	return name
}

// oneSlipApart reports whether one letter was added, dropped, changed or swapped with the next.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && b == a[1:]+a[:1]
}
