package gate

import (
	"context"
	"errors"
	"io"

	"github.com/undine/undine/internal/fence"
	"github.com/undine/undine/parser/ast"
)

var errClosed = errors.New("gate: the writer is closed")

// Writer is [Markdown] for a stream, such as a model's answer. It passes prose on
// at once and holds back only an open Mermaid fence. The bytes that come out do
// not depend on how the input is cut. It is not safe for concurrent use.
type Writer struct {
	ctx      context.Context
	out      io.Writer
	settings settings
	splitter fence.Splitter
	ready    []byte
	err      error
}

// NewWriter returns a Writer that writes to w. Close it at the end of the text.
func NewWriter(ctx context.Context, w io.Writer, opts ...Option) *Writer {
	g := &Writer{ctx: ctx, out: w, settings: configure(opts)}
	g.splitter.Prose = func(text []byte) { g.ready = append(g.ready, text...) }
	g.splitter.Fence = func(document string, block *fence.Block) {
		_, edits := g.settings.judge(ctx, block)
		g.ready = append(g.ready, ast.Apply(document, edits)[block.Start:]...)
	}
	return g
}

// Write takes the next piece of the text. After an error it only repeats that error.
func (w *Writer) Write(p []byte) (int, error) {
	if w.err == nil {
		w.splitter.Write(p)
		w.flush()
	}
	if w.err != nil {
		return 0, w.err
	}
	return len(p), nil
}

// Close judges and writes what is held back. It does not close the writer beneath.
func (w *Writer) Close() error {
	if w.err == nil {
		w.splitter.Close()
		w.flush()
	}
	if w.err == nil || errors.Is(w.err, errClosed) {
		w.err = errClosed
		return nil
	}
	return w.err
}

func (w *Writer) flush() {
	if w.err = w.ctx.Err(); w.err == nil && len(w.ready) > 0 {
		_, w.err = w.out.Write(w.ready)
	}
	w.ready = w.ready[:0]
}
