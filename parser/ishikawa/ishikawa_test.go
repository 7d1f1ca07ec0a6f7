package ishikawa_test

import (
	"fmt"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/ishikawa"
)

func TestDepthCountsFromTheFirstCause(t *testing.T) {
	d := diagramtest.Parse[*ishikawa.Diagram](t, "ishikawa-beta\n      Effect\n  a\n    b\n      c (x)\n   d\ne\n  f")
	got := []string{d.Effect.Value}
	for _, cause := range d.Causes {
		got = append(got, fmt.Sprint(cause.Depth, cause.Text.Value))
	}
	testkit.Equal(t, got, []string{"Effect", "0a", "1b", "2c (x)", "1d", "0e", "0f"})
}

func TestALineCannotStartWithTheKeyword(t *testing.T) {
	diagramtest.Repairs(t, "ishikawa\nIshikawa misuse", "reserved-word", "ishikawa\n#73;shikawa misuse")
}
