package files

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Resolve returns the path that name leads to through symbolic links. Nothing need exist there yet.
func Resolve(name string) (string, error) {
	const separator = string(filepath.Separator)
	target, err := filepath.EvalSymlinks(name)
	// Dir and Join would take link/.. for the folder that holds the link.
	folder, base := filepath.Split(strings.TrimRight(filepath.FromSlash(name), separator))
	if !errors.Is(err, fs.ErrNotExist) || base == "" || base == ".." {
		return target, err
	}
	if folder, err = Resolve(cmp.Or(folder, ".")); err != nil {
		return "", err
	}
	target = filepath.Join(folder, base)
	switch link, _ := os.Readlink(target); {
	case link == "":
		return target, nil
	case filepath.IsAbs(link):
		return Resolve(link)
	default:
		return Resolve(folder + separator + link)
	}
}
