package sequence_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/undine/undine"
)

func BenchmarkMessages(b *testing.B) {
	for _, count := range []int{100, 10_000} {
		var source strings.Builder
		source.WriteString("sequenceDiagram\n")
		for i := range count {
			fmt.Fprintf(&source, "P%d->>P%d: message %d\n", i*7%12, i*5%11, i)
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := undine.Render(b.Context(), io.Discard, source.String()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
