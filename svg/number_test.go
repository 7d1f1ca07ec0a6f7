package svg

import (
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func TestNumbersAgreeWithStrconv(t *testing.T) {
	check := func(n int64) {
		want := "x" + strconv.FormatFloat(float64(n)/100, 'f', -1, 64)
		if got := string(appendHundredths([]byte("x"), n)); got != want {
			t.Fatalf("%d hundredths: got %s, want %s", n, got, want)
		}
	}
	for n := range int64(10_000) {
		check(-n)
		check(n * 10_001)
		check(100_000_000 + n)
	}
	rapid.Check(t, func(t *rapid.T) { check(rapid.Int64Range(-1e14, 1e14).Draw(t, "n")) })
}
