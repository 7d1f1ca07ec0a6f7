package label

import (
	"sort"
	"strings"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// styled is a label without its markup.
type styled struct {
	text   string
	spans  []span
	size   float64
	family Family
}

// span is a stretch of one style, or an inset. It starts where the last one ended.
type span struct {
	end int
	style
	inset *inset
}

type style struct {
	face  scene.Face
	color scene.Paint
}

// spanAt returns the index of the span that holds the byte at offset.
func (t *styled) spanAt(offset int) int {
	return sort.Search(len(t.spans)-1, func(i int) bool { return t.spans[i].end > offset })
}

// width measures text[start:end].
func (t *styled) width(start, end int) (width float64) {
	for i := t.spanAt(start); start < end; i++ {
		span := &t.spans[i]
		stop := min(span.end, end)
		if span.inset != nil {
			width += span.inset.width
		} else {
			width += Font{t.size, span.face, t.family}.Width(t.text[start:stop])
		}
		start = stop
	}
	return width
}

// liner adds the lines of one label to its Setter.
type liner struct {
	*Setter
	styled
	extent geom.Size
}

// paragraph sets text[start:end], which holds no line break.
func (l *liner) paragraph(start, end int, maxWidth float64, tight bool) {
	parts, runs, extent := len(l.parts), len(l.runs), l.extent
	if width := l.line(start, end); maxWidth <= 0 || width <= maxWidth {
		return
	}
	l.parts, l.runs, l.extent = l.parts[:parts], l.runs[:runs], extent
	l.wrap(start, end, maxWidth, tight)
}

// line sets text[start:end] as the next line, and returns its width.
func (l *liner) line(start, end int) (width float64) {
	first := len(l.parts)
	above, below := l.size, float64(l.size*(LineHeight-1))
	for i := l.spanAt(start); start < end; {
		if in := l.spans[i].inset; in != nil {
			l.parts = append(l.parts, part{inset: in, x: width, width: in.width})
			width += in.width
			if in.draw == nil {
				above, below = 0, 0
			}
			above, below = max(above, in.above), max(below, in.below)
			start, i = l.spans[i].end, i+1
			continue
		}
		last := i
		for l.spans[last].end < end && l.spans[last+1].inset == nil {
			last++
		}
		stop := min(l.spans[last].end, end)
		width = l.phrase(start, stop, width)
		start, i = stop, last+1
	}
	for i := first; i < len(l.parts); i++ {
		l.parts[i].baseline, l.parts[i].lineWidth = l.extent.H+above, width
	}
	l.extent = geom.Size{W: max(l.extent.W, width), H: l.extent.H + above + below}
	return width
}

// phrase adds text[start:end] at x as one part, and returns the x after it.
// A space next to an inset becomes a gap, since SVG would not show it.
func (l *liner) phrase(start, end int, x float64) float64 {
	var after float64
	if l.text[start] == ' ' {
		x += l.width(start, start+1)
		start++
	}
	if start == end {
		return x
	}
	if strings.HasSuffix(l.text[:end], " ") {
		after = l.width(end-1, end)
		end--
	}
	first, width := len(l.runs), l.width(start, end)
	for i := l.spanAt(start); start < end; i++ {
		span := &l.spans[i]
		stop := min(span.end, end)
		l.runs = append(l.runs, scene.Run{Text: l.text[start:stop], Face: span.face, Color: span.color})
		start = stop
	}
	l.parts = append(l.parts, part{runs: l.runs[first:len(l.runs):len(l.runs)], x: x, width: width})
	return x + width + after
}
