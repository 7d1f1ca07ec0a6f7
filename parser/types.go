package parser

import (
	"github.com/undine/undine/parser/gantt"
	"github.com/undine/undine/parser/pie"
)

// types lists the diagram types. Each parse starts just after the header.
var types = []diagramType{
	{name: "pie", parse: pie.Parse, headers: []string{"pie"}},
	{name: "gantt", parse: gantt.Parse, headers: []string{"gantt"}},
}
