package syntax_test

import (
	"slices"
	"testing"

	"github.com/undine/undine/parser/internal/syntax"
)

func TestOutlineGivesEachLineTheLatestShallowerOne(t *testing.T) {
	var outline syntax.Outline
	var parents []int
	for item, indent := range []int{2, 6, 8, 4, 4, 5, 0} {
		parents = append(parents, outline.Parent(indent))
		outline.Open(indent, item)
	}
	if want := []int{-1, 0, 1, 0, 0, 4, -1}; !slices.Equal(parents, want) {
		t.Errorf("parents = %v, want %v", parents, want)
	}
}
