//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestInChromium(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "undine")
	run := func(t *testing.T, name string, args ...string) {
		cmd := exec.CommandContext(t.Context(), name, args...)
		cmd.Dir, cmd.Env = "../..", append(os.Environ(), "UNDINE="+binary)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	run(t, "go", "build", "-o", binary, "./cmd/undine")
	for _, name := range []string{"review", "html"} {
		t.Run(name, func(t *testing.T) { run(t, "node", "--test", ".ci/e2e/"+name+".test.js") })
	}
}
