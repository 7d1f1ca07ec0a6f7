// Package review lets people comment on the parts of a diagram in a browser,
// and agents answer. Conversations live in files, which any number of processes
// may share; each process that shows a review runs its own small server.
package review

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/undine/undine/internal/disk"
)

const (
	recordSuffix   = ".json"
	maxRecordBytes = 16 << 20
	idLength       = 32
)

// Store is a folder of reviews. The zero value is the one in the user's state folder.
type Store struct{ Dir string }

// Summary says what a review is about.
type Summary struct {
	ID        string `json:"id"`
	Workspace string `json:"workspace"`
	// Source is the file's absolute path, without symbolic links.
	Source string `json:"source"`
	Block  string `json:"block"`
	Closed Flag   `json:"closed"`
}

// Flag is a truth value that JSON shows as 0 or 1.
type Flag int

func flag(set bool) Flag {
	if set {
		return 1
	}
	return 0
}

// record is the content of a review's file.
type record struct {
	Summary
	Threads []*Thread `json:"threads"`
	// Seq is the number of the latest message.
	Seq int `json:"seq"`
}

// List returns every review, in order of file and block.
func (s Store) List() ([]Summary, error) {
	root, err := s.root(false)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer root.Close()
	files, err := fs.Glob(root.FS(), "*"+recordSuffix)
	var all []Summary
	for _, file := range files {
		if rec, readErr := readRecord(root, strings.TrimSuffix(file, recordSuffix)); readErr != nil {
			err = errors.Join(err, readErr)
		} else {
			all = append(all, rec.Summary)
		}
	}
	slices.SortFunc(all, func(a, b Summary) int { return cmp.Or(cmp.Compare(a.Source, b.Source), cmp.Compare(a.Block, b.Block)) })
	return all, err
}

func (s Store) root(create bool) (*os.Root, error) {
	dir := s.Dir
	if dir == "" {
		state, err := userStateDir()
		if err != nil {
			return nil, err
		}
		dir = filepath.Join(state, "undine", "reviews")
	}
	if create {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return nil, err
		}
	}
	return os.OpenRoot(dir)
}

func userStateDir() (string, error) {
	if dir := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}

func (s Store) read(id string) (*record, error) {
	root, err := s.root(false)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return readRecord(root, id)
}

func readRecord(root *os.Root, id string) (*record, error) {
	data, err := disk.Read(root, id+recordSuffix, maxRecordBytes)
	if err != nil {
		return nil, err
	}
	var rec record
	if err = json.Unmarshal(data, &rec); err == nil && (rec.ID != id || slices.Contains(rec.Threads, nil)) {
		err = errors.New("it is not the record of this review")
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", filepath.Join(root.Name(), id+recordSuffix), err)
	}
	return &rec, nil
}

// update changes a review's record under the lock. A new one starts empty.
func (s Store) update(ctx context.Context, about Summary, change func(*record) error) error {
	root, err := s.root(true)
	if err != nil {
		return err
	}
	defer root.Close()
	lock, err := disk.Acquire(ctx, root)
	if err != nil {
		return err
	}
	defer lock.Release()
	rec, err := readRecord(root, about.ID)
	if errors.Is(err, fs.ErrNotExist) {
		rec = &record{Summary: about, Threads: []*Thread{}}
	} else if err != nil {
		return err
	}
	if err := change(rec); err != nil {
		return err
	}
	data, err := json.Marshal(rec)
	if err != nil {
		return err
	}
	if len(data) > maxRecordBytes {
		return fmt.Errorf("the review is over the limit of %d bytes", maxRecordBytes)
	}
	return lock.Write(disk.File{Name: about.ID + recordSuffix, Text: string(data)})
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}
