// Command undine draws, checks, repairs and stores Mermaid diagrams.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/undine/undine/internal/report"
)

// The exit codes besides success.
const (
	exitBadInput = 1
	exitBadUsage = 2
)

// errReported ends a verb that has already told the user what is wrong with the input.
var errReported = errors.New("bad input")

// usageError is a mistake in the command line that only the verb can see.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() { os.Exit(run()) }

func run() int {
	growStack(0)
	collectLess()
	newCommand := newRootCommand
	if name := filepath.Base(os.Args[0]); strings.TrimSuffix(strings.ToLower(name), ".exe") == mmdcName {
		newCommand = newMMDCCommand
	}
	root := newCommand()
	// cobra's own errors, about flags and arguments, come before any verb starts.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}
	cmd, err := root.ExecuteContextC(context.Background())
	_, misused := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return 0
	case misused || !started:
		fmt.Fprintf(os.Stderr, "undine: %s\nRun '%s --help' for usage.\n", wording(err, misused), cmd.CommandPath())
		if cmd.Name() != mmdcName { // mermaid-cli has one code for every failure.
			return exitBadUsage
		}
	case !errors.Is(err, errReported):
		fmt.Fprintln(os.Stderr, "undine:", report.Printable(err.Error()))
	}
	return exitBadInput
}

// wording makes a usage error safe to print. cobra's suggestion of a verb takes several lines.
func wording(err error, oneLine bool) string {
	if oneLine {
		return report.Printable(err.Error())
	}
	return report.PrintableLines(strings.TrimSpace(err.Error()))
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "undine",
		Short:         "Draw, check and repair Mermaid diagrams, with no browser",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		newRenderCommand(),
		newCheckCommand(),
		newFixCommand(),
		newDiffCommand(),
		newThemesCommand(),
		newMMDCCommand(),
		newVaultCommand(),
		newReviewCommand(),
		newMCPCommand(),
	)
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
