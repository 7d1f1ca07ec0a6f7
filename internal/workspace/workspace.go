// Package workspace confines the paths that an agent names to the folders that
// a person has granted.
package workspace

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/undine/undine/internal/files"
)

// Grants are absolute paths of folders, without symbolic links.
type Grants []string

// Grant checks that the folders exist.
func Grant(folders ...string) (Grants, error) {
	var grants Grants
	for _, folder := range folders {
		resolved, err := follow(folder)
		if err != nil {
			return nil, err
		}
		if info, err := os.Stat(resolved); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("the workspace %s is not a folder", folder)
		}
		if !slices.Contains(grants, resolved) {
			grants = append(grants, resolved)
		}
	}
	return grants, nil
}

// Path is a place inside a granted folder. Open it through [os.OpenRoot] on
// Root, which also stops a link that is made after the check.
type Path struct {
	Root, Name string
}

// Abs returns the absolute path.
func (p Path) Abs() string { return filepath.Join(p.Root, p.Name) }

// Of returns the path of a file that a person has named, which needs no grant.
func Of(file string) (Path, error) {
	resolved, err := follow(file)
	return Path{filepath.Dir(resolved), filepath.Base(resolved)}, err
}

// Resolve finds a path, which need not exist, among the grants. A relative one
// starts from base, which may be empty if there is only one grant.
func (g Grants) Resolve(base, name string) (Path, error) {
	if base != "" {
		from, err := g.Resolve("", base)
		if err != nil {
			return Path{}, err
		}
		if !filepath.IsAbs(name) {
			name = filepath.Join(from.Abs(), name)
		}
	}
	if !filepath.IsAbs(name) {
		if len(g) != 1 {
			return Path{}, fmt.Errorf("give an absolute path in one of the workspaces: %s", g)
		}
		name = filepath.Join(g[0], name)
	}
	// The error is the same whatever lies outside, so it tells nothing of that.
	if resolved, err := follow(name); err == nil {
		for _, root := range g {
			if inside, err := filepath.Rel(root, resolved); err == nil && filepath.IsLocal(inside) {
				return Path{root, inside}, nil
			}
		}
	}
	return Path{}, fmt.Errorf("%.300q is not a path in the granted workspaces: %s", name, g)
}

func (g Grants) String() string {
	if len(g) == 0 {
		return "none"
	}
	return strings.Join(g, ", ")
}

// follow returns an absolute path without links.
func follow(path string) (string, error) {
	const longest = 4096
	if len(path) > longest {
		return "", fs.ErrInvalid
	}
	// To the system, .. is above the current folder itself, and not above a link to that.
	if path = filepath.Clean(path); strings.HasPrefix(path, "..") {
		here, err := follow(".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(here, path)
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return files.Resolve(path)
}
