package vault

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/undine/undine/internal/check"
	"github.com/undine/undine/parser/ast"
)

func chart(node any) string { return fmt.Sprint("flowchart TD\n  n", node) }

// story sums up each version as its number, the last word of its source and its note.
func story(v *Vault, name string) []string {
	var lines []string
	for _, version := range check.Must(v.History(name)) {
		last := version.Source[strings.LastIndexByte(version.Source, ' ')+1:]
		lines = append(lines, strings.TrimSpace(fmt.Sprint(version.Number, " ", last, " ", version.Note)))
	}
	return lines
}

func TestSaveReadDelete(t *testing.T) {
	dir := t.TempDir()
	v := New(dir, Limits{})
	check.Equal(t, check.Must(v.Save(t.Context(), "a", chart(1), "")), Saved{Version: 1, Created: true})
	check.Equal(t, check.Must(v.Save(t.Context(), "a", chart(2), "second")), Saved{Version: 2})
	check.Equal(t, check.Must(v.Save(t.Context(), "a", "\ufeff\r\nflowchart TD\r\n  n2 \r\n\r\n", "again")), Saved{Version: 2, Unchanged: true})
	check.Equal(t, story(v, "a"), []string{"1 n1", "2 n2 second"})
	check.Equal(t, check.Must(v.Read("a", 1)).Source, chart(1))
	check.Equal(t, check.Get(dir, "a.mmd"), chart(2)+"\n")
	row := "| a | flowchart | v2 | " + check.Must(v.Read("a", 0)).Time.Format(TimeFormat) + " | 2 | manual |\n"
	check.Equal(t, strings.HasSuffix(check.Get(dir, indexFile), "|---|\n"+row), true)
	_, err := v.Read("a", 3)
	check.Equal(t, fmt.Sprint(err), `version 3 of "a" is not in the vault, which has versions 1 to 2`)

	check.Equal(t, check.Must(v.Delete(t.Context(), "a")), true)
	check.Equal(t, check.Must(v.Delete(t.Context(), "a")), false)
	check.Equal(t, len(check.Must(os.ReadDir(dir))), 1)
	check.Equal(t, strings.HasSuffix(check.Get(dir, indexFile), "|---|\n"), true)
}

func TestOnlyAGoodSaveCreatesAnything(t *testing.T) {
	workspace := t.TempDir()
	v := InWorkspace(workspace, DefaultDir, Limits{MaxFileBytes: 100})
	check.Equal(t, len(check.Must(v.List(""))), 0)
	check.Equal(t, check.Must(v.Prompt(20)), "")
	check.Equal(t, check.Must(v.Delete(t.Context(), "a")), false)
	_, err := v.Read("a", 0)
	check.Equal(t, errors.Is(err, ErrNotFound), true)
	_, err = v.Save(t.Context(), "a", "flowchart TD\n  a --> [", "")
	check.Equal(t, errors.As(err, new(ast.Errors)), true)
	_, err = v.Save(t.Context(), "a", chart(strings.Repeat("x", 100)), "")
	check.Equal(t, errors.As(err, new(*ast.LimitError)), true)
	check.Equal(t, len(check.Must(os.ReadDir(workspace))), 0)
}

func TestNames(t *testing.T) {
	v := New(t.TempDir(), Limits{})
	for _, name := range []string{"Flow", "9-a_B", "console", "com10", strings.Repeat("n", 64)} {
		check.Must(v.Save(t.Context(), name, chart(1), ""))
	}
	for _, name := range []string{"", "-a", "_a", "a.b", "a b", "../a", `a\b`, "a|b", "a\n", "图", "a@", "a[",
		strings.Repeat("n", 65), "INDEX", "index", "con", "Nul", "COM1", "lpt9", "flow"} {
		if _, err := v.Save(t.Context(), name, chart(1), ""); !errors.Is(err, ErrName) {
			t.Errorf("%q: got %v", name, err)
		}
	}
	check.Equal(t, check.Must(v.Delete(t.Context(), "FLOW")), false)
}

func TestNotesAndSourcesForgeNothing(t *testing.T) {
	const forgery = "```\n\n## v9 · 2030-01-01 00:00\n```mermaid\npie\n```\n| x | pie | v1 | 2030-01-01T00:00:00.000Z | 1 | manual |"
	dir := t.TempDir()
	v := New(dir, Limits{})
	source, note := "flowchart TD\n  a[\"x\n"+forgery+"\"]", forgery+"\n<b> \\# [a](b)\n---"
	check.Must(v.Save(t.Context(), "a", source, note+"\x1b"))
	check.Must(v.Save(t.Context(), "a", chart(2), ""))
	versions := check.Must(v.History("a"))
	check.Equal(t, len(versions), 2)
	check.Equal(t, versions[0].Source, source)
	check.Equal(t, versions[0].Note, note)
	check.Equal(t, len(parseIndex(check.Get(dir, indexFile))), 1)
}

func TestHandEditsAreKept(t *testing.T) {
	dir := t.TempDir()
	v := New(dir, Limits{})
	check.Must(v.Save(t.Context(), "a", chart(1), ""))
	check.Put(dir, "a.history.md", check.Get(dir, "a.history.md")+"\nA remark of mine.\n")
	check.Put(dir, "a.mmd", chart("Hand"))
	check.Put(dir, "b.mmd", "not a diagram")
	check.Must(0, os.Remove(filepath.Join(dir, indexFile)))
	check.Equal(t, check.Must(v.Read("a", 0)).Number, 2)

	check.Must(v.Save(t.Context(), "a", chart(3), ""))
	check.Equal(t, story(v, "a"), []string{"1 n1", "2 nHand " + foundNote, "3 n3"})
	check.Equal(t, strings.Contains(check.Get(dir, "a.history.md"), "```\n\nA remark of mine.\n\n## v2"), true)
	check.Equal(t, strings.Contains(check.Get(dir, indexFile), "| b | unknown | v1 |"), true)

	check.Must(0, os.Remove(filepath.Join(dir, "a.mmd")))
	check.Equal(t, check.Must(v.Save(t.Context(), "a", chart(3), "")), Saved{Version: 4, Created: true})
}

func TestOldVersionsMoveToTheArchive(t *testing.T) {
	for name, limits := range map[string]Limits{"count": {MaxVersions: 2}, "size": {MaxFileBytes: 190}} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			v := New(dir, limits)
			for i := 1; i <= 5; i++ {
				check.Must(v.Save(t.Context(), "a", chart(i), ""))
			}
			check.Equal(t, strings.Count(check.Get(dir, "a.history.md"), "## v"), 2)
			check.Equal(t, story(v, "a"), []string{"1 n1", "2 n2", "3 n3", "4 n4", "5 n5"})
			check.Equal(t, check.Must(v.Read("a", 2)).Source, chart(2))
			check.Must(v.Delete(t.Context(), "a"))
			check.Equal(t, len(check.Must(os.ReadDir(dir))), 1)
		})
	}
}

func TestFullVaultRefusesAndKeepsAll(t *testing.T) {
	v := New(t.TempDir(), Limits{MaxTopics: 1, MaxBytes: 400})
	check.Must(v.Save(t.Context(), "a", chart(1), ""))
	_, err := v.Save(t.Context(), "b", chart(1), "")
	check.Equal(t, errors.Is(err, ErrFull), true)
	_, err = v.Save(t.Context(), "a", chart(strings.Repeat("x", 200)), "")
	check.Equal(t, errors.Is(err, ErrFull), true)
	check.Must(v.Save(t.Context(), "a", chart(2), ""))
	check.Equal(t, story(v, "a"), []string{"1 n1", "2 n2"})
}

func TestLinksDoNotLeadOut(t *testing.T) {
	workspace, outside := t.TempDir(), t.TempDir()
	check.Put(outside, "private.mmd", chart("Private"))
	if err := os.Symlink(outside, filepath.Join(workspace, ".dsh")); err != nil {
		t.Skip(err)
	}
	check.Must(0, os.Symlink(filepath.Join(outside, "private.mmd"), filepath.Join(workspace, "a.mmd")))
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
	check.Equal(t, len(check.Must(v.List(""))), 0)
	check.Equal(t, check.Must(v.Delete(t.Context(), "a")), true)
	check.Equal(t, len(check.Must(os.ReadDir(outside))), 1)
	check.Equal(t, check.Get(outside, "private.mmd"), chart("Private"))
}
