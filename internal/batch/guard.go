package batch

import (
	"fmt"
	"io/fs"
	"os"

	"github.com/undine/undine/internal/files"
)

// guard keeps the jobs of a run from writing over what it reads, or over each other.
type guard struct {
	// inputs are grouped so that few need comparing with an output.
	inputs  map[stamp][]fs.FileInfo
	writers writers
}

// stamp is what changes when a file is saved.
type stamp struct{ size, modified int64 }

func stampOf(info fs.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

func (r *Runner) guard(jobs []Job) *guard {
	g := &guard{map[stamp][]fs.FileInfo{}, writers{}}
	for _, job := range jobs {
		if redirected, ok := r.Stdin.(*os.File); ok && job.Input == files.Stdin {
			g.protect(redirected.Stat())
		} else {
			g.protect(os.Stat(job.Input))
		}
		g.writers[fold(job.Output)] = job.Input
	}
	for _, name := range r.Settings {
		g.protect(os.Stat(name))
	}
	return g
}

func (g *guard) protect(info fs.FileInfo, err error) {
	if err == nil && info.Mode().IsRegular() {
		g.inputs[stampOf(info)] = append(g.inputs[stampOf(info)], info)
	}
}

// allow returns an error unless job may write the file at path.
func (g *guard) allow(job Job, path string) error {
	if target, err := os.Stat(path); err == nil {
		for _, input := range g.inputs[stampOf(target)] {
			if os.SameFile(input, target) {
				return fmt.Errorf("%s is an input, and would be overwritten; choose another output", path)
			}
		}
	}
	if path == job.Output {
		return nil
	}
	return g.writers.free(path, job.Input)
}
