package diagramtest

import (
	"context"
	"errors"
	"strings"

	"github.com/undine/undine"
	"github.com/undine/undine/parser/ast"
)

// Cases are rows of a text, the code of its diagnostic, and the text once it is fixed.
type Cases [][3]string

// NoFix stands for the fixed text where the diagnostic must suggest nothing.
const NoFix = "\x00"

// rejection returns the errors of source, of which the first must have this code.
func rejection(t T, source, code string) ast.Errors {
	t.Helper()
	_, err := undine.Parse(context.Background(), source)
	faults, _ := errors.AsType[ast.Errors](err)
	if len(faults) == 0 || faults[0].Code != code {
		t.Fatalf("want the error %s in:\n%s\ngot %#v", code, source, err)
	}
	return faults
}

// Rejects checks that the first error in source has this code and is on this line.
func Rejects(t T, source string, line int, code string) ast.Diagnostic {
	t.Helper()
	first := rejection(t, source, code)[0]
	if first.Line != line {
		t.Fatalf("want %s on line %d of:\n%s\ngot %v", code, line, source, first)
	}
	return first
}

// Repairs checks that the first error in source has this code, and that the
// fixes of all its errors together make the valid diagram want.
func Repairs(t T, source, code, want string) {
	t.Helper()
	RepairsEach(t, "", Cases{{source, code, want}})
}

// RepairsEach is Repairs for texts that follow a valid head.
func RepairsEach(t T, head string, cases Cases) {
	t.Helper()
	for _, c := range cases {
		source, want := head+c[0], head+c[2]
		faults := rejection(t, source, c[1])
		if faults[0].Line <= strings.Count(head, "\n") {
			t.Errorf("%v blames the head of:\n%s", faults[0], source)
		}
		var edits []ast.Edit
		for _, fault := range faults {
			if fault.Fix != nil {
				edits = append(edits, fault.Fix.Edits...)
			}
		}
		if c[2] == NoFix {
			want = source
		} else {
			Parse[ast.Diagram](t, want)
		}
		if got := ast.Apply(source, edits); got != want {
			t.Errorf("the fixes for %v give\n%q, want\n%q", faults, got, want)
		}
	}
}

// Warns checks that source is valid and gets a warning with this code. It
// returns the source with the warning's fix applied, if it has one.
func Warns(t T, source, code string) string {
	t.Helper()
	warnings := Draw(t, source).Warnings
	for _, w := range warnings {
		if w.Code == code && w.Fix != nil {
			return ast.Apply(source, w.Fix.Edits)
		} else if w.Code == code {
			return source
		}
	}
	t.Fatalf("want the warning %s for:\n%s\ngot %v", code, source, warnings)
	return ""
}

// WarnsEach is Warns for texts that follow a valid head, and checks each fix.
func WarnsEach(t T, head string, cases Cases) {
	t.Helper()
	for _, c := range cases {
		want := c[2]
		if want == NoFix {
			want = c[0]
		}
		if got := Warns(t, head+c[0], c[1]); got != head+want {
			t.Errorf("the fix for %q gives\n%q, want\n%q", c[0], got, head+want)
		}
	}
}
