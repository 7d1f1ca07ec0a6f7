package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/undine/undine/internal/disk"
)

// IsStdout reports whether the name of an output stands for standard output. The device
// may lead to a file that the shell is appending to, which must not be replaced.
func IsStdout(name string) bool { return name == "-" || name == "/dev/stdout" }

// Write replaces a user's own file at one stroke, so that a failure or a crash leaves
// the old content whole. It follows symbolic links and makes missing folders.
func Write(name string, data []byte) error { return write(name, data, disk.Replace) }

// WriteOutput is Write for a file that can be made again. It does not wait for the disk.
func WriteOutput(name string, data []byte) error { return write(name, data, disk.ReplaceUnsynced) }

type replacer func(disk.Folder, string, []byte) error

func write(name string, data []byte, replace replacer) (err error) {
	switch old, missing := os.Stat(name); {
	case missing != nil && !errors.Is(missing, fs.ErrNotExist):
		err = missing
	case missing == nil && !old.Mode().IsRegular():
		err = os.WriteFile(name, data, 0o666) // A device or a pipe must not be replaced.
	default:
		err = writeTarget(name, data, replace)
	}
	if err != nil {
		return disk.Failure("write", name, err)
	}
	return nil
}

func writeTarget(name string, data []byte, replace replacer) error {
	target, err := Resolve(name)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	folder, err := os.OpenRoot(filepath.Dir(target))
	if err != nil {
		return err
	}
	defer folder.Close()
	return replace(folder, filepath.Base(target), data)
}
