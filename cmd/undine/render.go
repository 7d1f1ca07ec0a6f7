package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/batch"
	"github.com/undine/undine/layout/icon"
	"github.com/undine/undine/theme"
)

type renderFlags struct {
	output, format, theme, today string
	transparent                  bool
	padding                      float64
	iconPacks                    []string
	picture                      pictureFlags
}

func newRenderCommand() *cobra.Command {
	var flags renderFlags
	cmd := &cobra.Command{
		Use:   "render [flags] FILE...",
		Short: "Draw diagrams",
		Long:  "Draw each FILE, or standard input for -. A bad file gets its errors and no output, and the rest go on.",
		Example: `  undine render flow.mmd > flow.svg
  undine render --theme dark -o flow.svg flow.mmd
  undine render -o out/ *.mmd`,
		Args: cobra.MinimumNArgs(1),
		RunE: flags.render,
	}
	f := cmd.Flags()
	f.StringVarP(&flags.output, "output", "o", "", "write to this `file`, whose extension chooses the format, or into this folder/")
	f.StringVarP(&flags.format, "format", "f", "", "output `format`: "+strings.Join(formatNames(), ", "))
	f.StringVarP(&flags.theme, "theme", "t", "", "a `name` from 'undine themes', or two colours: BACKGROUND,FOREGROUND")
	f.BoolVar(&flags.transparent, "transparent", false, "leave the background unpainted")
	f.Float64Var(&flags.padding, "padding", 12, "margin round the drawing, in `pixels`")
	f.StringVar(&flags.today, "today", "", "`date` of a gantt chart's marker, as YYYY-MM-DD (default: today)")
	f.StringArrayVar(&flags.iconPacks, "icon-pack", nil, "Iconify JSON `file` with icons that diagrams may use; can be repeated")
	flags.picture.register(cmd)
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
	runner := batch.Runner{Stdin: cmd.InOrStdin(), Stdout: cmd.OutOrStdout(), Stderr: cmd.ErrOrStderr()}
	folder, file := "", f.output
	if isFolder(f.output) {
		folder, file = f.output, ""
	}
	format, err := chooseFormat(f.format, file)
	if err != nil {
		return err
	}
	if runner.Options, err = f.options(); err != nil {
		return err
	}
	if runner.Encode, err = f.encoder(format); err != nil {
		return err
	}
	jobs := []batch.Job{{Input: inputs[0], Output: file}}
	if folder != "" {
		if jobs, err = batch.Into(folder, format.extension, inputs); err != nil {
			return usageError{err}
		}
		if err = os.MkdirAll(folder, 0o777); err != nil {
			return err
		}
	} else if len(inputs) > 1 {
		return usagef("several diagrams need a folder to go into, such as -o out/")
	}
	if runner.Run(cmd.Context(), jobs) > 0 {
		return errReported
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || path != "" && os.IsPathSeparator(path[len(path)-1])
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
	for _, file := range f.iconPacks {
		pack, err := readIconPack(file)
		if err != nil {
			return nil, err
		}
		options = append(options, undine.WithIconPack(pack))
	}
	return options, nil
}

func readIconPack(file string) (*icon.Pack, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	pack, err := icon.ParsePack(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return pack, nil
}
