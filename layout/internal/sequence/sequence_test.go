package sequence_test

import (
	"fmt"
	"image/color"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

func draw(t diagramtest.T, body string) *diagramtest.Picture {
	t.Helper()
	return diagramtest.Draw(t, "sequenceDiagram\n"+body)
}

func lifeline(p *diagramtest.Picture, id string) geom.Rect {
	return p.Find("participant", id).Shapes()[0].Bounds()
}

func TestHeadIsAtReceiverAndMessagesGoDown(t *testing.T) {
	p := draw(t, "A->>B: one\nB-->>A: two")
	a, b, messages := lifeline(p, "A"), lifeline(p, "B"), p.All("message")
	one, two := messages[0].Shapes(), messages[1].Shapes()
	if one[0].Points[0].X != a.X || one[1].Bounds().Right() != b.X || two[1].Bounds().X != a.X {
		t.Errorf("heads at %v and %v, between lifelines %v and %v", one[1].Bounds(), two[1].Bounds(), a, b)
	}
	if one[0].Style.Dash[0] != 0 || two[0].Style.Dash[0] == 0 || one[0].Points[0].Y >= two[0].Points[0].Y {
		t.Error("want a solid line above a dotted one")
	}
	if m := messages[1]; m.From != "B" || m.To != "A" || m.Line != 3 {
		t.Errorf("got %+v", m.Group)
	}
}

func TestUpperHalfArrowIsUpperBothWays(t *testing.T) {
	for _, m := range draw(t, `A-|\B: x`+"\n"+`B-|\A: y`+"\nA/|-B: z").All("message") {
		if line, head := m.Shapes()[0].Bounds(), m.Shapes()[1].Bounds(); head.Center().Y >= line.Y {
			t.Errorf("%s: head %v is not above %v", m.Text(), head, line)
		}
	}
}

func TestBarRunsFromCallToReply(t *testing.T) {
	p := draw(t, "A->>B: call\nactivate B\nB->>-A: reply\nA->>B: later")
	bar, m := p.All("activation")[0].Bounds(), p.All("message")
	call, reply, later := m[0].Shapes()[1].Bounds(), m[1].Shapes()[0].Points[0], m[2].Shapes()[0].Points[0]
	if call.Right() != bar.X || call.Center().Y < bar.Y || !bar.Contains(reply) || later.Y <= bar.Bottom() {
		t.Errorf("bar %v, call %v, reply %v, later %v", bar, call, reply, later)
	}
}

func TestLifelineRunsFromCreationToDestruction(t *testing.T) {
	p := draw(t, "A->>A: before\ncreate participant B\nA->>B: make\ndestroy B\nA-xB: end\nA->>A: after")
	m, b := p.All("message"), p.Find("participant", "B")
	head := b.Shapes()[1].Bounds()
	if tip := m[1].Shapes()[1].Bounds(); tip.Right() != head.X || tip.Center().Y != head.Center().Y {
		t.Errorf("the arrow ends at %v, and not at the head %v", tip, head)
	}
	if end := lifeline(p, "B").Bottom(); end < m[2].Bounds().Bottom() || end > m[3].Bounds().Y || b.Text() != "B" {
		t.Errorf("the lifeline ends at %v, with the text %q", end, b.Text())
	}
}

func TestNotesLieOnTheirSide(t *testing.T) {
	p := draw(t, "A->>B:\nNote left of B: l\nNote right of A: r\nNote over B,A: o")
	a, b, notes := lifeline(p, "A").X, lifeline(p, "B").X, p.All("note")
	for _, note := range notes[:2] {
		if box := note.Bounds(); box.X <= a || box.Right() >= b {
			t.Errorf("%s at %v is not between %v and %v", note.Text(), box, a, b)
		}
	}
	if over := notes[2].Bounds(); over.X >= a || over.Right() <= b {
		t.Errorf("%v does not span %v and %v", over, a, b)
	}
}

func TestLifelineBreaksBehindLabel(t *testing.T) {
	p := draw(t, "participant A\nparticipant B\nA->>C: across the middle")
	line, text := p.Find("participant", "B").Shapes()[0].Points, p.All("message")[0].Texts()[0].Bounds()
	if len(line) != 4 || line[1].Y > text.Y || line[2].Y < text.Bottom() {
		t.Errorf("lifeline %v strikes through %v", line, text)
	}
}

func TestBoxHoldsItsMembersAndNoOthers(t *testing.T) {
	p := draw(t, "A->>B: x\nbox Team\nparticipant A\nparticipant C\nend\nC->>C: a long message to itself")
	box := p.All("box")[0].Bounds()
	for _, inside := range []diagramtest.Element{p.Find("participant", "A"), p.Find("participant", "C"), p.All("message")[1]} {
		if !box.Encloses(inside.Bounds()) {
			t.Errorf("%s is not in the box", inside.ID)
		}
	}
	if box.Overlaps(p.Find("participant", "B").Bounds()) {
		t.Error("B is in the box")
	}
}

func TestBoxColorIsAWashThatLooksTheSameOnWhite(t *testing.T) {
	fill, _ := draw(t, "box rgb(235, 245, 255)\nactor A\nend").All("box")[0].Shapes()[0].Style.Fill.Color()
	if want := (color.NRGBA{0, 128, 255, 20}); fill != want {
		t.Errorf("got %v, want %v", fill, want)
	}
}

func TestIDsSurviveEdits(t *testing.T) {
	before := draw(t, "A->>B: one\nA->>B: one").All("message")
	after := draw(t, "C->>A: new\nA->>B: other\nA-->>B: one\nA->>B: one").All("message")
	if before[0].ID == before[1].ID || before[0].ID != after[2].ID || before[1].ID != after[3].ID {
		t.Errorf("ids %s and %s became %s and %s", before[0].ID, before[1].ID, after[2].ID, after[3].ID)
	}
}

func TestConfiguration(t *testing.T) {
	const body = "sequenceDiagram\nparticipant Idle\nA->>B: a message of some seven or eight words"
	for setting, want := range map[string]string{
		`"mirrorActors": false`:                                 "Idle|A|B|a message of some seven or eight words",
		`"hideUnusedParticipants": true`:                        "A|A|B|B|a message of some seven or eight words",
		`"mirrorActors": false, "showSequenceNumbers": true`:    "Idle|A|B|1|a message of some seven or eight words",
		`"mirrorActors": false, "wrap": true, "actorMargin": 9`: "Idle|A|B|a message of some|seven or eight words",
	} {
		p := diagramtest.Draw(t, `%%{init: {"sequence": {`+setting+"}}}%%\n"+body)
		if got := strings.ReplaceAll(p.Text(), "\n", "|"); got != want {
			t.Errorf("%s: got %q, want %q", setting, got, want)
		}
	}
}

func TestAnyConversationIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		var lines, words []string
		phrase := func() string {
			text := diagramtest.Phrase().Draw(t, "text")
			words = append(words, strings.Fields(text)...)
			return text
		}
		pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
		add := func(parts ...string) { lines = append(lines, strings.Join(parts, "")) }
		who := func() string { return pick("A", "B", "C", "D") }
		add(pick("autonumber 99", ""), "\nbox ", phrase(), "\n", pick("actor", "participant"), " B as ", phrase(), "\nend\nalt ", phrase())
		depth := 1
		for i := range rapid.IntRange(1, 14).Draw(t, "steps") {
			switch pick("message", "message", "note", "open", "close", "create") {
			case "message":
				add(who(), pick("->>", "--)+", "<<->>", "()-x()"), who(), ": ", phrase())
			case "note":
				add("Note ", pick("left of ", "right of ", "over ", "over A,"), who(), ": ", phrase())
			case "create":
				add(fmt.Sprintf("create %s N%d as %s\n%s->>N%[2]d: ", pick("actor", "participant"), i, phrase(), who()), phrase())
			case "open":
				add("par ", phrase(), "\nand ", phrase())
				depth++
			case "close":
				if depth > 1 {
					add("end")
					depth--
				}
			}
		}
		p := draw(t, strings.Join(lines, "\n")+strings.Repeat("\nend", depth))
		p.CheckClean()
		p.Shows(words...)
		outer := p.All("block")[0].Bounds()
		for _, class := range []string{"message", "note", "section"} {
			for _, e := range p.All(class) {
				if !outer.Encloses(e.Bounds()) {
					t.Errorf("%s at %v leaves its block %v", e.ID, e.Bounds(), outer)
				}
			}
		}
	})
}

func TestHeadingHidesOnlyWhatIsBehindItsWords(t *testing.T) {
	p := diagramtest.Draw(t, "sequenceDiagram\nloop again\nAlice->>Bob: a rather long message\nend")
	block := p.All("block")[0]
	words := block.Texts()[1].Bounds()
	for _, shape := range block.Shapes() {
		if shape.Style.Fill != scene.None && shape.Bounds().Right() > words.Right()+5 {
			t.Errorf("a fill at %v reaches past the words at %v", shape.Bounds(), words)
		}
	}
}

func TestALongConditionKeepsItsFrameOffOtherLifelines(t *testing.T) {
	const condition = "the cache is cold and the origin has not answered in time"
	for _, blocks := range []string{"opt %s\nA->>B: go\nend", "loop\nalt no\nA->>B: go\nelse %s\nB->>B: wait\nend\nend", "opt %s\nB->>B: x\nend"} {
		p := diagramtest.Draw(t, "sequenceDiagram\nA->>B: a\nB->>C: b\n"+fmt.Sprintf(blocks, condition))
		p.Shows(strings.Fields(condition)...)
		if frame, x := p.All("block")[0].Box(), p.Find("participant", "C").Box().X; frame.Right() >= x {
			t.Errorf("%q: the frame %v takes in the lifeline at %v", blocks, frame, x)
		}
	}
}
