package mcpserver

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/undine/undine/internal/review"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/internal/workspace"
)

const hello = "sequenceDiagram\n  Ann->>Bob: hi"

type object = map[string]any

// connect starts a server, with an empty tool besides, and a client that has these roots.
func connect(t testing.TB, options Options, roots ...string) *mcp.ClientSession {
	desk := &review.Desk{Store: review.Store{Dir: t.TempDir()}, Browse: func(string) error { return fmt.Errorf("no display") }}
	server := testkit.Must(options.newServer(desk))
	server.AddTool(&mcp.Tool{Name: "empty", InputSchema: object{"type": "object"}},
		func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return &mcp.CallToolResult{}, nil
		})
	client := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil)
	for _, root := range roots {
		client.AddRoots(&mcp.Root{URI: (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(root), "/")}).String()}) //nolint:staticcheck // Hosts still use roots.
	}
	// Pipes of the system, as between a host and its child.
	near, far := new(mcp.IOTransport), new(stream)
	near.Reader, far.out = pipe()
	far.in, near.Writer = pipe()
	testkit.Must(server.Connect(t.Context(), far, nil))
	session := testkit.Must(client.Connect(t.Context(), near, nil))
	t.Cleanup(func() { _, _ = session.Close(), desk.Close() })
	return session
}

func pipe() (r, w *os.File) {
	r, w, err := os.Pipe()
	return testkit.Must(r, err), w
}

func call(t testing.TB, session *mcp.ClientSession, name string, args object) *mcp.CallToolResult {
	return testkit.Must(session.CallTool(t.Context(), &mcp.CallToolParams{Name: name, Arguments: args}))
}

func text(result *mcp.CallToolResult) string { return result.Content[0].(*mcp.TextContent).Text }

func field(result *mcp.CallToolResult, name string) any {
	return result.StructuredContent.(object)[name]
}

func folder(t testing.TB) workspace.Grants { return testkit.Must(workspace.Grant(t.TempDir())) }

func TestToolsAreListed(t *testing.T) {
	var names []string
	for _, tool := range testkit.Must(connect(t, Options{}).ListTools(t.Context(), nil)).Tools {
		names = append(names, tool.Name)
	}
	testkit.Equal(t, strings.Join(names, " "), "close_review empty mermaid_render mermaid_validate mermaid_vault_delete mermaid_vault_list "+
		"mermaid_vault_read mermaid_vault_save open_review read_comments render_flowchart reply wait_for_feedback")
}

func TestWhereGrantsComeFrom(t *testing.T) {
	granted, root, current := folder(t), folder(t), folder(t)
	t.Chdir(current[0])
	vaultOf := func(session *mcp.ClientSession) any {
		return field(call(t, session, "mermaid_vault_list", nil), "vaultRoot")
	}
	in := func(g workspace.Grants) any { return filepath.Join(g[0], ".dsh", "mermaid") }
	testkit.Equal(t, vaultOf(connect(t, Options{Workspaces: granted}, root[0])), in(granted))
	testkit.Equal(t, vaultOf(connect(t, Options{}, root[0])), in(root))
	testkit.Equal(t, vaultOf(connect(t, Options{})), in(current))
	testkit.Equal(t, call(t, connect(t, Options{}, filepath.Join(root[0], "missing")), "mermaid_vault_list", nil).IsError, true)
	t.Setenv("PLUGIN_ROOT", current[0])
	testkit.Equal(t, strings.Contains(text(call(t, connect(t, Options{}), "mermaid_vault_list", nil)), "--workspace"), true)

	session, file := connect(t, Options{Workspaces: granted}, root[0]), testkit.Put(root[0], "a.mmd", hello)
	for _, args := range []object{{"source": file}, {"source": "a.mmd", "workspace": root[0]}} {
		result := call(t, session, "open_review", args)
		testkit.Equal(t, result.IsError && strings.Contains(text(result), "granted workspaces"), true)
	}
}

func TestResults(t *testing.T) {
	session := connect(t, Options{Workspaces: folder(t)})
	testkit.Equal(t, strings.Contains(text(call(t, session, "mermaid_validate", object{"code": hello})), "Ann->>Bob"), true)
	testkit.Equal(t, call(t, session, "mermaid_render", object{"diagram": "pie\n?"}).IsError, true)

	tall := call(t, session, "mermaid_render", object{"diagram": hello + strings.Repeat("\nAnn->>Bob: hi", 99), "png": true})
	picture := testkit.Must(png.DecodeConfig(bytes.NewReader(tall.Content[1].(*mcp.ImageContent).Data)))
	testkit.Equal(t, picture.Height > 1990 && picture.Height <= 2000, true)

	written := call(t, session, "render_flowchart", object{"source": hello, "file_path": "a.svg"})
	testkit.Equal(t, bytes.Contains(testkit.Must(json.Marshal(written)), []byte("viewBox")), false)
	testkit.Equal(t, field(written, "theme"), "tokyo-night")
}

func TestAConnectionReachesOnlyItsOwnReviews(t *testing.T) {
	options := Options{Workspaces: folder(t)}
	testkit.Put(options.Workspaces[0], "a.mmd", hello)
	first, second := connect(t, options), connect(t, options)
	opened := call(t, first, "open_review", object{"source": "a.mmd"})
	testkit.Equal(t, field(opened, "browser_error"), "no display")
	testkit.Equal(t, field(call(t, first, "open_review", object{"source": "a.mmd"}), "url"), field(opened, "url"))
	id := object{"session_id": field(opened, "session_id")}
	testkit.Equal(t, call(t, second, "close_review", id).IsError, true)
	testkit.Equal(t, text(call(t, first, "close_review", id)), `{"approval":false,"closed":true}`+"\n")
	testkit.Equal(t, field(call(t, first, "wait_for_feedback", id), "status"), "closed")
}

func TestPromptAndResourcesHaveTheVault(t *testing.T) {
	session := connect(t, Options{}, folder(t)[0])
	call(t, session, "mermaid_vault_save", object{"name": "greeting", "code": hello})
	read := func(uri string) string {
		return testkit.Must(session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: uri})).Contents[0].Text
	}
	testkit.Equal(t, strings.Contains(read(indexURI), "- greeting (sequenceDiagram, v1"), true)
	prompt := testkit.Must(session.GetPrompt(t.Context(), &mcp.GetPromptParams{Name: "mermaid"}))
	testkit.Equal(t, prompt.Messages[0].Content.(*mcp.TextContent).Text+"\n", read(guidanceURI)+"\n\n"+read(indexURI))
}

// BenchmarkRoundTrip compares mermaid_validate with a tool that takes and
// returns nothing, through the SDK's client and server.
func BenchmarkRoundTrip(b *testing.B) {
	const source = `flowchart TD
  cart[Cart] --> address[Delivery address] --> method{Pay how?}
  method -->|card| card[Charge the card] --> paid{Paid?}
  method -->|invoice| credit[Check credit] --> paid
  paid -->|no| cart
  paid -->|yes| pack
  subgraph warehouse [Warehouse]
    pack[Pack] --> label[Print the label] --> ship([Ship])
  end
  ship -.-> mail[Send a mail]`
	session := connect(b, Options{})
	for _, c := range []struct {
		tool string
		args object
	}{{"empty", nil}, {"mermaid_validate", object{"code": source}}} {
		b.Run(c.tool, func(b *testing.B) {
			for b.Loop() {
				if result := call(b, session, c.tool, c.args); result.IsError || c.args != nil && field(result, "ok") != true {
					b.Fatal(text(result))
				}
			}
		})
	}
}
