package diff_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine"
	"github.com/undine/undine/export/text"
	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/diff"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
)

func compare(t diagramtest.T, before, after string) diff.Result {
	return diff.Compare(
		diff.Version{Name: "old", Source: before, Diagram: diagramtest.Parse[ast.Diagram](t, before)},
		diff.Version{Name: "new", Source: after, Diagram: diagramtest.Parse[ast.Diagram](t, after)})
}

// drawn lays out the merged diagram, and returns it with all its text.
func drawn(result diff.Result) (*scene.Scene, string) {
	picture := testkit.Must(undine.DrawTree(context.Background(), result.Merged)).Scene
	var words []string
	for _, item := range picture.Items {
		if line, ok := item.(*scene.Text); ok {
			words = append(words, line.String())
		}
	}
	return picture, strings.Join(words, " ")
}

// differ returns a check of the list for two bodies under one header, in which ; ends a line.
func differ(t *testing.T, header string) func(before, after string, want ...string) {
	return func(before, after string, want ...string) {
		t.Helper()
		result := compare(t, header+"\n"+strings.ReplaceAll(before, ";", "\n"), header+"\n"+strings.ReplaceAll(after, ";", "\n"))
		testkit.Equal(t, result.Lines, want)
		drawn(result)
		testkit.Equal(t, text.Write(t.Context(), &strings.Builder{}, result.Merged, text.Options{}), nil)
	}
}

func TestFlowchart(t *testing.T) {
	check := differ(t, "flowchart TD")
	check(`a[One two] -- x --> b & c;c --- d`, `d --- c;%% why;a --> |x| c;a["One<br>two"]--->|"x"|b;a ~~~ d;style a fill:red`)
	check("subgraph One side;a;end;subgraph Other side;b;end", "subgraph Other side;b;end;subgraph One side;a;end")
	check("subgraph A step;a;end;subgraph A step;b;end", "subgraph A step;b;end;subgraph A step;a;end")
	check("a --> b", "a --> c[New]", `+ node c "New"`, "- node b", "+ edge a --> c", "- edge a --> b")
	check("a[x]", "a(y)", `~ node a: label is "y", was "x"`, "~ node a: shape is rounded, was rect")
	check("a[Pay] --> b", "pay[Pay] --> b", "~ node pay: id is pay, was a")
	check("a --> b", "b --> a", "~ edge b --> a, was a --> b")
	check("a -->|x| b", "a -.->|y| b", `~ edge a ..> b "y", was a --> b "x"`)
	check("a -->|x| b", "b -->|y| a", `+ edge b --> a "y"`, `- edge a --> b "x"`)
	check("a --> b;a --> b", "a --> b", "- edge a --> b")
	check("subgraph g;a;end;b", "subgraph g;b;end;a", "~ node b: group is g, was none", "~ node a: group is none, was g")
	check("subgraph Old name;a;end", "subgraph New name;a;end", `~ subgraph "New name": label is "New name", was "Old name"`)
	check("subgraph g;a;end", "g", "~ node g: kind is node, was subgraph", "- node a in g")
	check("subgraph g;subgraph h;a;end;end", "subgraph h;subgraph g;a;end;end",
		"~ subgraph h: group is none, was g", "~ subgraph g: group is h, was none", "~ node a: group is g, was h")
	check(`a;click a "https://example.com/1"`, "a", `~ node a: link is none, was "https://example.com/1"`)
	check("a", "a[\"x\u202ey\"]", "~ node a: label is \"x\ufffdy\", was \"a\"")
}

func TestState(t *testing.T) {
	check := differ(t, "stateDiagram-v2")
	check("state S {;[*] --> a;--;[*] --> b;}", "state S {;[*] --> b;--;[*] --> a;}")
	check("[*] --> a", "[*] --> a;a --> [*] : done", "+ end [*]", `+ edge a --> [*] "done"`)
	check("a : A;a : entry / x", "a : A;a : entry / y", `~ member of a: "entry / y", was "entry / x"`)
	check("a;b;note left of a : hi", "a;b;note right of a : hi")
	check("a;b;note left of a : hi", "a;b;note left of b : hi", "~ note on b: subject is b, was a")
	check("a;note left of a : hi", "a;note left of a : ho", `~ note on a: label is "ho", was "hi"`)
	check("a;note left of a : hi", "a", `- note "hi" on a`)
}

func TestClass(t *testing.T) {
	check := differ(t, "classDiagram")
	check(`A "1" <|-- "2" B;A : +f(a, b);A : +int x;A : +int y`, `A : +int y;A : +int  x;A : +f(a,b);B "2" --|> "1" A`)
	check("A : +int x;A : +f()", "A : +long x;A : +g()", `~ member of A: "+long x", was "+int x"`, `+ member of A: "+g()"`, `- member of A: "+f()"`)
	check("A : +f()", "A : +f()$", `~ member of A: "+f() {static}", was "+f()"`)
	check("A *-- B", `A o-- "2" B`, `~ edge A o-- "2" B, was A *-- B`)
	check("class A", "namespace n {;class A {;<<interface>>;};}",
		"~ class A: stereotype is «interface», was none", "~ class A: group is n, was none", "+ namespace n")
}

func TestOtherGraphs(t *testing.T) {
	check := differ(t, "erDiagram")
	check("A ||--o{ B : has", "B }o--|| A : has")
	check("A ||--o{ B : has;A {;int id;}", "A ||--|{ B : has;A {;int id PK;}",
		`~ member of A: "int id PK", was "int id"`, `~ edge A "1" -- "1..*" B "has", was A "1" -- "0..*" B "has"`)
	differ(t, "requirementDiagram")("requirement r {;risk: low;};element e {;};e - satisfies -> r", "requirement r {;risk: high;};element e {;};r <- satisfies - e",
		`~ member of r: "Risk: high", was "Risk: low"`)
	differ(t, "C4Container")(`Container(a, "A", "Go");System(b, "B");Rel(a, b, "Uses")`, `Container(a, "A", "Rust");System_Ext(b, "B");Rel_Up(a, b, "Uses")`,
		`~ member of a: "[Rust]", was "[Go]"`, "~ element b: stereotype is «external softwareSystem», was «softwareSystem»")
	differ(t, "usecase-beta")("actor U;U --> Pay", "actor U;U --> Pay;U --> Quit", "+ use case Quit", "+ edge U --> Quit")
}

func TestSequence(t *testing.T) {
	check := differ(t, "sequenceDiagram")
	check("A->>+B: x;Note over A,B: n", "participant B;autonumber;rect red;A ->> B : x;end;activate B;Note over B,A: n")
	check("A->>B: x", "A->>B: x;B-->>C: y", "+ participant C", `+ message B-->>C "y"`)
	check("A->>B: x;B->>C: y;A->>B: z", "A->>B: x;A->>B: z", "- participant C", `- message B->>C "y"`)
	check("A->>B: x;B->>A: y", "A->>B: z;B-)A: y", `~ message A->>B "z", was A->>B "x"`, `~ message B-)A "y", was B->>A "y"`)
	check("A->>B: 1;A->>B: 2;A->>B: 3", "A->>B: 2;A->>B: 3;A->>B: 1", `~ message A->>B "1": moved`)
	check("participant A as Api;A->>B: x", "box Ours;actor S as Api;end;S->>B: x",
		"~ participant S: id is S, was A", "~ participant S: kind is actor, was participant", `~ participant S: box is "Ours", was none`)
	check("Note over A: x", "Note over A: y", `~ note on A "y", was on A "x"`)
	check("A->>B: x", "alt ok;A->>B: x;else bad;end", `+ block alt "ok"`, `+ section else "bad"`)
	check("alt ok;A->>B: x;else bad;end", "A->>B: x", `- block alt "ok"`, `- section else "bad"`)
	check("loop a;A->>B: x;end", "loop b;A->>B: x;end", `~ block loop "b", was loop "a"`)
	check("loop a;A->>B: 1;end;A->>B: 2;A->>B: 3", "loop a;A->>B: 1;A->>B: 2;A->>B: 3;end", `~ end of loop "a": moved`)
	check("A->>+B: x;B->>-A: y", "A->>B: x;B->>A: y", "- activation of B", "- deactivation of B")
	check("A->>B: x", "create participant B;A->>B: x", `~ message creating A->>B "x", was A->>B "x"`)
}

func TestTitleAndType(t *testing.T) {
	testkit.Equal(t, compare(t, "graph LR\n a", "---\ntitle: T\n---\nswimlane-beta\n a").Lines,
		[]string{"~ diagram: type is swimlane, was flowchart", `~ diagram: title is "T", was none`})
}

func TestOtherTypesAreComparedByLine(t *testing.T) {
	result := compare(t, "pie\n\"a\": 1\n\"b\": 2\n", "pie\r\n\"a\": 1 \r\n\"b\": 3")
	testkit.Equal(t, result.Lines, []string{"--- old", "+++ new", "@@ -1,3 +1,3 @@", " pie", ` "a": 1`, `-"b": 2`, `+"b": 3`})
	testkit.Equal(t, result.Merged, nil)
	testkit.Equal(t, compare(t, "pie\n\"a\": 1\n", "\ufeffpie\r\n\"a\": 1").Lines, nil)
	testkit.Equal(t, compare(t, "graph LR\n a", "sequenceDiagram\n a->>b: x").Merged, nil)
}

func TestDrawingsMarkWithSignsAndColours(t *testing.T) {
	picture, words := drawn(compare(t, "graph LR\n a[Old] --> b[\"#lt;b#gt;\"]", "graph LR\n a[New] --> c"))
	testkit.Equal(t, words, `Legend [~] New (label was "Old") [+] c [-] <b> [+] added [-] removed [~] changed [+] [-]`)
	for id, fill := range map[string]scene.Paint{"a": scene.WarningTint, "b": scene.DangerTint, "c": scene.SuccessTint} {
		at := slices.IndexFunc(picture.Items, func(item scene.Item) bool { g, ok := item.(*scene.Group); return ok && g.ID == id })
		testkit.Equal(t, picture.Items[at+1].(*scene.Shape).Style.Fill, fill)
	}
	_, words = drawn(compare(t, "sequenceDiagram\n opt x\n A->>B: gone\n end", "sequenceDiagram\n Note over A: new"))
	for _, want := range []string{"[-] B", `[-] block opt "x"`, "[-] gone", `[-] end of opt "x"`, "[+] new", "Legend: [+] added, [-] removed, [~] changed"} {
		if !strings.Contains(words, want) {
			t.Errorf("%q is missing from %q", want, words)
		}
	}
}

func TestReorderedEdgesAreNoChange(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source := diagramtest.Flowchart().Draw(t, "source")
		lines := strings.Split(strings.TrimSpace(source), "\n")
		first := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "n") && strings.Contains(line, " n") })
		shuffled := slices.Concat(lines[:first], rapid.Permutation(lines[first:]).Draw(t, "edges"))
		if changes := compare(t, source, strings.Join(shuffled, "\n")).Lines; changes != nil {
			t.Fatal(changes)
		}
	})
}

func TestAnyTwoFlowchartsDrawAndMirrorEachOther(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		a, b := diagramtest.Flowchart().Draw(t, "a"), diagramtest.Flowchart().Draw(t, "b")
		count := func(r diff.Result, sign string) int {
			return strings.Count("\n"+strings.Join(r.Lines, "\n"), "\n"+sign+" node")
		}
		there, back := compare(t, a, b), compare(t, b, a)
		if drawn(there); count(there, "+") != count(back, "-") || count(there, "-") != count(back, "+") {
			t.Fatalf("%q\n%q", there.Lines, back.Lines)
		}
	})
}
