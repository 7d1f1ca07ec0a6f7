// Package files reads and writes the files that users name on a command line.
package files

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/undine/undine/parser/ast"
)

// Stdin is the name that stands for standard input.
const Stdin = "-"

// MarkdownBytes is the size of the largest Markdown file that is read.
const MarkdownBytes = 64 << 20

// Read returns the bytes of a file, or of stdin for "-". It refuses more than limit.
func Read(name string, stdin io.Reader, limit int) ([]byte, error) {
	if name != Stdin {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		stdin = file
	}
	data, err := io.ReadAll(io.LimitReader(stdin, int64(limit)+1))
	if len(data) > limit {
		return nil, &ast.LimitError{Limit: "bytes of source", Max: limit}
	}
	return data, err
}

// ReadDiagram returns the text of a file that holds one diagram.
func ReadDiagram(name string, stdin io.Reader) (string, error) {
	data, err := Read(name, stdin, ast.Limits{}.OrDefaults().SourceBytes)
	if err != nil {
		return "", err
	}
	return Text(data)
}

// Text decodes a file as its byte-order mark says. Without one the bytes stay as they are.
func Text(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(text), err
}

// Markdown is Text for a document. In another encoding its diagrams would go unseen, so that is an error.
func Markdown(data []byte) (string, error) {
	text, err := Text(data)
	if at := strings.IndexByte(text, 0); at >= 0 {
		return text, fmt.Errorf("line %d has a zero byte, so this is not UTF-8 text; save the file as UTF-8", ast.NewLines(text).Line(at))
	}
	return text, err
}

// Encode is the inverse of Text: it saves text in the way that like was saved.
func Encode(text string, like []byte) ([]byte, error) {
	saved := encoding.Nop
	switch {
	case bytes.HasPrefix(like, []byte("\ufeff")):
		text = "\ufeff" + text
	case bytes.HasPrefix(like, []byte{0xff, 0xfe}):
		saved = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(like, []byte{0xfe, 0xff}):
		saved = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return saved.NewEncoder().Bytes([]byte(text))
}

// UnixLines returns text with every CRLF and CR as LF.
func UnixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
