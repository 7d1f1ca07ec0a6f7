package review

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/undine/undine/internal/tools"
)

const maxOpenReviews = 64

// Desk has the reviews that one agent has opened, and their servers. The agent
// can reach no others.
type Desk struct {
	Store Store
	// Browse shows a URL to the person.
	Browse func(url string) error

	mu      sync.Mutex
	servers map[string]*Server
}

// Close stops the servers.
func (d *Desk) Close() (err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, server := range d.servers {
		err = errors.Join(err, server.Close())
	}
	clear(d.servers)
	return err
}

type opened struct {
	SessionID     string  `json:"session_id"`
	URL           string  `json:"url"`
	BrowserOpened bool    `json:"browser_opened"`
	BrowserError  *string `json:"browser_error"`
	Workspace     string  `json:"workspace"`
	Transport     string  `json:"transport"`
}

// Comments is what an agent reads of a review.
type Comments struct {
	Review  *Snapshot `json:"review"`
	Pending []Pending `json:"pending"`
}

// Tools returns the five review tools.
func (d *Desk) Tools() []tools.Tool {
	text := func(name, description string, required bool) tools.Param {
		return tools.Param{Name: name, Type: tools.String, Description: description, Required: required}
	}
	return []tools.Tool{
		{
			Name: "open_review",
			Description: "Show a diagram file in the user's browser, where they can comment on its parts. Resumes an earlier review of it. " +
				"The page follows edits to the file. Give the URL to the user alone, then call wait_for_feedback.",
			Params: []tools.Param{
				text("source", "A .mmd or Markdown file in the workspace", true),
				text("block", "Which diagram, if a Markdown file has several: its marker or the heading above it", false),
				{Name: "open_browser", Type: tools.Boolean, Default: true, Description: "Open the user's browser"},
				text("workspace", "The granted folder that a relative source is in. Needed only if there are several", false),
			},
			Writes: true, UsesWorkspace: true, Run: d.open,
		},
		d.onReview(readComments, tools.Tool{
			Name:        "read_comments",
			Description: "Read a review: its source, its parts with their lines, all threads, and the comments that await a reply.",
		}),
		d.onReview(reply, tools.Tool{
			Name:        "reply",
			Description: "Answer a person's comment in its thread. That settles it and the earlier ones there; later ones stay pending.",
			Params: []tools.Param{
				text("message_id", "The id of the comment", true),
				text("content", "Plain text of up to 1,500 characters", true),
				text("author", "Your name, as the person will see it", true),
			},
			Writes: true,
		}),
		d.onReview(waitForFeedback, tools.Tool{
			Name: "wait_for_feedback",
			Description: "Wait until comments are pending, the review is closed or the time is up. " +
				"Comments stay pending until you reply. Each comes with the label and source line of its part.",
			Params: []tools.Param{{Name: "timeout_seconds", Type: tools.Integer, Min: 1, Max: 300, Default: 120, Description: "Keep it under your host's limit for a tool call"}},
		}),
		d.onReview(closeReview, tools.Tool{
			Name:        "close_review",
			Description: "End commenting and keep the conversations. Closing is never approval.",
			Writes:      true,
		}),
	}
}

func (d *Desk) open(ctx context.Context, host tools.Host, args tools.Args) (tools.Result, error) {
	file, err := host.Workspaces.Resolve(args.String("workspace"), args.String("source"))
	if err != nil {
		return tools.Result{}, err
	}
	r, err := d.Store.Open(ctx, file, args.String("block"))
	if err != nil {
		return tools.Result{}, err
	}
	server, err := d.serve(ctx, r)
	if err != nil {
		return tools.Result{}, err
	}
	value := opened{SessionID: r.ID(), URL: server.URL(), Workspace: file.Root, Transport: "Comments reach you only through wait_for_feedback and read_comments."}
	if args.Bool("open_browser") {
		err := d.Browse(value.URL)
		if value.BrowserOpened = err == nil; err != nil {
			value.BrowserError = new(err.Error())
		}
	}
	return tools.Result{Value: value}, nil
}

func (d *Desk) serve(ctx context.Context, r *Review) (*Server, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if server := d.servers[r.ID()]; server != nil {
		return server, nil
	}
	if len(d.servers) == maxOpenReviews {
		return nil, fmt.Errorf("one connection can open at most %d reviews", maxOpenReviews)
	}
	server, err := Serve(ctx, r)
	if err != nil {
		return nil, err
	}
	if d.servers == nil {
		d.servers = map[string]*Server{}
	}
	d.servers[r.ID()] = server
	return server, nil
}

// onReview makes t run on the review that its session_id argument names.
func (d *Desk) onReview(run func(context.Context, *Review, tools.Args) (any, error), t tools.Tool) tools.Tool {
	t.Params = append([]tools.Param{{Name: "session_id", Type: tools.String, Required: true, Description: "From open_review"}}, t.Params...)
	t.Run = func(ctx context.Context, _ tools.Host, args tools.Args) (tools.Result, error) {
		d.mu.Lock()
		server := d.servers[args.String("session_id")]
		d.mu.Unlock()
		if server == nil {
			return tools.Result{}, errors.New("this connection has not opened that review; call open_review first")
		}
		value, err := run(ctx, server.review, args)
		return tools.Result{Value: value}, err
	}
	return t
}

func readComments(ctx context.Context, r *Review, _ tools.Args) (any, error) {
	s, err := r.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	return Comments{s, s.Pending()}, nil
}

func reply(ctx context.Context, r *Review, args tools.Args) (any, error) {
	m, err := r.Reply(ctx, args.String("message_id"), args.String("author"), args.String("content"))
	return map[string]string{"id": m.ID, "thread": m.Thread}, err
}

func waitForFeedback(ctx context.Context, r *Review, args tools.Args) (any, error) {
	return r.Wait(ctx, time.Duration(args.Int("timeout_seconds"))*time.Second)
}

func closeReview(ctx context.Context, r *Review, _ tools.Args) (any, error) {
	return map[string]bool{"closed": true, "approval": false}, r.Close(ctx)
}
