package tex

import (
	"strings"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// row sets atoms side by side, with the spaces that their classes ask for.
func row(atoms []*box, st style) *box {
	b, previous := &box{}, opening
	for i, atom := range atoms {
		kind := atom.class
		if kind == blank {
			b.width += atom.width
			continue
		}
		if kind == binary && (previous != ordinary && previous != closing || i == len(atoms)-1) {
			kind = ordinary // a sign
		}
		x := b.width
		if len(b.children) > 0 {
			x += st.em(space(previous, kind, st.script))
		}
		b.add(atom, x, 0)
		b.width += overhang(atom)
		previous = kind
	}
	if len(atoms) == 1 && atoms[0].class == relation {
		b.class = relation
	}
	return b
}

// space returns the space between two atoms, in ems.
func space(left, right class, script bool) float64 {
	switch {
	case left == opening || right == closing || right == punctuation || left == relation && right == relation:
		return 0
	case left == operator && right != relation && right != binary, right == operator && (left == ordinary || left == closing):
		if right == opening {
			return 0.04
		}
		return 0.17
	case script:
		return 0.02
	case left == relation || right == relation:
		return 0.28
	case left == binary || right == binary:
		return 0.22
	case left == punctuation:
		return 0.2
	}
	return 0
}

// overhang returns how far a slanted letter leans out of its box.
func overhang(b *box) float64 {
	switch {
	case b.face&scene.Italic == 0:
		return 0
	case strings.ContainsAny(b.text, "fEFHIJKMNTUVWXYZ"):
		return float64(b.size * 0.12)
	}
	return float64(b.size * 0.04)
}

// scripts sets a superscript and a subscript, either of which may be nil, beside base.
func scripts(base, upper, lower *box, st style) *box {
	b := new(box).add(base, 0, 0).as(base.class)
	var rise, drop float64
	if upper != nil {
		rise = max(st.em(0.4), base.above-st.em(0.4), upper.below+st.em(0.2))
	}
	if lower != nil {
		drop = max(st.em(0.22), base.below-st.em(0.05), lower.above-st.em(0.45))
	}
	if upper != nil && lower != nil {
		short := max(0, upper.below+lower.above+st.em(0.1)-rise-drop)
		rise, drop = rise+short/2, drop+short/2
	}
	if upper != nil {
		b.add(upper, base.width+overhang(base)+st.em(0.03), -rise)
	}
	if lower != nil {
		b.add(lower, base.width, drop)
	}
	b.width += st.em(0.04)
	return b
}

// stack sets upper and lower, either of which may be nil, over and under base.
func stack(base, upper, lower *box, st style) *box {
	width := base.width
	for _, limit := range [...]*box{upper, lower} {
		if limit != nil {
			width = max(width, limit.width)
		}
	}
	b := new(box).center(base, width, 0).as(base.class)
	if upper != nil {
		b.center(upper, width, -base.above-st.em(0.1)-upper.below)
	}
	if lower != nil {
		b.center(lower, width, base.below+st.em(0.1)+lower.above)
	}
	return b
}

// fraction sets upper over lower, with a bar between or, for a binomial, in parentheses.
func fraction(upper, lower *box, binomial bool, st style) *box {
	axis, gap, margin := st.em(axisHeight), st.em(clearance), st.em(0.1)
	width := max(upper.width, lower.width) + 4*margin
	b := drawing(width, 0, 0, st).
		center(upper, width, -axis-gap-max(upper.below, st.em(0.16))).
		center(lower, width, -axis+gap+lower.above+st.em(0.04))
	if binomial {
		return fenced("(", b, ")", st)
	}
	b.path.Polyline(geom.Pt(margin, -axis), geom.Pt(width-margin, -axis))
	return b
}

func root(inner, index *box, st style) *box {
	top, bottom := -max(inner.above, st.em(letterAbove))-st.em(clearance), max(inner.below, st.em(letterBelow))
	hook := bottom - min((bottom-top)/2, st.em(0.6))
	left := max(st.em(0.06), index.width-st.em(0.3))
	b := drawing(0, st.em(penWidth)-top, bottom, st).
		add(index, max(0, left+st.em(0.3)-index.width), hook-st.em(0.1)-index.below).
		add(inner, left+st.em(0.7), 0)
	b.path.Polyline(geom.Pt(left, hook+st.em(0.08)), geom.Pt(left+st.em(0.14), hook), geom.Pt(left+st.em(0.34), bottom),
		geom.Pt(left+st.em(0.6), top), geom.Pt(b.width+st.em(0.06), top))
	b.width += st.em(0.16)
	return b
}

// fenced sets inner between delimiters that are as tall as it is.
func fenced(left string, inner *box, right string, st style) *box {
	reach := max(inner.above-st.em(axisHeight), inner.below+st.em(axisHeight), st.em(0.48)) + st.em(0.04)
	b := new(box).add(fence(left, reach, st), 0, 0)
	b.add(inner, b.width, 0)
	return b.add(fence(right, reach, st), b.width, 0)
}

// accented sets an ornament over or under base.
func accented(name string, base *box, st style) *box {
	width := base.width
	if !strings.Contains(name, "over") && !strings.HasPrefix(name, "under") && !strings.HasPrefix(name, "wide") {
		width = st.em(0.42)
	}
	mark := ornament(name, width, st)
	b := new(box).add(base, 0, 0)
	b.limits = strings.HasSuffix(name, "brace")
	if strings.HasPrefix(name, "under") {
		return b.add(mark, 0, base.below+st.em(0.1)+mark.above)
	}
	letter, top, lean := base, base.above, 0.0
	for len(letter.children) == 1 && letter.above == letter.children[0].above {
		letter = letter.children[0].box
	}
	if letter.text != "" && strings.Trim(letter.text, "acegmnopqrsuvwxyzıȷαγεϵηικμνπρστυφχω") == "" {
		top = st.em(xHeight)
	}
	if letter.face&scene.Italic != 0 {
		lean = float64(top * 0.14)
	}
	b.add(mark, (base.width-width)/2+lean, -top-st.em(0.12))
	b.width = base.width
	return b
}

// tableForm says how a table's columns are set.
type tableForm struct {
	// align has l, c or r for each column, and repeats.
	align string
	// gap is the space between columns, in ems.
	gap     float64
	display bool
}

var gathered = tableForm{align: "c", gap: 0.28}

// table sets rows of cells, centred on the axis. A single cell is left as it is.
func table(rows [][]*box, form tableForm, st style) *box {
	if len(rows) == 1 && len(rows[0]) == 1 {
		return rows[0][0]
	}
	var widths []float64
	for _, cells := range rows {
		for i, cell := range cells {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], cell.width)
		}
	}
	body, y := &box{}, 0.0
	for _, cells := range rows {
		line, x := &box{above: st.em(letterAbove), below: st.em(tailBelow)}, st.em(0.1)
		for i, cell := range cells {
			line.add(cell, x+float64((widths[i]-cell.width)*form.share(i)), 0)
			x += widths[i] + st.em(form.gap)
		}
		body.add(line, 0, y+line.above)
		y = body.below + st.em(0.28)
	}
	body.width += st.em(0.1)
	return new(box).add(body, 0, -body.below/2-st.em(axisHeight))
}

// share returns how much of a column's spare width goes before its cells.
func (f tableForm) share(column int) float64 {
	if f.align != "" {
		switch f.align[column%len(f.align)] {
		case 'l':
			return 0
		case 'r':
			return 1
		}
	}
	return 0.5
}
