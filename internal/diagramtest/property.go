package diagramtest

import (
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Check runs a property from a fixed seed, so that a test run is repeatable.
// The flags -rapid.seed and -rapid.checks explore further.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// Phrase generates one to six words, short and long, in several scripts. None
// is syntax or a keyword in any diagram type.
func Phrase() *rapid.Generator[string] {
	word := rapid.SampledFrom([]string{
		"Pay", "order", "queue", "Warehouse", "retry", "authentication", "W", "été", "Größe", "用户", "数据库", "заказ",
	})
	return rapid.Map(rapid.SliceOfN(word, 1, 6), func(words []string) string { return strings.Join(words, " ") })
}
