package workspace

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/undine/undine/internal/check"
)

func TestResolve(t *testing.T) {
	top := check.Must(filepath.EvalSymlinks(t.TempDir()))
	in := func(name string) string { return filepath.Join(top, name) }
	for _, dir := range []string{"work/docs", "work-2", "other"} {
		check.Must(0, os.MkdirAll(in(dir), 0o700))
	}
	check.Link(t, in("work"), top, "alias")
	check.Link(t, in("work/docs"), top, "work/near")
	check.Link(t, in("other"), top, "work/away")
	check.Link(t, in("other/missing.svg"), top, "work/dangling.svg")

	one := check.Must(Grant(in("alias"), in("work")))
	for name, want := range map[string]string{
		"": ".", "a.svg": "a.svg", "new/dir/a.svg": "new/dir/a.svg", "near/a.svg": "docs/a.svg", "docs/../a": "a", in("alias/a"): "a",
	} {
		check.Equal(t, check.Must(one.Resolve("", name)), Path{in("work"), filepath.FromSlash(want)})
	}
	for _, name := range []string{"..", "../other/a", "away", "away/new/a", "dangling.svg", in("work-2/a"), top, "a\x00"} {
		check.Fails(t, check.Err(one.Resolve("", name)), "not a path in the granted workspaces")
	}
	check.Fails(t, check.Err(one.Resolve(in("other"), "a")), "not a path in the granted workspaces")

	two := check.Must(Grant(in("work"), in("other")))
	check.Fails(t, check.Err(two.Resolve("", "a")), "give an absolute path")
	check.Equal(t, check.Must(two.Resolve(in("other"), "a")), Path{in("other"), "a"})
	check.Fails(t, check.Err(Grants{}.Resolve("", in("work"))), "workspaces: none")
	check.Fails(t, check.Err(Grant(in("missing"))), "not a folder")
}
