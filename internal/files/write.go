package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/undine/undine/internal/disk"
)

// Write replaces a user's own file at one stroke, so that a failure or a crash leaves
// the old content whole. It follows symbolic links and keeps the file's permissions.
func Write(name string, data []byte) error { return write(name, data, disk.Replace) }

// WriteOutput is Write for a file that can be made again. It makes the file's
// folder, and does not wait for the disk.
func WriteOutput(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return write(name, data, disk.ReplaceUnsynced)
}

func write(name string, data []byte, replace func(disk.Folder, string, []byte) error) error {
	if old, err := os.Stat(name); err == nil && !old.Mode().IsRegular() {
		// A device or a pipe, such as /dev/stdout, must not be replaced.
		return os.WriteFile(name, data, 0o666)
	}
	target := Resolve(name)
	folder, err := os.OpenRoot(filepath.Dir(target))
	if err != nil {
		return err
	}
	defer folder.Close()
	err = replace(folder, filepath.Base(target), data)
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: "write", Path: name, Err: fault.Err} // The draft's name would only puzzle.
	}
	return err
}

// Resolve returns the path of what name leads to through symbolic links, or name if that does not exist.
func Resolve(name string) string {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		return target
	}
	return name
}
