package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/parser/ast"
)

// finding is a diagnostic as `check --json` prints it.
type finding struct {
	File string `json:"file"`
	ast.Diagnostic
}

func newCheckCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check [--json] FILE...",
		Short: "Report errors and warnings",
		Long:  "Check each FILE, or standard input for -. The exit code is 1 if there is an error; warnings alone give 0.",
		Args:  cobra.MinimumNArgs(1),
		RunE:  func(cmd *cobra.Command, names []string) error { return check(cmd, names, asJSON) },
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON array of diagnostics")
	return cmd
}

func check(cmd *cobra.Command, names []string, asJSON bool) (verdict error) {
	findings := []finding{}
	for _, name := range names {
		var found []ast.Diagnostic
		source, err := files.ReadDiagram(name, cmd.InOrStdin())
		if err == nil {
			_, err = undine.Parse(cmd.Context(), source, undine.WithWarnings(func(w ast.Diagnostic) { found = append(found, w) }))
		}
		if err != nil {
			found, verdict = report.Diagnostics(err), errReported
		}
		for _, d := range found {
			findings = append(findings, finding{name, d})
		}
		if !asJSON {
			fmt.Fprint(cmd.OutOrStdout(), report.Format(name, source, found))
		}
	}
	if asJSON {
		if err := json.NewEncoder(cmd.OutOrStdout()).Encode(findings); err != nil {
			return err
		}
	}
	return verdict
}
