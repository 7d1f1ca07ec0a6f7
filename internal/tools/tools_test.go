package tools

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/internal/workspace"
	"github.com/undine/undine/svg"
)

const (
	good     = "sequenceDiagram\n  Ann->>Bob: hi"
	hopeless = "flowchart TD\n  a -->"
)

type session struct {
	*testing.T
	Config
	Host
	dir string
}

func start(t *testing.T) *session {
	grants := testkit.Must(workspace.Grant(t.TempDir()))
	return &session{T: t, Host: Host{Workspaces: grants}, dir: grants[0]}
}

func (s *session) call(name string, args Args) (Result, error) {
	all := testkit.Must(New(s.Config))
	tool := all[slices.IndexFunc(all, func(t Tool) bool { return t.Name == name })]
	return tool.Call(s.Context(), s.Host, testkit.Must(json.Marshal(args)))
}

func (s *session) value(name string, args Args) any { return testkit.Must(s.call(name, args)).Value }

func (s *session) refuses(name string, args Args, want string) {
	s.Helper()
	testkit.Fails(s, testkit.Err(s.call(name, args)), want)
}

func TestArgumentsAreChecked(t *testing.T) {
	s := start(t)
	s.refuses("mermaid_validate", nil, "code is required")
	s.refuses("mermaid_validate", Args{"code": 1}, "code must be a string")
	s.refuses("mermaid_validate", Args{"source": good}, `no argument "source"; it takes code, type`)
	s.refuses("mermaid_render", Args{"diagram": good, "png": true}, `no argument "png"`)
	for _, padding := range []any{-1, 201, 1.5, "4"} {
		s.refuses("render_flowchart", Args{"source": good, "file_path": "a.svg", "padding": padding}, "integer from 0 to 200")
	}
	testkit.Fails(t, testkit.Err(New(Config{DefaultTheme: "nope"})), "no theme")
	testkit.Fails(t, testkit.Err(New(Config{MaxSVGBytes: -1})), "positive")
}

func TestValidate(t *testing.T) {
	s := start(t)
	testkit.Equal[any](t, s.value("mermaid_validate", Args{"code": good, "type": nil}),
		Validation{OK: true, Mode: "true-runtime", Built: good, Type: "sequenceDiagram", Fixes: []string{}, Errors: []string{}, Warnings: []string{}})
	bad := s.value("mermaid_validate", Args{"code": hopeless}).(Validation)
	testkit.Equal(t, bad.OK, false)
	testkit.Fails(t, errors.New(bad.Errors[0]), "line 2, column")
	testkit.Fails(t, errors.New(bad.Errors[0]), "(in: a -->)")
}

func TestRender(t *testing.T) {
	s := start(t)
	testkit.Equal(t, testkit.Must(s.call("mermaid_render", Args{"diagram": good, "title": " Hi "})),
		Result{Value: Shown{good, "Hi"}, Text: "```mermaid\n" + good + "\n```"})
	s.refuses("mermaid_render", Args{"diagram": hopeless}, "line 2")
	s.refuses("mermaid_render", Args{"diagram": " "}, "no diagram")
	s.refuses("mermaid_render", Args{"diagram": good, "title": strings.Repeat("图", 201)}, "200 characters")
}

func TestRenderToFile(t *testing.T) {
	s := start(t)
	for _, themeName := range []string{"tokyo-night", "nord"} { // The second replaces the first.
		result := testkit.Must(s.call("render_flowchart", Args{"source": good, "file_path": " docs/a.SVG ", "theme": themeName}))
		file := testkit.Get(s.dir, "docs/a.SVG")
		testkit.Equal(t, strings.HasPrefix(file, svg.Mark), true)
		testkit.Equal(t, result, Result{
			Value: Written{"docs/a.SVG", themeName, len(file)},
			Text:  fmt.Sprintf("Wrote docs/a.SVG (theme %s, %d bytes)", themeName, len(file)),
		})
	}
	testkit.Put(s.dir, "logo.svg", "<svg/>")
	s.refuses("render_flowchart", Args{"source": good, "file_path": "logo.svg"}, "did not draw it")
	s.refuses("render_flowchart", Args{"source": hopeless, "file_path": "logo.svg", "overwrite": true}, "line 2")
	testkit.Equal(t, testkit.Get(s.dir, "logo.svg"), "<svg/>")
	s.value("render_flowchart", Args{"source": good, "file_path": "logo.svg", "overwrite": true})
	testkit.Equal(t, strings.HasPrefix(testkit.Get(s.dir, "logo.svg"), svg.Mark), true)

	s.refuses("render_flowchart", Args{"source": good, "file_path": "a.png"}, "end in .svg")
	s.MaxSVGBytes = 100
	s.refuses("render_flowchart", Args{"source": good, "file_path": "a.svg"}, "100 bytes of SVG")
	s.MaxSourceChars = 5
	s.refuses("render_flowchart", Args{"source": good, "file_path": "a.svg"}, "5 characters")
}

func TestHostRules(t *testing.T) {
	s := start(t)
	var wrote string
	s.WriteFile = func(path string, _ []byte) error { wrote = path; return errors.New("the host says no") }
	s.refuses("render_flowchart", Args{"source": good, "file_path": "a.svg"}, "the host says no")
	testkit.Equal(t, wrote, "a.svg")
	s.ReadOnly = true
	for _, name := range []string{"render_flowchart", "mermaid_vault_save", "mermaid_vault_delete"} {
		s.refuses(name, nil, "read-only")
	}
	s.value("mermaid_vault_list", nil)
	testkit.Equal(t, len(testkit.Must(os.ReadDir(s.dir))), 0)
}

func TestNoToolLeavesTheWorkspace(t *testing.T) {
	s, outside := start(t), t.TempDir()
	testkit.Link(t, outside, s.dir, "away")
	testkit.Link(t, outside, s.dir, ".dsh")
	testkit.Link(t, testkit.Put(s.dir, "notes.txt", "mine"), s.dir, "notes.svg")
	for _, dir := range []string{outside, "away", filepath.Join("..", filepath.Base(outside))} {
		s.refuses("render_flowchart", Args{"source": good, "file_path": filepath.Join(dir, "a.svg")}, "granted workspaces")
		s.refuses("mermaid_vault_save", Args{"name": "a", "code": good, "cwd": dir}, "granted workspaces")
	}
	s.refuses("render_flowchart", Args{"source": good, "file_path": "notes.svg", "overwrite": true}, "not an SVG")
	testkit.Equal(t, s.value("mermaid_vault_save", Args{"name": "a", "code": good}).(saving).OK, false)
	testkit.Equal(t, len(testkit.Must(os.ReadDir(outside))), 0)
}

func TestVaultTools(t *testing.T) {
	s := start(t)
	root, none := filepath.Join(s.dir, ".dsh", "mermaid"), []string{}
	testkit.Equal[any](t, s.value("mermaid_vault_list", nil), listing{true, []entry{}, root})
	testkit.Equal[any](t, s.value("mermaid_vault_save", Args{"name": "a", "code": good, "note": "first"}),
		saving{OK: true, Name: "a", Version: 1, Created: true, Fixes: none, Errors: none, Warnings: none, Path: root})
	for _, args := range []Args{{"name": "a", "code": hopeless}, {"name": "../a", "code": good}} {
		failed := s.value("mermaid_vault_save", args).(saving)
		testkit.Equal(t, fmt.Sprint(failed.OK, failed.Version, len(failed.Errors), failed.Path), "false 0 1")
	}
	for _, letter := range []string{"x", "y"} {
		s.value("mermaid_vault_save", Args{"name": "a", "code": good + strings.Repeat(letter, historyBudget/2)})
	}
	first := s.value("mermaid_vault_read", Args{"name": "a", "version": 1}).(reading)
	testkit.Equal(t, []string{first.Code, first.Type}, []string{good, "sequenceDiagram"})
	testkit.Equal(t, strings.HasPrefix(first.History, "Versions 1 to 2 are left out; ask for one by its number.\n\n## v3"), true)
	testkit.Equal(t, strings.HasPrefix(testkit.Must(s.VaultIndex(s.Workspaces)), "Diagrams in the vault: 1\n- a (sequenceDiagram, v3, "), true)
	testkit.Equal[any](t, s.value("mermaid_vault_delete", Args{"name": "a"}), deletion{true, true, "a"})
	testkit.Equal[any](t, s.value("mermaid_vault_delete", Args{"name": "a"}), deletion{true, false, "a"})
	s.refuses("mermaid_vault_read", Args{"name": "a"}, "not in the vault")
}

func TestGuidanceNamesOnlyWhatIsOn(t *testing.T) {
	text := Guidance{Types: []string{"pie", "gantt"}, Vault: true}.String()
	for part, want := range map[string]bool{"types: pie, gantt.": true, "erDiagram": false, "mermaid_validate": false, "mermaid_vault_save": true} {
		testkit.Equal(t, strings.Contains(text, part), want)
	}
}

func TestRepairsReachTheModelAndTheVault(t *testing.T) {
	const slip, mended = "flowchart TD\n  a[f(x)] --> b", "flowchart TD\n  a[\"f(x)\"] --> b"
	s := start(t)
	checked := s.value("mermaid_validate", Args{"code": slip}).(Validation)
	testkit.Equal(t, []any{checked.OK, checked.Built, len(checked.Fixes)}, []any{true, mended, 1})
	s.refuses("mermaid_render", Args{"diagram": slip}, "what you meant:\n"+mended)
	testkit.Equal(t, s.value("mermaid_vault_save", Args{"name": "a", "code": slip}).(saving).Fixes, checked.Fixes)
	testkit.Equal(t, s.value("mermaid_vault_read", Args{"name": "a"}).(reading).Code, mended)
}

func TestSlipsInPathsMakeNothing(t *testing.T) {
	s := start(t)
	s.refuses("render_flowchart", Args{"source": good, "file_path": "a\nb.svg"}, "control characters")
	s.refuses("render_flowchart", Args{"source": good, "file_path": "~/a.svg"}, "only a shell")
	s.refuses("mermaid_vault_save", Args{"name": "a", "code": good, "cwd": "typo"}, "there is no folder")
	testkit.Equal(t, len(testkit.Must(os.ReadDir(s.dir))), 0)
}

func TestASaveTellsOfWhatWillBeMisread(t *testing.T) {
	saved := start(t).value("mermaid_vault_save", Args{"name": "a", "code": "graph TD\ndev---ops"}).(saving)
	testkit.Equal(t, []any{saved.OK, len(saved.Warnings)}, []any{true, 1})
}
