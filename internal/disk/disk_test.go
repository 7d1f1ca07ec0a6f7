package disk

import (
	"context"
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/undine/undine/internal/testkit"
)

func folder(t *testing.T) *os.Root {
	root := testkit.Must(os.OpenRoot(t.TempDir()))
	t.Cleanup(func() { _ = root.Close() })
	return root
}

func TestLockExcludes(t *testing.T) {
	root := folder(t)
	lock := testkit.Must(Acquire(t.Context(), root))
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
	defer cancel()
	if _, err := Acquire(ctx, root); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("a second Acquire gave %v", err)
	}
	lock.Release()
	testkit.Must(Acquire(t.Context(), root)).Release()
	if left := testkit.Must(os.ReadDir(root.Name())); len(left) != 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestExpiredHolderLosesTheLockAndCannotWrite(t *testing.T) {
	for name, age := range map[string]time.Duration{"past": -2 * Lease, "clock set back": time.Hour} {
		t.Run(name, func(t *testing.T) {
			root := folder(t)
			stalled := testkit.Must(Acquire(t.Context(), root))
			then := time.Now().Add(age)
			testkit.Must(0, root.Chtimes(stalled.claim, then, then))

			next := testkit.Must(Acquire(t.Context(), root))
			testkit.Must(0, next.Write(File{"a", "new"}))
			if stalled.Write(File{"a", "stale"}) == nil || stalled.Remove("a") == nil {
				t.Error("the stalled holder could still make changes")
			}
			stalled.Release()
			testkit.Must(0, next.Write(File{"b", "still held"}))
			if got := string(testkit.Must(root.ReadFile("a"))); got != "new" {
				t.Errorf("a holds %q", got)
			}
		})
	}
}

func TestTheLockClearsOnlyClaims(t *testing.T) {
	root, other, then := folder(t), LockName+"/notes", time.Now().Add(-time.Hour)
	testkit.Must(0, errors.Join(root.MkdirAll(other, 0o700), root.Chtimes(other, then, then)))
	testkit.Must(Acquire(t.Context(), root)).Release()
	testkit.Equal(t, testkit.Must(root.Stat(other)).IsDir(), true)
}

func TestReplaceKeepsPermissions(t *testing.T) {
	root := folder(t)
	testkit.Must(0, root.WriteFile("a", []byte("old"), 0o600))
	testkit.Must(0, Replace(root, "a", []byte("new")))
	if got := string(testkit.Must(Read(root, "a", 3))); got != "new" {
		t.Errorf("a holds %q", got)
	}
	if mode := testkit.Must(root.Stat("a")).Mode(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the mode is %v", mode)
	}
}

func TestReadRefuses(t *testing.T) {
	root := folder(t)
	testkit.Must(0, root.WriteFile("big", []byte("1234"), 0o600))
	testkit.Must(0, root.Mkdir("dir", 0o700))
	for name, want := range map[string]string{"big": "limit of 3 bytes", "dir": "not a regular file"} {
		if _, err := Read(root, name, 3); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}
