package vault

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/undine/undine/internal/disk"
)

const (
	indexFile     = "INDEX.md"
	sourceSuffix  = ".mmd"
	historySuffix = ".history.md"
	archiveSuffix = ".archive.md"
	// savingSuffix marks the file that holds a version while it is being saved.
	savingSuffix = ".saving.md"

	// foundNote is the note of a source that its history lacks.
	foundNote = "Changed outside the vault"
	// rereads bounds how often a reader starts over because of a writer.
	rereads = 20
)

// store is a vault's folder, opened for one call.
type store struct {
	root   *os.Root
	folder disk.Folder
	limits Limits
	files  []string         // sorted
	rows   map[string]Entry // what the index says, which the files overrule
}

func (s *store) close() { _ = s.root.Close() }

func (s *store) scan() error {
	entries, err := fs.ReadDir(s.folder.FS(), ".")
	if err != nil {
		return err
	}
	s.files = s.files[:0]
	for _, entry := range entries {
		s.files = append(s.files, entry.Name())
	}
	index, _ := s.read(indexFile) // One that cannot be read is rebuilt like any other.
	s.rows = parseIndex(index)
	return nil
}

// has compares case, even where the file system does not.
func (s *store) has(file string) bool {
	_, found := slices.BinarySearch(s.files, file)
	return found
}

// read returns a file's text, which is empty for a missing file.
func (s *store) read(file string) (string, error) {
	data, err := disk.Read(s.folder, file, s.limits.MaxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return decode(data)
}

// topic is what the files say of one name.
type topic struct {
	name    string
	history history
	// current has no Source if the source file is missing, and no Number if
	// the topic never had a version.
	current Version
	// found is set if the history lacks the current version.
	found  bool
	origin string
}

func (t *topic) versions() []Version {
	var all []Version
	for _, s := range t.history.sections {
		if s.Number != t.current.Number {
			all = append(all, s.Version)
		}
	}
	return append(all, t.current)
}

// load reads a topic without the lock.
func (s *store) load(name string) (*topic, error) {
	recent, source, err := s.readPair(name)
	if err != nil {
		return nil, err
	}
	t := &topic{name: name, history: recent, origin: "manual"}
	recorded := t.history.sections
	if len(recorded) == 0 {
		archive, err := s.read(name + archiveSuffix)
		if err != nil {
			return nil, err
		}
		recorded = parseHistory(archive).sections
	}
	if len(recorded) > 0 {
		t.current = recorded[len(recorded)-1].Version
	}
	row, listed := s.rows[name]
	switch {
	case !s.has(name + sourceSuffix):
		t.current.Source = ""
	case t.current.Number == 0 && listed:
		t.found, t.current = true, Version{Number: row.Version, Time: row.Updated, Source: source}
	case t.current.Number == 0 || t.current.Source != source:
		info, err := s.folder.Stat(name + sourceSuffix)
		if err != nil {
			return nil, err
		}
		t.found, t.current = true, Version{t.current.Number + 1, info.ModTime().UTC().Truncate(time.Millisecond), s.noteOfFound(name, source), source}
	}
	// The index adds what a heading has no room for.
	if listed && row.Version == t.current.Number && row.Updated.Sub(t.current.Time).Abs() < time.Minute {
		t.current.Time, t.origin = row.Updated, row.Origin
	}
	return t, nil
}

// noteOfFound returns the note of a source that its history lacks, which may be that of an interrupted save.
func (s *store) noteOfFound(name, source string) string {
	text, _ := s.read(name + savingSuffix) // One that cannot be read explains nothing.
	if saving := parseHistory(text); saving.endsWith(source) {
		return saving.sections[len(saving.sections)-1].Note
	}
	return foundNote
}

// readPair returns a history and a source that agree, or else were on disk at one moment.
func (s *store) readPair(name string) (recent history, source string, err error) {
	text, err := s.read(name + historySuffix)
	for i := 0; i < rereads && err == nil; i++ {
		source, err = s.read(name + sourceSuffix)
		if recent, source = parseHistory(text), tidy(source); err != nil || recent.endsWith(source) {
			break
		}
		before := text
		if text, err = s.read(name + historySuffix); text == before {
			break
		}
	}
	return recent, source, err
}

// withArchive returns all the versions of t. Those on their way to the archive
// are in both files, and count once.
func (s *store) withArchive(t *topic) ([]Version, error) {
	text, err := s.read(t.name + archiveSuffix)
	if err != nil {
		return nil, err
	}
	recent := t.versions()
	var all []Version
	for _, old := range parseHistory(text).sections {
		repeated := old.Number >= recent[0].Number &&
			slices.ContainsFunc(recent, func(v Version) bool { return v.Number == old.Number && v.Source == old.Source })
		if !repeated {
			all = append(all, old.Version)
		}
	}
	return append(all, recent...), nil
}
