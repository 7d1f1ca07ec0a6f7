package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/undine/undine/internal/testkit"
)

func TestVaultVerbs(t *testing.T) {
	dir, times := t.TempDir(), regexp.MustCompile(`\d{4}-\d\d-\d\d \d\d:\d\d`)
	vault := func(stdin string, args ...string) (string, error) {
		var out strings.Builder
		root := newRootCommand()
		root.SetArgs(append([]string{"vault", "--dir", dir}, args...))
		root.SetIn(strings.NewReader(stdin))
		root.SetOut(&out)
		root.SetErr(&out)
		err := root.ExecuteContext(t.Context())
		return times.ReplaceAllString(out.String(), "TIME"), err
	}
	testkit.Equal(t, testkit.Must(vault("graph LR\n  a", "save", "flow", "-")), "flow v1 saved\n")
	testkit.Equal(t, testkit.Must(vault("graph LR\n  b", "save", "flow", "-", "-m", "two\nlines\u202e")), "flow v2 saved\n")
	testkit.Equal(t, testkit.Must(vault("graph LR\r\n  b\r\n", "save", "flow", "-")), "flow v2 unchanged\n")
	out, err := vault("graph LR\n  a -->", "save", "flow", "-")
	testkit.Equal(t, err != nil && strings.HasPrefix(out, "-:2:"), true)

	testkit.Equal(t, testkit.Must(vault("", "read", "flow")), "graph LR\n  b\n")
	testkit.Equal(t, testkit.Must(vault("", "read", "flow", "--version", "1")), "graph LR\n  a\n")
	testkit.Equal(t, testkit.Must(vault("", "list", "--type", "flowchart")), "flow  graph  v2  TIME  2 lines\n")
	testkit.Equal(t, testkit.Must(vault("", "history", "flow")), "v1  TIME\nv2  TIME  two lines\ufffd\n")
	testkit.Must(vault("", "delete", "flow"))
	testkit.Fails(t, testkit.Err(vault("", "delete", "flow")), "not in the vault")
	testkit.Fails(t, testkit.Err(vault("", "lsit")), "unknown command")
}
