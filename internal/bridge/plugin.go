package bridge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/undine/undine/internal/tools"
	"github.com/undine/undine/internal/workspace"
)

// plugin is the part of the DSH plugin that is written in Go.
type plugin struct {
	config config
	tools  []tools.Tool
}

// manifest is all that the JavaScript side needs to register with DSH.
type manifest struct {
	config
	Guidance string       `json:"guidance"`
	Tools    []definition `json:"tools"`
}

type definition struct {
	Name        string         `json:"name"`
	Description string         `json:"description"`
	Parameters  map[string]any `json:"parameters"`
	Writes      bool           `json:"writes"`
}

// toolCall names a tool and what the conversation allows it.
type toolCall struct {
	Name, Workspace string
	ReadOnly        bool
}

// toolResult is a [tools.Result], with the file that DSH has yet to write.
type toolResult struct {
	Value any    `json:"value"`
	Shown string `json:"shown,omitempty"`
	File  string `json:"file,omitempty"`
}

func newPlugin(encodedConfig string) (*plugin, error) {
	c, err := parseConfig(encodedConfig)
	if err != nil {
		return nil, err
	}
	all, err := tools.New(c.tools)
	if !c.guidance.Vault {
		all = slices.DeleteFunc(all, func(t tools.Tool) bool { return strings.HasPrefix(t.Name, "mermaid_vault_") })
	}
	for i := range all {
		// DSH's write tool decides what may be replaced.
		all[i].Params = slices.DeleteFunc(all[i].Params, func(p tools.Param) bool { return p.Name == "overwrite" })
	}
	return &plugin{c, all}, err
}

func (p *plugin) manifest() manifest {
	m := manifest{config: p.config, Guidance: p.config.guidance.String()}
	for _, t := range p.tools {
		m.Tools = append(m.Tools, definition{t.Name, t.Description, withRangesInWords(t.Schema()), t.Writes})
	}
	return m
}

// withRangesInWords fits a schema to DSH's subset of JSON Schema, which has no bounds.
func withRangesInWords(schema map[string]any) map[string]any {
	for _, property := range schema["properties"].(map[string]any) {
		if p := property.(map[string]any); p["minimum"] != nil {
			p["description"] = fmt.Sprintf("%s (%d to %d)", p["description"], p["minimum"], p["maximum"])
			delete(p, "minimum")
			delete(p, "maximum")
		}
	}
	return schema
}

// run calls a tool, and returns the content of the result's File apart.
func (p *plugin) run(ctx context.Context, call toolCall, arguments string) (out toolResult, content string, err error) {
	i := slices.IndexFunc(p.tools, func(t tools.Tool) bool { return t.Name == call.Name })
	if i < 0 {
		return out, "", fmt.Errorf("there is no tool %q", call.Name)
	}
	host := tools.Host{ReadOnly: call.ReadOnly, WriteFile: func(path string, data []byte) error {
		out.File, content = path, string(data)
		return nil
	}}
	if p.tools[i].UsesWorkspace {
		if host.Workspaces, err = grant(call.Workspace); err != nil {
			return out, "", err
		}
	}
	result, err := p.tools[i].Call(ctx, host, json.RawMessage(arguments))
	out.Value, out.Shown = result.Value, result.Text
	return out, content, err
}

func (p *plugin) vaultIndex(folder string) (string, error) {
	grants, err := grant(folder)
	if err != nil {
		return "", err
	}
	return p.config.tools.VaultIndex(grants)
}

// grant never falls back on the process's folder, which is not the conversation's.
func grant(folder string) (workspace.Grants, error) {
	if folder == "" {
		return nil, errors.New("this conversation has no workspace")
	}
	return workspace.Grant(folder)
}
