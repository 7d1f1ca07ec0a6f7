package review

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
)

const (
	// wholeDiagram is the key of the anchor that every drawing has.
	wholeDiagram = "diagram"

	maxAnchors    = 10_000
	maxAnchorText = 500
)

// Anchor is a part of a drawing that a thread can be about.
type Anchor struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	// Stable is set if the key outlasts edits.
	Stable bool `json:"stable"`
	// Line is in the file, which for Markdown is not the diagram's own.
	Line int    `json:"line"`
	Kind string `json:"kind"`

	// family is the key that edges between the same two nodes share.
	family string
	// groups are the places of the anchor's groups among all those in the scene.
	groups []int
}

// element is the groups that draw one part, such as an edge and its label.
type element struct {
	*scene.Group
	words  []string
	groups []int
}

func (e *element) statement(source string) string {
	end := min(e.End, len(source))
	return source[min(e.Start, end):end]
}

// named reports whether e has an id that its author chose. A made-up one, such
// as a note's number, may pass to another part after an edit.
func (e *element) named(source string) bool {
	return (e.Class == "node" || e.Class == "cluster" || e.Class == "participant") && strings.Contains(e.statement(source), e.ID)
}

func elementsOf(s *scene.Scene) []*element {
	type identity struct{ class, id string }
	var all, open []*element
	known, count := map[identity]*element{}, 0
	for _, item := range s.Items {
		var inner *element
		if len(open) > 0 {
			inner = open[len(open)-1]
		}
		switch item := item.(type) {
		case *scene.Group:
			if item.ID != "" || item.From != "" {
				who := identity{strings.TrimSuffix(item.Class, "Label"), item.ID}
				if inner = known[who]; inner == nil || who.class == item.Class {
					inner = &element{Group: item}
					known[who], all = inner, append(all, inner)
				}
				inner.groups = append(inner.groups, count)
			}
			open, count = append(open, inner), count+1
		case scene.End:
			open = open[:max(0, len(open)-1)]
		case *scene.Text:
			if inner != nil {
				inner.words = append(inner.words, item.String())
			}
		}
	}
	return all
}

// anchorsOf lists the parts of a scene, after the anchor for the whole of it.
func anchorsOf(s *scene.Scene, b block, diagramType, revision string) ([]Anchor, error) {
	elements := elementsOf(s)
	if len(elements) > maxAnchors {
		return nil, &ast.LimitError{Limit: "parts to comment on", Max: maxAnchors}
	}
	anchors := []Anchor{whole(b.Offset)}
	siblings := map[string]int{}
	for i, e := range elements {
		a := Anchor{Label: e.label(b.Text), Kind: e.Class, family: e.stableKey(diagramType, b.Text), groups: e.groups}
		if e.Line > 0 {
			a.Line = e.Line + b.Offset
		}
		a.Key, a.Stable = a.family, a.family != ""
		if siblings[a.family]++; !a.Stable {
			a.Key = fmt.Sprintf("revision:%s:%d", revision, i)
		} else if n := siblings[a.family]; n > 1 {
			a.Key += siblingMark + strconv.Itoa(n)
		}
		anchors = append(anchors, a)
	}
	return anchors, nil
}

// siblingMark goes before the number of the second and later edges of a family.
const siblingMark = " #"

func whole(offset int) Anchor {
	return Anchor{Key: wholeDiagram, Label: "Whole diagram", Stable: true, Line: offset + 1, Kind: wholeDiagram, family: wholeDiagram}
}

func (e *element) stableKey(diagramType, source string) (key string) {
	switch {
	case e.Class == "edge":
		// An edge that its author has not named has an id made from its ends.
		if key = "edge:" + e.From + "->" + e.To; !strings.HasPrefix("edge:"+e.ID, key) {
			key = "edge:" + e.ID
		}
	case !e.named(source):
		return ""
	case e.Class == "cluster":
		key = "group:" + e.ID
	default:
		key = diagramType + ":" + e.ID
	}
	if len(key) > maxAnchorText-10 {
		return "digest:" + digest(key)
	}
	return key
}

func (e *element) label(source string) string {
	words := e.words
	if half := len(words) / 2; e.Class == "participant" && slices.Equal(words[:half], words[half:]) {
		words = words[:half] // It is named at both ends of its lifeline.
	}
	label := strings.Join(strings.Fields(strings.Join(words, " ")), " ")
	if e.From != "" {
		label = strings.TrimSuffix(e.From+" → "+e.To+": "+label, ": ")
	} else if !e.named(source) && !strings.ContainsFunc(label, unicode.IsLetter) {
		// A bare number, or no text at all, says less than the statement does.
		statement, _, _ := strings.Cut(e.statement(source), "\n")
		label = cmp.Or(statement, label)
	}
	return fmt.Sprintf("%.*s", maxAnchorText, cmp.Or(label, e.ID))
}

func (d *drawing) anchor(key string) (Anchor, error) {
	if i, ok := d.byKey[key]; ok {
		return d.anchors[i], nil
	}
	return Anchor{}, fmt.Errorf("the drawing no longer has the part %.80q; select it again", key)
}

// follow finds what a thread is about. Among edges between the same two nodes,
// whose numbers shift as one is added or removed, the label decides.
func (d *drawing) follow(t *Thread) (Anchor, bool) {
	a, err := d.anchor(t.Anchor)
	if err == nil && a.Label == t.Label {
		return a, true
	}
	family := t.Anchor
	if at := strings.LastIndex(family, siblingMark); at >= 0 {
		family = family[:at]
	}
	for _, sibling := range d.anchors {
		if sibling.family == family && sibling.Label == t.Label {
			return sibling, true
		}
	}
	return a, err == nil
}
