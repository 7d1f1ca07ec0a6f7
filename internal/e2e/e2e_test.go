//go:build e2e

package e2e

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestInNode(t *testing.T) {
	dependOnTheTree(t)
	built := t.TempDir()
	binary, editor, tarball := filepath.Join(built, "undine"), filepath.Join(built, "editor"), filepath.Join(built, "undine-dsh.tgz")
	run := func(t *testing.T, name string, args ...string) {
		cmd := exec.CommandContext(t.Context(), name, args...)
		cmd.Dir, cmd.Env = "../..", append(os.Environ(), "UNDINE="+binary, "UNDINE_EDITOR="+editor, "UNDINE_DSH="+tarball)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	run(t, "go", "build", "-o", built, "./cmd/undine", "./examples/editor")
	run(t, "go", "run", "./examples/dsh-plugin/pack", "-o", tarball)
	for _, name := range []string{"review", "html", "wasm", "editor", "dsh-headless", "dsh-web"} {
		t.Run(name, func(t *testing.T) { run(t, "node", "--test", ".ci/e2e/"+name+".test.js") })
	}
}

// dependOnTheTree lists the sources, since go test would otherwise reuse a
// result after changes that only the programs started here can see.
func dependOnTheTree(t *testing.T) {
	err := filepath.WalkDir("../..", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == ".git") {
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
