package diagramtest

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Sample is one of the project's own diagrams.
type Sample struct {
	// Name is the file's, less its extension; a golden's starts with its folder.
	Name, Path, Source string
}

// Examples returns the diagrams in examples, all of which are valid.
func Examples(t T) []Sample { return samples(t, "examples", "*.mmd") }

// Goldens returns the diagrams that have facts from mermaid-cli. Some are invalid.
func Goldens(t T) []Sample { return samples(t, "internal/golden/testdata", "*/*.mmd") }

func samples(t T, folder, pattern string) []Sample {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	folder = filepath.Join(here, "../../..", folder)
	paths, err := filepath.Glob(filepath.Join(folder, pattern))
	if len(paths) == 0 {
		t.Fatalf("no diagrams in %s: %v", folder, err)
	}
	all := make([]Sample, len(paths))
	for i, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatalf("%v", err)
		}
		all[i] = Sample{filepath.ToSlash(strings.TrimSuffix(path[len(folder)+1:], ".mmd")), path, string(source)}
	}
	return all
}
