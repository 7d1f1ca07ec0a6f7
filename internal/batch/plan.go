package batch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/undine/undine/internal/files"
)

// Job is one file to render.
type Job struct {
	Input string
	// Output is the picture of a diagram; if it is empty, that goes to standard output.
	// For Markdown it is the copy with links in place of diagrams, if one is wanted.
	Output string
	// Pictures is set for Markdown alone. With "a/b.svg" its pictures are a/b-1.svg, a/b-2.svg and so on.
	Pictures string
	// Optional says to write nothing for Markdown that has no diagram.
	Optional bool
}

func (j Job) isMarkdown() bool { return j.Pictures != "" }

// Request is what a command line asks to have rendered, and to where.
type Request struct {
	// Inputs are files, folders and patterns.
	Inputs []string
	// Output is a file or a folder. Empty means standard output.
	Output string
	// Extension is that of the pictures, without its dot.
	Extension string
	// Markdown says that the inputs are Markdown, whatever their names.
	Markdown bool
}

// IsFolder reports whether an output is meant as a folder.
func IsFolder(output string) bool {
	return output != "" && (os.IsPathSeparator(output[len(output)-1]) || files.IsFolder(output))
}

// Plan returns the jobs for the files that exist now. It fails if the inputs do not suit the output.
func (q Request) Plan() ([]Job, error) {
	found := files.Find(q.Inputs)
	switch {
	case IsFolder(q.Output):
		return q.intoFolder(found)
	case len(found) != 1 || found[0].InFolder:
		return nil, errors.New("several diagrams need a folder to go into, such as -o out/")
	}
	job := Job{Input: found[0].Path, Output: q.Output}
	switch markdown := q.Markdown || files.IsMarkdown(job.Input); {
	case !markdown && files.IsMarkdown(q.Output):
		return nil, fmt.Errorf("%s is read as one diagram, which cannot become Markdown; if it is Markdown, give --markdown", job.Input)
	case !markdown:
	case q.Output == "":
		return nil, errors.New("the pictures of a Markdown file need a place, such as -o out.md or -o out/")
	case files.IsMarkdown(q.Output):
		job.Pictures = q.picture(q.Output)
	default:
		job.Output, job.Pictures = "", q.Output
	}
	return []Job{job}, nil
}

// intoFolder puts a named file at the top of the output folder, and repeats the tree of a named folder.
func (q Request) intoFolder(found []files.File) ([]Job, error) {
	jobs, taken := make([]Job, 0, len(found)), writers{}
	for _, file := range found {
		name := filepath.Base(file.Path)
		if file.InFolder {
			name, _ = filepath.Rel(file.Root, file.Path) // The one lies in the other.
		} else if file.Path == files.Stdin {
			name = "stdin.md"
		}
		job := Job{Input: file.Path, Output: q.picture(filepath.Join(q.Output, name)), Optional: file.InFolder}
		if q.Markdown || files.IsMarkdown(file.Path) {
			if q.isEarlierOutput(file) {
				continue
			}
			job.Output, job.Pictures = filepath.Join(q.Output, name), job.Output
			if !files.IsMarkdown(name) {
				job.Output = WithExtension(job.Output, "md")
			}
			if err := taken.claim(WithExtension(job.Pictures, "*"), job.Input); err != nil {
				return nil, err
			}
		}
		if err := taken.claim(job.Output, job.Input); err != nil {
			return nil, err
		}
		jobs = append(jobs, job)
	}
	return jobs, nil
}

// isEarlierOutput reports whether a file was found only because the output folder lies in an input folder.
func (q Request) isEarlierOutput(file files.File) bool {
	return file.Root != "" && within(q.Output, file.Path) && !within(q.Output, file.Root)
}

func within(folder, path string) bool {
	relative, err := filepath.Rel(absolute(folder), absolute(path))
	return err == nil && filepath.IsLocal(relative)
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

func (q Request) picture(name string) string { return WithExtension(name, q.Extension) }

// WithExtension returns a name with another extension, which is given without its dot.
func WithExtension(name, extension string) string {
	return strings.TrimSuffix(name, filepath.Ext(name)) + "." + extension
}

// writers holds the input of each output.
type writers map[string]string

// fold makes names equal that are so on a disk which ignores case.
func fold(path string) string { return strings.ToLower(path) }

func (w writers) free(path, input string) error {
	if other, taken := w[fold(path)]; taken {
		return fmt.Errorf("%s and %s would both be written to %s", other, input, path)
	}
	return nil
}

func (w writers) claim(path, input string) error {
	err := w.free(path, input)
	w[fold(path)] = input
	return err
}
