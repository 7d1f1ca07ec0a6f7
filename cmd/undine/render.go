package main

import (
	"context"
	"math"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/undine/undine"
	"github.com/undine/undine/export/png"
	"github.com/undine/undine/internal/batch"
	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/theme"
)

type renderFlags struct {
	output, format, theme, today, config string
	transparent, markdown, watch, quiet  bool
	padding                              float64
	iconPacks                            []string
	limits                               ast.Limits
	maxPixels                            int
	picture                              pictureFlags
}

func newRenderCommand() *cobra.Command {
	var flags renderFlags
	cmd := &cobra.Command{
		Use:   "render [flags] FILE...",
		Short: "Draw diagrams",
		Long: "Draw each FILE: a diagram, a Markdown file, a folder or pattern of them, or standard input for -.\n" +
			"A bad file gets its errors and no output, and the rest go on.",
		Example: `  undine render flow.mmd > flow.svg
  undine render --theme dark -o flow.png flow.mmd
  undine render -o README.md README.source.md
  undine render --watch -o out/ docs/`,
		Args: cobra.MinimumNArgs(1),
		RunE: flags.render,
	}
	f := cmd.Flags()
	f.SortFlags = false
	f.StringVarP(&flags.output, "output", "o", "", "write to this `file`, whose extension chooses the format, or into this folder/")
	f.StringVarP(&flags.format, "format", "f", "", "output `format`: "+strings.Join(formatNames(), ", "))
	f.BoolVar(&flags.markdown, "markdown", false, markdownUsage)
	f.BoolVar(&flags.watch, "watch", false, "draw again whenever a file is saved, until interrupted")
	f.BoolVarP(&flags.quiet, "quiet", "q", false, "print no progress and no summary")
	f.StringVarP(&flags.theme, "theme", "t", "", "a `name` from 'undine themes', or two colours: BACKGROUND,FOREGROUND")
	f.StringVarP(&flags.config, "config", "c", "", "JSON `file` of Mermaid configuration, which a diagram's own overrides")
	f.BoolVar(&flags.transparent, "transparent", false, "leave the background unpainted")
	f.Float64Var(&flags.padding, "padding", 12, "margin round the drawing, in `pixels`")
	f.StringVar(&flags.today, "today", "", "`date` of a gantt chart's marker, as YYYY-MM-DD (default: today)")
	f.StringArrayVar(&flags.iconPacks, "icon-pack", nil, "Iconify JSON `file` with icons that diagrams may use; can be repeated")
	flags.picture.register(cmd)
	usual := ast.Limits{}.OrDefaults()
	f.IntVar(&flags.limits.SourceBytes, "max-bytes", usual.SourceBytes, "limit on a diagram's source")
	f.IntVar(&flags.limits.Nodes, "max-nodes", usual.Nodes, "limit on a diagram's nodes")
	f.IntVar(&flags.limits.Edges, "max-edges", usual.Edges, "limit on a diagram's edges")
	f.IntVar(&flags.limits.Depth, "max-depth", usual.Depth, "limit on nesting")
	f.IntVar(&flags.maxPixels, "max-pixels", png.DefaultMaxPixels, "limit on a PNG's area")
	cmd.MarkFlagsMutuallyExclusive("transparent", "background")
	complete(cmd, "format", formatNames)
	complete(cmd, "theme", theme.Names)
	return cmd
}

func complete(cmd *cobra.Command, flag string, choices func() []string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return choices(), cobra.ShellCompDirectiveNoFileComp
	}))
}

func (f *renderFlags) render(cmd *cobra.Command, inputs []string) error {
	if files.IsStdout(f.output) {
		f.output = ""
	}
	if f.watch && (f.output == "" || slices.Contains(inputs, files.Stdin)) {
		return usagef("--watch needs files to read, and -o to say where to write")
	}
	named := f.output
	if batch.IsFolder(named) || files.IsMarkdown(named) {
		named = ""
	}
	format, err := chooseFormat(f.format, named)
	if err != nil {
		return err
	}
	load := func() (*batch.Runner, error) { return f.runner(cmd, format) }
	runner, err := load()
	if err != nil {
		return err
	}
	request := batch.Request{Inputs: inputs, Output: f.output, Extension: format.extension, Markdown: f.markdown}
	jobs, err := request.Plan()
	switch {
	case err != nil:
		return usageError{err}
	case f.watch:
		return batch.Watch(interruptible(cmd.Context()), request, runner, load, cmd.ErrOrStderr(), f.quiet)
	case len(jobs) == 0:
		return files.NoneIn(inputs)
	}
	return f.run(cmd, runner, jobs)
}

func (f *renderFlags) run(cmd *cobra.Command, runner *batch.Runner, jobs []batch.Job) error {
	ctx := cmd.Context()
	if len(jobs) > 1 || jobs[0].Pictures != "" && jobs[0].Input != files.Stdin {
		ctx = interruptible(ctx)
	}
	progress := batch.NewProgress(cmd.ErrOrStderr(), len(jobs), f.quiet)
	runner.Run(ctx, jobs, progress.Add)
	if !f.quiet && (len(jobs) > 1 || jobs[0].Optional || jobs[0].Pictures != "") {
		progress.Summarise()
	}
	if !progress.OK() {
		return errReported
	}
	return nil
}

// interruptible lets the files under way be finished after an interrupt. A second one ends the program.
func interruptible(ctx context.Context) context.Context {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx
}

func (f *renderFlags) runner(cmd *cobra.Command, format format) (_ *batch.Runner, err error) {
	limits := []int{f.limits.SourceBytes, f.limits.Nodes, f.limits.Edges, f.limits.Depth, f.maxPixels}
	if slices.Min(limits) < 1 || slices.Max(limits) > math.MaxInt32 {
		return nil, usagef("a limit must be from 1 to %d", math.MaxInt32)
	}
	r := &batch.Runner{Limits: f.limits, Find: batch.Fences, Stdin: cmd.InOrStdin(), Stdout: cmd.OutOrStdout()}
	if r.Encode, err = f.encoder(format); err != nil {
		return nil, err
	}
	if r.Options, err = f.options(); err != nil {
		return nil, err
	}
	if f.config != "" {
		config, err := files.ReadConfig(f.config)
		if err != nil {
			return nil, err
		}
		r.Options, r.Settings = append(r.Options, undine.WithConfig(config)), append(r.Settings, f.config)
	}
	for _, file := range f.iconPacks {
		pack, err := files.ReadIconPack(file)
		if err != nil {
			return nil, err
		}
		r.Options, r.Settings = append(r.Options, undine.WithIconPack(pack)), append(r.Settings, file)
	}
	return r, nil
}

func (f *renderFlags) options() ([]undine.Option, error) {
	const widestPadding = 10_000
	if !(f.padding >= 0 && f.padding <= widestPadding) {
		return nil, usagef("--padding must be from 0 to %d", widestPadding)
	}
	today := time.Now()
	if f.today != "" {
		var err error
		if today, err = time.Parse(time.DateOnly, f.today); err != nil {
			return nil, usagef("--today must be a date such as 2027-01-31")
		}
	}
	options := []undine.Option{undine.WithToday(today), undine.WithPadding(f.padding)}
	if f.transparent {
		options = append(options, undine.WithTransparent())
	}
	if f.theme != "" {
		t, err := chooseTheme(f.theme)
		if err != nil {
			return nil, err
		}
		options = append(options, undine.WithTheme(t))
	}
	return options, nil
}
