package vault

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"time"
)

// TimeFormat is how the index writes a time.
const TimeFormat = "2006-01-02T15:04:05.000Z"

// Entry describes the current version of a topic.
type Entry struct {
	Name string
	// Type is the keyword that opens the diagram, such as "graph", or "unknown".
	Type    string
	Version int
	Updated time.Time
	// Lines counts the lines that are not blank.
	Lines int
	// Origin is "manual", unless another program has marked the version "auto".
	Origin string

	kind string
}

// List returns the topics in order of name. If diagramType is not empty, it
// keeps those of that type under any of its keywords: "graph" finds flowcharts.
// Files that cannot be read are left out, and [Vault.Read] says why.
func (v *Vault) List(diagramType string) ([]Entry, error) {
	s, err := v.open(false)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer s.close()
	_, kind := typeOf(diagramType)
	return slices.DeleteFunc(s.entries(""), func(e Entry) bool {
		return diagramType != "" && !strings.EqualFold(e.Type, diagramType) && !strings.EqualFold(e.kind, diagramType) &&
			(e.kind != kind || kind == "unknown")
	}), nil
}

// Prompt returns a few lines that tell a language model which topics there are,
// naming the limit most recent ones. It holds no text from any diagram or note,
// and is empty for an empty vault.
func (v *Vault) Prompt(limit int) (string, error) {
	entries, err := v.List("")
	if len(entries) == 0 {
		return "", err
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Updated.Compare(a.Updated) })
	var text strings.Builder
	fmt.Fprintf(&text, "Diagrams in the vault: %d\n", len(entries))
	for i, e := range entries {
		if i == limit {
			fmt.Fprintf(&text, "- and %d more\n", len(entries)-limit)
			break
		}
		fmt.Fprintf(&text, "- %s (%s, v%d, %s)\n", e.Name, e.Type, e.Version, e.Updated.Format(time.DateOnly))
	}
	return text.String(), nil
}

// entries describes all topics but one.
func (s *store) entries(except string) []Entry {
	var entries []Entry
	for _, file := range s.files {
		if name, ok := topicOf(file); ok && file == name+sourceSuffix && name != except {
			if t, err := s.load(name); err == nil {
				entries = append(entries, t.entry())
			}
		}
	}
	slices.SortFunc(entries, byName)
	return entries
}

func (t *topic) entry() Entry {
	keyword, kind := typeOf(t.current.Source)
	return Entry{t.name, keyword, t.current.Number, t.current.Time, countLines(t.current.Source), t.origin, kind}
}

func byName(a, b Entry) int {
	return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Name, b.Name))
}

func formatIndex(entries []Entry) string {
	slices.SortFunc(entries, byName)
	var text strings.Builder
	text.WriteString("# Mermaid vault\n\nThis file is rebuilt from the others at every save.\n\n" +
		"| name | type | version | updatedAt | lines | source |\n|---|---|---|---|---|---|\n")
	for _, e := range entries {
		fmt.Fprintf(&text, "| %s | %s | v%d | %s | %d | %s |\n", e.Name, e.Type, e.Version, e.Updated.Format(TimeFormat), e.Lines, e.Origin)
	}
	return text.String()
}

// checkIndex refuses to start a vault in a folder where the index would replace a page of someone's own.
func (s *store) checkIndex() error {
	if slices.ContainsFunc(s.files, func(file string) bool { return strings.HasSuffix(file, historySuffix) }) {
		return nil
	}
	// Where the disk ignores case, this also reads index.md.
	text, err := s.read(indexFile)
	if err == nil && strings.TrimSpace(text) != "" && !strings.Contains(text, "updatedAt") {
		return fmt.Errorf("the folder has an %s of its own, which the vault's would replace; move it, or choose another folder", indexFile)
	}
	return err
}

// parseIndex returns the version, time and origin in each well-formed row.
func parseIndex(text string) map[string]Entry {
	rows := map[string]Entry{}
	for line := range strings.Lines(text) {
		cells := strings.Split(line, "|")
		if len(cells) != 8 {
			continue
		}
		cell := func(i int) string { return strings.TrimSpace(cells[i]) }
		version, _ := strconv.ParseUint(strings.TrimPrefix(cell(3), "v"), 10, 30)
		updated, err := time.Parse(time.RFC3339, cell(4))
		if origin := cell(6); err == nil && version > 0 && (origin == "manual" || origin == "auto") {
			rows[cell(1)] = Entry{Version: int(version), Updated: updated.UTC(), Origin: origin}
		}
	}
	return rows
}
