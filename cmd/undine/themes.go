package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/theme"
)

func newThemesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "themes",
		Short: "List the built-in themes",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(theme.Names(), "\n"))
			return err
		},
	}
}

// chooseTheme returns the theme with this name, or made from two colours.
func chooseTheme(name string) (*theme.Theme, error) {
	if t, ok := theme.Named(name); ok {
		return t, nil
	}
	first, second, _ := strings.Cut(name, ",")
	if strings.Contains(first, "(") && !strings.Contains(first, ")") { // as in rgb(0, 0, 0)
		first, second, _ = strings.Cut(name, "),")
		first += ")"
	}
	page, _ := scene.ParseColor(first)
	ink, _ := scene.ParseColor(second)
	background, hasBackground := page.Color()
	foreground, hasForeground := ink.Color()
	if !hasBackground || !hasForeground {
		return nil, usagef("there is no theme %q; 'undine themes' lists them", name)
	}
	return theme.FromColors(background, foreground), nil
}
