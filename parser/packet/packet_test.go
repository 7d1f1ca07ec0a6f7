package packet_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/packet"
)

func TestTree(t *testing.T) {
	var got []string
	for _, f := range diagramtest.Parse[*packet.Diagram](t, "packet\n0 - 3: \"a\"\n4: 'b' %% note\n+8: \"c\"").Fields {
		got = append(got, fmt.Sprint(f.Label.Value, f.First, "-", f.Last))
	}
	if want := []string{"a0-3", "b4-4", "c5-12"}; !slices.Equal(got, want) {
		t.Errorf("fields = %q, want %q", got, want)
	}
}

func TestErrors(t *testing.T) {
	diagramtest.RepairsEach(t, "packet\n0-7: \"a\"\n", diagramtest.Cases{
		{`8-15: Source port`, "unexpected-text", `8-15: "Source port"`},
		{`8-15 "b"`, "unexpected-text", `8-15: "b"`},
		{"8-15: \"b\n16: \"c\"", "unclosed-quote", "8-15: \"b\"\n16: \"c\""},
		{`15-8: "b"`, "reversed-range", `8-15: "b"`},
		{`08: "b"`, "bad-number", `8: "b"`},
		{`9-15: "b"`, "not-contiguous", diagramtest.NoFix},
		{`7-15: "b"`, "not-contiguous", diagramtest.NoFix},
		{`+0: "b"`, "empty-field", diagramtest.NoFix},
	})
}
