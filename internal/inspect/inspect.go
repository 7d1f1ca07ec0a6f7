// Package inspect takes the files that users name through the gate.
package inspect

import (
	"context"
	"io"

	"github.com/undine/undine/gate"
	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/parser/ast"
)

// File is a diagram or a Markdown file that has been through the gate.
type File struct {
	// Text is what the file held, and what the positions are in.
	Text string
	// Fixed is the file's bytes after the repairs. It is nil if the file could not be read.
	Fixed   []byte
	Changed bool
	Repairs []gate.Repair
	// Diagnostics are the errors and warnings that are left.
	Diagnostics []ast.Diagnostic
	Broken      bool
}

// Read inspects a file, or stdin for "-". Its name says whether it is Markdown,
// unless markdown is set. A failure to read it is among its diagnostics.
func Read(ctx context.Context, name string, stdin io.Reader, markdown bool, opts ...gate.Option) *File {
	f := &File{}
	if err := f.read(ctx, name, stdin, markdown || files.IsMarkdown(name), opts); err != nil {
		return &File{Diagnostics: report.Diagnostics(err), Broken: true}
	}
	return f
}

func (f *File) read(ctx context.Context, name string, stdin io.Reader, markdown bool, opts []gate.Option) error {
	limit, decode, judge := ast.Limits{}.OrDefaults().SourceBytes, files.Text, oneDiagram
	if markdown {
		limit, decode, judge = files.MarkdownBytes, files.Markdown, gate.Markdown
	}
	data, err := files.Read(name, stdin, limit)
	if err != nil {
		return err
	}
	if f.Text, err = decode(data); err != nil {
		return err
	}
	document, err := judge(ctx, f.Text, opts...)
	if err != nil {
		return err
	}
	for _, d := range document.Diagrams {
		f.Repairs = append(f.Repairs, d.Repairs...)
		f.Diagnostics = append(append(f.Diagnostics, d.Errors...), d.Warnings...)
		f.Broken = f.Broken || !d.OK
	}
	if f.Fixed, f.Changed = data, document.Text != f.Text; f.Changed {
		f.Fixed, err = files.Encode(document.Text, data)
	}
	return err
}

func oneDiagram(ctx context.Context, source string, opts ...gate.Option) (gate.Document, error) {
	result, err := gate.Validate(ctx, source, opts...)
	return gate.Document{Text: result.Source, Diagrams: []gate.Result{result}}, err
}
