package sequence_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/sequence"
)

const header = "sequenceDiagram\n"

func parse(t *testing.T, body string) *sequence.Diagram {
	t.Helper()
	return diagramtest.Parse[*sequence.Diagram](t, header+body)
}

// outline writes the steps in short, parted by bars.
func outline(d *sequence.Diagram) string {
	var steps []string
	for _, s := range d.Steps {
		text := strings.TrimSpace(s.Keyword + " " + s.Text.Value)
		switch s.Kind {
		case sequence.Close:
			text = "end"
		case sequence.Open, sequence.Section:
		default:
			signs := [...]string{sequence.Message: ">", sequence.Note: "~", sequence.Activate: "+", sequence.Deactivate: "-", sequence.Destroy: "x"}
			text = strings.TrimSpace(d.Participants[s.From].ID + signs[s.Kind] + d.Participants[s.To].ID + " " + text)
		}
		steps = append(steps, text)
	}
	return strings.Join(steps, "|")
}

func TestSteps(t *testing.T) {
	for source, want := range map[string]string{
		"A->>+B: hi\nB-->>-A: yes":                          "A>B hi|B+B|B>A yes|B-B",
		"Web app ->> db-1 : a: b; db-1->>f(x):":             "Web app>db-1 a: b|db-1>f(x)",
		"A-xB: 1\nA->>+xB: 2\nxB-->>-xA: 3":                 "A>B 1|A>xB 2|xB+xB|xB>xA 3|xB-xB",
		"A->>B: a#59; b %% c":                               "A>B a#59; b %% c",
		"A->>B:wrap: a\nNOTE OVER A,B:nowrap:b":             "A>B a|A~B b",
		"alt a\nloop\nA->>A: 1\nend\nelse b\nEnd %% c":      "alt a|loop|A>A 1|end|else b|end",
		"activate B\nA->>B: 1\ndeactivate B":                "B+B|A>B 1|B-B",
		"destroy B\nA->>B: 1":                               "A>B 1|BxB",
		"linker->>detail: 1\nnotes->>ending: 2\ntitle->>A:": "linker>detail 1|notes>ending 2|title>A",
		"用户->>服务: 你好 \r\n# aside\r\n":                       "用户>服务 你好",
	} {
		d := parse(t, source)
		if got := outline(d); got != want || len(d.Warnings) > 0 {
			t.Errorf("%q: got %q and %v, want %q", source, got, d.Warnings, want)
		}
	}
}

func TestArrows(t *testing.T) {
	for text, want := range map[string]sequence.Arrow{
		"->":      {},
		"-->":     {Dotted: true},
		"->>":     {Head: sequence.Filled},
		"<<-->>":  {Dotted: true, Tail: sequence.Filled, Head: sequence.Filled},
		"--x":     {Dotted: true, Head: sequence.Cross},
		"-)":      {Head: sequence.Stick},
		`-|\`:     {Head: sequence.FilledUpper},
		"--|/":    {Dotted: true, Head: sequence.FilledLower},
		`-\\`:     {Head: sequence.StickUpper},
		"-//":     {Head: sequence.StickLower},
		"/|-":     {Tail: sequence.FilledUpper},
		`\|--`:    {Dotted: true, Tail: sequence.FilledLower},
		"//-":     {Tail: sequence.StickUpper},
		`\\-`:     {Tail: sequence.StickLower},
		"->>()":   {Head: sequence.Filled, HeadDot: true},
		"()->>()": {Head: sequence.Filled, HeadDot: true, TailDot: true},
	} {
		for _, space := range []string{"", " "} {
			d := parse(t, "A"+space+text+space+"B: x")
			if got := d.Steps[0].Arrow; got != want || outline(d) != "A>B x" {
				t.Errorf("%s: got %+v in %s, want %+v", text, got, outline(d), want)
			}
		}
	}
}

func TestParticipants(t *testing.T) {
	d := parse(t, `Z->>A: first
box rgb(1, 2, 3) Back end
actor A as Alice
participant Q@{ "type": "queue", "alias": "Jobs" }
end
box Face
participant D @{ type: database } as Store
end
create participant Two words
A->>Two words: go
link A: Home @ https://example.com`)
	var got []string
	for _, p := range d.Participants {
		got = append(got, fmt.Sprint(p.ID, "/", p.Label.Value, "/", p.Role, "/", p.Box, p.Links))
	}
	for _, b := range d.Boxes {
		got = append(got, b.Color+"/"+b.Label.Value)
	}
	want := []string{
		"Z/Z//0 []", "A/Alice/actor/1 [{https://example.com  Home}]", "Q/Jobs/queue/1 []", "D/Store/database/2 []", "Two words/Two words//0 []",
		"rgb(1, 2, 3)/Back end", "/Face",
	}
	if diff := cmp.Diff(want, got); diff != "" || d.Steps[0].Creates || !d.Steps[1].Creates {
		t.Errorf("steps %+v\n%s", d.Steps, diff)
	}
}

func TestNoBreakSpaces(t *testing.T) {
	d := parse(t, "title\u00a0Pasted\n\u00a0participant\u00a0A\u00a0as\u00a0Ann\nA\u00a0->>\u00a0A:\u00a0hi")
	if got := d.Title.Value + "|" + d.Participants[0].Label.Value + "|" + outline(d); got != "Pasted|Ann|A>A hi" {
		t.Errorf("got %q", got)
	}
}

func TestAutonumber(t *testing.T) {
	d := parse(t, "A->>B:\nautonumber\nA->>B:\nautonumber 10 0.1\nA->>B:\nA->>B:\nautonumber off\nA->>B:")
	var got []string
	for _, s := range d.Steps {
		got = append(got, fmt.Sprint(s.Number, s.Numbered.Or(false)))
	}
	testkit.Equal(t, got, []string{"1 false", "2 true", "10 true", "10.1 true", "10.2 false"})
}

func TestRepairs(t *testing.T) {
	for _, c := range []struct{ code, source, want string }{
		{"wrong-arrow", "A → B: x", "A ->> B: x"},
		{"wrong-arrow", "A==>+B: x\nB..>-A: y", "A->>+B: x\nB-->>-A: y"},
		{"wrong-arrow", "my-app<--B: x", "B-->>my-app: x"},
		{"wrong-arrow", "A<->B: x", "A<<->>B: x"},
		{"missing-colon", "participant Big Co\nA->>Big Co pay, now", "participant Big Co\nA->>Big Co: pay, now"},
		{"missing-colon", "甲->>乙：好", "甲->>乙: 好"},
		{"missing-colon", "A-->|go|B", "A-->B: go"},
		{"missing-colon", "A->>+B x\nB->>-A: y", "A->>+B: x\nB->>-A: y"},
		{"semicolon-in-text", "A->>B: a; b; c", "A->>B: a#59; b#59; c"},
		{"semicolon-in-text", "A->>B: a &lt; b", "A->>B: a #lt; b"},
		{"semicolon-in-text", "A->>B: wait; and see", "A->>B: wait#59; and see"},
		{"semicolon-in-text", "A->>B: fail; loop again", "A->>B: fail#59; loop again"},
		{"unclosed-block", "loop\nA->>B: x\n", "loop\nA->>B: x\nend\n"},
		{"unclosed-block", "loop\n  A->>B: x\nB->>A: y", "loop\n  A->>B: x\nend\nB->>A: y"},
		{"unclosed-block", "alt\n  opt\n    A->>B: x\nend", "alt\n  opt\n    A->>B: x\n  end\nend"},
		{"unclosed-block", "alt\n  opt\n    A->>B: x\nelse\nend", "alt\n  opt\n    A->>B: x\n  end\nelse\nend"},
		{"unclosed-block", "alt\n  A->>B: x\nB->>A: y\nelse\nA->>B: z", "alt\n  A->>B: x\nB->>A: y\nelse\nA->>B: z\nend"},
		{"unclosed-block", "box\nactor A\nA->>B: x", "box\nactor A\nend\nA->>B: x"},
		{"stray-end", "A->>B: x\n  end\nB->>A: y", "A->>B: x\nB->>A: y"},
		{"stray-end", "loop\n  A->>B: x\n  end\n  B->>A: y\nend", "loop\n  A->>B: x\n  B->>A: y\nend"},
		{"words-after-end", "loop\nA->>B: x\nend loop", "loop\nA->>B: x\nend"},
		{"words-after-end", "alt\nA->>B: x\nend if", "alt\nA->>B: x\nend"},
		{"misplaced-section", "opt a\nelse b\nend", "alt a\nelse b\nend"},
		{"misplaced-section", "par a\nelse b\nend", "par a\nand b\nend"},
		{"not-active", "A->>+B: x\nalt\nB->>-A: y\nelse\nB->>-A: z\nend", "A->>+B: x\nalt\nB->>-A: y\nelse\nB->>A: z\nend"},
		{"not-active", "A->>B: x\ndeactivate B\nB->>A: y", "A->>B: x\nB->>A: y"},
		{"reserved-word", "participant Note\nA->>Note: x\nNote->>A: y", "participant Note_ as Note\nA->>Note_: x\nNote_->>A: y"},
		{"reserved-word", "End->>A: x", "End_->>A: x\nparticipant End_ as End"},
		{"foreign-statement", "if dry\nA->>B: x\nelif wet\nendif", "alt dry\nA->>B: x\nelse wet\nend"},
		{"foreign-statement", `database "Main store" as S`, `participant S@{ "type": "database" } as Main store`},
		{"foreign-statement", "A->>B: x\n== Later ==", "A->>B: x\nNote over A,B: Later"},
		{"bad-comment", "// first, say hello", "%% first, say hello"},
		{"bad-note", "Note right A: x", "Note right of A: x"},
		{"bad-note", "Note over A,B,C: x", "Note over A,C: x"},
		{"bad-note", "Note over A, B some text", "Note over A,B: some text"},
		{"bad-note", "A->>B: x\nnote left\n  one\n  two\nend note", "A->>B: x\nnote left of B: one<br/>two"},
		{"text-on-next-line", "Note over A: one\n  two\n  and three", "Note over A: one<br/>two<br/>and three"},
		{"many-participants", "participant A, B", "participant A\nparticipant B"},
		{"duplicate-id", "A->>B: x\ncreate actor B", "A->>B: x\nactor B"},
		{"create-without-message", "create actor B\nB->>A: x", "actor B\nB->>A: x"},
		{"destroy-without-message", "A->>B: x\ndestroy B\nA->>C: y", "destroy B\nA->>B: x\nA->>C: y"},
	} {
		t.Run(c.source, func(t *testing.T) { diagramtest.Repairs(t, header+c.source, c.code, header+c.want) })
	}
}

func TestErrorsWithoutFix(t *testing.T) {
	for source, code := range map[string]string{
		"A->>B,C: x":                        "many-receivers",
		"participant List<T>":               "bad-id",
		"participant A@{ type: [ }":         "bad-yaml",
		"autonumber ten":                    "unexpected-text",
		"else":                              "misplaced-section",
		"box;actor A;end;box x;actor A;end": "two-boxes",
	} {
		diagramtest.Rejects(t, header+source, 2, code)
	}
}

func TestWarnings(t *testing.T) {
	for _, c := range []struct{ code, source, want string }{
		{"hash-comment", "A->>B: fix #42 and #7", "A->>B: fix #35;42 and #35;7"},
		{"hex-color", "rect #ff8000\nend", "rect rgb(255, 128, 0)\nend"},
		{"never-deactivated", "A->>+B: x\n", "A->>+B: x\ndeactivate B\n"},
		{"bad-comment", "// A->>B: x", "%% A->>B: x"},
		{"misread-name", `participant "Big Co" as B`, "participant B as Big Co"},
		{"misread-name", "A-.->B: x", "A-->>B: x"},
		{"misread-name", "Note over A，B: x", "Note over A,B: x"},
		{"misread-name", "A->>B：see: x", "A->>B: see: x"},
		{"unknown-id", "activate Z\ndeactivate Z", "activate Z\ndeactivate Z"},
		{"label-replaced", "actor A as x\nactor A as y", "actor A as x\nactor A as y"},
	} {
		if got := diagramtest.Warns(t, header+c.source, c.code); got != header+c.want {
			t.Errorf("%q: the fix gives %q, want %q", c.source, got, c.want)
		}
	}
}
