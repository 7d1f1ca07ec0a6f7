// Package batch renders files of diagrams, and Markdown files, into files of pictures.
package batch

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/parser/ast"
)

// Encoder writes a drawing in one format. It may add to the drawing's warnings.
type Encoder func(context.Context, io.Writer, *undine.Drawing) error

// Runner runs jobs.
type Runner struct {
	Options []undine.Option
	Limits  ast.Limits
	Encode  Encoder
	// Find finds the diagrams of a Markdown file.
	Find func(document string) []Embedded
	// Settings are the files besides the inputs that the run depends on.
	Settings []string
	// Workers is how many diagrams are drawn at a time. The default is one for each core.
	Workers int
	Stdin   io.Reader
	Stdout  io.Writer
}

// Result is what came of a job.
type Result struct {
	Job
	// Diagrams is how many were drawn, and Written names the files that were made.
	Diagrams int
	Written  []string
	// Messages holds the errors and warnings, worded for a terminal.
	Messages string
	Failed   bool
}

// Run runs the jobs, and calls done with each result, in their order and one at a time.
// A job that fails writes nothing, and the others go on. No job starts after ctx ends.
func (r *Runner) Run(ctx context.Context, jobs []Job, done func(Result)) {
	r.run(ctx, jobs, r.guard(jobs), done)
}

func (r *Runner) run(ctx context.Context, jobs []Job, guard *guard, done func(Result)) {
	var (
		mutex    sync.Mutex
		waiting  = map[int]Result{}
		reported int
	)
	workers := cmp.Or(r.Workers, runtime.GOMAXPROCS(0))
	each(len(jobs), workers, func(i int) {
		if ctx.Err() != nil {
			return
		}
		t := task{runner: r, guard: guard, workers: max(1, workers/len(jobs)), Result: Result{Job: jobs[i]}}
		t.note(t.do(ctx))
		t.Messages = report.Format(t.Input, t.text, t.diagnostics)
		mutex.Lock()
		defer mutex.Unlock()
		waiting[i] = t.Result
		for result, ok := waiting[reported]; ok; result, ok = waiting[reported] {
			delete(waiting, reported)
			reported++
			if !result.Failed || ctx.Err() == nil { // A job that was cut short is not at fault.
				done(result)
			}
		}
	})
}

// each calls f for 0 to n-1, on this goroutine and as many more as help.
func each(n, workers int, f func(int)) {
	var (
		next    atomic.Int64
		helpers sync.WaitGroup
	)
	work := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			f(i)
		}
	}
	for range min(n, workers) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}

// task is a job under way.
type task struct {
	Result
	runner  *Runner
	guard   *guard
	workers int
	// text is the input, in which the diagnostics have their positions.
	text        string
	diagnostics []ast.Diagnostic
}

func (t *task) note(err error) {
	t.Failed = t.Failed || err != nil
	t.diagnostics = append(t.diagnostics, report.Diagnostics(err)...)
}

func (t *task) do(ctx context.Context) error {
	limit, decode := t.runner.Limits.OrDefaults().SourceBytes, files.Text
	if t.isMarkdown() {
		limit, decode = max(limit, files.MarkdownBytes), files.Markdown
	}
	data, err := files.Read(t.Input, t.runner.Stdin, limit)
	if err != nil {
		return err
	}
	if t.text, err = decode(data); err != nil {
		return err
	}
	if t.isMarkdown() {
		return t.document(ctx, data)
	}
	p := t.runner.draw(ctx, t.text)
	if t.diagnostics = p.warnings; p.err != nil {
		return p.err
	}
	if t.Output == "" {
		_, err = t.runner.Stdout.Write(p.data)
	} else {
		err = t.write([]output{{t.Output, p.data}})
	}
	if err == nil {
		t.Diagrams = 1
	}
	return err
}

// picture is a diagram in the form of the output.
type picture struct {
	data               []byte
	title, description string
	warnings           []ast.Diagnostic
	err                error
}

func (r *Runner) draw(ctx context.Context, source string) picture {
	drawing, err := undine.Draw(ctx, source, append([]undine.Option{undine.WithLimits(r.Limits)}, r.Options...)...)
	if err != nil {
		return picture{err: err}
	}
	var out bytes.Buffer
	err = r.Encode(ctx, &out, drawing)
	meta := drawing.Diagram.Info()
	return picture{out.Bytes(), meta.AccTitle, meta.AccDescr, drawing.Warnings, err}
}

type output struct {
	path string
	data []byte
}

// write writes the outputs in order, or none if any would destroy something.
func (t *task) write(outputs []output) error {
	for _, o := range outputs {
		if err := t.guard.allow(t.Job, o.path); err != nil {
			return err
		}
	}
	for _, o := range outputs {
		if err := files.WriteOutput(o.path, o.data); err != nil {
			return err
		}
		t.Written = append(t.Written, o.path)
	}
	return nil
}
