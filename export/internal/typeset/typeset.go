// Package typeset turns lines of text into glyphs, as a browser does for SVG:
// it picks a font for each character, orders right-to-left text and shapes it.
//
// Liberation is built in. Other fonts are opened only for what it lacks.
package typeset

import (
	"slices"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// Glyph is a glyph in its place on a line.
type Glyph struct {
	Font *Font
	ID   font.GID
	// At is measured from the left end of the line's baseline.
	At            geom.Point
	Size, Advance float64
	// NaturalAdvance is the advance before kerning.
	NaturalAdvance float64
	// Text is what the glyph stands for. Where several glyphs make one
	// character, it is empty in all but the first.
	Text string
	// Lacks is a rune of Text that no font could supply, or zero.
	Lacks rune
	// Run is the index of the run that the glyph belongs to.
	Run int
}

// IsBuiltin reports whether the glyph comes from a built-in font, and is not
// the box that stands for a missing character.
func (g *Glyph) IsBuiltin() bool { return g.Font.TrueType != nil && g.ID != 0 }

// Setter sets the lines of one scene. It is for one goroutine.
type Setter struct {
	given     []*Font
	useSystem bool
	han       language.Language
	family    scene.Face // what the scene's font family adds to every run
	fallbacks map[string]*Font
	shapers   map[*Font]*harfbuzz.Font

	buffer    *harfbuzz.Buffer
	paragraph bidi.Paragraph
	segmenter segmenter.Segmenter
	text      []rune
	runOf     []int
	spans     []span
	glyphs    []Glyph
}

// New returns a Setter that falls back on the font files, and then, if
// useSystem is set, on the installed fonts.
func New(s *scene.Scene, files []string, useSystem bool) (*Setter, error) {
	setter := &Setter{
		useSystem: useSystem, han: hanLanguage(s.Items), buffer: harfbuzz.NewBuffer(),
		fallbacks: map[string]*Font{}, shapers: map[*Font]*harfbuzz.Font{},
	}
	if label.FamilyOf(s.FontFamily) == label.Monospace {
		setter.family = scene.Mono
	}
	for _, path := range files {
		f, err := Open(path)
		if err != nil {
			return nil, err
		}
		setter.given = append(setter.given, f)
	}
	return setter, nil
}

// span is a stretch of a line that is shaped as one.
type span struct {
	start, end int
	run        int
	level      bidi.Level
	script     language.Script
	font       *Font
}

// Line returns a line's glyphs from left to right, and their width. The glyphs
// are valid until the next call.
func (s *Setter) Line(t *scene.Text) ([]Glyph, float64) {
	s.text, s.runOf, s.spans, s.glyphs = s.text[:0], s.runOf[:0], s.spans[:0], s.glyphs[:0]
	for i, run := range t.Runs {
		for _, r := range run.Text {
			s.text, s.runOf = append(s.text, r), append(s.runOf, i)
		}
	}
	if len(s.text) == 0 {
		return nil, 0
	}
	levels := s.paragraph.Segment(s.text, bidi.LeftToRight)
	for i := range levels.NumRuns() {
		s.split(t, levels.Run(i))
	}
	reorder(s.spans)
	width := 0.0
	for _, part := range s.spans {
		width = s.shape(t, part, width)
	}
	return s.glyphs, width
}

// split divides text of one direction where its run, script or font changes.
func (s *Setter) split(t *scene.Text, within bidi.Run) {
	s.segmenter.Init(s.text[within.Start:within.End])
	for clusters := s.segmenter.GraphemeIterator(); clusters.Next(); {
		cluster := clusters.Grapheme()
		start := within.Start + cluster.Offset
		next := span{start: start, end: start + len(cluster.Text), run: s.runOf[start], level: within.Level}
		next.script = language.LookupScript(cluster.Text[0])
		face := t.Runs[next.run].Face | s.family
		if next.font = s.fontFor(cluster.Text, face); next.font == nil {
			next.font = Builtin(face)
		}
		if n := len(s.spans); n == 0 || !s.spans[n-1].absorb(next) {
			s.spans = append(s.spans, next)
		}
	}
}

// absorb extends p by next if the two can be shaped as one.
func (p *span) absorb(next span) bool {
	if p.run != next.run || p.level != next.level || p.font != next.font {
		return false
	}
	if !p.script.Strong() {
		p.script = next.script
	} else if next.script.Strong() && next.script != p.script {
		return false
	}
	p.end = next.end
	return true
}

// reorder puts spans in the order in which they are seen, by rule L2 of the
// Unicode bidirectional algorithm.
func reorder(spans []span) {
	var highest bidi.Level
	for _, part := range spans {
		highest = max(highest, part.level)
	}
	for level := highest; level > 0; level-- {
		for start := 0; start < len(spans); start++ {
			end := start
			for end < len(spans) && spans[end].level >= level {
				end++
			}
			slices.Reverse(spans[start:end])
			start = end
		}
	}
}

// shape adds a span's glyphs from x on, and returns where they end.
func (s *Setter) shape(t *scene.Text, part span, x float64) float64 {
	b, shaper := s.buffer, s.shaper(part.font)
	b.Clear()
	b.AddRunes(s.text, part.start, part.end-part.start)
	b.Props = harfbuzz.SegmentProperties{Script: part.script, Language: "en", Direction: harfbuzz.LeftToRight}
	if part.script == language.Han {
		b.Props.Language = s.han
	}
	step := 1 // from a glyph to the one that is read next
	if part.level%2 == 1 {
		b.Props.Direction, step = harfbuzz.RightToLeft, -1
	}
	b.Shape(shaper, nil)

	size, drop := t.Runs[part.run].Face.Scale(t.Size)
	unit := size / float64(shaper.Face().Upem())
	for i, info := range b.Info {
		place := b.Pos[i]
		g := Glyph{
			Font: part.font, ID: info.Glyph, Size: size, Run: part.run,
			At:             geom.Pt(x, drop).Add(geom.Pt(float64(place.XOffset), -float64(place.YOffset)).Mul(unit)),
			Advance:        float64(float64(place.XAdvance) * unit),
			NaturalAdvance: float64(shaper.Face().HorizontalAdvance(info.Glyph)) * unit,
		}
		if before := i - step; before < 0 || before == len(b.Info) || b.Info[before].Cluster != info.Cluster {
			cluster := s.text[info.Cluster:clusterEnd(b.Info, i, step, part.end)]
			g.Text, g.Lacks = string(cluster), firstLacking(part.font, cluster)
		}
		s.glyphs = append(s.glyphs, g)
		x += g.Advance
	}
	return x
}

// clusterEnd returns where the text of the i-th glyph's cluster ends.
func clusterEnd(glyphs []harfbuzz.GlyphInfo, i, step, textEnd int) int {
	for next := i + step; next >= 0 && next < len(glyphs); next += step {
		if glyphs[next].Cluster > glyphs[i].Cluster {
			return glyphs[next].Cluster
		}
	}
	return textEnd
}

func (s *Setter) shaper(f *Font) *harfbuzz.Font {
	if s.shapers[f] == nil {
		s.shapers[f] = harfbuzz.NewFont(font.NewFace(f.load()))
	}
	return s.shapers[f]
}

// Face returns the outlines and metrics of a font that Line has used.
func (s *Setter) Face(f *Font) *font.Face { return s.shaper(f).Face() }
