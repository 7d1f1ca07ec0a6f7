package undine_test

import (
	"strings"
	"testing"

	"github.com/undine/undine"
	"github.com/undine/undine/layout/icon"
	"github.com/undine/undine/parser/ast"
)

func TestIconPackServesOneCall(t *testing.T) {
	pack, err := icon.ParsePack([]byte(`{"prefix":"fa","icons":{"car":{"body":"<circle r='8' fill='#123456'/>"}}}`))
	if err != nil {
		t.Fatal(err)
	}
	render := func(opts ...undine.Option) (drawn bool, warnings []ast.Diagnostic) {
		var out strings.Builder
		opts = append(opts, undine.WithWarnings(func(d ast.Diagnostic) { warnings = append(warnings, d) }))
		if err := undine.Render(t.Context(), &out, "pie\n\"fa:fa-car Cars\": 1", opts...); err != nil {
			t.Fatal(err)
		}
		return strings.Contains(out.String(), "#123456"), warnings
	}
	if drawn, warnings := render(undine.WithIconPack(pack)); !drawn || len(warnings) > 0 {
		t.Errorf("with the pack: drawn is %v, warnings are %v", drawn, warnings)
	}
	if drawn, warnings := render(); drawn || len(warnings) != 1 || warnings[0].Code != "unknown-icon" || warnings[0].Line != 2 {
		t.Errorf("without it: drawn is %v, warnings are %v", drawn, warnings)
	}
}
