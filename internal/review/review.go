package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/undine/undine/internal/disk"
	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/workspace"
)

const maxSourceBytes = 1 << 20

// Review is one diagram under review. It is safe for concurrent use.
type Review struct {
	store Store
	about Summary

	mu     sync.Mutex
	file   string // as last read
	latest status
}

// status is what became of the file when it was last read.
type status struct {
	// drawing is the last good one.
	drawing *drawing
	text    string
	problem error
}

// Open starts or resumes the review of a file. block names a diagram in a
// Markdown file, and may be empty if there is only one.
func (s Store) Open(ctx context.Context, file workspace.Path, block string) (*Review, error) {
	r := &Review{store: s, about: Summary{Workspace: file.Root, Source: file.Abs()}}
	text, err := r.readFile()
	if err != nil {
		return nil, err
	}
	chosen, err := findBlock(r.about.Source, text, block)
	if err != nil {
		return nil, err
	}
	// The workspace is left out, so that a person and an agent meet in one review.
	r.about.Block, r.about.ID = chosen.Name, digest(r.about.Source + "\x00" + chosen.Name)[:idLength]
	return r, s.update(ctx, r.about, func(rec *record) error {
		rec.Summary = r.about
		return nil
	})
}

// Get returns a review by its id, and leaves it open or closed.
func (s Store) Get(id string) (*Review, error) {
	rec, err := s.read(id)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("no review has the id %.40q", id)
	} else if err != nil {
		return nil, err
	}
	return &Review{store: s, about: rec.Summary}, nil
}

// ID returns the review's id, which is the same each time that it is opened.
func (r *Review) ID() string { return r.about.ID }

// Snapshot is a review at one moment.
type Snapshot struct {
	Summary
	// Revision is the SHA-256 of the diagram last drawn, and CurrentRevision
	// that of Content, the diagram in the file.
	Revision        string    `json:"revision"`
	CurrentRevision string    `json:"current_revision"`
	Content         string    `json:"content"`
	SourceError     *string   `json:"source_error"`
	Anchors         []Anchor  `json:"anchors"`
	Threads         []*Thread `json:"threads"`

	drawing *drawing
}

// Snapshot reads the file and the conversations as they are now.
func (r *Review) Snapshot(ctx context.Context) (*Snapshot, error) {
	rec, err := r.store.read(r.about.ID)
	if err != nil {
		return nil, err
	}
	now := r.refresh(ctx)
	s := &Snapshot{
		Summary: r.about, Revision: now.drawing.Revision, CurrentRevision: digest(now.text), Content: now.text,
		Anchors: now.drawing.anchors, Threads: rec.Threads, drawing: now.drawing,
	}
	s.Closed = rec.Closed
	if now.problem != nil {
		s.SourceError = new(now.problem.Error())
	}
	for _, t := range s.Threads {
		a, found := now.drawing.follow(t)
		if t.Orphaned = !found; found {
			t.Anchor, t.Label, t.Line = a.Key, a.Label, a.Line
		}
	}
	return s, nil
}

// Pending returns the comments that await a reply, oldest first.
func (s *Snapshot) Pending() []Pending {
	pending := []Pending{}
	if s.Closed != 0 {
		return pending
	}
	for _, t := range s.Threads {
		for _, m := range t.unanswered() {
			pending = append(pending, Pending{m, t.Anchor, t.Label, t.Line})
		}
	}
	slices.SortFunc(pending, func(a, b Pending) int { return cmp.Compare(a.Seq, b.Seq) })
	return pending
}

// refresh draws the file again if it has changed.
func (r *Review) refresh(ctx context.Context) status {
	// A drawing is shared, so one caller's leaving must not spoil it.
	ctx = context.WithoutCancel(ctx)
	r.mu.Lock()
	defer r.mu.Unlock()
	file, err := r.readFile()
	if err == nil && file == r.file && file != "" {
		return r.latest
	}
	var b block
	if err == nil {
		b, err = findBlock(r.about.Source, file, r.about.Block)
	}
	var drawn *drawing
	if err == nil {
		drawn, err = draw(ctx, b)
	}
	if err == nil {
		r.store.keepDrawn(r.about.ID, b)
	} else if drawn = r.latest.drawing; drawn == nil {
		drawn = r.store.lastDrawn(ctx, r.about.ID)
	}
	r.file, r.latest = file, status{drawn, b.Text, err}
	return r.latest
}

// readFile confines each read anew, since a link may have replaced the file.
func (r *Review) readFile() (string, error) {
	root, err := os.OpenRoot(r.about.Workspace)
	if err != nil {
		return "", err
	}
	defer root.Close()
	name, err := filepath.Rel(r.about.Workspace, r.about.Source)
	if err != nil {
		return "", err
	}
	data, err := disk.Read(root, name, maxSourceBytes)
	if err != nil {
		return "", err
	}
	text, err := files.Text(data)
	// Line ends are no part of a revision, so a checkout that changes them orphans nothing.
	return files.UnixLines(text), err
}
