package main

import (
	"fmt"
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
	names := files.Expand(args)
	switch {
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
	for _, name := range names {
		file := inspect.Read(cmd.Context(), name, cmd.InOrStdin(), f.markdown, opts...)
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

func (f *fixer) save(cmd *cobra.Command, name string, file *inspect.File) (err error) {
	if !f.write {
		_, err = cmd.OutOrStdout().Write(file.Fixed)
	} else if file.Changed {
		err = files.Write(name, file.Fixed)
	}
	return err
}
