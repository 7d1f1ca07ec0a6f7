package disk

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	mathrand "math/rand/v2"
	"path"
	"strconv"
	"strings"
	"time"
)

const (
	// LockName is the folder that holds the claims on the lock.
	LockName = ".lock"
	// Lease is how long a claim lasts after its owner's last write.
	Lease = 10 * time.Second

	patience = 6 * Lease
	// maxSetbacks bounds the retries of errors that a rival's release explains.
	maxSetbacks = 50
)

// Lock is the right to change a folder.
//
// A process makes a claim, a folder with a random name inside LockName, and
// holds the lock if it then finds no other. Anyone may remove a claim whose
// lease has run out. Every change is a rename into or out of the holder's
// claim, so a holder that stalls and loses it can change nothing afterwards,
// and the drafts of one that crashes go with it.
type Lock struct {
	folder Folder
	claim  string
}

// Acquire waits for the folder's lock.
func Acquire(ctx context.Context, folder Folder) (*Lock, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errors.New("another process holds it"))
	defer cancel()
	for setbacks := 0; ctx.Err() == nil; {
		lock := &Lock{folder, path.Join(LockName, rand.Text())}
		held, err := lock.try()
		if held {
			return lock, nil
		}
		if err == nil {
			setbacks = 0
		} else if setbacks++; setbacks == maxSetbacks {
			return nil, fmt.Errorf("taking the lock: %w", err)
		}
		time.Sleep(time.Millisecond + mathrand.N(10*time.Millisecond)) // Only spreads the retries.
	}
	return nil, fmt.Errorf("waiting for the lock: %w", context.Cause(ctx))
}

func (l *Lock) try() (held bool, err error) {
	if err := l.folder.Mkdir(LockName, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return false, err
	}
	if free, err := l.unopposed(); !free {
		return false, err
	}
	if err := l.folder.Mkdir(l.claim, 0o777); err != nil {
		return false, err
	}
	if held, err = l.unopposed(); !held {
		l.Release()
	}
	return held, err
}

// unopposed clears expired claims, and reports whether no rival's is left.
func (l *Lock) unopposed() (bool, error) {
	claims, err := fs.ReadDir(l.folder.FS(), LockName)
	if err != nil {
		return false, err
	}
	for _, entry := range claims {
		claim := path.Join(LockName, entry.Name())
		if claim == l.claim || !isClaim(entry) {
			continue
		}
		info, err := l.folder.Stat(claim)
		if err != nil {
			return false, err
		}
		if time.Since(info.ModTime()).Abs() < Lease {
			return false, nil
		}
		if err := l.folder.RemoveAll(claim); err != nil {
			return false, err
		}
	}
	return true, nil
}

// isClaim keeps what another program has put in a folder of the lock's name from being cleared.
func isClaim(entry fs.DirEntry) bool {
	const length, letters = 26, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567" // of rand.Text
	return len(entry.Name()) >= length && strings.Trim(entry.Name(), letters) == ""
}

// File is the new content of a file.
type File struct {
	Name, Text string
}

// Write replaces files, each in one step and in the order given. All are on
// disk before the first is put in place, so a full disk changes none.
func (l *Lock) Write(files ...File) error {
	draft := func(i int) string { return path.Join(l.claim, strconv.Itoa(i)) }
	for i, file := range files {
		if err := stage(l.folder, draft(i), file.Name, []byte(file.Text), true); err != nil {
			return err
		}
	}
	for i, file := range files {
		if err := publish(l.folder, draft(i), file.Name); err != nil {
			return err
		}
	}
	return nil
}

// Remove deletes a file, which must exist.
func (l *Lock) Remove(name string) error {
	return l.folder.Rename(name, path.Join(l.claim, name))
}

// Release gives the lock up. If that fails, the lease runs out.
func (l *Lock) Release() {
	_ = l.folder.RemoveAll(l.claim)
	_ = l.folder.Remove(LockName) // It stays while it holds a rival's claim.
}
