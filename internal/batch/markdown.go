package batch

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/undine/undine/internal/fence"
	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/parser/ast"
)

// Embedded is a diagram in a Markdown document.
type Embedded struct {
	Source string
	// Err is why there is no source, if there is none.
	Err error
	// Locate makes diagnostics of the source point into the document.
	Locate func([]ast.Diagnostic)
	// Substitute returns the edit that puts a line of Markdown in the diagram's place.
	Substitute func(line string) ast.Edit
}

// Fences finds the Mermaid fences of a CommonMark document.
func Fences(document string) (found []Embedded) {
	locator := fence.NewLocator(document)
	for _, block := range fence.Find(document) {
		found = append(found, Embedded{block.Source, block.Err, func(d []ast.Diagnostic) { locator.Move(&block, d) }, block.Substitute})
	}
	return found
}

// document renders a Markdown file that was saved as data. One bad diagram fails it whole.
func (t *task) document(ctx context.Context, data []byte) error {
	diagrams := t.runner.Find(t.text)
	pictures := make([]picture, len(diagrams))
	each(len(diagrams), t.workers, func(i int) {
		if pictures[i].err = diagrams[i].Err; pictures[i].err == nil {
			pictures[i] = t.runner.draw(ctx, diagrams[i].Source)
		}
	})
	var (
		outputs   []output
		edits     []ast.Edit
		extension = filepath.Ext(t.Pictures)
	)
	for i, p := range pictures {
		diagnostics := slices.Concat(report.Diagnostics(p.err), p.warnings)
		diagrams[i].Locate(diagnostics)
		t.diagnostics, t.Failed = append(t.diagnostics, diagnostics...), t.Failed || p.err != nil
		path := strings.TrimSuffix(t.Pictures, extension) + "-" + strconv.Itoa(i+1) + extension
		outputs = append(outputs, output{path, p.data})
		edits = append(edits, diagrams[i].Substitute(p.link(Relative(t.Output, path))))
	}
	if t.Failed || t.Optional && len(diagrams) == 0 {
		return nil
	}
	if t.Optional && !replaceable(t.Output, t.Pictures, data) {
		return fmt.Errorf("%s exists and was not drawn from this file; move it, or choose another output folder", t.Output)
	}
	if t.Output != "" {
		linked, err := files.Encode(ast.Apply(t.text, edits), data)
		if err != nil {
			return err
		}
		outputs = append(outputs, output{t.Output, linked})
	}
	if err := t.write(outputs); err != nil {
		return err
	}
	t.Diagrams = len(diagrams)
	return nil
}

// replaceable reports whether Markdown that nobody named may be written to path. What is there
// must be a copy of its source, or an earlier output, which links the first of its pictures.
func replaceable(path, pictures string, source []byte) bool {
	old, err := files.Read(path, nil, files.MarkdownBytes)
	if errors.Is(err, fs.ErrNotExist) || bytes.Equal(old, source) {
		return true
	}
	text, _ := files.Text(old)
	first := strings.TrimSuffix(pictures, filepath.Ext(pictures)) + "-1."
	return strings.Contains(text, "]("+linkTarget(Relative(path, first)))
}

// Relative returns the path by which a document refers to a file.
func Relative(document, file string) string {
	path, err := filepath.Rel(filepath.Dir(absolute(document)), absolute(file))
	if err != nil {
		return filepath.ToSlash(absolute(file)) // It is on another drive.
	}
	return "./" + filepath.ToSlash(path)
}

// link returns the Markdown that shows the picture in a file, or links it if it is not an image.
func (p picture) link(path string) string {
	target := linkTarget(path)
	if p.title != "" {
		target += ` "` + escape(p.title, `\"&`) + `"`
	}
	link := "[" + escape(cmp.Or(p.description, "diagram"), "\\[]<>&*_`~${}") + "](" + target + ")"
	if extension := filepath.Ext(path); extension == ".html" || extension == ".txt" {
		return link
	}
	return "!" + link
}

func linkTarget(path string) string {
	return strings.ReplaceAll((&url.URL{Path: path}).EscapedPath(), "&", "%26")
}

// escape returns text on one line, without control characters and with a backslash before each special character.
func escape(text, special string) string {
	var out strings.Builder
	for _, c := range strings.Join(strings.FieldsFunc(text, isBlank), " ") {
		if strings.ContainsRune(special, c) {
			out.WriteByte('\\')
		}
		out.WriteRune(c)
	}
	return out.String()
}

func isBlank(c rune) bool { return unicode.IsSpace(c) || unicode.IsControl(c) }
