package mcpserver

import (
	"cmp"
	"context"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/undine/undine/internal/tools"
)

const (
	guidanceURI = "undine://guidance"
	indexURI    = "undine://vault/index"
	markdown    = "text/markdown"
)

// addGuidance offers the guidance and the vault index as one prompt, for people
// to pick, and as resources, for hosts to attach.
func (o Options) addGuidance(server *mcp.Server) {
	guidance := tools.Guidance{Validate: true, Vault: true}.String()

	server.AddPrompt(&mcp.Prompt{Name: "mermaid", Description: "Explain with Mermaid diagrams, and build on those in the vault"},
		func(_ context.Context, request *mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
			index, ask, err := o.vaultIndex(request, request.Params.InputResponses)
			if ask != nil {
				return &mcp.GetPromptResult{InputRequests: ask}, nil
			}
			text := &mcp.TextContent{Text: strings.TrimSpace(guidance + "\n\n" + index)}
			return &mcp.GetPromptResult{Messages: []*mcp.PromptMessage{{Role: "user", Content: text}}}, err
		})

	server.AddResource(&mcp.Resource{URI: guidanceURI, Name: "guidance", Description: "When and how to draw Mermaid diagrams", MIMEType: markdown},
		func(context.Context, *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
			return textResource(guidanceURI, guidance), nil
		})

	server.AddResource(&mcp.Resource{URI: indexURI, Name: "vault-index", Description: "The diagrams saved in the vault", MIMEType: markdown},
		func(_ context.Context, request *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
			index, ask, err := o.vaultIndex(request, request.Params.InputResponses)
			if ask != nil {
				return &mcp.ReadResourceResult{InputRequests: ask}, nil
			}
			return textResource(indexURI, cmp.Or(index, "The vault is empty.")), err
		})
}

func (o Options) vaultIndex(c client, answers mcp.InputResponseMap) (string, mcp.InputRequestMap, error) {
	grants, ask, err := o.grants(c, answers)
	if ask != nil || err != nil {
		return "", ask, err
	}
	index, err := o.Tools.VaultIndex(grants)
	return index, nil, err
}

func textResource(uri, text string) *mcp.ReadResourceResult {
	return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: uri, MIMEType: markdown, Text: text}}}
}
