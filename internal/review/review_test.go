package review

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/undine/undine/internal/testkit"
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
	f.Review = testkit.Must(f.store.Open(f.t.Context(), testkit.Must(workspace.Of(f.dir+"/"+f.name)), ""))
	return f
}

func (f fixture) edit(text string) { testkit.Put(f.dir, f.name, text) }
func (f fixture) now() *Snapshot   { return testkit.Must(f.Snapshot(f.t.Context())) }

func (f fixture) say(anchor, text string) Message {
	return testkit.Must(f.Comment(f.t.Context(), "", anchor, text))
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
	testkit.Equal(t, got, []string{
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
	testkit.Equal(t, open(t, "a.md", "```mermaid\rpie\r  \"Tea\": 3\r```").now().Anchors[1].Label, `"Tea": 3`)
}

func TestAThreadDoesNotPassToAnotherNote(t *testing.T) {
	f := open(t, "a.mmd", "classDiagram\nnote \"old\"")
	f.say(f.now().Anchors[1].Key, "why?")
	f.edit("classDiagram\nnote \"new\"\nnote \"old\"")
	testkit.Equal(t, f.pending(), []string{"why? @ old:0"})
}

func TestThreadsFollowEdits(t *testing.T) {
	f := open(t, "a.mmd", orders)
	f.say("flowchart:cart", "node")
	f.say("edge:cart->pay", "edge")
	f.say("flowchart:ship", "gone")
	f.edit("flowchart LR\n\n  cart[Basket] -->|cash| pay\n  cart -->|card| pay\n")
	testkit.Equal(t, f.pending(), []string{"node @ Basket:3", "edge @ cart → pay: card:4", "gone @ ship:0"})
	f.edit(orders)
	testkit.Equal(t, f.now().Threads[2].Orphaned, false)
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
	testkit.Equal(t, f.pending(), []string{"why? @ Ann → Bob: ping:0", "who? @ Bob:3"})
	testkit.Fails(t, testkit.Err(f.Comment(t.Context(), "", old, "late")), "no longer has")
	testkit.Must(0, f.Attach(t.Context(), said.Thread, message()))
	testkit.Equal(t, f.pending()[0], "why? @ Ann → Bob: pong:3")
}

func TestAnErrorKeepsTheLastDrawing(t *testing.T) {
	f := open(t, "a.md", "# T\n```mermaid\n"+orders+"```")
	good := f.now().Revision
	f.edit("# T\n```mermaid\nflowchart TD\n  a -->\n```")
	for _, s := range []*Snapshot{f.now(), f.reopen().now()} {
		testkit.Equal(t, []string{s.Revision, s.CurrentRevision, (*s.SourceError)[:2]}, []string{good, digest("flowchart TD\n  a -->\n"), "4:"})
	}
	testkit.Must(0, os.Remove(f.about.Source))
	testkit.Equal(t, f.now().Revision, good)
	testkit.Link(t, testkit.Put(t.TempDir(), "private.md", "# T\n```mermaid\npie\n```"), f.dir, f.name)
	testkit.Equal(t, f.now().Content, "")
}

func TestAReplyClearsOnlyWhatTheAgentSaw(t *testing.T) {
	f, ctx := open(t, "a.mmd", orders), t.Context()
	f.say("diagram", "one")
	seen := f.say("diagram", "two")
	late := f.say("diagram", "three")
	answer := testkit.Must(f.Reply(ctx, seen.ID, "Agent", "done"))
	testkit.Equal(t, f.pending(), []string{"three @ Whole diagram:1"})
	testkit.Fails(t, testkit.Err(f.Reply(ctx, answer.ID, "Agent", "x")), "no person's message")
	testkit.Fails(t, testkit.Err(f.Reply(ctx, seen.ID, " ", "x")), "author has 0")
	testkit.Fails(t, testkit.Err(f.Reply(ctx, seen.ID, "Agent", strings.Repeat("图", 1501))), "1 to 1500")

	testkit.Must(0, f.Resolve(ctx, late.Thread, true))
	testkit.Equal(t, f.pending(), nil)
	testkit.Must(f.Reply(ctx, seen.ID, "Agent", "one more thing"))
	testkit.Must(0, f.Close(ctx))
	testkit.Equal(t, f.pending(), nil)
	testkit.Fails(t, testkit.Err(f.Reply(ctx, late.ID, "Agent", "x")), "closed")
	testkit.Equal(t, f.reopen().pending(), []string{"three @ Whole diagram:1"})
}

func TestWaitAcrossProcesses(t *testing.T) {
	person := open(t, "a.mmd", orders)
	agent := person.reopen()
	testkit.Equal(t, testkit.Must(agent.Wait(t.Context(), time.Millisecond)), Feedback{"timeout", []Pending{}})
	got := make(chan Feedback)
	go func() { got <- testkit.Must(agent.Wait(t.Context(), time.Minute)) }()
	testkit.Must(0, poll(t.Context(), time.Minute, func() (bool, error) { return person.awaited(), nil }))
	person.say("diagram", "hello")
	testkit.Equal(t, (<-got).Pending[0].Content, "hello")
	testkit.Equal(t, person.awaited(), false)

	killed := testkit.Put(person.store.Dir, person.ID()+waitingInfix+"1", "")
	testkit.Must(0, os.Chtimes(killed, time.Time{}, time.Now().Add(-presence)))
	testkit.Equal(t, person.awaited(), false)
}

func TestWritersLoseNoComment(t *testing.T) {
	f := open(t, "a.mmd", orders)
	var writers sync.WaitGroup
	for range 20 {
		writers.Go(func() { f.reopen().say("diagram", "x") })
	}
	writers.Wait()
	testkit.Equal(t, len(f.now().Threads[0].Messages), 20)
}

func TestADamagedRecordIsReportedAndKept(t *testing.T) {
	f := open(t, "a.mmd", orders)
	testkit.Put(f.store.Dir, f.ID()+recordSuffix, "{")
	testkit.Fails(t, f.Close(t.Context()), "is damaged")
	testkit.Fails(t, testkit.Err(f.store.List()), "is damaged")
	testkit.Equal(t, testkit.Get(f.store.Dir, f.ID()+recordSuffix), "{")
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
	testkit.Equal(t, testkit.Must(findBlock("a.md", text, "Flow")), block{"Flow", "one\n", 10, nil})
	testkit.Equal(t, testkit.Must(findBlock("a.MD", text, "second_1")), block{"second_1", "two\n", 17, nil})
	testkit.Fails(t, testkit.Err(findBlock("a.md", text, "")), `["Flow" "second_1" "Twins" "Twins"]`)
	testkit.Fails(t, testkit.Err(findBlock("a.md", text, "Twins")), "2 blocks")
	testkit.Fails(t, testkit.Err(findBlock("a.md", strings.Repeat(">", 41)+"~~~mermaid\n", "")), "40 levels")
	testkit.Fails(t, testkit.Err(findBlock("a.md", "prose", "")), "no mermaid fence")
	testkit.Fails(t, testkit.Err(findBlock("a.txt", text, "")), "must end in")
}
