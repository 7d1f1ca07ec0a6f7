package ast

import (
	"testing"

	"github.com/undine/undine/internal/testkit"
)

func TestParseStyle(t *testing.T) {
	got := ParseStyle("Fill: rgb(1, 2, 3),stroke-dasharray:5,5; color:#fff !important;")
	want := Style{{"fill", "rgb(1, 2, 3)"}, {"stroke-dasharray", "5,5"}, {"color", "#fff"}}
	testkit.Equal(t, got, want)
}

func TestALaterDeclarationReplacesAnEarlier(t *testing.T) {
	var defs ClassDefs
	defs.Define("a, b", ParseStyle("fill:red,color:blue"))
	defs.Define("b", ParseStyle("fill:green"))
	want := ClassDefs{"a": {{"fill", "red"}, {"color", "blue"}}, "b": {{"color", "blue"}, {"fill", "green"}}}
	testkit.Equal(t, defs, want)
}
