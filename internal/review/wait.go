package review

import (
	"context"
	"errors"
	"io/fs"
	"time"
)

const (
	// tick is how often files are looked at. Looking, unlike being notified,
	// works with every editor, file system and second process.
	tick = 100 * time.Millisecond

	waitingInfix = ".waiting-"
	// presence is how long an agent counts as waiting after its process is killed.
	presence = 3 * time.Second
)

// Feedback is the outcome of a wait.
type Feedback struct {
	// Status is "feedback", "timeout" or "closed".
	Status  string    `json:"status"`
	Pending []Pending `json:"pending"`
}

// Wait returns as soon as comments are pending or the review is closed. While
// it waits, the viewers of all processes show that an agent is listening.
func (r *Review) Wait(ctx context.Context, timeout time.Duration) (Feedback, error) {
	root, err := r.store.root(false)
	if err != nil {
		return Feedback{}, err
	}
	defer root.Close()
	sign := r.about.ID + waitingInfix + newID()
	defer func() { _ = root.Remove(sign) }()

	feedback := Feedback{Status: "timeout"}
	err = poll(ctx, timeout, func() (bool, error) {
		s, err := r.Snapshot(ctx)
		if err != nil {
			return true, err
		}
		switch feedback.Pending = s.Pending(); {
		case s.Closed != 0:
			feedback.Status = "closed"
		case len(feedback.Pending) > 0:
			feedback.Status = "feedback"
		default:
			return false, root.WriteFile(sign, []byte{'\n'}, 0o600)
		}
		return true, nil
	})
	return feedback, err
}

// awaited reports whether an agent is waiting, and clears the signs of dead ones.
func (r *Review) awaited() (waiting bool) {
	root, err := r.store.root(false)
	if err != nil {
		return false
	}
	defer root.Close()
	signs, _ := fs.Glob(root.FS(), r.about.ID+waitingInfix+"*")
	for _, sign := range signs {
		if info, err := root.Stat(sign); err == nil && time.Since(info.ModTime()).Abs() < presence {
			waiting = true
		} else if !errors.Is(err, fs.ErrNotExist) {
			_ = root.Remove(sign)
		}
	}
	return waiting
}

// poll calls look until it is done or fails, or the time is up.
func poll(ctx context.Context, timeout time.Duration, look func() (done bool, err error)) error {
	end := time.After(timeout)
	for {
		if done, err := look(); done || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-end:
			return nil
		case <-time.After(tick):
		}
	}
}
