package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/undine/undine/gate"
	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/inspect"
	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/parser/ast"
)

const markdownUsage = "read the input as Markdown, whatever its name"

// finding is a diagnostic as `check --json` prints it.
type finding struct {
	File string `json:"file"`
	ast.Diagnostic
}

type checker struct{ asJSON, markdown bool }

func newCheckCommand() *cobra.Command {
	var c checker
	cmd := &cobra.Command{
		Use:   "check [--json] FILE...",
		Short: "Report errors and warnings",
		Long: "Check each FILE: a diagram, a Markdown file, a folder of them, or standard input for -.\n" +
			"The exit code is 1 if there is an error; warnings alone give 0.",
		Args: cobra.MinimumNArgs(1),
		RunE: c.run,
	}
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "print one JSON array of diagnostics")
	cmd.Flags().BoolVar(&c.markdown, "markdown", false, markdownUsage)
	return cmd
}

func (c *checker) run(cmd *cobra.Command, args []string) (verdict error) {
	names, err := files.Expand(args)
	if err != nil {
		return err
	}
	findings := []finding{}
	for _, name := range names {
		file := inspect.Read(cmd.Context(), name, cmd.InOrStdin(), c.markdown, gate.WithoutRepairs(), gate.WithoutNotices())
		if file.Broken {
			verdict = errReported
		}
		for _, d := range file.Diagnostics {
			findings = append(findings, finding{name, d})
		}
		if !c.asJSON {
			fmt.Fprint(cmd.OutOrStdout(), report.Format(name, file.Text, file.Diagnostics))
		}
	}
	if c.asJSON {
		if err := report.JSON(cmd.OutOrStdout(), findings); err != nil {
			return err
		}
	}
	return verdict
}
