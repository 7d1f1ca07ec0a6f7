// Package disk changes the files of one folder safely: atomically, durably, and
// one process at a time. It uses only calls that Node offers too, so a native
// program and a WebAssembly one can share a folder.
package disk

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Folder is the part of *os.Root that this package needs.
type Folder interface {
	FS() fs.FS
	Stat(name string) (fs.FileInfo, error)
	OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error)
	Mkdir(name string, perm fs.FileMode) error
	Rename(oldname, newname string) error
	Remove(name string) error
	RemoveAll(name string) error
}

// Failure words an error of the system by what was wanted, and not by the call or the draft that failed.
func Failure(action, name string, err error) error {
	return &fs.PathError{Op: action, Path: name, Err: cmp.Or(errors.Unwrap(err), err)}
}

// Read returns the content of a regular file of at most limit bytes.
func Read(folder Folder, name string, limit int) ([]byte, error) {
	// Opening a named pipe would block, so look first.
	info, err := folder.Stat(name)
	if err != nil {
		return nil, Failure("read", name, err)
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", name)
	}
	if info.Size() > int64(limit) {
		return nil, fmt.Errorf("%s is over the limit of %d bytes", name, limit)
	}
	file, err := folder.OpenFile(name, os.O_RDONLY, 0)
	if err != nil {
		return nil, err
	}
	content := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead)) // Under WebAssembly each read is dear.
	_, err = content.ReadFrom(io.LimitReader(file, int64(limit)+1))
	data := content.Bytes()
	if len(data) > limit {
		data, err = nil, fmt.Errorf("%s is over the limit of %d bytes", name, limit)
	}
	return data, errors.Join(err, file.Close())
}

var errReadOnly = errors.New("the file is read-only")

// Replace gives a file new content in one step, without taking the lock.
func Replace(folder Folder, name string, data []byte) error { return replace(folder, name, data, true) }

// ReplaceUnsynced is Replace without the wait for the disk, for a file that can be made again.
func ReplaceUnsynced(folder Folder, name string, data []byte) error {
	return replace(folder, name, data, false)
}

func replace(folder Folder, name string, data []byte, durable bool) error {
	// A rename asks only the folder for permission.
	if old, err := folder.Stat(name); err == nil && old.Mode().Perm()&0o222 == 0 {
		return &fs.PathError{Op: "write", Path: name, Err: errReadOnly}
	}
	draft := filepath.Join(filepath.Dir(name), ".undine-"+rand.Text())
	err := stage(folder, draft, name, data, durable)
	if err == nil && durable {
		err = publish(folder, draft, name)
	} else if err == nil {
		err = folder.Rename(draft, name)
	}
	if err != nil {
		_ = folder.Remove(draft) // It may never have been made.
	}
	return err
}

// stage writes a draft of the named file, with that file's owner and permissions.
func stage(folder Folder, draft, name string, data []byte, durable bool) error {
	mode := fs.FileMode(0o666)
	old, missing := folder.Stat(name)
	if missing == nil {
		mode = old.Mode().Perm()
	}
	file, err := folder.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if missing == nil {
		keepOwner(file, old)
		_ = file.Chmod(mode) // This undoes the umask, on a disk that has permissions.
	}
	if _, err = file.Write(data); err == nil && durable {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// publish renames a file and makes the change durable.
func publish(folder Folder, from, to string) error {
	if err := folder.Rename(from, to); err != nil {
		return err
	}
	// Windows and some network file systems cannot sync a folder.
	if dir, err := folder.OpenFile(filepath.Dir(to), os.O_RDONLY, 0); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
	return nil
}
