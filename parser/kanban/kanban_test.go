package kanban_test

import (
	"fmt"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/kanban"
)

func TestColumnsAndCards(t *testing.T) {
	d := diagramtest.Parse[*kanban.Diagram](t, `kanban
accTitle: Chores
  Todo
    a[Paint]@{ ticket: 12, assigned: 'Ops', priority: High }
        Sand
  d[Done]
    b@{
      label: Sweep
    }`)
	var got []string
	for _, column := range d.Columns {
		for _, c := range column.Cards {
			got = append(got, fmt.Sprintf("%s/%s:%s %s,%s,%s", column.Label.Value, c.ID, c.Label.Value, c.Ticket, c.Assigned, c.Priority))
		}
	}
	testkit.Equal(t, got, []string{"Todo/a:Paint 12,Ops,High", "Todo/Sand:Sand ,,", "Done/b:Sweep ,,"})
	if d.AccTitle != "Chores" {
		t.Errorf("the accessible title is %q", d.AccTitle)
	}
}

func TestMistakes(t *testing.T) {
	diagramtest.RepairsEach(t, "kanban\n  Todo\n", diagramtest.Cases{
		{"    a[x] @{ ticket: 1 }", "detached-settings", "    a[x]@{ ticket: 1 }"},
		{"    a[x (y)]@{ ticket: 1 }", "unquoted-label", `    a["x (y)"]@{ ticket: 1 }`},
		{"    mail ops@example.com", "unquoted-label", `    ["mail ops@example.com"]`},
		{"Done\n    x", "no-column", "  Done\n    x"},
		{"// note\n    x", "bad-comment", "%% note\n    x"},
	})
	diagramtest.Rejects(t, "kanban\n  a@{ shape: Big }", 2, "unknown-shape")
	diagramtest.Warns(t, "kanban\n  a@{ assignee: Ops }", "unknown-setting")
	diagramtest.Warns(t, "kanban\n  a@{ ticket:12 }", "unknown-setting")
}

func TestTheLastItemMayStandOut(t *testing.T) {
	d := diagramtest.Parse[*kanban.Diagram](t, "kanban\n  Todo\nend\n:::late")
	if len(d.Columns) != 1 || len(d.Columns[0].Cards) != 1 {
		t.Errorf("got %+v, want one column with one card", d.Columns)
	}
}
