package batch

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/undine/undine/internal/files"
	"github.com/undine/undine/internal/report"
)

// settling is how long an editor is given to finish saving.
const settling = 50 * time.Millisecond

// Watch renders a request, and then each file that changes or appears, until ctx ends.
// When one of the runner's settings changes, it calls reload for a new runner and renders all again.
func Watch(ctx context.Context, q Request, r *Runner, reload func() (*Runner, error), log io.Writer, quiet bool) error {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer notifier.Close()
	w := watch{request: q, runner: r, reload: reload, log: log, quiet: quiet, notifier: notifier, seen: map[string]fs.FileInfo{}}
	w.changed(r.Settings...)
	if err := w.follow(w.folders()); err != nil {
		return err
	}
	due := time.After(0)
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-due:
			due = nil
			w.complain(w.update(ctx))
			continue
		case err := <-notifier.Errors:
			w.complain(err) // Events may be lost, but the files themselves show what changed.
		case event := <-notifier.Events:
			if !w.notice(event) {
				continue
			}
		}
		if due == nil {
			due = time.After(settling)
		}
	}
}

type watch struct {
	request  Request
	runner   *Runner
	reload   func() (*Runner, error)
	log      io.Writer
	quiet    bool
	notifier *fsnotify.Watcher
	// seen holds the state of each file when it was last read, or nil if it was missing.
	seen map[string]fs.FileInfo
	// complaint is the last one made, so that unrelated changes do not repeat it.
	complaint string
}

// notice reports whether an event is worth a look at the files.
func (w *watch) notice(event fsnotify.Event) bool {
	name := filepath.Clean(event.Name)
	if event.Has(fsnotify.Write) || event.Has(fsnotify.Create) {
		delete(w.seen, name) // Two saves can have the same size and time.
	}
	return event.Op != fsnotify.Chmod
}

// follow watches folders and not files, because many editors save by renaming a new file over the old.
func (w *watch) follow(folders []string) (err error) {
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		// The folder above a missing one tells when that is back.
		for !files.IsFolder(folder) && folder != filepath.Dir(folder) {
			folder = filepath.Dir(folder)
		}
		if fault := w.notifier.Add(folder); fault != nil {
			err = fmt.Errorf("cannot watch %s: %w", folder, fault)
		}
	}
	return err
}

// folders returns those of the inputs and the settings.
func (w *watch) folders() []string {
	folders := files.Folders(slices.Concat(w.request.Inputs, w.runner.Settings))
	for _, name := range w.runner.Settings {
		folders = append(folders, realFolder(name))
	}
	return folders
}

// realFolder returns the folder of what a file's name leads to.
func realFolder(name string) string {
	target, _ := files.Resolve(name) // Whoever reads the file reports a broken link.
	return filepath.Dir(target)
}

func (w *watch) update(ctx context.Context) error {
	// Folders come first, so that no file can slip into a new one unseen.
	unwatched := w.follow(w.folders())
	if w.changed(w.runner.Settings...) {
		runner, err := w.reload()
		if err != nil {
			return err
		}
		w.runner = runner
		clear(w.seen)
		w.changed(runner.Settings...)
	}
	all, err := w.request.Plan()
	if err != nil {
		return err
	}
	var jobs []Job
	var linked []string
	for _, job := range all {
		if w.changed(job.Input) {
			jobs, linked = append(jobs, job), append(linked, realFolder(job.Input))
		}
	}
	unwatched = cmp.Or(unwatched, w.follow(linked))
	if len(jobs) > 0 {
		progress := NewProgress(w.log, len(jobs), w.quiet)
		w.runner.run(ctx, jobs, w.runner.guard(all), progress.Add)
		if !w.quiet {
			progress.Summarise()
		}
	}
	return unwatched
}

// changed reports whether any of the files differs from when it was last asked about.
func (w *watch) changed(names ...string) (differs bool) {
	for _, name := range names {
		name = filepath.Clean(name)
		old, known := w.seen[name]
		now, _ := os.Stat(name) // Whoever reads a missing file reports it.
		w.seen[name] = now
		same := old == nil && now == nil || old != nil && now != nil && stampOf(old) == stampOf(now) && os.SameFile(old, now)
		differs = differs || !known || !same
	}
	return differs
}

func (w *watch) complain(err error) {
	complaint := ""
	if err != nil {
		complaint = "undine: " + report.Printable(err.Error()) + "\n"
	}
	if complaint != w.complaint {
		fmt.Fprint(w.log, complaint)
	}
	w.complaint = complaint
}
