// Package mcpserver offers undine's tools over the Model Context Protocol.
package mcpserver

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/undine/undine"
	"github.com/undine/undine/export/png"
	"github.com/undine/undine/internal/review"
	"github.com/undine/undine/internal/tools"
	"github.com/undine/undine/internal/workspace"
)

// Options are what a person gives when they start the server.
type Options struct {
	Version string
	// Workspaces, if empty, are the client's roots, or else the current folder.
	Workspaces workspace.Grants
	Tools      tools.Config
	Reviews    review.Store
}

// Serve answers one client until it leaves, and then stops its review servers.
func Serve(ctx context.Context, in, out *os.File, options Options) error {
	desk := &review.Desk{Store: options.Reviews, Browse: review.Browse}
	server, err := options.newServer(desk)
	if err != nil {
		return err
	}
	return errors.Join(server.Run(ctx, &stream{in: in, out: out}), desk.Close())
}

func (o Options) newServer(desk *review.Desk) (*mcp.Server, error) {
	o.Tools.EncodePNG = encodePNG
	all, err := tools.New(o.Tools)
	if err != nil {
		return nil, err
	}
	server := mcp.NewServer(&mcp.Implementation{Name: "undine", Version: o.Version}, &mcp.ServerOptions{
		Instructions: "Check, draw, keep and review Mermaid diagrams. Call mermaid_validate before you show a diagram.",
	})
	for _, t := range append(all, desk.Tools()...) {
		server.AddTool(&mcp.Tool{
			Name: t.Name, Description: t.Description, InputSchema: t.Schema(),
			Annotations: &mcp.ToolAnnotations{ReadOnlyHint: !t.Writes, DestructiveHint: &t.Destroys, OpenWorldHint: new(false)},
		}, o.handler(t))
	}
	o.addGuidance(server)
	return server, nil
}

func (o Options) handler(t tools.Tool) mcp.ToolHandler {
	return func(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		var host tools.Host
		var ask mcp.InputRequestMap
		var err error
		if t.UsesWorkspace {
			if host.Workspaces, ask, err = o.grants(request, request.Params.InputResponses); ask != nil {
				return &mcp.CallToolResult{InputRequests: ask}, nil
			}
		}
		var result tools.Result
		if err == nil {
			result, err = t.Call(ctx, host, request.Params.Arguments)
		}
		if err != nil {
			// As a result, and not a protocol error, the reason reaches the model.
			failure := new(mcp.CallToolResult)
			failure.SetError(err)
			return failure, nil
		}
		return toolResult(result)
	}
}

func toolResult(result tools.Result) (*mcp.CallToolResult, error) {
	var value bytes.Buffer
	encoder := json.NewEncoder(&value)
	encoder.SetEscapeHTML(false) // A model should read --> and not --\u003e.
	if err := encoder.Encode(result.Value); err != nil {
		return nil, err
	}
	content := []mcp.Content{&mcp.TextContent{Text: cmp.Or(result.Text, value.String())}}
	if result.PNG != nil {
		content = append(content, &mcp.ImageContent{MIMEType: "image/png", Data: result.PNG})
	}
	return &mcp.CallToolResult{Content: content, StructuredContent: json.RawMessage(value.Bytes())}, nil
}

// encodePNG keeps to a size that the models' providers accept.
func encodePNG(ctx context.Context, d *undine.Drawing) ([]byte, error) {
	const longestSide = 2000
	var out bytes.Buffer
	scale := min(2, (longestSide-1)/max(d.Scene.View.W, d.Scene.View.H, 1))
	warnings, err := png.Write(ctx, &out, d.Scene, d.Theme, png.Options{Scale: scale})
	d.Warnings = append(d.Warnings, warnings...)
	return out.Bytes(), err
}
