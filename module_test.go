package undine_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/undine/undine/internal/testkit"
)

func goTool(t *testing.T, args ...string) string {
	return string(testkit.Must(exec.CommandContext(t.Context(), "go", args...).Output()))
}

func TestAHostLinksOnlyWhatSVGNeeds(t *testing.T) {
	packages := goTool(t, "list", "-deps", ".")
	if !strings.Contains(packages, "/undine/svg\n") {
		t.Fatalf("the list lacks the SVG writer:\n%s", packages)
	}
	for _, unwanted := range []string{
		"go-fonts", "x/image/font", "typesetting", "rasterx", "undine/export", "undine/vault", "goldmark",
		"spf13", "fsnotify", "modelcontextprotocol", "net/http", "os/exec",
	} {
		if strings.Contains(packages, unwanted) {
			t.Errorf("the root package depends on %s", unwanted)
		}
	}
}

// go install refuses a module whose go.mod has either directive.
func TestInstallsOutsideTheCheckout(t *testing.T) {
	for line := range strings.Lines(testkit.Get(".", "go.mod")) {
		if strings.HasPrefix(line, "replace") || strings.HasPrefix(line, "exclude") {
			t.Errorf("go.mod has %s", line)
		}
	}
}
