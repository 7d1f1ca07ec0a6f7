//go:build e2e

package vault

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/undine/undine/internal/testkit"
)

func TestNodeAndNativeProcessesShareTheLock(t *testing.T) {
	wasm := filepath.Join(t.TempDir(), "vault.wasm")
	build := exec.CommandContext(t.Context(), "go", "test", "-c", "-trimpath", "-o", wasm)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	goroot := strings.TrimSpace(string(testkit.Must(exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output())))
	race(t, func(writer int) []string {
		if writer%2 == 0 {
			return []string{os.Args[0]}
		}
		return []string{"node", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), wasm}
	})
}
