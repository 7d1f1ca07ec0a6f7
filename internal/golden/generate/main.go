// Command generate writes random flowcharts from fixed seeds into a folder, for
// mermaid-cli to make goldens of.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/undine/undine/internal/diagramtest"
)

const count = 24

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FOLDER")
	}
	if err := os.MkdirAll(os.Args[1], 0o777); err != nil {
		log.Fatal(err)
	}
	for seed := range count {
		name := filepath.Join(os.Args[1], fmt.Sprintf("flowchart-%02d.mmd", seed))
		if err := os.WriteFile(name, []byte(diagramtest.Flowchart().Example(seed)), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}
