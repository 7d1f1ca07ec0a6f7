package grow

import "testing"

func TestAppendCopiesLittle(t *testing.T) {
	var s []int
	copied := 0
	for i := range 100_000 {
		if len(s) == cap(s) {
			copied += len(s)
		}
		s = Append(s, i)
	}
	if s[0] != 0 || s[99_999] != 99_999 || copied > 2*len(s) {
		t.Errorf("the slice runs from %d to %d, after %d copies", s[0], s[len(s)-1], copied)
	}
}

func TestOnwardLeavesEarlierPartsAlone(t *testing.T) {
	first := append(make([]int, 0, 4), 1, 2)
	if same := Onward(first, 2); len(same) != 2 {
		t.Errorf("got %v, want the same slice", same)
	}
	if next := append(Onward(first, 3), 7, 8, 9); len(next) != 3 || first[0] != 1 {
		t.Errorf("got %v after %v", next, first)
	}
}
