package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/undine/undine/internal/mcpserver"
	"github.com/undine/undine/internal/workspace"
	"github.com/undine/undine/vault"
)

func newMCPCommand() *cobra.Command {
	var options mcpserver.Options
	var folders []string
	cmd := &cobra.Command{
		Use:   "mcp [--workspace DIR]...",
		Short: "Offer the agent tools over MCP, on standard input and output",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if options.Workspaces, err = workspace.Grant(folders...); err != nil {
				return usageError{err}
			}
			options.Version = version()
			return mcpserver.Serve(cmd.Context(), os.Stdin, os.Stdout, options)
		},
	}
	f := cmd.Flags()
	f.StringArrayVar(&folders, "workspace", nil, "a `folder` that tools may use; repeat for more (default: the client's roots, or else the current folder)")
	f.StringVar(&options.Tools.VaultDir, "vault-dir", vault.DefaultDir, "the vault's `path` in a workspace")
	f.StringVar(&options.Tools.DefaultTheme, "theme", "", "`name` of render_flowchart's default theme (default tokyo-night)")
	f.StringVar(&options.Reviews.Dir, "state-dir", "", stateDirUsage)
	return cmd
}
