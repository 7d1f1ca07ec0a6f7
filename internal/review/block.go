package review

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/undine/undine/internal/fence"
	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/parser/ast"
)

const (
	// unnamed is the name of a diagram with no marker or heading before it.
	unnamed = "diagram"
	marker  = "mermaid-review:"
)

// block is one diagram of a file.
type block struct {
	Name, Text string
	// Offset is the number of lines in the file before the diagram's first.
	Offset int
	// Err is why there is no text, if there is none.
	Err error `json:"-"`
}

// findBlock returns the named diagram of a file, or its only one.
func findBlock(path, text, name string) (block, error) {
	var blocks []block
	file := filepath.Base(path)
	switch {
	case files.IsDiagram(file):
		blocks = []block{{Name: unnamed, Text: text}}
	case files.IsMarkdown(file):
		blocks = markdownBlocks(text)
	default:
		return block{}, fmt.Errorf("%s must end in .mmd, .mermaid, .md or .markdown", file)
	}
	names := make([]string, len(blocks))
	for i, b := range blocks {
		names[i] = b.Name
	}
	blocks = slices.DeleteFunc(blocks, func(b block) bool { return name != "" && b.Name != name })
	switch {
	case len(blocks) == 1:
		return blocks[0], blocks[0].Err
	case len(names) == 0:
		return block{}, fmt.Errorf("%s has no mermaid fence", file)
	case name == "" || len(blocks) == 0:
		return block{}, fmt.Errorf("name one of the blocks in %s: %.80q", file, names[:min(len(names), 50)])
	}
	return block{}, fmt.Errorf("%s has %d blocks called %q; put a line such as <!-- %s ID --> before the one to review", file, len(blocks), name, marker)
}

// markdownBlocks names each Mermaid fence after its marker, or else the latest heading.
func markdownBlocks(text string) (blocks []block) {
	lines := ast.NewLines(text)
	for _, found := range fence.Find(text) {
		name := cmp.Or(found.Heading, unnamed)
		for _, html := range found.Markup {
			name = cmp.Or(markerID(html), name)
		}
		blocks = append(blocks, block{name, found.Source, lines.Line(found.Start), found.Err})
	}
	return blocks
}

// markerID returns the ID in <!-- mermaid-review: ID -->.
func markerID(html string) string {
	comment, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(html), "<!--"), "-->")
	if id, ok := strings.CutPrefix(strings.TrimSpace(comment), marker); ok {
		return strings.TrimSpace(id)
	}
	return ""
}
