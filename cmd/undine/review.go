package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/internal/review"
	"github.com/undine/undine/internal/workspace"
)

const stateDirUsage = "the `folder` of review conversations (default: undine/reviews in the user's state folder)"

type reviewFlags struct {
	store                        review.Store
	block, session, to, username string
	noBrowser, pending           bool
	timeout                      time.Duration
}

func newReviewCommand() *cobra.Command {
	var f reviewFlags
	cmd := &cobra.Command{
		Use:   "review FILE [--block NAME]",
		Short: "Comment on a diagram's parts in the browser",
		Long:  "Show FILE, a .mmd or Markdown file, until interrupted. The page follows edits, and conversations are kept.",
		Args:  cobra.ExactArgs(1),
		RunE:  f.open,
	}
	cmd.PersistentFlags().StringVar(&f.store.Dir, "state-dir", "", stateDirUsage)
	cmd.Flags().StringVar(&f.block, "block", "", "which diagram of a Markdown file: the `name` in its marker, or the heading above it")
	cmd.Flags().BoolVar(&f.noBrowser, "no-browser", false, "only print the URL")

	comments := f.onSession(&cobra.Command{Use: "comments --session ID", Short: "Print a review as JSON", Args: cobra.NoArgs}, f.comments)
	comments.Flags().BoolVar(&f.pending, "pending", false, "only the comments that await a reply")
	wait := f.onSession(&cobra.Command{Use: "wait --session ID", Short: "Wait for comments, and print them as JSON", Args: cobra.NoArgs}, f.wait)
	wait.Flags().DurationVar(&f.timeout, "timeout", 2*time.Minute, "how long to wait")
	reply := f.onSession(&cobra.Command{Use: "reply --session ID --to ID TEXT", Short: "Answer a comment", Args: cobra.ExactArgs(1)}, f.reply)
	reply.Flags().StringVar(&f.to, "to", "", "the comment's `id`")
	reply.Flags().StringVar(&f.username, "username", "agent", "the `name` to sign with")
	cobra.CheckErr(reply.MarkFlagRequired("to"))
	cmd.AddCommand(
		&cobra.Command{Use: "list", Short: "List the reviews", Args: cobra.NoArgs, RunE: f.list},
		comments,
		wait,
		reply,
		f.onSession(&cobra.Command{Use: "close --session ID", Short: "End commenting", Args: cobra.NoArgs},
			func(cmd *cobra.Command, r *review.Review, _ []string) error { return r.Close(cmd.Context()) }),
	)
	return cmd
}

// onSession makes cmd run on the review that its --session flag names.
func (f *reviewFlags) onSession(cmd *cobra.Command, run func(*cobra.Command, *review.Review, []string) error) *cobra.Command {
	cmd.Flags().StringVar(&f.session, "session", "", "the review's `id`, from 'undine review list'")
	cobra.CheckErr(cmd.MarkFlagRequired("session"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		r, err := f.store.Get(f.session)
		if err != nil {
			return err
		}
		return run(cmd, r, args)
	}
	return cmd
}

func (f *reviewFlags) open(cmd *cobra.Command, args []string) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	file, err := workspace.Of(args[0])
	if err != nil {
		return err
	}
	r, err := f.store.Open(ctx, file, f.block)
	if err != nil {
		return err
	}
	server, err := review.Serve(ctx, r)
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "REVIEW_SESSION=%s\nREVIEW_URL=%s\n", r.ID(), server.URL())
	if !f.noBrowser {
		if err := review.Browse(server.URL()); err != nil {
			fmt.Fprintln(cmd.ErrOrStderr(), "undine: open the URL yourself, since no browser started:", err)
		}
	}
	<-ctx.Done()
	return server.Close()
}

func (f *reviewFlags) list(cmd *cobra.Command, _ []string) error {
	reviews, err := f.store.List()
	table := newTable(cmd.OutOrStdout())
	for _, r := range reviews {
		state := "open"
		if r.Closed != 0 {
			state = "closed"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", r.ID, state, oneLine(r.Source), oneLine(r.Block))
	}
	return errors.Join(err, table.Flush())
}

func (f *reviewFlags) comments(cmd *cobra.Command, r *review.Review, _ []string) error {
	snapshot, err := r.Snapshot(cmd.Context())
	if err != nil {
		return err
	}
	if f.pending {
		return report.JSON(cmd.OutOrStdout(), snapshot.Pending())
	}
	return report.JSON(cmd.OutOrStdout(), review.Comments{Review: snapshot, Pending: snapshot.Pending()})
}

func (f *reviewFlags) wait(cmd *cobra.Command, r *review.Review, _ []string) error {
	feedback, err := r.Wait(cmd.Context(), f.timeout)
	if err != nil {
		return err
	}
	return report.JSON(cmd.OutOrStdout(), feedback)
}

func (f *reviewFlags) reply(cmd *cobra.Command, r *review.Review, args []string) error {
	message, err := r.Reply(cmd.Context(), f.to, f.username, args[0])
	if err == nil {
		_, err = fmt.Fprintln(cmd.OutOrStdout(), message.ID)
	}
	return err
}
