package treeview_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/treeview"
)

func entries(t *testing.T, source string) []string {
	t.Helper()
	var got []string
	for _, e := range diagramtest.Parse[*treeview.Diagram](t, source).Entries {
		got = append(got, fmt.Sprintf("%d %s %t %s,%s,%s", e.Depth, e.Name.Value, e.Directory, e.Class, e.Icon.Value, e.Description.Value))
	}
	return got
}

func TestAnnotations(t *testing.T) {
	got := entries(t, "treeView-beta\ntitle Files\n  src/ ## the code\n    a  b.go :::highlight icon(logos:go) ## x ## y\n    'c ## d' icon()\n  e##f")
	want := []string{"0 src true ,,the code", "1 a  b.go false highlight,logos:go,x ## y", "1 c ## d false ,none,", "0 e##f false ,,"}
	testkit.Equal(t, got, want)
}

func TestBoxDrawingReadsAsIndentation(t *testing.T) {
	want := entries(t, "treeView-beta\nr/\n a/\n  b\n c/\n  d\n")
	const drawn = "treeView-beta\nr/\n├── a/\n│   └── b\n│\n└── c/\n    └── d\n"
	for _, source := range []string{drawn, "  " + strings.ReplaceAll(drawn, "\n", "\r\n  ")} {
		if diff := cmp.Diff(want, entries(t, source)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestMistakes(t *testing.T) {
	diagramtest.Repairs(t, "treeView-beta\na\ntitles.md", "reserved-word", "treeView-beta\na\n\"titles.md\"")
	diagramtest.Repairs(t, "treeView-beta\n  a\n  └── b", "missing-branch", "treeView-beta\na\n  └── b")
	diagramtest.Repairs(t, "treeView-beta\ntreeView-beta\na", "reserved-word", "treeView-beta\n\na")
	diagramtest.Rejects(t, "treeView-beta a", 1, "unexpected-text")
	diagramtest.Rejects(t, "treeView-beta\na icon(b c)", 2, "bad-icon")
	diagramtest.Rejects(t, "treeView-beta\na\n└──", 3, "missing-name")
	if got := diagramtest.Warns(t, "treeView-beta\n\"a\" the docs", "extra-entry"); got != "treeView-beta\n\"a\" ## the docs" {
		t.Errorf("fixed as %q", got)
	}
}
