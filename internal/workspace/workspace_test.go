package workspace

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/undine/undine/internal/testkit"
)

func TestResolve(t *testing.T) {
	top := testkit.Must(filepath.EvalSymlinks(t.TempDir()))
	in := func(name string) string { return filepath.Join(top, name) }
	for _, dir := range []string{"work/docs", "work-2", "other"} {
		testkit.Must(0, os.MkdirAll(in(dir), 0o700))
	}
	testkit.Link(t, in("work"), top, "alias")
	testkit.Link(t, in("work/docs"), top, "work/near")
	testkit.Link(t, in("other"), top, "work/away")
	testkit.Link(t, in("other/missing.svg"), top, "work/dangling.svg")
	testkit.Link(t, "near/later.svg", top, "work/early.svg")

	one := testkit.Must(Grant(in("alias"), in("work")))
	for name, want := range map[string]string{
		"": ".", "a.svg": "a.svg", "new/dir/a.svg": "new/dir/a.svg", "near/a.svg": "docs/a.svg", "docs/../a": "a", in("alias/a"): "a",
		"early.svg": "docs/later.svg",
	} {
		testkit.Equal(t, testkit.Must(one.Resolve("", name)), Path{in("work"), filepath.FromSlash(want)})
	}
	for _, name := range []string{"..", "../other/a", "away", "away/new/a", "dangling.svg", in("work-2/a"), top, "a\x00"} {
		testkit.Fails(t, testkit.Err(one.Resolve("", name)), "not a path in the granted workspaces")
	}
	testkit.Fails(t, testkit.Err(one.Resolve(in("other"), "a")), "not a path in the granted workspaces")

	two := testkit.Must(Grant(in("work"), in("other")))
	testkit.Fails(t, testkit.Err(two.Resolve("", "a")), "give an absolute path")
	testkit.Equal(t, testkit.Must(two.Resolve(in("other"), "a")), Path{in("other"), "a"})
	testkit.Fails(t, testkit.Err(Grants{}.Resolve("", in("work"))), "workspaces: none")
	testkit.Fails(t, testkit.Err(Grant(in("missing"))), "not a folder")

	testkit.Link(t, in("work/docs"), top, "short")
	t.Chdir(in("short"))
	testkit.Equal(t, testkit.Must(Of("../a")), Path{in("work"), "a"})
}
