package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/undine/undine"
	"github.com/undine/undine/export/png"
	"github.com/undine/undine/internal/batch"
	"github.com/undine/undine/internal/diff"
	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/theme"
	"github.com/undine/undine/vault"
)

type diffFlags struct {
	renderFlags
	from, to int
}

func newDiffCommand() *cobra.Command {
	var f diffFlags
	return f.register(&cobra.Command{
		Use:   "diff [flags] OLD NEW",
		Short: "Tell what changed in meaning between two diagrams",
		Long: "List what was added (+), removed (-) and changed (~) between two graphs or two sequence diagrams.\n" +
			"Other types are compared line by line. One of the files may be - for standard input.",
		Example: `  undine diff old.mmd new.mmd
  git show HEAD:flow.mmd | undine diff -o changes.png - flow.mmd`,
		Args: cobra.ExactArgs(2),
		RunE: f.files,
	})
}

func newVaultDiffCommand(open func() *vault.Vault) *cobra.Command {
	var f diffFlags
	cmd := f.register(&cobra.Command{
		Use: "diff NAME", Short: "Tell what changed in meaning between two versions of a topic", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return f.versions(cmd, open(), args[0]) },
	})
	cmd.Flags().IntVar(&f.from, "from", 0, "the old version's `number` (default: the one before the new)")
	cmd.Flags().IntVar(&f.to, "to", 0, "the new version's `number` (default: the current one)")
	return cmd
}

func (f *diffFlags) register(cmd *cobra.Command) *cobra.Command {
	f.padding, f.maxPixels = 12, png.DefaultMaxPixels
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "also draw both versions as one, into this `file`, whose extension chooses the format")
	flags.StringVarP(&f.format, "format", "f", "", "the drawing's `format`, which without -o is printed in place of the list: "+strings.Join(formatNames(), ", "))
	flags.StringVarP(&f.theme, "theme", "t", "", "a `name` from 'undine themes', or two colours: BACKGROUND,FOREGROUND")
	f.picture.register(cmd)
	complete(cmd, "format", formatNames)
	complete(cmd, "theme", theme.Names)
	return cmd
}

func (f *diffFlags) files(cmd *cobra.Command, names []string) (err error) {
	if names[0] == files.Stdin && names[1] == files.Stdin {
		return usagef("only one of the diagrams can come from standard input")
	}
	var versions [2]diff.Version
	for i, name := range names {
		if sameFile(name, f.output) {
			return usagef("the drawing would overwrite %s", name)
		}
		versions[i].Name = name
		if versions[i].Source, err = files.ReadDiagram(name, cmd.InOrStdin()); err != nil {
			return err
		}
	}
	return f.compare(cmd, versions)
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, _ := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}

func (f *diffFlags) versions(cmd *cobra.Command, v *vault.Vault, name string) error {
	after, err := v.Read(name, f.to)
	if err != nil {
		return err
	}
	if f.from == 0 {
		history, err := v.History(name)
		if err != nil {
			return err
		}
		for _, version := range history {
			if version.Number < after.Number {
				f.from = version.Number
			}
		}
	}
	if f.from == 0 {
		return fmt.Errorf("%q has no version before v%d", name, after.Number)
	}
	before, err := v.Read(name, f.from)
	if err != nil {
		return err
	}
	version := func(v vault.Version) diff.Version {
		return diff.Version{Name: fmt.Sprintf("%s@v%d", name, v.Number), Source: v.Source}
	}
	return f.compare(cmd, [2]diff.Version{version(before), version(after)})
}

func (f *diffFlags) compare(cmd *cobra.Command, versions [2]diff.Version) error {
	draws := cmp.Or(f.output, f.format) != ""
	if files.IsStdout(f.output) {
		f.output = ""
	}
	if batch.IsFolder(f.output) {
		return usagef("-o must name a file, and %s is a folder", f.output)
	}
	format, err := chooseFormat(f.format, f.output)
	if err != nil {
		return err
	}
	encode, err := f.encoder(format)
	if err != nil {
		return err
	}
	var failed error
	for i := range versions {
		v := &versions[i]
		if v.Diagram, err = undine.Parse(cmd.Context(), v.Source); err != nil {
			fmt.Fprint(cmd.ErrOrStderr(), report.Format(v.Name, v.Source, report.Diagnostics(err)))
			failed = errReported
		}
	}
	if failed != nil {
		return failed
	}
	result := diff.Compare(versions[0], versions[1])
	if draws {
		if err = f.draw(cmd, result, encode); err != nil || f.output == "" {
			return err
		}
	}
	if len(result.Lines) == 0 {
		_, err = fmt.Fprintln(cmd.ErrOrStderr(), "no changes")
	} else {
		_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(result.Lines, "\n"))
	}
	return err
}

func (f *diffFlags) draw(cmd *cobra.Command, result diff.Result, encode batch.Encoder) error {
	if result.Merged == nil {
		return errors.New("only two graphs or two sequence diagrams can be drawn as one; leave out -o and --format to compare these line by line")
	}
	options, err := f.options()
	if err != nil {
		return err
	}
	drawing, err := undine.DrawTree(cmd.Context(), result.Merged, options...)
	if err != nil {
		return err
	}
	var picture bytes.Buffer
	if err = encode(cmd.Context(), &picture, drawing); err != nil {
		return err
	}
	for _, warning := range drawing.Warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), "warning:", report.Printable(warning.Message))
	}
	if f.output == "" {
		_, err = picture.WriteTo(cmd.OutOrStdout())
		return err
	}
	return files.WriteOutput(f.output, picture.Bytes())
}
