// Package undine draws Mermaid diagrams as SVG, in pure Go.
//
// Most programs need only [Render]. [Draw] stops before writing, for the other
// formats under export, and [Parse] stops at the syntax tree. All are safe for
// concurrent use, and touch no disk, network or clock.
package undine

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"

	"github.com/undine/undine/layout"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/sanitize"
	"github.com/undine/undine/svg"
	"github.com/undine/undine/theme"
)

// Drawing is a diagram that is laid out and ready to be written.
type Drawing struct {
	Diagram  ast.Diagram
	Scene    *scene.Scene
	Theme    *theme.Theme
	Warnings []ast.Diagnostic
}

// engines lets Render reuse a layout's memory. It holds no results.
var engines = sync.Pool{New: func() any { return new(layout.Engine) }}

// Render writes the diagram in source to w as SVG.
//
// It writes nothing until the diagram is laid out. For source that is not a valid
// diagram the error is an [ast.Errors], with the position of every bad statement;
// past a limit it is an [*ast.LimitError]; and if ctx ends it is the context's.
func Render(ctx context.Context, w io.Writer, source string, opts ...Option) (err error) {
	defer catch(&err)
	engine := engines.Get().(*layout.Engine)
	drawing, err := draw(ctx, engine, source, configure(opts))
	if err == nil {
		err = svg.Write(stoppable{ctx, w}, drawing.Scene, drawing.Theme)
	}
	engines.Put(engine)
	letCollectorFinish()
	return err
}

// stoppable takes no more of a large file once ctx has ended.
type stoppable struct {
	ctx context.Context
	w   io.Writer
}

func (s stoppable) Write(piece []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.w.Write(piece)
}

// letCollectorFinish yields if there is only one thread, as under WebAssembly.
// There the garbage collector cannot run beside a loop of renders, and until it
// gets a turn every allocation and pointer write is slowed to help it.
func letCollectorFinish() {
	if runtime.GOMAXPROCS(0) == 1 {
		runtime.Gosched()
	}
}

// Draw parses and lays out a diagram. Its errors are those of [Render].
func Draw(ctx context.Context, source string, opts ...Option) (_ *Drawing, err error) {
	defer catch(&err)
	return draw(ctx, new(layout.Engine), source, configure(opts))
}

// DrawTree lays out a syntax tree from [Parse], which the caller may have changed.
func DrawTree(ctx context.Context, diagram ast.Diagram, opts ...Option) (_ *Drawing, err error) {
	defer catch(&err)
	return drawTree(ctx, new(layout.Engine), diagram, configure(opts))
}

// Parse returns a diagram's syntax tree. Its errors are those of [Render].
func Parse(ctx context.Context, source string, opts ...Option) (_ ast.Diagram, err error) {
	defer catch(&err)
	s := configure(opts)
	diagram, err := parser.Parse(ctx, source, s.layout.Limits)
	if err == nil {
		s.report(diagram.Info().Warnings)
	}
	return diagram, err
}

func draw(ctx context.Context, engine *layout.Engine, source string, s *settings) (*Drawing, error) {
	diagram, err := parser.Parse(ctx, source, s.layout.Limits)
	if err != nil {
		return nil, err
	}
	return drawTree(ctx, engine, diagram, s)
}

func drawTree(ctx context.Context, engine *layout.Engine, diagram ast.Diagram, s *settings) (*Drawing, error) {
	picture, warnings, err := engine.Draw(ctx, diagram, s.layout)
	if err != nil {
		return nil, err
	}
	sanitize.Scene(picture)
	meta := diagram.Info()
	// What other renderers take matters to those who check a source, not to its drawing.
	warnings = slices.DeleteFunc(slices.Concat(meta.Warnings, warnings), func(w ast.Diagnostic) bool {
		return w.Code == ast.NotInMermaid11
	})
	s.report(warnings)
	return &Drawing{Diagram: diagram, Scene: picture, Theme: s.themeFor(meta.Config), Warnings: warnings}, nil
}

// catch keeps a fault of ours from taking the host down.
func catch(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("undine: internal error: %v", fault)
	}
}
