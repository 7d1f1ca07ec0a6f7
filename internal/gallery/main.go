// Command gallery draws every diagram in examples into docs/gallery, and writes
// the page that shows them. Run it from the project's root.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/undine/undine"
)

const heading = "# Gallery\n\nEach diagram in [examples](../examples), in the default theme. `go run ./internal/gallery` redraws this page.\n"

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	sources, _ := filepath.Glob("examples/*.mmd") // the pattern is valid
	if len(sources) == 0 {
		return errors.New("there are no diagrams in ./examples")
	}
	if err := os.MkdirAll("docs/gallery", 0o777); err != nil {
		return err
	}
	page := bytes.NewBufferString(heading)
	for _, path := range sources {
		name := strings.TrimSuffix(filepath.Base(path), ".mmd")
		if err := draw(path, "docs/gallery/"+name+".svg"); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		fmt.Fprintf(page, "\n## [%[1]s](../examples/%[1]s.mmd)\n\n![%[1]s](gallery/%[1]s.svg)\n", name)
	}
	return os.WriteFile("docs/gallery.md", page.Bytes(), 0o666)
}

func draw(input, output string) error {
	source, err := os.ReadFile(input)
	if err != nil {
		return err
	}
	var picture bytes.Buffer
	if err := undine.Render(context.Background(), &picture, string(source)); err != nil {
		return err
	}
	return os.WriteFile(output, picture.Bytes(), 0o666)
}
