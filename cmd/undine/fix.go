package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/undine/undine/gate"
	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/inspect"
	"github.com/undine/undine/internal/report"
)

type fixer struct{ write, all, markdown, notices bool }

func newFixCommand() *cobra.Command {
	var f fixer
	cmd := &cobra.Command{
		Use:   "fix [-w] FILE...",
		Short: "Repair common mistakes",
		Long: "Repair FILE: a diagram, a Markdown file, or standard input for -. The text goes to standard output and\n" +
			"the list of repairs to standard error. With -w, repair any number of files and folders in place.\n" +
			"What is valid, or past repair, stays as it is. The exit code is 1 if a diagram stays broken.",
		Args: cobra.MinimumNArgs(1),
		RunE: f.run,
	}
	cmd.Flags().BoolVarP(&f.write, "write", "w", false, "change the files themselves")
	cmd.Flags().BoolVar(&f.all, "all", false, "also make the edits that warnings suggest")
	cmd.Flags().BoolVar(&f.markdown, "markdown", false, markdownUsage)
	cmd.Flags().BoolVar(&f.notices, "notices", false, "in Markdown, show a diagram that stays broken as a notice and plain text")
	cmd.MarkFlagsMutuallyExclusive("write", "notices")
	return cmd
}

func (f *fixer) run(cmd *cobra.Command, args []string) (verdict error) {
	names, err := files.Expand(args)
	switch {
	case err != nil:
		return err
	case f.write && slices.Contains(args, files.Stdin):
		return usagef("-w cannot change standard input")
	case !f.write && (len(args) > 1 || !slices.Equal(names, args)):
		return usagef("give -w to repair a folder or several files")
	}
	var opts []gate.Option
	if f.all {
		opts = append(opts, gate.WithWarningFixes())
	}
	if !f.notices {
		opts = append(opts, gate.WithoutNotices())
	}
	ctx := cmd.Context()
	if f.write {
		ctx = interruptible(ctx)
	}
	for _, name := range names {
		file := inspect.Read(ctx, name, cmd.InOrStdin(), f.markdown, opts...)
		if ctx.Err() != nil {
			return errors.New("interrupted")
		}
		err := f.save(cmd, name, file)
		if err != nil {
			file.Repairs, file.Diagnostics = nil, append(file.Diagnostics, report.Diagnostics(err)...)
		}
		for _, repair := range file.Repairs {
			fmt.Fprintln(cmd.ErrOrStderr(), report.Printable(name+":"+repair.String()))
		}
		fmt.Fprint(cmd.ErrOrStderr(), report.Format(name, file.Text, file.Diagnostics))
		if file.Broken || err != nil {
			verdict = errReported
		}
	}
	return verdict
}

func (f *fixer) save(cmd *cobra.Command, name string, file *inspect.File) error {
	unwrapped := slices.ContainsFunc(file.Repairs, func(r gate.Repair) bool { return r.Code == "wrapper" })
	switch {
	case !f.write:
		return printSource(cmd.OutOrStdout(), string(file.Fixed))
	case !file.Changed:
		return nil
	case unwrapped && !f.markdown && !files.IsMarkdown(name) && !files.IsDiagram(name):
		return errors.New("this file holds more than a diagram, so it stays as it is; if it is Markdown, give --markdown")
	}
	return files.Write(name, file.Fixed)
}

// printSource prints a user's text as it is, except on a terminal, which must not obey it.
func printSource(w io.Writer, text string) error {
	if report.IsTerminal(w) {
		text = report.PrintableLines(files.UnixLines(text))
	}
	_, err := io.WriteString(w, text)
	return err
}
