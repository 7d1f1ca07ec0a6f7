// Package report words diagnostics and errors for a terminal.
package report

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/undine/undine/parser/ast"
)

// Diagnostics returns the diagnostics in err, which may be any error from
// reading or drawing a diagram.
func Diagnostics(err error) []ast.Diagnostic {
	if err == nil {
		return nil
	}
	if found, ok := errors.AsType[ast.Errors](err); ok {
		return found
	}
	d := ast.Diagnostic{Severity: ast.Error, Code: "failed", Message: err.Error()}
	if limit, ok := errors.AsType[*ast.LimitError](err); ok {
		d.Code, d.Position = "limit", limit.Position
	}
	return []ast.Diagnostic{d}
}

// Format gives each diagnostic as "FILE:LINE:COL: error: message", followed by
// its line of source, a caret, and the suggested fix.
func Format(file, source string, diagnostics []ast.Diagnostic) string {
	if len(diagnostics) == 0 {
		return ""
	}
	var out strings.Builder
	lines := ast.NewLines(source)
	for _, d := range diagnostics {
		if d.Line == 0 {
			fmt.Fprintf(&out, "%s: %s: %s\n", Printable(file), d.Severity, Printable(d.Message))
			continue
		}
		fmt.Fprintf(&out, "%s:%s\n%s", Printable(file), Printable(d.String()), excerpt(lines.Text(d.Line), d.Column))
		if d.Fix != nil {
			fmt.Fprintf(&out, "  fix: %s\n", Printable(d.Fix.Title))
		}
	}
	return out.String()
}

// excerpt shows the part of a line round a column, with a caret under it.
func excerpt(line string, column int) string {
	const before, after = 80, 60
	shown, indent, at := []rune("    "), []rune("    "), 0
	if column > before+1 {
		shown[3] = '…'
	}
	for _, c := range line {
		if at++; at > column+after {
			shown = append(shown, '…')
			break
		}
		if at < column-before {
			continue
		}
		shown = append(shown, c)
		if at < column {
			indent = append(indent, blanksFor(c)...)
		}
	}
	return Printable(string(shown)) + "\n" + string(indent) + "^\n"
}

// blanksFor returns white space as wide as c is on a terminal.
func blanksFor(c rune) []rune {
	switch kind := width.LookupRune(c).Kind(); {
	case c == '\t':
		return []rune{c}
	case unicode.Is(unicode.Mn, c):
		return nil
	case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
		return []rune{' ', ' '}
	}
	return []rune{' '}
}

// Printable replaces the characters with which text could command a terminal or
// reorder what it shows.
func Printable(text string) string {
	return strings.Map(func(c rune) rune {
		if c != '\t' && commandsTerminal(c) {
			return unicode.ReplacementChar
		}
		return c
	}, text)
}

// PrintableLines is Printable for text whose line feeds stay.
func PrintableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n")
}

// IsTerminal reports whether w is a terminal, or a device that is like one.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(fs.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&fs.ModeCharDevice != 0
}

func commandsTerminal(c rune) bool {
	return unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c)
}

// JSON writes value as indented JSON, with those characters escaped.
func JSON(w io.Writer, value any) error {
	var raw, out strings.Builder
	encoder := json.NewEncoder(&raw)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	for _, c := range raw.String() {
		if c != '\n' && commandsTerminal(c) {
			fmt.Fprintf(&out, `\u%04x`, c)
		} else {
			out.WriteRune(c)
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}
