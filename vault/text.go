package vault

import (
	"strings"
	"unicode"

	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/parser"
)

// decode turns a file into text with LF line ends and no byte-order mark.
func decode(data []byte) (string, error) {
	text, err := files.Text(data)
	return files.UnixLines(text), err
}

// tidy drops what editors add around a source, and keeps its indentation.
func tidy(source string) string {
	source = strings.TrimRightFunc(files.UnixLines(strings.TrimPrefix(source, "\ufeff")), unicode.IsSpace)
	blank := len(source) - len(strings.TrimLeftFunc(source, unicode.IsSpace))
	return source[strings.LastIndexByte(source[:blank], '\n')+1:]
}

// tidyNote drops control characters, which a terminal would obey.
func tidyNote(note string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, files.UnixLines(note)))
}

func countLines(source string) (n int) {
	for line := range strings.Lines(source) {
		if strings.TrimSpace(line) != "" {
			n++
		}
	}
	return n
}

// typeOf returns the keyword that opens source, and the type that it stands for.
func typeOf(source string) (keyword, kind string) {
	if keyword, kind = parser.Detect(source); kind == "" {
		return "unknown", "unknown"
	}
	return keyword, kind
}
