package batch

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/testkit"
)

func twoJobs(dir string) []Job {
	return []Job{
		{Input: testkit.Put(dir, "a.mmd", "info"), Output: filepath.Join(dir, "a.out")},
		{Input: testkit.Put(dir, "b.mmd", "graph LR; b"), Output: filepath.Join(dir, "b.out")},
	}
}

func TestConcurrentJobsReportInOrder(t *testing.T) {
	jobs, second := twoJobs(t.TempDir()), make(chan struct{})
	runner := Runner{Workers: 2, Encode: func(_ context.Context, _ io.Writer, d *undine.Drawing) error {
		if d.Diagram.Info().Type == "info" {
			<-second
			return nil
		}
		close(second)
		return io.ErrShortWrite
	}}
	var failed []bool
	runner.Run(t.Context(), jobs, func(r Result) { failed = append(failed, r.Failed) })
	testkit.Equal(t, failed, []bool{false, true})
}

func TestInterruptFinishesTheFileUnderWay(t *testing.T) {
	dir := t.TempDir()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	runner := Runner{Workers: 1, Encode: func(_ context.Context, w io.Writer, _ *undine.Drawing) error {
		interrupt()
		return testkit.Err(io.WriteString(w, "whole"))
	}}
	progress := NewProgress(io.Discard, 2, false)
	runner.Run(ctx, twoJobs(dir), progress.Add)
	testkit.Equal(t, testkit.Get(dir, "a.out"), "whole")
	testkit.Equal(t, len(testkit.Must(os.ReadDir(dir))), 3)
	testkit.Equal(t, []any{progress.diagrams, progress.OK()}, []any{1, false})
}

func TestCountGivesWayToMessages(t *testing.T) {
	var screen strings.Builder
	progress := Progress{out: &screen, total: 2, live: true}
	progress.Add(Result{Diagrams: 3})
	progress.Add(Result{Failed: true, Messages: "bad\n"})
	progress.Summarise()
	const erase = "\r             \r"
	testkit.Equal(t, screen.String(), "\r1 of 2 files"+erase+"bad\n\r2 of 2 files"+erase+"drew 3 diagrams from 1 file; 1 file failed\n")
}

func TestALinkKeepsTextAsText(t *testing.T) {
	p := picture{title: "a\x1b\"b", description: "~~$1~~ {x}\x00[y]"}
	testkit.Equal(t, p.link("./a b.svg"), `![\~\~\$1\~\~ \{x\} \[y\]](./a%20b.svg "a \"b")`)
}
