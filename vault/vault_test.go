package vault

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/ast"
)

func chart(node any) string { return fmt.Sprint("flowchart TD\n  n", node) }

// story sums up each version as its number, the last word of its source and its note.
func story(v *Vault, name string) []string {
	var lines []string
	for _, version := range testkit.Must(v.History(name)) {
		last := version.Source[strings.LastIndexByte(version.Source, ' ')+1:]
		lines = append(lines, strings.TrimSpace(fmt.Sprint(version.Number, " ", last, " ", version.Note)))
	}
	return lines
}

func TestSaveReadDelete(t *testing.T) {
	dir := t.TempDir()
	v := New(dir, Limits{})
	testkit.Equal(t, testkit.Must(v.Save(t.Context(), "a", chart(1), "")), Saved{Version: 1, Created: true})
	testkit.Equal(t, testkit.Must(v.Save(t.Context(), "a", chart(2), "second")), Saved{Version: 2})
	testkit.Equal(t, testkit.Must(v.Save(t.Context(), "a", "\ufeff\r\nflowchart TD\r\n  n2 \r\n\r\n", "again")), Saved{Version: 2, Unchanged: true})
	testkit.Equal(t, story(v, "a"), []string{"1 n1", "2 n2 second"})
	testkit.Equal(t, testkit.Must(v.Read("a", 1)).Source, chart(1))
	testkit.Equal(t, testkit.Get(dir, "a.mmd"), chart(2)+"\n")
	row := "| a | flowchart | v2 | " + testkit.Must(v.Read("a", 0)).Time.Format(TimeFormat) + " | 2 | manual |\n"
	testkit.Equal(t, strings.HasSuffix(testkit.Get(dir, indexFile), "|---|\n"+row), true)
	_, err := v.Read("a", 3)
	testkit.Equal(t, fmt.Sprint(err), `version 3 of "a" is not in the vault, which has versions 1 to 2`)

	testkit.Equal(t, testkit.Must(v.Delete(t.Context(), "a")), true)
	testkit.Equal(t, testkit.Must(v.Delete(t.Context(), "a")), false)
	testkit.Equal(t, len(testkit.Must(os.ReadDir(dir))), 1)
	testkit.Equal(t, strings.HasSuffix(testkit.Get(dir, indexFile), "|---|\n"), true)
}

func TestOnlyAGoodSaveCreatesAnything(t *testing.T) {
	workspace := t.TempDir()
	v := InWorkspace(workspace, DefaultDir, Limits{MaxFileBytes: 100})
	testkit.Equal(t, len(testkit.Must(v.List(""))), 0)
	testkit.Equal(t, testkit.Must(v.Prompt(20)), "")
	testkit.Equal(t, testkit.Must(v.Delete(t.Context(), "a")), false)
	_, err := v.Read("a", 0)
	testkit.Equal(t, errors.Is(err, ErrNotFound), true)
	_, err = v.Save(t.Context(), "a", "flowchart TD\n  a --> [", "")
	testkit.Equal(t, errors.As(err, new(ast.Errors)), true)
	_, err = v.Save(t.Context(), "a", chart(strings.Repeat("x", 100)), "")
	testkit.Equal(t, errors.As(err, new(*ast.LimitError)), true)
	testkit.Equal(t, len(testkit.Must(os.ReadDir(workspace))), 0)
}

func TestNames(t *testing.T) {
	v := New(t.TempDir(), Limits{})
	for _, name := range []string{"Flow", "9-a_B", "console", "com10", strings.Repeat("n", 64)} {
		testkit.Must(v.Save(t.Context(), name, chart(1), ""))
	}
	for _, name := range []string{"", "-a", "_a", "a.b", "a b", "../a", `a\b`, "a|b", "a\n", "图", "a@", "a[",
		strings.Repeat("n", 65), "INDEX", "index", "con", "Nul", "COM1", "lpt9", "flow"} {
		if _, err := v.Save(t.Context(), name, chart(1), ""); !errors.Is(err, ErrName) {
			t.Errorf("%q: got %v", name, err)
		}
	}
	testkit.Equal(t, testkit.Must(v.Delete(t.Context(), "FLOW")), false)
}

func TestNotesAndSourcesForgeNothing(t *testing.T) {
	const forgery = "```\n\n## v9 · 2030-01-01 00:00\n```mermaid\npie\n```\n| x | pie | v1 | 2030-01-01T00:00:00.000Z | 1 | manual |"
	dir := t.TempDir()
	v := New(dir, Limits{})
	source, note := "flowchart TD\n  a[\"x\n"+forgery+"\"]", forgery+"\n<b> \\# [a](b)\n---"
	testkit.Must(v.Save(t.Context(), "a", source, note+"\x1b"))
	testkit.Must(v.Save(t.Context(), "a", chart(2), ""))
	versions := testkit.Must(v.History("a"))
	testkit.Equal(t, len(versions), 2)
	testkit.Equal(t, versions[0].Source, source)
	testkit.Equal(t, versions[0].Note, note)
	testkit.Equal(t, len(parseIndex(testkit.Get(dir, indexFile))), 1)
}

func TestHandEditsAreKept(t *testing.T) {
	dir := t.TempDir()
	v := New(dir, Limits{})
	testkit.Must(v.Save(t.Context(), "a", chart(1), ""))
	testkit.Put(dir, "a.history.md", testkit.Get(dir, "a.history.md")+"\nA remark of mine.\n")
	testkit.Put(dir, "a.mmd", chart("Hand"))
	testkit.Put(dir, "b.mmd", "not a diagram")
	testkit.Must(0, os.Remove(filepath.Join(dir, indexFile)))
	testkit.Equal(t, testkit.Must(v.Read("a", 0)).Number, 2)

	testkit.Must(v.Save(t.Context(), "a", chart(3), ""))
	testkit.Equal(t, story(v, "a"), []string{"1 n1", "2 nHand " + foundNote, "3 n3"})
	testkit.Equal(t, strings.Contains(testkit.Get(dir, "a.history.md"), "```\n\nA remark of mine.\n\n## v2"), true)
	testkit.Equal(t, strings.Contains(testkit.Get(dir, indexFile), "| b | unknown | v1 |"), true)

	testkit.Must(0, os.Remove(filepath.Join(dir, "a.mmd")))
	testkit.Equal(t, testkit.Must(v.Save(t.Context(), "a", chart(3), "")), Saved{Version: 4, Created: true})
}

func TestOldVersionsMoveToTheArchive(t *testing.T) {
	for name, limits := range map[string]Limits{"count": {MaxVersions: 2}, "size": {MaxFileBytes: 190}} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			v := New(dir, limits)
			for i := 1; i <= 5; i++ {
				testkit.Must(v.Save(t.Context(), "a", chart(i), ""))
			}
			testkit.Equal(t, strings.Count(testkit.Get(dir, "a.history.md"), "## v"), 2)
			testkit.Equal(t, story(v, "a"), []string{"1 n1", "2 n2", "3 n3", "4 n4", "5 n5"})
			testkit.Equal(t, testkit.Must(v.Read("a", 2)).Source, chart(2))
			testkit.Must(v.Delete(t.Context(), "a"))
			testkit.Equal(t, len(testkit.Must(os.ReadDir(dir))), 1)
		})
	}
}

func TestFullVaultRefusesAndKeepsAll(t *testing.T) {
	v := New(t.TempDir(), Limits{MaxTopics: 1, MaxBytes: 400})
	testkit.Must(v.Save(t.Context(), "a", chart(1), ""))
	_, err := v.Save(t.Context(), "b", chart(1), "")
	testkit.Equal(t, errors.Is(err, ErrFull), true)
	_, err = v.Save(t.Context(), "a", chart(strings.Repeat("x", 200)), "")
	testkit.Equal(t, errors.Is(err, ErrFull), true)
	testkit.Must(v.Save(t.Context(), "a", chart(2), ""))
	testkit.Equal(t, story(v, "a"), []string{"1 n1", "2 n2"})
}

func TestLinksDoNotLeadOut(t *testing.T) {
	workspace, outside := t.TempDir(), t.TempDir()
	testkit.Put(outside, "private.mmd", chart("Private"))
	if err := os.Symlink(outside, filepath.Join(workspace, ".dsh")); err != nil {
		t.Skip(err)
	}
	testkit.Must(0, os.Symlink(filepath.Join(outside, "private.mmd"), filepath.Join(workspace, "a.mmd")))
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
	testkit.Equal(t, len(testkit.Must(v.List(""))), 0)
	testkit.Equal(t, testkit.Must(v.Delete(t.Context(), "a")), true)
	testkit.Equal(t, len(testkit.Must(os.ReadDir(outside))), 1)
	testkit.Equal(t, testkit.Get(outside, "private.mmd"), chart("Private"))
}

func TestAFolderKeepsAnIndexOfItsOwn(t *testing.T) {
	dir := t.TempDir()
	v := New(dir, Limits{})
	testkit.Put(dir, indexFile, "# My pages\n")
	testkit.Fails(t, testkit.Err(v.Save(t.Context(), "a", chart(1), "")), "INDEX.md of its own")
	testkit.Equal(t, testkit.Get(dir, indexFile), "# My pages\n")

	// Once the folder is a vault, the index is the vault's.
	testkit.Put(dir, indexFile, "")
	testkit.Must(v.Save(t.Context(), "a", chart(1), ""))
	testkit.Put(dir, indexFile, "damaged")
	testkit.Must(v.Save(t.Context(), "a", chart(2), ""))
	testkit.Equal(t, parseIndex(testkit.Get(dir, indexFile))["a"].Version, 2)
}
