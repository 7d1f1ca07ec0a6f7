package vault

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/undine/undine/internal/disk"
	"github.com/undine/undine/parser"
	"github.com/undine/undine/parser/ast"
)

const maxNoteBytes = 4096

// Saved is the outcome of a save.
type Saved struct {
	// Version is the number of the version that holds the source.
	Version int
	// Created is set for a new topic, and Unchanged if the source was current already.
	Created, Unchanged bool
}

// Save makes source the current version of a topic. A source that does not draw
// is refused with the error of [parser.Parse].
//
// After any other failure the topic holds its old source or the new one, with
// every earlier version. Making the same call again completes the save.
func (v *Vault) Save(ctx context.Context, name, source, note string) (Saved, error) {
	if err := checkName(name); err != nil {
		return Saved{}, err
	}
	if len(note) > maxNoteBytes {
		return Saved{}, fmt.Errorf("the note is over the limit of %d bytes", maxNoteBytes)
	}
	if _, err := parser.Parse(ctx, source, ast.Limits{SourceBytes: v.limits.MaxFileBytes}); err != nil {
		return Saved{}, err
	}
	var saved Saved
	err := v.change(ctx, true, func(s *store, lock *disk.Lock) (err error) {
		saved, err = s.save(lock, name, tidy(source), tidyNote(note))
		return err
	})
	return saved, err
}

// Delete removes a topic with all its versions, and reports whether there was one.
func (v *Vault) Delete(ctx context.Context, name string) (deleted bool, err error) {
	if err := checkName(name); err != nil {
		return false, err
	}
	err = v.change(ctx, false, func(s *store, lock *disk.Lock) error {
		for _, file := range []string{name + sourceSuffix, name + historySuffix, name + archiveSuffix, name + savingSuffix} {
			if s.has(file) {
				if err := lock.Remove(file); err != nil {
					return err
				}
				deleted = true
			}
		}
		if _, listed := s.rows[name]; !deleted && !listed {
			return nil
		}
		return lock.Write(disk.File{Name: indexFile, Text: formatIndex(s.entries(name))})
	})
	return deleted, err
}

// change runs edit under the lock. Without create, a missing vault is left so.
func (v *Vault) change(ctx context.Context, create bool, edit func(*store, *disk.Lock) error) error {
	s, err := v.open(create)
	if !create && errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer s.close()
	lock, err := disk.Acquire(ctx, s.folder)
	if err != nil {
		return err
	}
	defer lock.Release()
	if err := s.scan(); err != nil {
		return err
	}
	if err := s.checkIndex(); err != nil {
		return err
	}
	return edit(s, lock)
}

// save orders the files so that stopping after any of them loses no version: a
// source is in the history before it is replaced, and in the archive before it
// leaves the history. A new version is on disk with its note before it is current.
func (s *store) save(lock *disk.Lock, name, source, note string) (Saved, error) {
	created := !s.has(name + sourceSuffix)
	if created {
		if err := checkNewName(name, s.files); err != nil {
			return Saved{}, err
		}
	}
	t, err := s.load(name)
	if err != nil {
		return Saved{}, err
	}
	unchanged := t.current.Source == source
	var files []disk.File
	if t.found {
		if unchanged && note != "" {
			t.current.Note = note
		}
		t.record(t.current)
		files = append(files, t.historyFile())
	}
	if !unchanged {
		t.origin = "manual"
		t.record(Version{t.current.Number + 1, time.Now().UTC(), note, source})
		archive, err := s.archive(t)
		if err != nil {
			return Saved{}, err
		}
		files = append(files, disk.File{Name: name + savingSuffix, Text: t.current.Markdown()})
		files = append(files, disk.File{Name: name + sourceSuffix, Text: source + "\n"})
		files = append(append(files, archive...), t.historyFile())
		if err := s.checkRoom(files, created); err != nil {
			return Saved{}, err
		}
	}
	files = append(files, disk.File{Name: indexFile, Text: formatIndex(append(s.entries(name), t.entry()))})
	if err := lock.Write(files...); err != nil {
		return Saved{}, err
	}
	_ = lock.Remove(name + savingSuffix) // It may not be there, and does no harm if it stays.
	return Saved{t.current.Number, created, unchanged}, nil
}

func (t *topic) record(v Version) {
	t.current = v
	t.history.sections = append(t.history.sections, newSection(v))
}

func (t *topic) historyFile() disk.File {
	if strings.TrimSpace(t.history.preamble) == "" {
		t.history.preamble = "# " + t.name + " history\n\nEach save adds a version below.\n"
	}
	return disk.File{Name: t.name + historySuffix, Text: t.history.String()}
}

// archive takes the versions that are past the limits out of t's history, and
// returns the archive file with them, if there are any.
func (s *store) archive(t *topic) ([]disk.File, error) {
	sections, size, moved := t.history.sections, len(t.historyFile().Text), 0
	for ; moved < len(sections)-1 && (len(sections)-moved > s.limits.MaxVersions || size > s.limits.MaxFileBytes); moved++ {
		size -= len(sections[moved].String())
	}
	if moved == 0 {
		return nil, nil
	}
	text, err := s.read(t.name + archiveSuffix)
	if err != nil {
		return nil, err
	}
	archive := parseHistory(text)
	if text == "" {
		archive.preamble = "# " + t.name + " archive\n\nVersions that have left the history file.\n"
	}
	// An interrupted save may have moved some already.
	tail := history{sections: archive.sections[max(0, len(archive.sections)-len(sections)):]}.String()
	for _, old := range sections[:moved] {
		if !strings.Contains(tail, old.String()) {
			archive.sections = append(archive.sections, old)
		}
	}
	t.history.sections = sections[moved:]
	return []disk.File{{Name: t.name + archiveSuffix, Text: archive.String()}}, nil
}

// checkRoom refuses files that would take the vault past its limits.
func (s *store) checkRoom(files []disk.File, newTopic bool) error {
	sizes, topics := map[string]int64{}, 0
	for _, file := range s.files {
		name, ok := topicOf(file)
		if !ok {
			continue
		}
		if file == name+sourceSuffix {
			topics++
		}
		if info, err := s.folder.Stat(file); err == nil {
			sizes[file] = info.Size()
		}
	}
	if newTopic && topics >= s.limits.MaxTopics {
		return fmt.Errorf("%w: its limit is %d topics; delete one, or save under an existing name", ErrFull, s.limits.MaxTopics)
	}
	for _, file := range files {
		if _, stays := topicOf(file.Name); stays {
			sizes[file.Name] = int64(len(file.Text))
		}
	}
	var total int64
	for _, size := range sizes {
		total += size
	}
	if total > int64(s.limits.MaxBytes) {
		return fmt.Errorf("%w: its limit is %d bytes; delete a topic, or move a %s file out of it", ErrFull, s.limits.MaxBytes, archiveSuffix)
	}
	return nil
}
