// Package testkit keeps the cases of tests to a line each.
package testkit

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Must returns value, and panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Equal fails the test if got differs from want.
func Equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// Fails fails the test unless err's message contains want.
func Fails(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

// Err returns the error of a call that also has a value.
func Err[T any](_ T, err error) error { return err }

// Put writes a file, and returns its path.
func Put(dir, name, text string) string {
	path := filepath.Join(dir, name)
	return Must(path, os.WriteFile(path, []byte(text), 0o600))
}

// Get reads a file.
func Get(dir, name string) string { return string(Must(os.ReadFile(filepath.Join(dir, name)))) }

// Link makes a symbolic link, or skips the test where that is not allowed.
func Link(t testing.TB, target, dir, name string) {
	t.Helper()
	if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
		t.Skip(err)
	}
}
