package tools

import (
	"strings"

	"github.com/undine/undine/internal/workspace"
	"github.com/undine/undine/vault"
)

// indexTopics is how many topics of a vault the prompt names.
const indexTopics = 20

// Guidance chooses what the guidance for a model covers.
type Guidance struct {
	// Types, if not empty, are the only diagram types to recommend.
	Types []string
	// Validate asks for mermaid_validate before a diagram is shown.
	Validate bool
	// Vault explains the vault tools.
	Vault bool
}

// String returns the text for a prompt.
func (g Guidance) String() string {
	lines := []string{
		"When you explain structure, flow, order or state, lead with a Mermaid diagram in a mermaid fence, and follow it with a few sentences. " +
			"Skip the diagram when one sentence would do.",
		"Choose the type by the subject: flowchart for architecture and decisions, sequenceDiagram for calls over time, " +
			"stateDiagram-v2 for lifecycles, classDiagram for types, erDiagram for data models, gitGraph for branches, gantt for plans.",
		`Use short ASCII ids and ASCII arrows. Put a label that has brackets or punctuation in double quotes, as in A["parse(x)"], ` +
			"and write a quote inside it as #quot;. Keep a diagram to one idea.",
	}
	if len(g.Types) > 0 {
		lines[1] = "Use only these diagram types: " + strings.Join(g.Types, ", ") + "."
	}
	if g.Validate {
		lines = append(lines, "Call mermaid_validate before you show a diagram, and show the source that it returns as built.")
	}
	if g.Vault {
		lines = append(lines, "Save diagrams of lasting value with mermaid_vault_save, with a note of what changed. "+
			"If the vault has the topic, read it with mermaid_vault_read and save a changed version under the same name.")
	}
	return strings.Join(lines, "\n")
}

// VaultIndex tells a model what the workspaces' vaults hold. It is empty if
// they hold nothing.
func (c Config) VaultIndex(workspaces workspace.Grants) (string, error) {
	var text strings.Builder
	for _, root := range workspaces {
		index, err := vault.InWorkspace(root, c.withDefaults().VaultDir, c.VaultLimits).Prompt(indexTopics)
		if err != nil {
			return "", err
		}
		if index != "" && len(workspaces) > 1 {
			text.WriteString("With cwd " + root + ":\n")
		}
		text.WriteString(index)
	}
	return text.String(), nil
}
