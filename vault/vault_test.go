package vault

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/undine/undine/parser/ast"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func chart(node any) string { return fmt.Sprint("flowchart TD\n  n", node) }

func put(dir, name, text string) {
	must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
}

func get(dir, name string) string { return string(must(os.ReadFile(filepath.Join(dir, name)))) }

// story sums up each version as its number, the last word of its source and its note.
func story(v *Vault, name string) []string {
	var lines []string
	for _, version := range must(v.History(name)) {
		last := version.Source[strings.LastIndexByte(version.Source, ' ')+1:]
		lines = append(lines, strings.TrimSpace(fmt.Sprint(version.Number, " ", last, " ", version.Note)))
	}
	return lines
}

func TestSaveReadDelete(t *testing.T) {
	dir := t.TempDir()
	v := New(dir, Limits{})
	equal(t, must(v.Save(t.Context(), "a", chart(1), "")), Saved{Version: 1, Created: true})
	equal(t, must(v.Save(t.Context(), "a", chart(2), "second")), Saved{Version: 2})
	equal(t, must(v.Save(t.Context(), "a", "\ufeff\r\nflowchart TD\r\n  n2 \r\n\r\n", "again")), Saved{Version: 2, Unchanged: true})
	equal(t, story(v, "a"), []string{"1 n1", "2 n2 second"})
	equal(t, must(v.Read("a", 1)).Source, chart(1))
	equal(t, get(dir, "a.mmd"), chart(2)+"\n")
	row := "| a | flowchart | v2 | " + must(v.Read("a", 0)).Time.Format(TimeFormat) + " | 2 | manual |\n"
	equal(t, strings.HasSuffix(get(dir, indexFile), "|---|\n"+row), true)
	_, err := v.Read("a", 3)
	equal(t, fmt.Sprint(err), `version 3 of "a" is not in the vault, which has versions 1 to 2`)

	equal(t, must(v.Delete(t.Context(), "a")), true)
	equal(t, must(v.Delete(t.Context(), "a")), false)
	equal(t, len(must(os.ReadDir(dir))), 1)
	equal(t, strings.HasSuffix(get(dir, indexFile), "|---|\n"), true)
}

func TestOnlyAGoodSaveCreatesAnything(t *testing.T) {
	workspace := t.TempDir()
	v := InWorkspace(workspace, DefaultDir, Limits{MaxFileBytes: 100})
	equal(t, len(must(v.List(""))), 0)
	equal(t, must(v.Prompt(20)), "")
	equal(t, must(v.Delete(t.Context(), "a")), false)
	_, err := v.Read("a", 0)
	equal(t, errors.Is(err, ErrNotFound), true)
	_, err = v.Save(t.Context(), "a", "flowchart TD\n  a --> [", "")
	equal(t, errors.As(err, new(ast.Errors)), true)
	_, err = v.Save(t.Context(), "a", chart(strings.Repeat("x", 100)), "")
	equal(t, errors.As(err, new(*ast.LimitError)), true)
	equal(t, len(must(os.ReadDir(workspace))), 0)
}

func TestNames(t *testing.T) {
	v := New(t.TempDir(), Limits{})
	for _, name := range []string{"Flow", "9-a_B", "console", "com10", strings.Repeat("n", 64)} {
		must(v.Save(t.Context(), name, chart(1), ""))
	}
	for _, name := range []string{"", "-a", "_a", "a.b", "a b", "../a", `a\b`, "a|b", "a\n", "图", "a@", "a[",
		strings.Repeat("n", 65), "INDEX", "index", "con", "Nul", "COM1", "lpt9", "flow"} {
		if _, err := v.Save(t.Context(), name, chart(1), ""); !errors.Is(err, ErrName) {
			t.Errorf("%q: got %v", name, err)
		}
	}
	equal(t, must(v.Delete(t.Context(), "FLOW")), false)
}

func TestNotesAndSourcesForgeNothing(t *testing.T) {
	const forgery = "```\n\n## v9 · 2030-01-01 00:00\n```mermaid\npie\n```\n| x | pie | v1 | 2030-01-01T00:00:00.000Z | 1 | manual |"
	dir := t.TempDir()
	v := New(dir, Limits{})
	source, note := "flowchart TD\n  a[\"x\n"+forgery+"\"]", forgery+"\n<b> \\# [a](b)\n---"
	must(v.Save(t.Context(), "a", source, note+"\x1b"))
	must(v.Save(t.Context(), "a", chart(2), ""))
	versions := must(v.History("a"))
	equal(t, len(versions), 2)
	equal(t, versions[0].Source, source)
	equal(t, versions[0].Note, note)
	equal(t, len(parseIndex(get(dir, indexFile))), 1)
}

func TestHandEditsAreKept(t *testing.T) {
	dir := t.TempDir()
	v := New(dir, Limits{})
	must(v.Save(t.Context(), "a", chart(1), ""))
	put(dir, "a.history.md", get(dir, "a.history.md")+"\nA remark of mine.\n")
	put(dir, "a.mmd", chart("Hand"))
	put(dir, "b.mmd", "not a diagram")
	must(0, os.Remove(filepath.Join(dir, indexFile)))
	equal(t, must(v.Read("a", 0)).Number, 2)

	must(v.Save(t.Context(), "a", chart(3), ""))
	equal(t, story(v, "a"), []string{"1 n1", "2 nHand " + foundNote, "3 n3"})
	equal(t, strings.Contains(get(dir, "a.history.md"), "```\n\nA remark of mine.\n\n## v2"), true)
	equal(t, strings.Contains(get(dir, indexFile), "| b | unknown | v1 |"), true)

	must(0, os.Remove(filepath.Join(dir, "a.mmd")))
	equal(t, must(v.Save(t.Context(), "a", chart(3), "")), Saved{Version: 4, Created: true})
}

func TestOldVersionsMoveToTheArchive(t *testing.T) {
	for name, limits := range map[string]Limits{"count": {MaxVersions: 2}, "size": {MaxFileBytes: 190}} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			v := New(dir, limits)
			for i := 1; i <= 5; i++ {
				must(v.Save(t.Context(), "a", chart(i), ""))
			}
			equal(t, strings.Count(get(dir, "a.history.md"), "## v"), 2)
			equal(t, story(v, "a"), []string{"1 n1", "2 n2", "3 n3", "4 n4", "5 n5"})
			equal(t, must(v.Read("a", 2)).Source, chart(2))
			must(v.Delete(t.Context(), "a"))
			equal(t, len(must(os.ReadDir(dir))), 1)
		})
	}
}

func TestFullVaultRefusesAndKeepsAll(t *testing.T) {
	v := New(t.TempDir(), Limits{MaxTopics: 1, MaxBytes: 400})
	must(v.Save(t.Context(), "a", chart(1), ""))
	_, err := v.Save(t.Context(), "b", chart(1), "")
	equal(t, errors.Is(err, ErrFull), true)
	_, err = v.Save(t.Context(), "a", chart(strings.Repeat("x", 200)), "")
	equal(t, errors.Is(err, ErrFull), true)
	must(v.Save(t.Context(), "a", chart(2), ""))
	equal(t, story(v, "a"), []string{"1 n1", "2 n2"})
}

func TestLinksDoNotLeadOut(t *testing.T) {
	workspace, outside := t.TempDir(), t.TempDir()
	put(outside, "private.mmd", chart("Private"))
	if err := os.Symlink(outside, filepath.Join(workspace, ".dsh")); err != nil {
		t.Skip(err)
	}
	must(0, os.Symlink(filepath.Join(outside, "private.mmd"), filepath.Join(workspace, "a.mmd")))
	if _, err := InWorkspace(workspace, DefaultDir, Limits{}).Save(t.Context(), "a", chart(1), ""); err == nil {
		t.Error("saved through a linked folder")
	}
	v := New(workspace, Limits{})
	if _, err := v.Read("a", 0); err == nil {
		t.Error("read through a link")
	}
	if _, err := v.Save(t.Context(), "a", chart(1), ""); err == nil {
		t.Error("saved over a link")
	}
	equal(t, len(must(v.List(""))), 0)
	equal(t, must(v.Delete(t.Context(), "a")), true)
	equal(t, len(must(os.ReadDir(outside))), 1)
	equal(t, get(outside, "private.mmd"), chart("Private"))
}
