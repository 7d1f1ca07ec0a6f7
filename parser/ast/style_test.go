package ast

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParseStyle(t *testing.T) {
	got := ParseStyle("Fill: rgb(1, 2, 3),stroke-dasharray:5,5; color:#fff !important;")
	want := Style{{"fill", "rgb(1, 2, 3)"}, {"stroke-dasharray", "5,5"}, {"color", "#fff"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestALaterDeclarationReplacesAnEarlier(t *testing.T) {
	var defs ClassDefs
	defs.Define("a, b", ParseStyle("fill:red,color:blue"))
	defs.Define("b", ParseStyle("fill:green"))
	want := ClassDefs{"a": {{"fill", "red"}, {"color", "blue"}}, "b": {{"color", "blue"}, {"fill", "green"}}}
	if diff := cmp.Diff(want, defs); diff != "" {
		t.Error(diff)
	}
}
