// Package batch renders files of diagrams into files of pictures.
package batch

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/parser/ast"
)

// Job is one diagram to render. An empty Output means standard output.
type Job struct{ Input, Output string }

// Into returns the jobs that render each input to DIR/NAME.EXT. It fails if two
// would write one file, also on a disk that ignores case.
func Into(dir, extension string, inputs []string) ([]Job, error) {
	jobs := make([]Job, len(inputs))
	claimed := map[string]string{}
	for i, input := range inputs {
		name := strings.TrimSuffix(filepath.Base(input), filepath.Ext(input))
		if input == files.Stdin {
			name = "stdin"
		}
		jobs[i] = Job{input, filepath.Join(dir, name+"."+extension)}
		if other, taken := claimed[strings.ToLower(name)]; taken {
			return nil, fmt.Errorf("%s and %s would both be written to %s", other, input, jobs[i].Output)
		}
		claimed[strings.ToLower(name)] = input
	}
	return jobs, nil
}

// Encoder writes a drawing in one format. It may add to the drawing's warnings.
type Encoder func(context.Context, io.Writer, *undine.Drawing) error

// Runner runs jobs.
type Runner struct {
	Options        []undine.Option
	Encode         Encoder
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Run runs the jobs on all cores and returns how many failed. A job that fails
// writes its errors and no picture, and the others go on.
func (r *Runner) Run(ctx context.Context, jobs []Job) int {
	var (
		next, failed atomic.Int64
		workers      sync.WaitGroup
		printing     sync.Mutex
	)
	for range min(len(jobs), runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(jobs); i = int(next.Add(1)) - 1 {
				source, warnings, err := r.render(ctx, jobs[i])
				if err != nil {
					failed.Add(1)
				}
				if text := report.Format(jobs[i].Input, source, append(report.Diagnostics(err), warnings...)); text != "" {
					printing.Lock()
					fmt.Fprint(r.Stderr, text)
					printing.Unlock()
				}
			}
		})
	}
	workers.Wait()
	return int(failed.Load())
}

func (r *Runner) render(ctx context.Context, job Job) (source string, warnings []ast.Diagnostic, err error) {
	if source, err = files.ReadDiagram(job.Input, r.Stdin); err != nil {
		return "", nil, err
	}
	drawing, err := undine.Draw(ctx, source, r.Options...)
	if err != nil {
		return source, nil, err
	}
	var picture bytes.Buffer
	if err = r.Encode(ctx, &picture, drawing); err != nil {
		return source, nil, err
	}
	if job.Output == "" {
		_, err = picture.WriteTo(r.Stdout)
	} else {
		err = files.Write(job.Output, picture.Bytes())
	}
	return source, drawing.Warnings, err
}
