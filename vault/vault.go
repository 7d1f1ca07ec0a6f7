// Package vault keeps named, versioned diagrams in a folder of plain files.
//
// A topic NAME is NAME.mmd, its current source; NAME.history.md, its recent
// versions; and NAME.archive.md, the older ones. INDEX.md lists the topics.
// The files are the truth: they may be edited by hand or merged, and a source
// that its history lacks counts as a new version.
//
// All access stays inside the folder, symbolic links included. Writes are
// atomic, synced and locked across processes. Reading creates nothing.
package vault

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/undine/undine/internal/disk"
)

// DefaultDir is where a workspace keeps its vault.
const DefaultDir = ".dsh/mermaid"

// Errors that callers can tell apart with [errors.Is].
var (
	ErrNotFound = errors.New("not in the vault")
	ErrName     = errors.New("bad topic name")
	ErrFull     = errors.New("the vault is full")
)

// Limits bound a vault's growth. A zero field means its default.
type Limits struct {
	// MaxVersions is how many versions a history file holds before the oldest
	// move to the archive. The default is 20.
	MaxVersions int
	// MaxFileBytes is the size of a source, and the size past which a history
	// file moves versions to the archive. The default is 256 KiB.
	MaxFileBytes int
	// MaxTopics is the number of topics. The default is 1,000.
	MaxTopics int
	// MaxBytes is the size of all topics' files together. The default is 64 MiB.
	MaxBytes int
}

// Vault is a folder of diagrams. It holds no state and nothing open, and is
// safe for concurrent use.
type Vault struct {
	workspace, dir string
	limits         Limits
	// folder lets tests put a failing disk under the vault.
	folder func(*os.Root) disk.Folder
}

// New returns the vault in dir, which the first save creates.
func New(dir string, limits Limits) *Vault { return InWorkspace("", dir, limits) }

// InWorkspace returns the vault at the relative path dir, such as [DefaultDir].
// No part of that path may lead out of the workspace.
func InWorkspace(workspace, dir string, limits Limits) *Vault {
	return &Vault{
		workspace: workspace,
		dir:       dir,
		limits: Limits{
			MaxVersions:  cmp.Or(limits.MaxVersions, 20),
			MaxFileBytes: cmp.Or(limits.MaxFileBytes, 256<<10),
			MaxTopics:    cmp.Or(limits.MaxTopics, 1000),
			MaxBytes:     cmp.Or(limits.MaxBytes, 64<<20),
		},
		folder: func(root *os.Root) disk.Folder { return root },
	}
}

// Version is one state of a topic.
type Version struct {
	Number int
	// Time is in UTC. Versions before the current one have it to the minute.
	Time time.Time
	Note string
	// Source has LF line ends, no leading blank lines and no final newline.
	Source string
}

// Type returns the keyword that opens the source, or "unknown".
func (v Version) Type() string {
	keyword, _ := typeOf(v.Source)
	return keyword
}

// Read returns the numbered version of a topic, or the current one for 0.
func (v *Vault) Read(name string, number int) (Version, error) {
	versions, err := v.versions(name, number != 0)
	if err != nil {
		return Version{}, err
	}
	for _, version := range slices.Backward(versions) {
		if number == 0 || version.Number == number {
			return version, nil
		}
	}
	return Version{}, fmt.Errorf("version %d of %q is %w, which has versions %d to %d",
		number, name, ErrNotFound, versions[0].Number, versions[len(versions)-1].Number)
}

// History returns every version of a topic, oldest first. The last is current.
func (v *Vault) History(name string) ([]Version, error) { return v.versions(name, true) }

func (v *Vault) versions(name string, archived bool) ([]Version, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	s, err := v.open(false)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, notFound(name)
	} else if err != nil {
		return nil, err
	}
	defer s.close()
	if !s.has(name + sourceSuffix) {
		return nil, notFound(name)
	}
	t, err := s.load(name)
	if err != nil {
		return nil, err
	}
	if archived {
		return s.withArchive(t)
	}
	return t.versions(), nil
}

func notFound(name string) error { return fmt.Errorf("%q is %w", name, ErrNotFound) }

// open opens the vault's folder, after making it if create is set.
func (v *Vault) open(create bool) (*store, error) {
	mkdirAll, openRoot := os.MkdirAll, os.OpenRoot
	if v.workspace != "" {
		workspace, err := os.OpenRoot(v.workspace)
		if err != nil {
			return nil, err
		}
		defer workspace.Close()
		mkdirAll, openRoot = workspace.MkdirAll, workspace.OpenRoot
	}
	if create {
		if err := mkdirAll(v.dir, 0o777); err != nil {
			return nil, disk.Failure("make the vault", v.dir, err)
		}
	}
	root, err := openRoot(v.dir)
	if err != nil {
		return nil, disk.Failure("open the vault", v.dir, err)
	}
	s := &store{root: root, folder: v.folder(root), limits: v.limits}
	if err := s.scan(); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}
