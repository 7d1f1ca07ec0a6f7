package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// IsMarkdown reports whether a file's name says that it holds Markdown.
func IsMarkdown(name string) bool { return hasExtension(name, ".md", ".markdown", ".mdx") }

// IsDiagram reports whether a file's name says that it holds one diagram.
func IsDiagram(name string) bool { return hasExtension(name, ".mmd", ".mermaid") }

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

// File is a file that a command line names, or that lies in a folder which it names.
type File struct {
	Path string
	// Root is the folder that was searched for it, if there was a search.
	Root string
	// InFolder says that the command line names Root itself, and not a pattern in it.
	InFolder bool
}

// Find replaces each pattern among names by the files that match it, and each folder
// by the diagrams and Markdown files in it. In a folder it passes over what is hidden,
// node_modules and symbolic links. What cannot be found or read stays in the list,
// for its reader to report.
func Find(names []string) (found []File) {
	for _, name := range names {
		if name == Stdin || !IsFolder(name) {
			found = append(found, matches(name)...)
			continue
		}
		walk(name, func(path string, entry fs.DirEntry, err error) {
			if err != nil || entry.Type().IsRegular() && (IsDiagram(path) || IsMarkdown(path)) {
				found = append(found, File{path, name, true})
			}
		})
	}
	return found
}

// Expand returns the paths of the files that Find finds, of which there must be one.
func Expand(names []string) (paths []string, err error) {
	for _, file := range Find(names) {
		paths = append(paths, file.Path)
	}
	if paths == nil {
		return nil, NoneIn(names)
	}
	return paths, nil
}

// NoneIn is the error for folders in which Find finds nothing.
func NoneIn(folders []string) error {
	return errors.New("found no .mmd, .mermaid or Markdown file in " + strings.Join(folders, ", "))
}

// Folders returns the folders in which a change could alter what Find finds.
func Folders(names []string) (folders []string) {
	for _, name := range names {
		root, deep := name, IsFolder(name)
		if isPattern(name) {
			base, pattern := doublestar.SplitPattern(filepath.ToSlash(name))
			root, deep = filepath.FromSlash(base), strings.Contains(pattern, "/") || pattern == "**"
		} else if !deep {
			root = filepath.Dir(name)
		}
		if !deep {
			folders = append(folders, root)
			continue
		}
		walk(root, func(path string, entry fs.DirEntry, err error) {
			if err != nil || entry.IsDir() {
				folders = append(folders, path)
			}
		})
	}
	return folders
}

// isPattern reports whether name has wildcards, and is not the name of a file.
func isPattern(name string) bool {
	if !strings.ContainsAny(name, "*?[{") {
		return false
	}
	_, err := os.Lstat(name)
	return err != nil
}

// matches expands a pattern, which the shells of Windows and npm scripts leave to the program.
func matches(name string) (found []File) {
	if isPattern(name) {
		root, _ := doublestar.SplitPattern(filepath.ToSlash(name))
		// A malformed pattern matches nothing.
		paths, _ := doublestar.FilepathGlob(name, doublestar.WithFilesOnly(), doublestar.WithNoFollow(), doublestar.WithNoHidden())
		for _, path := range paths {
			if strings.Count(path, dependencies) <= strings.Count(name, dependencies) {
				found = append(found, File{Path: path, Root: filepath.FromSlash(root)})
			}
		}
	}
	if found == nil {
		return []File{{Path: name}}
	}
	return found
}

const dependencies = "node_modules"

func walk(root string, visit func(path string, entry fs.DirEntry, err error)) {
	root = filepath.Clean(root) + string(filepath.Separator)                           // With the separator, a link to a folder is followed.
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error { // This function returns no error.
		switch {
		case err != nil || path == root || entry.Name()[0] != '.' && entry.Name() != dependencies:
			visit(filepath.Clean(path), entry, err)
		case entry.IsDir():
			return fs.SkipDir
		}
		return nil
	})
}

// IsFolder reports whether a folder has this name.
func IsFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}
