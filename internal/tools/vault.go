package tools

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/vault"
)

// historyBudget is how many bytes of older sources mermaid_vault_read quotes.
const historyBudget = 16 << 10

type listing struct {
	OK        bool    `json:"ok"`
	Entries   []entry `json:"entries"`
	VaultRoot string  `json:"vaultRoot"`
}

type entry struct {
	Name      string `json:"name"`
	Type      string `json:"type"`
	Version   int    `json:"version"`
	UpdatedAt string `json:"updatedAt"`
	Lines     int    `json:"lines"`
	Source    string `json:"source"`
}

type reading struct {
	OK      bool   `json:"ok"`
	Name    string `json:"name"`
	Type    string `json:"type"`
	Version int    `json:"version"`
	Code    string `json:"code"`
	History string `json:"history"`
}

type saving struct {
	OK        bool     `json:"ok"`
	Name      string   `json:"name"`
	Version   int      `json:"version"`
	Created   bool     `json:"created"`
	Unchanged bool     `json:"unchanged"`
	Fixes     []string `json:"fixes"`
	Errors    []string `json:"errors"`
	Warnings  []string `json:"warnings,omitempty"`
	Path      string   `json:"path"`
}

type deletion struct {
	OK      bool   `json:"ok"`
	Deleted bool   `json:"deleted"`
	Name    string `json:"name"`
}

// place is a vault and the absolute path of its folder.
type place struct {
	*vault.Vault
	path string
}

func (c Config) vaultTools() []Tool {
	name := Param{Name: "name", Type: String, Required: true, Description: "The topic: 1 to 64 letters, digits, - and _"}
	return []Tool{
		c.inVault(listTopics, Tool{
			Name:        "mermaid_vault_list",
			Description: "List the diagrams saved in the project's vault. Look here before drawing a topic from scratch.",
			Params:      []Param{{Name: "type", Type: String, Description: "Only diagrams of this type, such as flowchart"}},
		}),
		c.inVault(readTopic, Tool{
			Name:        "mermaid_vault_read",
			Description: "Read a saved diagram's source and how it has changed.",
			Params:      []Param{name, {Name: "version", Type: Integer, Min: 1, Max: math.MaxInt32, Description: "An older version; by default the current one"}},
		}),
		c.inVault(saveTopic, Tool{
			Name: "mermaid_vault_save",
			Description: "Save a diagram worth keeping as the next version of its topic. Common mistakes are repaired, " +
				"and source that still does not draw is refused. Earlier versions stay readable.",
			Params: []Param{name, codeParam, typeParam, {Name: "note", Type: String, Description: "What changed, and why"}},
			Writes: true,
		}),
		c.inVault(deleteTopic, Tool{
			Name:        "mermaid_vault_delete",
			Description: "Delete a saved diagram with all its versions. This cannot be undone.",
			Params:      []Param{name},
			Writes:      true, Destroys: true,
		}),
	}
}

// inVault makes t run in the vault that its cwd argument chooses.
func (c Config) inVault(run func(context.Context, place, Args) (any, error), t Tool) Tool {
	t.UsesWorkspace = true
	t.Params = append(t.Params, Param{Name: "cwd", Type: String, Description: "The project's folder, inside a granted workspace. Needed only if there are several"})
	t.Run = func(ctx context.Context, host Host, args Args) (Result, error) {
		project, err := host.Workspaces.Resolve("", args.String("cwd"))
		if err != nil {
			return Result{}, fmt.Errorf("cwd: %w", err)
		}
		// A slip in the name would start a second vault, where nobody looks.
		if !files.IsFolder(project.Abs()) {
			return Result{}, fmt.Errorf("cwd: there is no folder %.300q", project.Abs())
		}
		dir := filepath.Join(project.Name, c.VaultDir)
		value, err := run(ctx, place{vault.InWorkspace(project.Root, dir, c.VaultLimits), filepath.Join(project.Root, dir)}, args)
		return Result{Value: value}, err
	}
	return t
}

func listTopics(_ context.Context, p place, args Args) (any, error) {
	found, err := p.List(strings.TrimSpace(args.String("type")))
	entries := make([]entry, len(found))
	for i, e := range found {
		entries[i] = entry{e.Name, e.Type, e.Version, e.Updated.Format(vault.TimeFormat), e.Lines, e.Origin}
	}
	return listing{true, entries, p.path}, err
}

func readTopic(_ context.Context, p place, args Args) (any, error) {
	name := args.String("name")
	version, err := p.Read(name, args.Int("version"))
	if err != nil {
		return nil, err
	}
	versions, err := p.History(name)
	return reading{true, name, version.Type(), version.Number, version.Source, recent(versions)}, err
}

// recent gives the latest versions that fit the budget, as the history file has them.
func recent(versions []vault.Version) string {
	var sections []string
	size := 0
	for _, v := range slices.Backward(versions) {
		section := v.Markdown()
		if size += len(section); size > historyBudget {
			sections = append(sections, fmt.Sprintf("Versions %d to %d are left out; ask for one by its number.\n", versions[0].Number, v.Number))
			break
		}
		sections = append(sections, section)
	}
	slices.Reverse(sections)
	return strings.Join(sections, "\n")
}

// saveTopic reports failure in its value, as callers of this tool expect.
func saveTopic(ctx context.Context, p place, args Args) (any, error) {
	checked := validate(ctx, args.String("code"))
	result := saving{Name: args.String("name"), Fixes: checked.Fixes, Errors: checked.Errors, Warnings: checked.Warnings}
	if !checked.OK {
		return result, ctx.Err()
	}
	if saved, err := p.Save(ctx, result.Name, checked.Built, args.String("note")); err != nil {
		result.Errors = append(result.Errors, err.Error())
	} else {
		result.OK, result.Path = true, p.path
		result.Version, result.Created, result.Unchanged = saved.Version, saved.Created, saved.Unchanged
	}
	return result, nil
}

func deleteTopic(ctx context.Context, p place, args Args) (any, error) {
	deleted, err := p.Delete(ctx, args.String("name"))
	return deletion{true, deleted, args.String("name")}, err
}
