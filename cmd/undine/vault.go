package main

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/vault"
)

const toTheMinute = "2006-01-02 15:04"

type vaultFlags struct {
	dir, note, diagramType string
	version                int
	limits                 vault.Limits
}

func newVaultCommand() *cobra.Command {
	var f vaultFlags
	cmd := newGroupCommand("vault", "Keep named, versioned diagrams in a folder")
	cmd.PersistentFlags().StringVar(&f.dir, "dir", "", "the vault's `folder` (default "+vault.DefaultDir+")")

	save := &cobra.Command{Use: "save NAME FILE", Short: "Store FILE, or standard input for -, as a new version", Args: cobra.ExactArgs(2), RunE: f.save}
	save.Flags().StringVarP(&f.note, "note", "m", "", "what changed, and why")
	save.Flags().IntVar(&f.limits.MaxVersions, "max-versions", 20, "`number` of versions in the history file; older ones move to the archive")
	read := &cobra.Command{Use: "read NAME", Short: "Print a topic's source", Args: cobra.ExactArgs(1), RunE: f.read}
	read.Flags().IntVar(&f.version, "version", 0, "the version's `number` (default: the current one)")
	list := &cobra.Command{Use: "list", Short: "List the topics", Args: cobra.NoArgs, RunE: f.list}
	list.Flags().StringVar(&f.diagramType, "type", "", "only diagrams of this `type`")
	cmd.AddCommand(save, read, list, newVaultDiffCommand(f.open),
		&cobra.Command{Use: "history NAME", Short: "List a topic's versions", Args: cobra.ExactArgs(1), RunE: f.history},
		&cobra.Command{Use: "delete NAME", Short: "Remove a topic with all its versions", Args: cobra.ExactArgs(1), RunE: f.delete},
	)
	return cmd
}

// newGroupCommand returns a command that only holds others. Left to cobra, it
// would answer an unknown verb with help and success.
func newGroupCommand(use, short string) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
}

func (f *vaultFlags) open() *vault.Vault {
	if f.dir == "" {
		return vault.InWorkspace(".", vault.DefaultDir, f.limits)
	}
	return vault.New(f.dir, f.limits)
}

func (f *vaultFlags) save(cmd *cobra.Command, args []string) error {
	name, file := args[0], args[1]
	if f.limits.MaxVersions < 1 {
		return usagef("--max-versions must be at least 1")
	}
	source, err := files.ReadDiagram(file, cmd.InOrStdin())
	if err != nil {
		return err
	}
	saved, err := f.open().Save(interruptible(cmd.Context()), name, source, f.note)
	if problems, ok := errors.AsType[ast.Errors](err); ok {
		fmt.Fprint(cmd.ErrOrStderr(), report.Format(file, source, problems))
		return errReported
	} else if err != nil {
		return err
	}
	outcome := "saved"
	if saved.Unchanged {
		outcome = "unchanged"
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s v%d %s\n", name, saved.Version, outcome)
	return err
}

func (f *vaultFlags) read(cmd *cobra.Command, args []string) error {
	version, err := f.open().Read(args[0], f.version)
	if err == nil {
		err = printSource(cmd.OutOrStdout(), version.Source+"\n")
	}
	return err
}

func (f *vaultFlags) list(cmd *cobra.Command, _ []string) error {
	entries, err := f.open().List(f.diagramType)
	table := newTable(cmd.OutOrStdout())
	for _, e := range entries {
		fmt.Fprintf(table, "%s\t%s\tv%d\t%s\t%d lines\n", e.Name, e.Type, e.Version, e.Updated.Format(toTheMinute), e.Lines)
	}
	return errors.Join(err, table.Flush())
}

func (f *vaultFlags) history(cmd *cobra.Command, args []string) error {
	versions, err := f.open().History(args[0])
	table := newTable(cmd.OutOrStdout())
	for _, v := range versions {
		fmt.Fprintln(table, strings.TrimSpace(fmt.Sprintf("v%d\t%s\t%s", v.Number, v.Time.Format(toTheMinute), oneLine(v.Note))))
	}
	return errors.Join(err, table.Flush())
}

func (f *vaultFlags) delete(cmd *cobra.Command, args []string) error {
	deleted, err := f.open().Delete(interruptible(cmd.Context()), args[0])
	if err == nil && !deleted {
		err = fmt.Errorf("%q is %w", args[0], vault.ErrNotFound)
	}
	return err
}

func newTable(w io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(w, 0, 0, 2, ' ', 0) }

func oneLine(text string) string { return report.Printable(strings.Join(strings.Fields(text), " ")) }
