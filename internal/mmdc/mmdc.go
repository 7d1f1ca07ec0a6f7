// Package mmdc behaves as mermaid-cli does, so that scripts written for it work with undine.
package mmdc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/undine/undine/internal/batch"
	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/report"
)

// Version is that of the mermaid-cli whose behaviour this is.
const Version = "12.2.0"

// ErrBadDiagram is returned once the errors of the input have been printed.
var ErrBadDiagram = errors.New("bad diagram")

// Command is one call, with a field for each flag that has an effect.
type Command struct {
	Input, Output, Artefacts, Format string
	Theme, Background, SVGID, Paper  string
	Config, CSS, PuppeteerConfig     string
	// IconPacks holds npm packages, and NAME#URL pairs.
	IconPacks   []string
	Size, Width int
	Scale       float64
	Jobs        int
	Quiet       bool

	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Formats lists the values of Command.Format.
func Formats() []string { return []string{"svg", "png", "pdf"} }

// Run renders the input.
func (c *Command) Run(ctx context.Context) error {
	job, err := c.plan()
	if err != nil {
		return err
	}
	runner, err := c.runner()
	if err != nil {
		return err
	}
	if job.Pictures == "" {
		c.info("Generating single mermaid chart")
	}
	runner.Run(ctx, []batch.Job{job}, func(result batch.Result) {
		fmt.Fprint(c.Stderr, result.Messages)
		if result.Failed {
			err = ErrBadDiagram
		} else if job.Pictures != "" {
			c.list(result)
		}
	})
	return cmp.Or(err, ctx.Err())
}

// plan settles where the output goes, and in which format.
func (c *Command) plan() (job batch.Job, err error) {
	if c.Input == "" {
		c.warn("No input file specified, reading from stdin. Give -i FILE, or -i - to read it without this warning.")
	} else if c.Input != files.Stdin && !exists(c.Input) {
		return job, fmt.Errorf(`input file "%s" doesn't exist`, c.Input)
	}
	job.Input = cmp.Or(c.Input, files.Stdin)
	if c.Artefacts != "" && !isMarkdown(job.Input) {
		return job, errors.New("--artefacts can only be used with a Markdown input file")
	}
	if files.IsStdout(c.Output) {
		return job, c.planStdout(job)
	}
	if stem := job.Input; c.Output == "" {
		if stem == files.Stdin {
			stem = "out"
		}
		c.Output = stem + "." + cmp.Or(c.Format, "svg")
	}
	job.Output, job.Pictures = c.Output, c.Output
	if isMarkdown(c.Output) {
		c.Format = cmp.Or(c.Format, "svg")
		job.Pictures = batch.WithExtension(c.Output, c.Format)
	} else if i := slices.IndexFunc(Formats(), func(f string) bool { return filepath.Ext(c.Output) == "."+f }); i >= 0 {
		c.Format = cmp.Or(c.Format, Formats()[i])
	} else {
		return job, errors.New("the output file must be either md, svg, png, or pdf")
	}
	if folder := filepath.Dir(c.Output); !exists(folder) && filepath.Clean(c.Artefacts) != folder {
		return job, fmt.Errorf(`output directory "%s/" doesn't exist`, folder)
	}
	if !isMarkdown(job.Input) {
		job.Pictures = ""
	} else if !isMarkdown(c.Output) {
		job.Output = ""
	}
	if c.Artefacts != "" {
		job.Pictures = filepath.Join(c.Artefacts, filepath.Base(job.Pictures))
		err = os.MkdirAll(c.Artefacts, 0o777)
	}
	return job, err
}

func (c *Command) planStdout(job batch.Job) error {
	if isMarkdown(job.Input) {
		return errors.New("cannot use stdout with Markdown input")
	}
	if c.Quiet = true; c.Format == "" {
		c.Format = "svg"
		c.warn("No output format specified, using svg. Give -e FORMAT to choose one without this warning.")
	}
	return nil
}

// list prints what a Markdown file gave, in the words that scripts look for.
func (c *Command) list(result batch.Result) {
	if result.Diagrams == 0 {
		c.info("No mermaid charts found in Markdown input")
	} else {
		c.info(fmt.Sprintf("Found %d mermaid charts in Markdown input", result.Diagrams))
	}
	for _, path := range result.Written {
		if path != result.Output {
			path = batch.Relative(c.Output, path)
		}
		c.info(" ✅ " + path)
	}
}

func (c *Command) info(message string) {
	if !c.Quiet {
		fmt.Fprintln(c.Stdout, report.Printable(message))
	}
}

func (c *Command) warn(message string) { fmt.Fprintln(c.Stderr, report.Printable(message)) }

func isMarkdown(name string) bool {
	extension := filepath.Ext(name)
	return extension == ".md" || extension == ".markdown"
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}
