package review

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	maxComment = 1500
	maxAuthor  = 100

	human = "human"
	agent = "agent"
)

var errClosed = errors.New("the review is closed; opening it again resumes it")

// Thread is the conversation about one anchor.
type Thread struct {
	ID      string `json:"id"`
	Session string `json:"session"`
	Anchor  string `json:"anchor"`
	// Revision is the one that was shown when the thread was last attached.
	Revision string `json:"revision"`
	Label    string `json:"label"`
	// Line is where the anchor now is in the file, or 0.
	Line     int  `json:"line"`
	Resolved Flag `json:"resolved"`
	// Orphaned is set while the drawing lacks the anchor.
	Orphaned bool      `json:"orphaned"`
	Messages []Message `json:"messages"`
}

// Message is a person's comment or an agent's reply.
type Message struct {
	Seq    int    `json:"seq"`
	ID     string `json:"id"`
	Thread string `json:"thread"`
	// Parent is the comment that a reply answers.
	Parent  *string `json:"parent"`
	Role    string  `json:"role"`
	Author  string  `json:"author"`
	Content string  `json:"content"`
	// Created is in Unix seconds.
	Created float64 `json:"created"`
}

// Pending is a comment that awaits a reply, with what it is about.
type Pending struct {
	Message
	Anchor string `json:"anchor"`
	Label  string `json:"label"`
	Line   int    `json:"line"`
}

// unanswered returns the comments after the last one that a reply names. One
// that was posted while the agent wrote its reply is thus not lost.
func (t *Thread) unanswered() []Message {
	named := map[string]bool{}
	var open []Message
	for _, m := range slices.Backward(t.Messages) {
		if named[m.ID] || t.Resolved != 0 {
			break
		}
		if m.Role == human {
			open = append(open, m)
		} else if m.Parent != nil {
			named[*m.Parent] = true
		}
	}
	slices.Reverse(open)
	return open
}

func (t *Thread) attach(a Anchor, revision string) {
	t.Anchor, t.Label, t.Revision = a.Key, a.Label, revision
}

// Comment adds a person's comment to the thread with the given id. Without an
// id, it goes to the anchor's thread, which it starts if there is none.
func (r *Review) Comment(ctx context.Context, thread, anchor, content string) (Message, error) {
	message := Message{Role: human, Author: "Reviewer", Content: content}
	drawn := r.refresh(ctx).drawing
	err := r.edit(ctx, func(rec *record) (err error) {
		var t *Thread
		if thread != "" {
			t, err = rec.thread(thread)
		} else {
			t, err = rec.threadOn(drawn, anchor)
		}
		if err != nil {
			return err
		}
		return rec.post(t, &message)
	})
	return message, err
}

// Reply adds an agent's answer to the comment with the given id.
func (r *Review) Reply(ctx context.Context, to, author, content string) (Message, error) {
	message := Message{Role: agent, Author: author, Content: content, Parent: &to}
	err := r.edit(ctx, func(rec *record) error {
		for _, t := range rec.Threads {
			if slices.ContainsFunc(t.Messages, func(m Message) bool { return m.ID == to && m.Role == human }) {
				return rec.post(t, &message)
			}
		}
		return fmt.Errorf("no person's message in this review has the id %.40q", to)
	})
	return message, err
}

// Resolve marks a thread as settled, or as open again.
func (r *Review) Resolve(ctx context.Context, thread string, resolved bool) error {
	return r.edit(ctx, func(rec *record) error {
		t, err := rec.thread(thread)
		if err == nil {
			t.Resolved = flag(resolved)
		}
		return err
	})
}

// Attach moves a thread to another anchor.
func (r *Review) Attach(ctx context.Context, thread, anchor string) error {
	drawn := r.refresh(ctx).drawing
	a, err := drawn.anchor(anchor)
	if err != nil {
		return err
	}
	return r.edit(ctx, func(rec *record) error {
		t, err := rec.thread(thread)
		if err == nil {
			t.attach(a, drawn.Revision)
		}
		return err
	})
}

// Close ends commenting, and keeps the conversations.
func (r *Review) Close(ctx context.Context) error {
	return r.store.update(ctx, r.about, func(rec *record) error {
		rec.Closed = 1
		return nil
	})
}

func (r *Review) edit(ctx context.Context, change func(*record) error) error {
	return r.store.update(ctx, r.about, func(rec *record) error {
		if rec.Closed != 0 {
			return errClosed
		}
		return change(rec)
	})
}

func (rec *record) thread(id string) (*Thread, error) {
	if i := slices.IndexFunc(rec.Threads, func(t *Thread) bool { return t.ID == id }); i >= 0 {
		return rec.Threads[i], nil
	}
	return nil, fmt.Errorf("no thread has the id %.40q", id)
}

func (rec *record) threadOn(drawn *drawing, key string) (*Thread, error) {
	a, err := drawn.anchor(key)
	if err != nil {
		return nil, err
	}
	for _, t := range rec.Threads {
		if now, ok := drawn.follow(t); ok && now.Key == key {
			return t, nil
		}
	}
	t := &Thread{ID: newID(), Session: rec.ID}
	t.attach(a, drawn.Revision)
	rec.Threads = append(rec.Threads, t)
	return t, nil
}

func (rec *record) post(t *Thread, m *Message) error {
	m.Author, m.Content = strings.TrimSpace(m.Author), strings.TrimSpace(m.Content)
	if err := errors.Join(checkLength("message", m.Content, maxComment), checkLength("author", m.Author, maxAuthor)); err != nil {
		return err
	}
	rec.Seq++
	m.Seq, m.ID, m.Thread, m.Created = rec.Seq, newID(), t.ID, float64(time.Now().UnixMilli())/1000
	t.Messages, t.Resolved = append(t.Messages, *m), 0
	return nil
}

func checkLength(what, text string, limit int) error {
	if n := utf8.RuneCountInString(text); n == 0 || n > limit {
		return fmt.Errorf("the %s has %d characters, and must have 1 to %d", what, n, limit)
	}
	return nil
}

func newID() string { return digest(rand.Text())[:idLength] }
