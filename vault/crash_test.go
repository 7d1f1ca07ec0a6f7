package vault

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/undine/undine/internal/disk"
	"github.com/undine/undine/internal/testkit"
)

// failing is a disk on which every change fails once a number have been made.
type failing struct {
	*os.Root
	left *int
}

var errInjected = errors.New("injected failure")

func (f failing) OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error) {
	if flag != os.O_RDONLY {
		if *f.left--; *f.left < 0 {
			return nil, errInjected
		}
	}
	return f.Root.OpenFile(name, flag, perm)
}

func (f failing) Rename(from, to string) error {
	if *f.left--; *f.left < 0 {
		return errInjected
	}
	return f.Root.Rename(from, to)
}

func TestFailureAtEachStepOfASave(t *testing.T) {
	before := []string{"1 n1", "2 n2", "3 nHand " + foundNote}
	for step := 0; ; step++ {
		dir := t.TempDir()
		v := New(dir, Limits{MaxVersions: 2})
		testkit.Must(v.Save(t.Context(), "a", chart(1), ""))
		testkit.Must(v.Save(t.Context(), "a", chart(2), ""))
		testkit.Put(dir, "a.mmd", chart("Hand"))

		broken, left := *v, step
		broken.folder = func(root *os.Root) disk.Folder { return failing{root, &left} }
		_, err := broken.Save(t.Context(), "a", chart(4), "note")
		if err == nil {
			testkit.Equal(t, step, 12) // Six files are written, and then renamed.
			return
		}
		testkit.Equal(t, errors.Is(err, errInjected), true)
		got := story(v, "a")
		if !slices.Equal(got[:3], before) || len(got) > 4 || len(got) == 4 && got[3] != "4 n4 note" {
			t.Errorf("a failure at step %d left %q", step, got)
		}
		if len(got) == len(before) {
			testkit.Must(v.Save(t.Context(), "a", chart(4), "note"))
		}
		testkit.Must(v.Save(t.Context(), "a", chart(5), ""))
		testkit.Equal(t, len(testkit.Must(os.ReadDir(dir))), 4)
		testkit.Equal(t, story(v, "a"), append(before, "4 n4 note", "5 n5"))
		testkit.Equal(t, strings.Count(testkit.Get(dir, "a.archive.md"), "## v"), 3)
	}
}

const writers, savesEach = 8, 50

func TestMain(m *testing.M) {
	dir, writer := os.Getenv("VAULT_TEST_DIR"), os.Getenv("VAULT_TEST_WRITER")
	if dir == "" {
		os.Exit(m.Run())
	}
	for i := range savesEach {
		testkit.Must(New(dir, Limits{}).Save(context.Background(), "shared", chart(fmt.Sprint(writer, "_", i)), writer))
	}
}

func TestProcessesLoseNoSave(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Skip("WebAssembly cannot start processes")
	}
	race(t, func(int) []string { return []string{os.Args[0]} })
}

// race has each writer's command run TestMain's saves, and reads meanwhile.
func race(t *testing.T, command func(writer int) []string) {
	dir := t.TempDir()
	v := New(dir, Limits{})
	done := make(chan error, writers)
	for writer := range writers {
		args := command(writer)
		cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
		cmd.Env = []string{"VAULT_TEST_DIR=" + dir, fmt.Sprint("VAULT_TEST_WRITER=", writer), "GOCOVERDIR=" + t.TempDir()}
		cmd.Stderr = os.Stderr
		go func() { done <- cmd.Run() }()
	}
	for range writers {
		testkit.Must(0, <-done)
		for i, version := range testkit.Must(v.History("shared")) {
			testkit.Equal(t, version.Number, i+1)
		}
	}
	sources := map[string]bool{}
	for _, version := range testkit.Must(v.History("shared")) {
		sources[version.Source] = true
		testkit.Equal(t, strings.HasPrefix(version.Source, chart(version.Note+"_")), true)
	}
	testkit.Equal(t, len(sources), writers*savesEach)
	testkit.Equal(t, testkit.Must(v.Read("shared", 0)).Number, writers*savesEach)
}
