package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// IsMarkdown reports whether a file's name says that it holds Markdown.
func IsMarkdown(name string) bool { return hasExtension(name, ".md", ".markdown", ".mdx") }

// IsDiagram reports whether a file's name says that it holds one diagram.
func IsDiagram(name string) bool { return hasExtension(name, ".mmd", ".mermaid") }

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

// Expand replaces each folder among names by the diagrams and Markdown files in
// it. It passes over hidden folders, node_modules and symbolic links. A folder
// that cannot be read stays in the list, for its reader to report.
func Expand(names []string) (found []string) {
	for _, name := range names {
		if info, err := os.Stat(name); name == Stdin || err != nil || !info.IsDir() {
			found = append(found, name)
			continue
		}
		_ = fs.WalkDir(os.DirFS(name), ".", func(path string, entry fs.DirEntry, err error) error { // This function returns no error.
			switch {
			case err != nil || entry.Type().IsRegular() && (IsDiagram(path) || IsMarkdown(path)):
				found = append(found, filepath.Join(name, path))
			case entry.IsDir() && path != "." && (entry.Name()[0] == '.' || entry.Name() == "node_modules"):
				return fs.SkipDir
			}
			return nil
		})
	}
	return found
}
