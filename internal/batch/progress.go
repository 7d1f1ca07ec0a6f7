package batch

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/undine/undine/internal/report"
)

// Progress tells the user how a run goes. On a terminal it keeps a count up to date.
type Progress struct {
	out                     io.Writer
	live                    bool
	total, finished, failed int
	diagrams                int
	// shown is the width of the count on the screen.
	shown   int
	shownAt time.Time
}

// NewProgress starts on a run of so many jobs. If quiet, it shows no count.
func NewProgress(out io.Writer, jobs int, quiet bool) *Progress {
	return &Progress{out: out, total: jobs, live: jobs > 1 && !quiet && report.IsTerminal(out)}
}

// Add prints a result's messages, and counts it.
func (p *Progress) Add(r Result) {
	const pause = 100 * time.Millisecond
	p.finished++
	p.diagrams += r.Diagrams
	if r.Failed {
		p.failed++
	}
	if r.Messages != "" {
		p.erase()
		fmt.Fprint(p.out, r.Messages)
	}
	if p.live && (p.shown == 0 || time.Since(p.shownAt) > pause) {
		p.shown, _ = fmt.Fprintf(p.out, "\r%d of %d files", p.finished, p.total)
		p.shownAt = time.Now()
	}
}

func (p *Progress) erase() {
	if p.shown > 0 {
		fmt.Fprint(p.out, "\r"+strings.Repeat(" ", p.shown)+"\r")
		p.shown = 0
	}
}

// OK reports whether every job ran and none failed.
func (p *Progress) OK() bool { return p.failed == 0 && p.finished == p.total }

// Summarise prints a line about the whole run.
func (p *Progress) Summarise() {
	p.erase()
	summary := "drew " + count(p.diagrams, "diagram") + " from " + count(p.finished-p.failed, "file")
	if p.failed > 0 {
		summary += "; " + count(p.failed, "file") + " failed"
	}
	if p.finished < p.total {
		summary += "; interrupted"
	}
	fmt.Fprintln(p.out, summary)
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
