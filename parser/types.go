package parser

import (
	"github.com/undine/undine/parser/flowchart"
	"github.com/undine/undine/parser/gantt"
	"github.com/undine/undine/parser/pie"
	"github.com/undine/undine/parser/sequence"
)

// types lists the diagram types. Each parse starts just after the header.
var types = []diagramType{
	{name: "flowchart", parse: flowchart.Parse, headers: []string{"flowchart", "graph", "flowchart-elk"}},
	{name: "swimlane", parse: flowchart.Parse, headers: []string{"swimlane-beta", "swimlane"}},
	{name: "agentflow", parse: flowchart.Parse, headers: []string{"agentflow-beta", "agentflow"}},
	{name: "pie", parse: pie.Parse, headers: []string{"pie"}},
	{name: "sequence", parse: sequence.Parse, headers: []string{"sequenceDiagram"}},
	{name: "gantt", parse: gantt.Parse, headers: []string{"gantt"}},
}
