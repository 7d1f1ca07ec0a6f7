package layout

import (
	"github.com/undine/undine/layout/internal/block"
	"github.com/undine/undine/layout/internal/c4"
	"github.com/undine/undine/layout/internal/class"
	"github.com/undine/undine/layout/internal/er"
	"github.com/undine/undine/layout/internal/flowchart"
	"github.com/undine/undine/layout/internal/gantt"
	"github.com/undine/undine/layout/internal/gitgraph"
	"github.com/undine/undine/layout/internal/info"
	"github.com/undine/undine/layout/internal/ishikawa"
	"github.com/undine/undine/layout/internal/journey"
	"github.com/undine/undine/layout/internal/kanban"
	"github.com/undine/undine/layout/internal/mindmap"
	"github.com/undine/undine/layout/internal/packet"
	"github.com/undine/undine/layout/internal/pie"
	"github.com/undine/undine/layout/internal/quadrant"
	"github.com/undine/undine/layout/internal/radar"
	"github.com/undine/undine/layout/internal/railroad"
	"github.com/undine/undine/layout/internal/requirement"
	"github.com/undine/undine/layout/internal/sankey"
	"github.com/undine/undine/layout/internal/sequence"
	"github.com/undine/undine/layout/internal/state"
	"github.com/undine/undine/layout/internal/timeline"
	"github.com/undine/undine/layout/internal/treemap"
	"github.com/undine/undine/layout/internal/treeview"
	"github.com/undine/undine/layout/internal/usecase"
	"github.com/undine/undine/layout/internal/venn"
	"github.com/undine/undine/layout/internal/xychart"
)

// types lists the layouts of the diagram types.
var types = []drawer{
	drawnBy(flowchart.Draw),
	drawnBy(block.Draw),
	drawnBy(usecase.Draw),
	drawnBy(state.Draw),
	drawnBy(class.Draw),
	drawnBy(er.Draw),
	drawnBy(requirement.Draw),
	drawnBy(c4.Draw),
	drawnBy(mindmap.Draw),
	drawnBy(kanban.Draw),
	drawnBy(journey.Draw),
	drawnBy(timeline.Draw),
	drawnBy(info.Draw),
	drawnBy(ishikawa.Draw),
	drawnBy(treeview.Draw),
	drawnBy(railroad.Draw),
	drawnBy(pie.Draw),
	drawnBy(venn.Draw),
	drawnBy(treemap.Draw),
	drawnBy(sankey.Draw),
	drawnBy(packet.Draw),
	drawnBy(radar.Draw),
	drawnBy(gitgraph.Draw),
	drawnBy(sequence.Draw),
	drawnBy(quadrant.Draw),
	drawnBy(xychart.Draw),
	drawnBy(gantt.Draw),
}
