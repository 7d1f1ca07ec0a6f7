package report

import (
	"strings"
	"testing"

	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/ast"
)

func TestJSONCannotCommandATerminal(t *testing.T) {
	var out strings.Builder
	testkit.Equal(t, JSON(&out, "é\x1b\u009b\u202e\n"), nil)
	testkit.Equal(t, out.String(), `"é\u001b\u009b\u202e\n"`+"\n")
}

func TestTheCaretAllowsForWideCharacters(t *testing.T) {
	d := ast.Diagnostic{Severity: ast.Error, Message: "no", Position: ast.Position{Line: 2, Column: 3}}
	testkit.Equal(t, Format("a.mmd", "pie\n茶 x\x1b\n", []ast.Diagnostic{d}), "a.mmd:2:3: error: no\n    茶 x\ufffd\n       ^\n")
}
