package syntax

import (
	"fmt"
	"strings"

	"github.com/undine/undine/parser/ast"
)

// ScanSettings reads the @{ ... } at Pos: YAML that is a flow mapping if it is on
// one line, and a block mapping if not. A line break in a string becomes <br/>.
// With commas set, the lines of a block may end in commas.
func (r *Reader) ScanSettings(commas bool) (ast.Config, bool) {
	opening := ast.Span{Start: r.Pos, End: r.Pos + len("@{")}
	var text strings.Builder
	for r.Pos = opening.End; ; r.Pos++ {
		size := strings.IndexAny(r.Rest(), `"}^`)
		if size < 0 || r.Text[r.Pos+size] == '^' {
			r.unclosedSettings(opening)
			return nil, false
		}
		text.WriteString(r.Rest()[:size])
		if r.Pos += size; r.Skip("}") {
			break
		}
		if size = strings.IndexByte(r.Rest()[1:], '"') + 1; size == 0 {
			r.UnclosedQuote(r.Pos)
			return nil, false
		}
		writeUnbroken(&text, r.Rest()[:size+1])
		r.Pos += size
	}
	body := text.String()
	if !strings.Contains(body, "\n") {
		body = "{" + body + "}"
	} else if first, _, _ := strings.Cut(body, "\n"); strings.TrimSpace(first) != "" && strings.Count(r.Text[opening.End:r.Pos], "@{") > 0 {
		r.unclosedSettings(opening)
		return nil, false
	} else if commas {
		body = strings.NewReplacer(", \n", "\n", ",\n", "\n").Replace(body)
	}
	return r.YAML(body, ast.Span{Start: opening.Start, End: r.Pos}, "this block of settings")
}

func writeUnbroken(out *strings.Builder, text string) {
	for {
		line, rest, broken := strings.Cut(text, "\n")
		if !broken {
			out.WriteString(line)
			return
		}
		out.WriteString(strings.TrimRight(line, " \t"))
		out.WriteString("<br/>")
		text = strings.TrimLeft(rest, " \t\n")
	}
}

func (r *Reader) unclosedSettings(opening ast.Span) {
	r.Pos = opening.End
	line := strings.TrimRight(r.Text[r.Pos:r.LineEnd()], " \t")
	d := r.Errorf(opening, "unclosed-settings", "these settings are not closed with }; a value with ^ or } in it needs double quotes")
	if line != "" && !strings.Contains(line, "}") {
		d.Suggest("close the settings", ast.Span{Start: r.Pos + len(line), End: r.Pos + len(line)}, " }")
	}
}

// Setting returns the value under key as text, whatever its type in YAML.
func Setting(settings ast.Config, key string) string {
	switch value := settings[key].(type) {
	case nil:
		return ""
	case string:
		return value
	default:
		return fmt.Sprint(value)
	}
}
