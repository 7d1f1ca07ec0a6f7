//go:build e2e

package e2e

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/diagramtest"
)

// arm64 fuses multiplication with addition, and on 386 an int has 32 bits.
func TestOtherProcessorsGiveTheSameBytes(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("this needs Linux on amd64, which runs 386 itself and arm64 through qemu-user")
	}
	dependOnTheTree(t)
	sources := t.TempDir()
	want := map[string][]byte{}
	for _, sample := range append(diagramtest.Examples(t), diagramtest.Goldens(t)...) {
		var drawn bytes.Buffer
		if undine.Render(t.Context(), &drawn, sample.Source) != nil {
			continue // some goldens are invalid
		}
		name := strings.ReplaceAll(sample.Name, "/", "_")
		want[name] = drawn.Bytes()
		if err := os.WriteFile(filepath.Join(sources, name+".mmd"), []byte(sample.Source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for processor, runner := range map[string]string{"arm64": "qemu-aarch64", "386": "env"} {
		t.Run(processor, func(t *testing.T) {
			out := t.TempDir()
			binary := filepath.Join(out, "undine")
			build := exec.CommandContext(t.Context(), "go", "build", "-o", binary, "../../cmd/undine")
			build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOARCH="+processor)
			// No sample reaches this date, so none has a marker for today.
			render := exec.CommandContext(t.Context(), runner, binary, "render", "--today", "1001-01-01", "-o", out+"/", sources)
			for _, cmd := range []*exec.Cmd{build, render} {
				if output, err := cmd.CombinedOutput(); err != nil {
					t.Fatalf("%v\n%s", err, output)
				}
			}
			for name, drawn := range want {
				if got, err := os.ReadFile(filepath.Join(out, name+".svg")); !bytes.Equal(got, drawn) {
					t.Errorf("%s differs (error: %v)", name, err)
				}
			}
		})
	}
}
