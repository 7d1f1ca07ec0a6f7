package wardley

import (
	"sync"

	"github.com/undine/undine/parser/internal/syntax"
)

// A name is a Text or a String. Numbers in brackets are one Data.

type componentStatement struct {
	Shape struct{} `parser:"'component' (Text | String) Data ('label' Data)? Node? 'inertia'?"`
}

type linkStatement struct {
	Shape struct{} `parser:"(Text | String) Link? Arrow? (Text | String) Link? Word?"`
}

type markStatement struct {
	Keyword syntax.Token `parser:"@('anchor' | 'note' | 'accelerator' | 'deaccelerator')"`
	Name    syntax.Token `parser:"@(Text | String)"`
	At      syntax.Token `parser:"@Data"`
}

type evolveStatement struct {
	Name   syntax.Token `parser:"'evolve' @(Text | String)"`
	Target syntax.Token `parser:"@Number"`
}

type pipelineStatement struct {
	Name syntax.Token `parser:"'pipeline' @(Text | String) '{'"`
}

type closeStatement struct {
	Brace syntax.Token `parser:"@'}'"`
}

type annotationStatement struct {
	Number syntax.Token `parser:"'annotation' @Number ','"`
	At     syntax.Token `parser:"@Data"`
	Text   syntax.Token `parser:"@String"`
}

type annotationsStatement struct {
	At syntax.Token `parser:"'annotations' @Data"`
}

type sizeStatement struct {
	Size syntax.Token `parser:"'size' @Data"`
}

type evolutionStatement struct {
	First stage   `parser:"'evolution' @@"`
	Rest  []stage `parser:"(Arrow @@)+"`
}

type stage struct {
	Name   syntax.Token `parser:"@(Text | String)"`
	End    syntax.Token `parser:"('@' @Number)?"`
	Second syntax.Token `parser:"('/' @(Text | String))?"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).component, "component Kettle [0.4, 0.6] label [-20, 10] (buy) inertia"),
			syntax.On((*builder).link, "Tea -> Kettle"),
			syntax.On((*builder).mark, "anchor Customer [0.9, 0.6]"),
			syntax.On((*builder).evolve, "evolve Kettle 0.8"),
			syntax.On((*builder).pipeline, "pipeline Kettle {"),
			syntax.On((*builder).closePipeline, "}"),
			syntax.On((*builder).annotation, `annotation 1, [0.4, 0.6] "Some text"`),
			syntax.On((*builder).annotations, "annotations [0.2, 0.1]"),
			syntax.On((*builder).size, "size [1100, 800]"),
			syntax.On((*builder).evolution, "evolution Novel -> Emerging -> Good -> Best"),
			syntax.Titles[*builder](),
		},
		Explain: (*builder).explain,
	}
})
