package state

import (
	"strconv"
	"strings"

	"github.com/undine/undine/internal/grow"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

type builder struct {
	*syntax.Reader
	uml.Styles
	diagram *Diagram
	ids     map[string]int
	blocks  uml.Blocks[scope]

	bare      []ast.Text      // the ids of `state A` lines, which declare nothing
	folds     []ast.Text      // the ids of embedded diagrams to collapse
	ignored   ast.Span        // what follows such an id
	noEndNote bool            // no `end note` is left in the text
	reviewed  int             // the end of the last line that was checked for stray text
	aliased   map[string]int  // where a suggested fix declares an id
	sources   map[string]bool // the names before arrows, once a fix asks
	declared  map[string]int  // where composite states and markers have their ids, once a fix asks
}

// scope is the body of a composite state.
type scope struct {
	composite int
	holder    int   // the composite, or its current region
	members   []int // of the first region, which is known to be one only at its end
	regions   int
}

func (b *builder) holder() int {
	if s := b.blocks.Top(); s != nil {
		return s.holder
	}
	return Root
}

// find returns the index of a state, which it adds if it is new.
func (b *builder) find(id string, kind Kind) int {
	i, known := b.ids[id]
	if !known {
		i = len(b.diagram.States)
		b.AddNodes(1)
		b.ids[id] = i
		b.diagram.States = grow.Append(b.diagram.States, State{ID: id, Kind: kind, Parent: Root, Span: b.Statement()})
	}
	return i
}

// adopt moves a state into a scope, unless it would then hold itself.
func (b *builder) adopt(s *scope, i int) int {
	states := b.diagram.States
	if s == nil || s.holder == Root || states[i].Parent == s.holder {
		return i
	}
	if states[i].Kind >= Composite {
		for above, depth := s.holder, 0; above != Root; above, depth = states[above].Parent, depth+1 {
			if above == i || !b.Nest(depth) {
				return i
			}
		}
	}
	states[i].Parent = s.holder
	s.members = append(s.members, i)
	return i
}

// resolve returns the state that a Node token names. For [*] that is one of this kind.
func (b *builder) resolve(t syntax.Token, kind Kind) int {
	id, class, classed := strings.Cut(t.Value, ":::")
	if id = strings.TrimSpace(id); id != terminal {
		kind = Simple
	} else {
		id = b.terminalID(kind)
	}
	i := b.adopt(b.blocks.Top(), b.find(id, kind))
	if classed {
		b.diagram.States[i].AddClass(uml.ClassNames(class)...)
	}
	return i
}

func (b *builder) terminalID(kind Kind) string {
	owner := "root"
	if holder := b.holder(); holder != Root {
		owner = b.diagram.States[holder].ID
	}
	if kind == Start {
		return owner + "_start"
	}
	return owner + "_end"
}

func (b *builder) mention(*mentionStatement) {
	source, target, text := b.Token(0), b.Token(2), syntax.TextOf(b.First(syntax.Text))
	from := b.resolve(source, Start)
	if !syntax.Has(target) {
		b.describe(from, text)
	} else if b.AddEdges(1) {
		t := Transition{From: from, To: b.resolve(target, End), Label: text, Span: b.Statement()}
		b.diagram.Transitions = grow.Append(b.diagram.Transitions, t)
	}
	b.review(source.Value, target.Value)
}

func (b *builder) describe(i int, text ast.Text) {
	if state := &b.diagram.States[i]; text.Value != "" {
		state.Descriptions = append(state.Descriptions, text)
	}
}

func (b *builder) declare(s *stateStatement) {
	id, described := syntax.TextOf(s.ID), syntax.Has(s.Description)
	if !described && !syntax.Has(s.Then) {
		b.declareNothing(id)
		return
	}
	var more ast.Text
	if described && !syntax.Has(s.Then) {
		id.Value, more.Value, _ = strings.Cut(id.Value, ":")
		id.Value, more = strings.TrimSpace(id.Value), ast.Text{Value: strings.TrimSpace(more.Value), Span: id.Span}
	}
	i := b.find(id.Value, Simple)
	b.describe(i, syntax.TextOf(s.Description))
	b.describe(i, more)
	if s.Then.Value == "{" {
		b.Within(len(id.Value), uml.LongestPrefix, "bytes in the id of a composite state")
		b.diagram.States[i].Kind = Composite
		*b.blocks.Top() = scope{composite: i, holder: i}
		b.adopt(b.blocks.Outer(), i)
		return
	}
	b.adopt(b.blocks.Top(), i)
	if marker := s.Then.Value; marker != "" && b.diagram.States[i].Kind == Simple {
		b.diagram.States[i].Kind = markedKind(marker[len("<<") : len(marker)-len(">>")])
	}
}

func (b *builder) endBlock(s *blockStatement) {
	scope := b.blocks.Top()
	if s.Symbol.Value == "}" {
		b.blocks.Close(b.Reader)
		return
	}
	if scope.composite == Root {
		return
	}
	if scope.regions == 0 {
		b.startRegion(scope)
		for _, i := range scope.members {
			if state := &b.diagram.States[i]; state.Parent == scope.composite {
				state.Parent = scope.holder
			}
		}
	}
	b.startRegion(scope)
}

func (b *builder) startRegion(s *scope) {
	s.regions++
	composite := b.diagram.States[s.composite]
	s.holder = len(b.diagram.States)
	b.AddNodes(1)
	b.diagram.States = grow.Append(b.diagram.States, State{
		ID: composite.ID + "--" + strconv.Itoa(s.regions), Kind: Region, Parent: s.composite, Span: b.Statement(),
	})
}

func (b *builder) direction(s *uml.DirectionStatement) {
	if holder := b.holder(); holder != Root {
		b.diagram.States[holder].Direction = s.Direction()
	} else {
		b.diagram.Direction = s.Direction()
	}
}

func (b *builder) note(s *noteStatement) {
	if b.AddNodes(1) {
		note := Note{State: b.resolve(s.ID, Start), Left: s.Side.Value == "left of", Text: syntax.TextOf(s.Text), Span: b.Statement()}
		b.diagram.Notes = append(b.diagram.Notes, note)
	}
	b.review("", "")
}

func (b *builder) floatingNote(s *floatingNoteStatement) {
	b.Warnf(syntax.SpanOf(s.Text), "floating-note", "a note that belongs to no state is not drawn; write: note right of Idle : some text")
}

func (b *builder) embed(s *embedStatement) {
	i := b.resolve(s.ID, Simple)
	b.describe(i, syntax.TextOf(s.Title))
	b.Embed(&b.diagram.States[i].Embed, syntax.TextOf(s.ID), s.Body)
}

func (b *builder) fold(s *foldStatement) { b.folds = append(b.folds, syntax.TextOf(s.ID)) }

func (b *builder) applyFolds() {
	for _, id := range b.folds {
		if i, known := b.ids[id.Value]; known && b.diagram.States[i].Embed != nil {
			b.diagram.States[i].Embed.Collapsed = true
		} else {
			b.Errorf(id.Span, "not-embedded", "only an embedded diagram can be collapsed, and %s is not one", syntax.Excerpt(id.Value))
		}
	}
}

func (b *builder) click(s *clickStatement) {
	link := ast.Link{URL: syntax.TextOf(s.URL).Value + syntax.TextOf(s.Href).Value, Tooltip: syntax.TextOf(s.Tooltip).Value}
	b.Attach(syntax.TextOf(s.ID), link)
}

func (b *builder) finish() {
	b.blocks.Finish(b.Reader, "}")
	states := b.diagram.States
	b.diagram.ClassDefs = b.ApplyStyles(b.Reader, b.ids, func(i int) (*ast.Styling, *ast.Link) {
		return &states[i].Styling, &states[i].Link
	})
	b.warnOfBareStates()
	b.applyFolds()
	holds := make([]bool, len(states))
	for _, state := range states {
		for above, depth := state.Parent, 1; above != Root && b.Nest(depth); above, depth = states[above].Parent, depth+1 {
			holds[above] = true
		}
	}
	for i := range states {
		if states[i].Kind == Composite && !holds[i] {
			states[i].Kind = Simple
		}
	}
}
