package main

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/undine/undine/internal/mmdc"
	"github.com/undine/undine/theme"
)

const mmdcName = "mmdc"

func newMMDCCommand() *cobra.Command {
	var (
		c      mmdc.Command
		remote []string
	)
	cmd := &cobra.Command{
		Use:           mmdcName + " [flags]",
		Short:         "Stand in for mermaid-cli",
		Long:          "Take the flags of mermaid-cli " + mmdc.Version + ". The program does the same when its file is named mmdc.",
		Example:       "  mmdc -i flow.mmd -o flow.png -t dark -b transparent\n  mmdc -i README.source.md -o README.md",
		Version:       mmdc.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			// The flags for icon packs take any number of values.
			if c.IconPacks = append(c.IconPacks, remote...); len(args) > 0 && len(c.IconPacks) == 0 {
				return usagef("too many arguments; give the input as -i %s", args[0])
			}
			c.IconPacks = append(c.IconPacks, args...)
			if err := checkMMDC(cmd, &c); err != nil {
				return err
			}
			c.Stdin, c.Stdout, c.Stderr = cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr()
			err := c.Run(cmd.Context())
			if errors.Is(err, mmdc.ErrBadDiagram) {
				return errReported
			}
			return err
		},
	}
	cmd.CompletionOptions.DisableDefaultCmd = true
	cmd.SetVersionTemplate("{{.Version}}\n")
	f := cmd.Flags()
	f.SortFlags = false
	f.StringVarP(&c.Input, "input", "i", "", "a diagram or a Markdown `file`, or - for standard input")
	f.StringVarP(&c.Output, "output", "o", "", "an svg, png, pdf or md `file`, or - for standard output (default: the input's name + .svg)")
	f.StringVarP(&c.Format, "outputFormat", "e", "", "`format` of the pictures: svg, png or pdf (default: the output's extension)")
	f.StringVarP(&c.Artefacts, "artefacts", "a", "", "`folder` for the pictures of a Markdown file (default: the output's)")
	f.StringVarP(&c.Theme, "theme", "t", "", "`name` of the theme, unless the configuration or the diagram has one")
	f.StringVarP(&c.Background, "backgroundColor", "b", "white", "CSS `colour` of the page")
	f.StringVarP(&c.Config, "configFile", "c", "", "JSON `file` of Mermaid configuration")
	f.IntVar(&c.Size, "size", 0, "length of the picture's longer side, in `pixels`")
	f.IntVarP(&c.Width, "width", "w", 800, "PNG, PDF: width of the page that a wider drawing shrinks to, in `pixels`")
	f.Float64VarP(&c.Scale, "scale", "s", 1, "PNG: multiply the size by this `factor`")
	f.StringVar(&c.Paper, "pdf-paper-format", "", "PDF: page `size`, such as A4 or Letter (default: the drawing's)")
	f.StringVarP(&c.SVGID, "svgId", "I", "my-svg", "`id` of the svg element")
	f.StringArrayVar(&c.IconPacks, "iconPacks", nil, "installed Iconify `packages`, such as @iconify-json/logos")
	f.StringArrayVar(&remote, "iconPacksNamesAndUrls", nil, "Iconify files, each as `NAME#file:///PATH`")
	f.IntVarP(&c.Jobs, "jobs", "j", 0, "`number` of diagrams to draw at a time (default: one for each core)")
	f.BoolVarP(&c.Quiet, "quiet", "q", false, "print only errors and warnings")
	f.StringVarP(&c.CSS, "cssFile", "C", "", "a style sheet `file`, which gets a warning and is not applied")
	f.StringVarP(&c.PuppeteerConfig, "puppeteerConfigFile", "p", "", "ignored: there is no browser to give this `file` to")
	f.IntP("height", "H", 600, "ignored: the page's height in `pixels` changes no picture")
	f.BoolP("pdfFit", "f", false, "ignored: a PDF fits its drawing")
	f.Bool("no-font-embed", false, "ignored: no font is embedded")
	f.BoolP("version", "V", false, "print the version of mermaid-cli that this stands in for")
	complete(cmd, "theme", theme.Names)
	complete(cmd, "outputFormat", mmdc.Formats)
	complete(cmd, "pdf-paper-format", mmdc.Papers)
	return cmd
}

func checkMMDC(cmd *cobra.Command, c *mmdc.Command) error {
	given := cmd.Flags().Changed
	switch _, known := theme.Named(c.Theme); {
	case given("theme") && !known && c.Theme != "null":
		return usagef("there is no theme %q; choose from: %s", c.Theme, strings.Join(theme.Names(), ", "))
	case given("outputFormat") && !slices.Contains(mmdc.Formats(), c.Format):
		return usagef("there is no format %q; choose from: %s", c.Format, strings.Join(mmdc.Formats(), ", "))
	case given("pdf-paper-format") && !slices.Contains(mmdc.Papers(), c.Paper):
		return usagef("there is no paper %q; choose from: %s", c.Paper, strings.Join(mmdc.Papers(), ", "))
	case given("size") && c.Size < 1 || given("jobs") && c.Jobs < 1 || c.Width < 1 || !(c.Scale > 0) || math.IsInf(c.Scale, 0):
		return usagef("--size, --width, --scale and --jobs must be positive numbers")
	}
	return nil
}
