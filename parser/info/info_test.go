package info_test

import (
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/info"
)

func TestStatements(t *testing.T) {
	const source = "info showInfo\ntitle About"
	if d := diagramtest.Parse[*info.Diagram](t, source); !d.ShowInfo || d.Title.Value != "About" {
		t.Errorf("got %+v", d)
	}
	diagramtest.Draw(t, source).Shows("undine", "About")
	diagramtest.Rejects(t, "info\nplease", 2, "unknown-statement")
}
