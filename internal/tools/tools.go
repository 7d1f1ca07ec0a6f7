// Package tools has the tools that agents call, for any transport: MCP offers
// them, and so does the DSH plugin from WebAssembly. What differs between the
// two comes with each call, as a [Host].
package tools

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/workspace"
	"github.com/undine/undine/theme"
	"github.com/undine/undine/vault"
)

// Config has the settings that a person chooses. A zero field means its default.
type Config struct {
	// VaultDir is relative to the workspace. The default is .dsh/mermaid.
	VaultDir    string
	VaultLimits vault.Limits
	// DefaultTheme is that of render_flowchart. The default is tokyo-night.
	DefaultTheme string
	// MaxSourceChars and MaxSVGBytes bound render_flowchart. The defaults are
	// 50,000 and 2,000,000.
	MaxSourceChars, MaxSVGBytes int
	// EncodePNG, if set, lets mermaid_render return a picture.
	EncodePNG func(context.Context, *undine.Drawing) ([]byte, error)
}

// Host is what the program that offers the tools allows one call.
type Host struct {
	Workspaces workspace.Grants
	// ReadOnly refuses the tools that write.
	ReadOnly bool
	// WriteFile, if set, writes render_flowchart's file by the host's own rules.
	// It gets the path as the agent gave it, and the workspaces do not apply.
	WriteFile func(path string, data []byte) error
}

// Tool is one thing that an agent can ask for.
type Tool struct {
	Name, Description string
	Params            []Param
	// Writes is set if the tool changes anything, and Destroys if it can remove
	// or replace a person's work.
	Writes, Destroys bool
	// UsesWorkspace is set if the tool looks at Host.Workspaces.
	UsesWorkspace bool
	// Run does the work, on arguments that Call has checked.
	Run func(context.Context, Host, Args) (Result, error)
}

// Result is a tool's answer.
type Result struct {
	// Value marshals as a JSON object.
	Value any
	// Text is what the model should see. If it is empty, that is Value's JSON.
	Text string
	PNG  []byte
}

// New returns the tools for checking, drawing and keeping diagrams.
func New(config Config) ([]Tool, error) {
	c := config.withDefaults()
	if _, err := themeNamed(c.DefaultTheme); err != nil {
		return nil, err
	}
	if l := c.VaultLimits; min(c.MaxSourceChars, c.MaxSVGBytes, l.MaxVersions, l.MaxFileBytes, l.MaxTopics, l.MaxBytes) < 0 {
		return nil, errors.New("a limit must be a positive integer")
	}
	return slices.Concat([]Tool{validateTool(), c.showTool(), c.fileTool()}, c.vaultTools()), nil
}

func (c Config) withDefaults() Config {
	c.VaultDir = cmp.Or(c.VaultDir, vault.DefaultDir)
	c.DefaultTheme = cmp.Or(c.DefaultTheme, "tokyo-night")
	c.MaxSourceChars = cmp.Or(c.MaxSourceChars, 50_000)
	c.MaxSVGBytes = cmp.Or(c.MaxSVGBytes, 2_000_000)
	return c
}

// Call checks a JSON object of arguments and runs the tool. An error is worded
// for the model.
func (t *Tool) Call(ctx context.Context, host Host, arguments json.RawMessage) (Result, error) {
	if t.Writes && host.ReadOnly {
		return Result{}, fmt.Errorf("%s writes files, and this conversation is read-only", t.Name)
	}
	args, err := t.parse(arguments)
	if err != nil {
		return Result{}, err
	}
	return t.Run(ctx, host, args)
}

func themeNamed(name string) (*theme.Theme, error) {
	if t, ok := theme.Named(name); ok {
		return t, nil
	}
	return nil, fmt.Errorf("there is no theme %.40q; choose from %v", name, theme.Names())
}
