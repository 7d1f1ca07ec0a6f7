package bridge

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/testkit"
)

const tea = "---\ntitle: Tea\n---\nflowchart LR\n  boil --> brew"

// ask makes a call that must succeed, and decodes its answer.
func ask[T any](t *testing.T, s *Server, method, params, text string) (value T, _ string) {
	t.Helper()
	out, err := s.Call(t.Context(), method, Message{params, text})
	if err == nil {
		err = json.Unmarshal([]byte(out.JSON), &value)
	}
	if err != nil {
		t.Fatal(err)
	}
	return value, out.Text
}

func configured(t *testing.T, config string) (*Server, manifest) {
	t.Helper()
	s := new(Server)
	m, _ := ask[manifest](t, s, "configure", config, "")
	return s, m
}

func encode(value any) string { return string(testkit.Must(json.Marshal(value))) }

func TestRenderGivesTheLibrarysBytes(t *testing.T) {
	var want strings.Builder
	if err := undine.Render(t.Context(), &want, tea); err != nil {
		t.Fatal(err)
	}
	got, svg := ask[rendering](t, new(Server), "render", "{}", tea)
	if svg != want.String() || got.Title != "Tea" || got.Background != "#ffffff" || got.Diagnostics == nil {
		t.Errorf("got %+v and\n%s", got, svg)
	}
}

func TestADiagramsOwnThemeOutranksThePages(t *testing.T) {
	for source, want := range map[string]string{tea: "#161922", "%%{init: {'theme': 'forest'}}%%\nflowchart LR\na": "#ffffff"} {
		if got, _ := ask[rendering](t, new(Server), "render", `{"theme": "dark"}`, source); got.Background != want {
			t.Errorf("%q is on %s, want %s", source, got.Background, want)
		}
	}
}

func TestABrokenDiagramIsAnAnswer(t *testing.T) {
	got, svg := ask[rendering](t, new(Server), "render", "{}", "flowchart LR\n  a[f(x)]")
	if svg != "" || len(got.Diagnostics) != 1 || got.Diagnostics[0].Line != 2 {
		t.Errorf("got %+v and %q", got, svg)
	}
}

func TestMarkdownSaysWhetherItChanged(t *testing.T) {
	const mended = "```mermaid\nflowchart LR\na --> b\n```"
	for text, changed := range map[string]bool{mended: false, strings.Replace(mended, "-->", "→", 1): true} {
		if got, out := ask[map[string]bool](t, new(Server), "markdown", "{}", text); got["changed"] != changed || out != mended {
			t.Errorf("%q gives %v and %q", text, got, out)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ method, params, want string }{
		{"paint", `{}`, `no method "paint"`},
		{"render", `{"theme": "mauve"}`, `no theme "mauve"`},
		{"render", `{"today": "Monday"}`, `not "Monday"`},
		{"tool", `{"name": "draw"}`, `no tool "draw"`},
		{"tool", `{"name": "mermaid_vault_list"}`, "no workspace"},
		{"tool", `{"name": "mermaid_vault_save", "workspace": ".", "readOnly": true}`, "read-only"},
		{"configure", `[]`, "must be a map"},
		{"configure", `{"maxversions": 3}`, `no config key "maxversions"; the keys are defaultInject, `},
		{"configure", `{"maxSvgBytes": 1.5}`, "maxSvgBytes must be a positive integer, not 1.5"},
		{"configure", `{"maxPreviewBytes": 0}`, "maxPreviewBytes must be a positive integer, not 0"},
		{"configure", `{"enabled": "no"}`, `enabled must be true or false, not "no"`},
		{"configure", `{"injectIndex": null}`, "injectIndex must be true or false"},
		{"configure", `{"diagramTypes": "pie"}`, "must be a list"},
		{"configure", `{"defaultTheme": "mauve"}`, "defaultTheme must be one of default, "},
		{"configure", `{"vaultDir": "/var/diagrams"}`, "inside the workspace"},
		{"configure", `{"vaultDir": "..\\up"}`, "inside the workspace"},
		{"configure", `{"vaultDir": "C:\\diagrams"}`, "inside the workspace"},
	} {
		s, _ := configured(t, "{}")
		if _, err := s.Call(t.Context(), c.method, Message{c.params, "{}"}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %s: got %v, want %q", c.method, c.params, err, c.want)
		}
	}
}

func TestManifest(t *testing.T) {
	_, m := configured(t, "{}")
	if m.PromptLevel != "toggle" || m.DefaultInject || !m.InjectIndex || m.MaxPreviewBytes != 262144 || len(m.Tools) != 7 {
		t.Errorf("the defaults are %+v", m)
	}
	if text := encode(m.Tools); strings.Contains(text, `"minimum"`) || strings.Contains(text, `"overwrite"`) || !strings.Contains(text, "(0 to 200)") {
		t.Errorf("the tools do not suit DSH: %s", text)
	}

	_, m = configured(t, `{"vaultEnabled": false, "validateBeforeRender": false}`)
	var names []string
	for _, tool := range m.Tools {
		names = append(names, tool.Name)
	}
	if diff := cmp.Diff([]string{"mermaid_validate", "mermaid_render", "render_flowchart"}, names); diff != "" {
		t.Error(diff)
	}
	if m.InjectIndex || strings.Contains(m.Guidance, "mermaid_") {
		t.Errorf("the prompt speaks of what is turned off: %+v", m)
	}
}

func TestTheFileIsLeftForDSHToWrite(t *testing.T) {
	s, _ := configured(t, `{"defaultTheme": "nord"}`)
	folder := t.TempDir()
	got, svg := ask[toolResult](t, s, "tool", encode(toolCall{Name: "render_flowchart", Workspace: folder}), encode(map[string]string{"source": tea, "file_path": " tea.svg"}))
	if got.File != "tea.svg" || !strings.Contains(got.Shown, "theme nord") || !strings.Contains(svg, ">brew<") {
		t.Errorf("got %+v and %q", got, svg)
	}
	if written := testkit.Must(os.ReadDir(folder)); len(written) > 0 {
		t.Errorf("wrote %v", written)
	}
}

func TestTheVaultIsWhereTheConfigSays(t *testing.T) {
	s, _ := configured(t, `{"vaultDir": "docs\\diagrams"}`)
	folder := t.TempDir()
	call := encode(toolCall{Name: "mermaid_vault_save", Workspace: folder})
	ask[toolResult](t, s, "tool", call, encode(map[string]string{"name": "tea", "code": tea}))
	if _, err := os.Stat(filepath.Join(folder, "docs", "diagrams", "tea.mmd")); err != nil {
		t.Error(err)
	}
	if _, index := ask[struct{}](t, s, "vaultIndex", call, ""); !strings.Contains(index, "- tea (flowchart, v1, ") {
		t.Errorf("the index is %q", index)
	}
}
