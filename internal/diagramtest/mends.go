package diagramtest

import (
	"strings"

	"github.com/undine/undine/parser/ast"
)

// Mends checks that a statement, after a valid head that ends its line, is
// rejected with this code, and that the suggested fix turns it into fixed, which
// is valid. If fixed is empty, there must be no fix.
func Mends(t T, head, statement, code, fixed string) {
	t.Helper()
	found, got := Rejects(t, head+statement, strings.Count(head, "\n")+1, code), ""
	if found.Fix != nil {
		got = strings.TrimPrefix(ast.Apply(head+statement, found.Fix.Edits), head)
		Parse[ast.Diagram](t, head+got)
	}
	if got != fixed {
		t.Errorf("the fix for %q gives %q, want %q", statement, got, fixed)
	}
}
