package vault

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/testkit"
)

// legacy copies a vault of dsh-mermaid-comm with each kind of damage that it leaves.
func legacy(t *testing.T, resave func(string) string) (*Vault, string) {
	dir := t.TempDir()
	edited := time.Date(2026, 3, 4, 5, 6, 7, 0, time.UTC)
	for _, file := range testkit.Must(os.ReadDir("testdata/legacy")) {
		testkit.Put(dir, file.Name(), resave(testkit.Get("testdata/legacy", file.Name())))
		testkit.Must(0, os.Chtimes(filepath.Join(dir, file.Name()), edited, edited))
	}
	return New(dir, Limits{}), dir
}

func rows(entries []Entry) (lines []string) {
	for _, e := range entries {
		lines = append(lines, fmt.Sprintf("%s %s v%d %s %d %s", e.Name, e.Type, e.Version, e.Updated.Format(TimeFormat), e.Lines, e.Origin))
	}
	return lines
}

func TestLegacyVaultOpensWhole(t *testing.T) {
	stories := map[string][]string{
		"Orders": {"1 pay", "2 ship Added shipping"},
		"ahead":  {"7 a", "8 b", "9 newest " + foundNote},
		"bare":   {"7 only"},
		"door":   {"1 shut", "2 open opens", "3 locked locks"},
		"notes":  {"1 one plan:\n## v2 will add more\n## v9 · 2026-01-01 00:00", "2 two was:\n```mermaid\npie\n```"},
	}
	for name, resave := range map[string]func(string) string{
		"as written":      strings.Clone,
		"BOM and CRLF":    func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		"no last newline": strings.TrimSpace,
		"UTF-16": func(s string) string {
			return testkit.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s))
		},
	} {
		t.Run(name, func(t *testing.T) {
			v, _ := legacy(t, resave)
			testkit.Equal(t, rows(testkit.Must(v.List(""))), []string{
				"ahead graph v9 2026-03-04T05:06:07.000Z 2 manual",
				"bare flowchart v7 2026-02-01T08:00:00.250Z 2 auto",
				"door flowchart v3 2026-03-02T10:09:00.000Z 5 manual",
				"notes flowchart v2 2026-03-03T12:01:02.003Z 2 manual",
				"Orders flowchart v2 2026-03-02T09:15:07.120Z 3 manual",
			})
			for topic, want := range stories {
				testkit.Equal(t, story(v, topic), want)
				saved := testkit.Must(v.Save(t.Context(), topic, chart("New"), ""))
				testkit.Equal(t, story(v, topic), append(want, fmt.Sprint(saved.Version, " nNew")))
			}
		})
	}
}

func TestListFiltersByAnyKeyword(t *testing.T) {
	v, _ := legacy(t, strings.Clone)
	for filter, want := range map[string]int{"graph": 5, "flowchart": 5, "Flowchart": 5, "pie": 0, "nonsense": 0} {
		testkit.Equal(t, len(testkit.Must(v.List(filter))), want)
	}
}

func TestPromptNamesTheMostRecent(t *testing.T) {
	v, _ := legacy(t, strings.Clone)
	testkit.Equal(t, testkit.Must(v.Prompt(2)), "Diagrams in the vault: 5\n- ahead (graph, v9, 2026-03-04)\n- notes (flowchart, v2, 2026-03-03)\n- and 3 more\n")
}

func TestExistingTopicWithAReservedNameStillSaves(t *testing.T) {
	v, dir := legacy(t, strings.Clone)
	testkit.Put(dir, "index.mmd", chart(1))
	testkit.Equal(t, testkit.Must(v.Save(t.Context(), "index", chart(2), "")), Saved{Version: 2})
}

// Whatever a history file holds, a version added to it reads back exactly, and
// so do those that were there.
func FuzzHistory(f *testing.F) {
	for _, name := range []string{"door", "notes", "ahead"} {
		text := testkit.Get("testdata/legacy", name+historySuffix)
		f.Add(text, "a note", chart(1))
		f.Add(text[:len(text)-8], text, text)
		f.Add(text+"\n## v4 · 2026-01-01 00:00\n", "\\", "````")
	}
	f.Fuzz(func(t *testing.T, text, note, source string) {
		parseIndex(text)
		h := parseHistory(files.UnixLines(text))
		added := Version{1, time.Unix(60, 0).UTC(), tidyNote(note), tidy(source)}
		if n := len(h.sections); n > 0 {
			added.Number += h.sections[n-1].Number
		}
		if added.Number >= 1<<30 || added.Source != tidy(added.Source) {
			t.Skip()
		}
		h.sections = append(h.sections, newSection(added))
		again := parseHistory(h.String())
		if len(again.sections) != len(h.sections) {
			t.Fatalf("%d sections became %d", len(h.sections), len(again.sections))
		}
		for i, s := range again.sections {
			testkit.Equal(t, s.Version, h.sections[i].Version)
		}
	})
}
