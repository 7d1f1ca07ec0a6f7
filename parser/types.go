package parser

import (
	"github.com/undine/undine/parser/architecture"
	"github.com/undine/undine/parser/block"
	"github.com/undine/undine/parser/c4"
	"github.com/undine/undine/parser/class"
	"github.com/undine/undine/parser/cynefin"
	"github.com/undine/undine/parser/document"
	"github.com/undine/undine/parser/er"
	"github.com/undine/undine/parser/eventmodeling"
	"github.com/undine/undine/parser/flowchart"
	"github.com/undine/undine/parser/gantt"
	"github.com/undine/undine/parser/gitgraph"
	"github.com/undine/undine/parser/info"
	"github.com/undine/undine/parser/ishikawa"
	"github.com/undine/undine/parser/journey"
	"github.com/undine/undine/parser/kanban"
	"github.com/undine/undine/parser/mindmap"
	"github.com/undine/undine/parser/packet"
	"github.com/undine/undine/parser/pie"
	"github.com/undine/undine/parser/quadrant"
	"github.com/undine/undine/parser/radar"
	"github.com/undine/undine/parser/railroad"
	"github.com/undine/undine/parser/requirement"
	"github.com/undine/undine/parser/sankey"
	"github.com/undine/undine/parser/sequence"
	"github.com/undine/undine/parser/state"
	"github.com/undine/undine/parser/timeline"
	"github.com/undine/undine/parser/treemap"
	"github.com/undine/undine/parser/treeview"
	"github.com/undine/undine/parser/usecase"
	"github.com/undine/undine/parser/venn"
	"github.com/undine/undine/parser/wardley"
	"github.com/undine/undine/parser/xychart"
	"github.com/undine/undine/parser/zenuml"
)

// types lists the diagram types. Each parse starts just after the header.
var types = []diagramType{
	{name: "flowchart", parse: flowchart.Parse, headers: []string{"flowchart", "graph", "flowchart-elk"}},
	{name: "swimlane", parse: flowchart.Parse, headers: []string{"swimlane-beta", "swimlane"}},
	{name: "agentflow", parse: flowchart.Parse, headers: []string{"agentflow-beta", "agentflow"}},
	{name: "block", parse: block.Parse, headers: []string{"block", "block-beta"}},
	{name: "usecase", parse: usecase.Parse, headers: []string{"usecase-beta", "usecase"}},
	{name: "state", parse: state.Parse, headers: []string{"stateDiagram-v2", "stateDiagram"}},
	{name: "class", parse: class.Parse, headers: []string{"classDiagram", "classDiagram-v2"}},
	{name: "er", parse: er.Parse, headers: []string{"erDiagram"}},
	{name: "requirement", parse: requirement.Parse, headers: []string{"requirementDiagram"}},
	{name: "c4", parse: c4.Parse, headers: []string{"C4Context", "C4Container", "C4Component", "C4Dynamic", "C4Deployment", "c4-beta"}},
	{name: "architecture", parse: architecture.Parse, headers: []string{"architecture-beta", "architecture"}},
	{name: "wardley", parse: wardley.Parse, headers: []string{"wardley-beta", "wardley"}},
	{name: "cynefin", parse: cynefin.Parse, headers: []string{"cynefin-beta", "cynefin"}},
	{name: "eventmodeling", parse: eventmodeling.Parse, headers: []string{"eventmodeling"}},
	{name: "json", parse: document.ParseJSON, headers: []string{"json", "json-beta"}},
	{name: "yaml", parse: document.ParseYAML, headers: []string{"yaml", "yaml-beta"}},
	{name: "mindmap", parse: mindmap.Parse, headers: []string{"mindmap"}},
	{name: "kanban", parse: kanban.Parse, headers: []string{"kanban"}},
	{name: "journey", parse: journey.Parse, headers: []string{"journey"}},
	{name: "timeline", parse: timeline.Parse, headers: []string{"timeline"}},
	{name: "info", parse: info.Parse, headers: []string{"info"}},
	{name: "ishikawa", parse: ishikawa.Parse, headers: []string{"ishikawa-beta", "ishikawa"}, anyCase: true},
	{name: "treeView", parse: treeview.Parse, headers: []string{"treeView-beta", "treeView"}},
	{name: "railroad", parse: railroad.Parse, headers: []string{
		"railroad-beta", "railroad-ebnf-beta", "railroad-abnf-beta", "railroad-peg-beta",
		"railroad", "railroad-ebnf", "railroad-abnf", "railroad-peg",
	}},
	{name: "pie", parse: pie.Parse, headers: []string{"pie"}},
	{name: "venn", parse: venn.Parse, headers: []string{"venn", "venn-beta"}},
	{name: "treemap", parse: treemap.Parse, headers: []string{"treemap", "treemap-beta"}},
	{name: "sankey", parse: sankey.Parse, headers: []string{"sankey", "sankey-beta"}},
	{name: "packet", parse: packet.Parse, headers: []string{"packet", "packet-beta"}},
	{name: "radar", parse: radar.Parse, headers: []string{"radar", "radar-beta"}},
	{name: "gitGraph", parse: gitgraph.Parse, headers: []string{"gitGraph"}},
	{name: "zenuml", parse: zenuml.Parse, headers: []string{"zenuml"}},
	{name: "sequence", parse: sequence.Parse, headers: []string{"sequenceDiagram"}},
	{name: "quadrantChart", parse: quadrant.Parse, headers: []string{"quadrantChart"}},
	{name: "xyChart", parse: xychart.Parse, headers: []string{"xychart", "xychart-beta"}},
	{name: "gantt", parse: gantt.Parse, headers: []string{"gantt"}},
}
