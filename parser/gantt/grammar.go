package gantt

import (
	"strings"
	"sync"
	"time"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

type taskStatement struct {
	Shape struct{} `parser:"Text Data"`
}

type settingStatement struct {
	Key   syntax.Token `parser:"@('section' | 'dateFormat' | 'axisFormat' | 'tickInterval' | 'excludes' | 'includes' | 'todayMarker' | 'weekday' | 'weekend')"`
	Value syntax.Token `parser:"@Text?"`
}

type switchStatement struct {
	Key syntax.Token `parser:"@('inclusiveEndDates' | 'topAxis')"`
}

type clickStatement struct {
	IDs syntax.Token `parser:"'click' @Word"`
	URL syntax.Token `parser:"('href' @String ('call' Text)? | 'call' Text ('href' @String)?)"`
}

const taskExample = "Write the report :a1, 2025-03-10, 5d"

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).task, taskExample),
			syntax.On((*builder).setting, "dateFormat YYYY-MM-DD"),
			syntax.On((*builder).turnOn, "inclusiveEndDates"),
			syntax.On((*builder).click, `click a1 href "https://example.com"`),
			syntax.Titles[*builder](),
		},
	}
})

// Parse reads the body of a Gantt chart for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	size := min(strings.Count(r.Rest(), ":"), 64)
	b := &builder{
		Reader: r, diagram: &Diagram{Tasks: make([]Task, 0, size)}, plans: make([]plan, 0, size),
		ids: make(map[string]int, size), dateFormat: isoDate, weekend: time.Saturday,
	}
	r.Begin(&b.diagram.Meta)
	b.configure(r.Meta.Config.Section("gantt"))
	grammar().Run(b)
	// A format is gone through for each date and each tick.
	const longestFormat = 200
	if r.Within(max(len(b.dateFormat), len(b.diagram.AxisFormat)), longestFormat, "bytes in a date format") && !r.Stopped() {
		b.schedule()
	}
	return b.diagram
}
