// Package text draws diagrams with characters, for terminals, logs and comments.
//
// It draws flowcharts and their dialects, state, class, ER, requirement, C4 and
// use case diagrams, sequence diagrams and mindmaps. The output has no colour
// and no escape sequence: control characters in labels are left out.
package text

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/undine/undine/internal/graphview"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/mindmap"
	"github.com/undine/undine/parser/sequence"
)

// Options says how to draw. Its zero value draws with Unicode's box characters.
type Options struct {
	// ASCII draws lines and heads in ASCII. Labels keep the author's characters.
	ASCII bool
	// MaxCells bounds the characters and blanks of the drawing, and the total
	// length of a graph's edges. The default is 10 million.
	MaxCells int
}

// ErrNoTextForm is the error for a type of diagram that cannot be drawn as text.
var ErrNoTextForm = errors.New("no text form")

// Write draws a diagram that parsed without error. It writes nothing if it fails:
// with [ErrNoTextForm], an [*ast.LimitError], or the error of ctx.
func Write(ctx context.Context, w io.Writer, d ast.Diagram, o Options) error {
	g := &grid{ctx: ctx, charset: &unicodeSet, limit: cmp.Or(o.MaxCells, 10_000_000)}
	if o.ASCII {
		g.charset = &asciiSet
	}
	switch d := d.(type) {
	case *sequence.Diagram:
		drawSequence(g, d)
	case *mindmap.Diagram:
		drawMindmap(g, d)
	default:
		view := graphview.Of(d)
		if view == nil {
			return fmt.Errorf("%s diagrams have %w; flowchart, state, class, ER, requirement, C4, use case, sequence and mindmap do", d.Info().Type, ErrNoTextForm)
		}
		drawGraph(g, view)
	}
	if err := cmp.Or(g.err, ctx.Err()); err != nil {
		return err
	}
	var out []byte
	if title := g.set(graphview.Plain(d.Info().Title), wideText); len(title.lines) > 0 {
		for _, l := range title.lines {
			out = append(append(out, l.text...), '\n')
		}
		out = append(out, '\n')
	}
	_, err := w.Write(g.print(out))
	return err
}
