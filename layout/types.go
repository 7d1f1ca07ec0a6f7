package layout

import (
	"github.com/undine/undine/layout/internal/gantt"
	"github.com/undine/undine/layout/internal/pie"
)

// types lists the layouts of the diagram types.
var types = []drawer{
	drawnBy(pie.Draw),
	drawnBy(gantt.Draw),
}
