package layout

import (
	"github.com/undine/undine/layout/internal/flowchart"
	"github.com/undine/undine/layout/internal/gantt"
	"github.com/undine/undine/layout/internal/pie"
	"github.com/undine/undine/layout/internal/sequence"
)

// types lists the layouts of the diagram types.
var types = []drawer{
	drawnBy(flowchart.Draw),
	drawnBy(pie.Draw),
	drawnBy(sequence.Draw),
	drawnBy(gantt.Draw),
}
