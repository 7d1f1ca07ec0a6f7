package review

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/undine/undine/internal/check"
	"github.com/undine/undine/internal/workspace"
)

const orders = "flowchart TD\n  cart[Cart] -->|card| pay\n  subgraph back [Back office]\n    pay --> ship\n  end\n"

type fixture struct {
	*Review
	t         *testing.T
	dir, name string
}

func open(t *testing.T, name, text string) fixture {
	f := fixture{&Review{store: Store{t.TempDir()}}, t, t.TempDir(), name}
	f.edit(text)
	return f.reopen()
}

// reopen is the same review as another process sees it.
func (f fixture) reopen() fixture {
	f.Review = check.Must(f.store.Open(f.t.Context(), check.Must(workspace.Of(f.dir+"/"+f.name)), ""))
	return f
}

func (f fixture) edit(text string) { check.Put(f.dir, f.name, text) }
func (f fixture) now() *Snapshot   { return check.Must(f.Snapshot(f.t.Context())) }

func (f fixture) say(anchor, text string) Message {
	return check.Must(f.Comment(f.t.Context(), "", anchor, text))
}

func (f fixture) pending() (texts []string) {
	for _, p := range f.now().Pending() {
		texts = append(texts, fmt.Sprintf("%s @ %s:%d", p.Content, p.Label, p.Line))
	}
	return texts
}

func TestAnchorsComeFromTheScene(t *testing.T) {
	var got []string
	for _, a := range open(t, "a.md", "\ufeffText\r\n\r\n```mermaid\r\n"+orders+"```").now().Anchors {
		got = append(got, fmt.Sprint(a.Key, " | ", a.Label, " | ", a.Line, a.groups))
	}
	check.Equal(t, got, []string{
		"diagram | Whole diagram | 4 []",
		"group:back | Back office | 6 [0]",
		"flowchart:cart | Cart | 5 [1]",
		"flowchart:pay | pay | 5 [2]",
		"flowchart:ship | ship | 7 [3]",
		"edge:cart->pay | cart → pay: card | 5 [4 6]",
		"edge:pay->ship | pay → ship | 7 [5]",
	})
}

func TestAPartWithoutWordsIsLabelledByItsStatement(t *testing.T) {
	check.Equal(t, open(t, "a.md", "```mermaid\rpie\r  \"Tea\": 3\r```").now().Anchors[1].Label, `"Tea": 3`)
}

func TestThreadsFollowEdits(t *testing.T) {
	f := open(t, "a.mmd", orders)
	f.say("flowchart:cart", "node")
	f.say("edge:cart->pay", "edge")
	f.say("flowchart:ship", "gone")
	f.edit("flowchart LR\n\n  cart[Basket] -->|cash| pay\n  cart -->|card| pay\n")
	check.Equal(t, f.pending(), []string{"node @ Basket:3", "edge @ cart → pay: card:4", "gone @ ship:0"})
	f.edit(orders)
	check.Equal(t, f.now().Threads[2].Orphaned, false)
}

func TestPartsWithoutAnIDAreReattached(t *testing.T) {
	f := open(t, "a.mmd", "sequenceDiagram\nAnn->>Bob: ping")
	message := func() string {
		for _, a := range f.now().Anchors {
			if a.Kind == "message" {
				return a.Key
			}
		}
		return ""
	}
	old := message()
	said := f.say(old, "why?")
	f.say("sequence:Bob", "who?")
	f.edit("sequenceDiagram\n\nAnn->>Bob: pong")
	check.Equal(t, f.pending(), []string{"why? @ Ann → Bob: ping:0", "who? @ Bob:3"})
	check.Fails(t, check.Err(f.Comment(t.Context(), "", old, "late")), "no longer has")
	check.Must(0, f.Attach(t.Context(), said.Thread, message()))
	check.Equal(t, f.pending()[0], "why? @ Ann → Bob: pong:3")
}

func TestAnErrorKeepsTheLastDrawing(t *testing.T) {
	f := open(t, "a.md", "# T\n```mermaid\n"+orders+"```")
	good := f.now().Revision
	f.edit("# T\n```mermaid\nflowchart TD\n  a -->\n```")
	for _, s := range []*Snapshot{f.now(), f.reopen().now()} {
		check.Equal(t, []string{s.Revision, s.CurrentRevision, (*s.SourceError)[:2]}, []string{good, digest("flowchart TD\n  a -->\n"), "4:"})
	}
	check.Must(0, os.Remove(f.about.Source))
	check.Equal(t, f.now().Revision, good)
	check.Link(t, check.Put(t.TempDir(), "private.md", "# T\n```mermaid\npie\n```"), f.dir, f.name)
	check.Equal(t, f.now().Content, "")
}

func TestAReplyClearsOnlyWhatTheAgentSaw(t *testing.T) {
	f, ctx := open(t, "a.mmd", orders), t.Context()
	f.say("diagram", "one")
	seen := f.say("diagram", "two")
	late := f.say("diagram", "three")
	answer := check.Must(f.Reply(ctx, seen.ID, "Agent", "done"))
	check.Equal(t, f.pending(), []string{"three @ Whole diagram:1"})
	check.Fails(t, check.Err(f.Reply(ctx, answer.ID, "Agent", "x")), "no person's message")
	check.Fails(t, check.Err(f.Reply(ctx, seen.ID, " ", "x")), "author has 0")
	check.Fails(t, check.Err(f.Reply(ctx, seen.ID, "Agent", strings.Repeat("图", 1501))), "1 to 1500")

	check.Must(0, f.Resolve(ctx, late.Thread, true))
	check.Equal(t, f.pending(), nil)
	check.Must(f.Reply(ctx, seen.ID, "Agent", "one more thing"))
	check.Must(0, f.Close(ctx))
	check.Equal(t, f.pending(), nil)
	check.Fails(t, check.Err(f.Reply(ctx, late.ID, "Agent", "x")), "closed")
	check.Equal(t, f.reopen().pending(), []string{"three @ Whole diagram:1"})
}

func TestWaitAcrossProcesses(t *testing.T) {
	person := open(t, "a.mmd", orders)
	agent := person.reopen()
	check.Equal(t, check.Must(agent.Wait(t.Context(), time.Millisecond)), Feedback{"timeout", []Pending{}})
	got := make(chan Feedback)
	go func() { got <- check.Must(agent.Wait(t.Context(), time.Minute)) }()
	check.Must(0, poll(t.Context(), time.Minute, func() (bool, error) { return person.awaited(), nil }))
	person.say("diagram", "hello")
	check.Equal(t, (<-got).Pending[0].Content, "hello")
	check.Equal(t, person.awaited(), false)

	killed := check.Put(person.store.Dir, person.ID()+waitingInfix+"1", "")
	check.Must(0, os.Chtimes(killed, time.Time{}, time.Now().Add(-presence)))
	check.Equal(t, person.awaited(), false)
}

func TestWritersLoseNoComment(t *testing.T) {
	f := open(t, "a.mmd", orders)
	var writers sync.WaitGroup
	for range 20 {
		writers.Go(func() { f.reopen().say("diagram", "x") })
	}
	writers.Wait()
	check.Equal(t, len(f.now().Threads[0].Messages), 20)
}

func TestADamagedRecordIsReportedAndKept(t *testing.T) {
	f := open(t, "a.mmd", orders)
	check.Put(f.store.Dir, f.ID()+recordSuffix, "{")
	check.Fails(t, f.Close(t.Context()), "is damaged")
	check.Fails(t, check.Err(f.store.List()), "is damaged")
	check.Equal(t, check.Get(f.store.Dir, f.ID()+recordSuffix), "{")
}

func TestBlocks(t *testing.T) {
	text := strings.ReplaceAll(`# Flow
'''sh
# not a heading
'''
''''markdown
'''mermaid
quoted
'''
''''
~~~mermaid
one
~~~
<!-- mermaid-review: second_1 -->
Prose.

- item
  '''mermaid
  two
  '''

## Twins
'''mermaid
'''
'''mermaid
'''`, "'", "`")
	check.Equal(t, check.Must(findBlock("a.md", text, "Flow")), block{"Flow", "one\n", 10})
	check.Equal(t, check.Must(findBlock("a.MD", text, "second_1")), block{"second_1", "two\n", 17})
	check.Fails(t, check.Err(findBlock("a.md", text, "")), `["Flow" "second_1" "Twins" "Twins"]`)
	check.Fails(t, check.Err(findBlock("a.md", text, "Twins")), "2 blocks")
	check.Fails(t, check.Err(findBlock("a.md", "prose", "")), "no mermaid fence")
	check.Fails(t, check.Err(findBlock("a.txt", text, "")), "must end in")
}
