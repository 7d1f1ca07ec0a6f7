package gitgraph_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/gitgraph"
)

func TestEachCommitHasItsParents(t *testing.T) {
	d := diagramtest.Parse[*gitgraph.Diagram](t, `gitGraph BT:
commit id: "a" "first"
branch feature/x order: 2
commit type: REVERSE id: 'b' tag: "v1" tag: "v2"
branch "hot fix"
commit id: "c"
switch main
commit
merge feature/x id: "m" type: HIGHLIGHT
cherry-pick id: "c"
checkout "hot fix"
cherry-pick id: "m" parent: "b"`)
	var got []string
	for _, c := range d.Commits {
		line := fmt.Sprintf("%s %q %q from %d,%d kind %d mark %d", d.Branches[c.Branch].Name.Value, c.ID.Value, c.Message.Value, c.Parent, c.Source, c.Kind, c.Mark)
		for _, tag := range c.Tags {
			line += " " + tag.Value
		}
		got = append(got, line)
	}
	want := []string{
		`main "a" "first" from -1,-1 kind 0 mark 0`,
		`feature/x "b" "" from 0,-1 kind 0 mark 1 v1 v2`,
		`hot fix "c" "" from 1,-1 kind 0 mark 0`,
		`main "" "" from 0,-1 kind 0 mark 0`,
		`main "m" "" from 3,1 kind 1 mark 2`,
		`main "" "" from 4,2 kind 2 mark 0 cherry-pick:c`,
		`hot fix "" "" from 2,4 kind 2 mark 0 cherry-pick:m|parent:b`,
	}
	if diff := cmp.Diff(want, got); diff != "" || d.Direction != ast.BottomUp || d.Branches[1].Order != 2 {
		t.Errorf("direction %v, branches %v\n%s", d.Direction, d.Branches, diff)
	}
}

func TestImpossibleHistories(t *testing.T) {
	const fork = `commit id: "a";branch b;commit id: "b";checkout main;`
	for source, code := range map[string]string{
		"commit;merge b":                                        "unknown-branch",
		"commit;merge main":                                     "merge-into-itself",
		"commit;branch b;checkout main;merge b":                 "nothing-to-merge",
		"branch b;commit;checkout main;merge b":                 "nothing-to-merge",
		fork + `merge b id: "a"`:                                "duplicate-commit",
		fork + `cherry-pick id: "z"`:                            "unknown-commit",
		fork + `cherry-pick id: "a"`:                            "pick-from-itself",
		fork + `cherry-pick id: "b" parent: "b"`:                "not-a-parent",
		fork + `merge b id: "m";cherry-pick id: "m"`:            "missing-parent",
		fork + `commit type: BOLD`:                              "unexpected-text",
		`branch b;commit id:"b";switch main;cherry-pick id:"b"`: "nothing-to-pick-onto",
	} {
		diagramtest.Rejects(t, "gitGraph\n"+strings.ReplaceAll(source, ";", "\n"), strings.Count(source, ";")+2, code)
	}
}

func TestRepairs(t *testing.T) {
	for _, c := range []struct{ code, source, want string }{
		{"bad-direction", " TD", " TB:"},
		{"unknown-branch", "\ncommit\ncheckout dev\ncommit", "\ncommit\nbranch dev\ncommit"},
		{"unknown-branch", "\ncheckout master", "\ncheckout main"},
		{"branch-exists", "\nbranch main", "\ncheckout main"},
		{"unexpected-text", "\ncommit id: Fix login tag v1 type: highlight", "\ncommit id: \"Fix login\" tag: \"v1\" type: HIGHLIGHT"},
		{"unexpected-text", "\ncommit id：“a”", "\ncommit id: \"a\""},
		{"unexpected-text", "\ncommit id: a\"\ncommit id: \"b\"", "\ncommit id: \"a\"\ncommit id: \"b\""},
		{"unexpected-text", "\nbranch 开发\ncheckout 开发", "\nbranch \"开发\"\ncheckout \"开发\""},
		{"unknown-statement", "\ngit checkout -b dev\ngit commit -m \"x\"", "\nbranch dev\ncommit msg: \"x\""},
		{"bad-comment", "\n// later", "\n%% later"},
	} {
		t.Run(c.source, func(t *testing.T) { diagramtest.Repairs(t, "gitGraph"+c.source, c.code, "gitGraph"+c.want) })
	}
}

func TestRepeatedIDWarns(t *testing.T) {
	got := diagramtest.Warns(t, "gitGraph\ncommit id: \"a\"\ncommit id: \"a\"", "duplicate-commit")
	if want := "gitGraph\ncommit id: \"a\"\ncommit id: \"a (2)\""; got != want {
		t.Errorf("the fix gives %q, want %q", got, want)
	}
}
