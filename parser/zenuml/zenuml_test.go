package zenuml_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/sequence"
)

const header = "zenuml\n"

// outline writes the steps as a sequenceDiagram would have them, parted by bars.
func outline(d *sequence.Diagram) string {
	var steps []string
	for _, s := range d.Steps {
		text := s.Keyword
		switch s.Kind {
		case sequence.Message:
			arrow := map[sequence.Arrow]string{{Head: sequence.Filled}: "->>", {Head: sequence.Stick}: "-)", {Head: sequence.Stick, Dotted: true}: "--)"}[s.Arrow]
			if text = d.Participants[s.From].ID + arrow + d.Participants[s.To].ID; s.Creates {
				text = "create " + text
			}
		case sequence.Activate:
			text = "+" + d.Participants[s.From].ID
		case sequence.Deactivate:
			text = "-" + d.Participants[s.From].ID
		case sequence.Close:
			text = "end"
		default:
		}
		steps = append(steps, strings.TrimSpace(text+" "+s.Text.Value))
	}
	return strings.Join(steps, "|")
}

func TestLowering(t *testing.T) {
	for source, want := range map[string]string{
		"A->B: hi; there\nB-->A: no": "A-)B hi; there|B--)A no",
		"A.run":                      "_STARTER_->>A run|+A|-A",
		`A->B.get(")", f(x)).then() { return "ok" }`:           `A->>B get(")", f(x)).then()|+B|B--)A ok|-B`,
		"@Starter(A)\nconst Row r = await B.find(1)":           "A->>B find(1)|+B|B--)A const Row r|-B",
		"A->B.m() {\n x = think()\n C: ping }":                 "A->>B m()|+B|B->>B x = think()|+B|-B|B-)C ping|-B",
		"A->B.m() { o = new Order(1) }":                        "A->>B m()|+B|create B--)o:Order «create» 1|-B",
		"@return\nB->A: done":                                  "B--)A done",
		"if (a) { A->B: 1 }\nelse if (b)\n{ } else {}":         "alt a|A-)B 1|else b|else|end",
		"try {} catch (e) {} finally {}\nwhile (x) {}":         "try|catch e|finally|end|loop x|end",
		"// lost\nA\n// one\n// two\n\"B c\"->A: x\n== End ==": "one\ntwo|B c-)A x|End",
	} {
		d := diagramtest.Parse[*sequence.Diagram](t, header+source)
		if got := outline(d); got != want || len(d.Warnings) > 1 {
			t.Errorf("%q: got %q and %v, want %q", source, got, d.Warnings, want)
		}
	}
}

func TestParticipants(t *testing.T) {
	source := header + "title Shop\n@Actor A as Ann\ngroup Cloud { @Lambda <<job>> L #ffeecc\n@Database D }\nB\nB->A: x"
	d := diagramtest.Parse[*sequence.Diagram](t, source)
	got := d.Title.Value + "/" + d.Boxes[0].Label.Value
	for _, p := range d.Participants {
		got += fmt.Sprintf("|%s,%s,%s,%s,%d", p.Label.Value, p.Role, p.Stereotype, p.Color, p.Box)
	}
	if want := "Shop/Cloud|Ann,actor,,,0|L,,Lambda job,#ffeecc,1|D,database,,,1|B,,,,0"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	picture := diagramtest.Draw(t, source)
	picture.CheckClean()
	picture.Shows("Ann", "Lambda", "Cloud")
}

func TestFaults(t *testing.T) {
	for source, code := range map[string]string{
		"A->":             "incomplete-statement",
		"A->>B: x":        "unexpected-text",
		"opt {} else {}":  "misplaced-section",
		"A.m()..n()":      "missing-method",
		`A->"B: x`:        "unclosed-quote",
		"new new A":       "incomplete-statement",
		"try":             "missing-body",
		"@return":         "incomplete-statement",
		"if {} catch {}":  "misplaced-section",
		"? what is this ": "unknown-statement",
	} {
		diagramtest.Rejects(t, header+source, 2, code)
	}
	if got := diagramtest.Warns(t, header+"A.m(x\nA.n()", "unclosed-bracket"); got != header+"A.m(x)\nA.n()" {
		t.Errorf("the fix gives %q", got)
	}
	diagramtest.Repairs(t, header+"A.m()}", "stray-end", header+"A.m()")
	if got := diagramtest.Warns(t, header+"A.m() {\nB.n()", "unclosed-block"); got != header+"A.m() {\nB.n()\n}" {
		t.Errorf("the fix gives %q", got)
	}
}
