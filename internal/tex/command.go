package tex

import (
	"strings"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// command reads the arguments of a command, and sets it.
func (p *parser) command(name string, st style) *box {
	if s, ok := symbols()[name]; ok {
		return p.symbol(s, st)
	}
	for _, read := range [...]func(string, style) *box{p.structure, p.lettering, p.decoration, p.spacing, p.largeOperator} {
		if b := read(name, st); b != nil {
			return b
		}
	}
	p.complain(`\` + name + " is not supported")
	return p.glyphs(name, 0, st).as(operator)
}

// structure sets fractions, roots, tables and what stands between tall delimiters.
func (p *parser) structure(name string, st style) *box {
	switch name {
	case "frac", "dfrac", "tfrac", "cfrac", "binom", "dbinom", "tbinom":
		return p.fraction(name, st)
	case "sqrt":
		index := &box{}
		if p.accept("[") {
			index = p.until("]", p.smaller(p.smaller(st)), gathered)
		}
		return root(p.argument(st), index, st)
	case "begin":
		return p.environment(st)
	case "substack":
		return p.argument(st)
	case "left":
		left := p.delimiter()
		inner := p.until(`\right`, st, gathered)
		return fenced(left, inner, p.delimiter(), st)
	case "middle":
		return fence(p.delimiter(), st.em(0.6), st).as(relation)
	case "overset", "stackrel":
		upper := p.argument(p.smaller(st))
		return stack(p.argument(st), upper, nil, st)
	case "underset":
		lower := p.argument(p.smaller(st))
		return stack(p.argument(st), nil, lower, st)
	case "xrightarrow", "xleftarrow":
		return p.labelledArrow(name == "xleftarrow", st)
	case "pmod":
		return row([]*box{{width: st.em(0.5)}, p.glyphs("(mod", 0, st).as(operator), p.argument(st), p.glyphs(")", 0, st)}, st)
	}
	for i, size := range [...]string{"big", "Big", "bigg", "Bigg"} {
		if side, ok := strings.CutPrefix(name, size); ok && strings.Trim(side, "lrm") == "" {
			return fence(p.delimiter(), st.em(0.62+float64(0.26*float64(i))), st)
		}
	}
	return nil
}

func (p *parser) fraction(name string, st style) *box {
	part := st
	switch {
	case name[0] == 'd' || name[0] == 'c':
	case st.display && name[0] != 't':
		part.display = false
	default:
		part = p.smaller(st)
		part.size = max(part.size, st.em(0.82))
	}
	return fraction(p.argument(part), p.argument(part), strings.HasSuffix(name, "binom"), st)
}

// delimiter reads a token as the character that fence draws for it.
func (p *parser) delimiter() string {
	token, source := p.peek(), p.rest
	p.next()
	if s, ok := symbols()[strings.TrimPrefix(token, `\`)]; ok && token[0] == '\\' {
		token = s.text
	}
	if token == "" || !strings.Contains(fences, token) {
		p.complain(token + " is not a delimiter that can grow")
		p.rest = source
		return "."
	}
	return token
}

func (p *parser) environment(st style) *box {
	name := strings.TrimSuffix(p.verbatim(), "*")
	left, right, form := ".", ".", tableForm{align: "c", gap: 0.9}
	switch name {
	case "matrix", "smallmatrix":
	case "pmatrix":
		left, right = "(", ")"
	case "bmatrix":
		left, right = "[", "]"
	case "Bmatrix":
		left, right = "{", "}"
	case "vmatrix":
		left, right = "|", "|"
	case "Vmatrix":
		left, right = "‖", "‖"
	case "cases", "dcases":
		left, form.align = "{", "l"
	case "rcases":
		right, form.align = "}", "l"
	case "array":
		form.align = strings.NewReplacer("|", "", " ", "").Replace(p.verbatim())
	case "aligned", "align", "split":
		form = tableForm{align: "rl", gap: 0.28, display: true}
	case "gathered", "gather", "equation":
		form.display = true
	default:
		p.complain("the environment " + name + " is not supported")
	}
	cell := st
	cell.display = st.display && form.display
	inner := p.until(`\end`, cell, form)
	if p.verbatim() != name && !form.display {
		p.complain(`\begin{` + name + `} has no \end to match`)
	}
	return fenced(left, inner, right, st)
}

func (p *parser) labelledArrow(leftwards bool, st style) *box {
	lower := &box{}
	if p.accept("[") {
		lower = p.until("]", p.smaller(st), gathered)
	}
	upper := p.argument(p.smaller(st))
	line := ornament("vec", max(upper.width, lower.width)+st.em(0.8), st)
	if leftwards {
		mirror(line)
	}
	return stack(new(box).add(line, 0, line.above/2-st.em(axisHeight)).as(relation), upper, lower, st)
}

// lettering sets words, and formulas in another alphabet or colour.
func (p *parser) lettering(name string, st style) *box {
	switch name {
	case "text", "textrm", "textsf", "textnormal", "mbox", "hbox":
		return p.words(p.verbatim(), 0, st)
	case "textbf", "textit", "texttt":
		a, _ := alphabetOf("math" + name[len("text"):])
		return p.words(p.verbatim(), a.face, st)
	case "operatorname":
		limits := p.accept("*")
		b := p.words(p.verbatim(), 0, st).as(operator)
		b.limits = limits && st.display
		return b
	case "textcolor":
		st.color, _ = scene.ParseColor(p.verbatim())
		return p.argument(st)
	case "mathop":
		return p.argument(st).as(operator)
	case "mathbin":
		return p.argument(st).as(binary)
	case "mathrel":
		return p.argument(st).as(relation)
	}
	if a, ok := alphabetOf(name); ok {
		st.alphabet = a
		return p.argument(st)
	}
	return nil
}

// decoration sets an argument with something drawn over, under, round or through it.
func (p *parser) decoration(name string, st style) *box {
	switch name {
	case "hat", "widehat", "check", "tilde", "widetilde", "bar", "overline", "vec", "overrightarrow", "overleftarrow",
		"dot", "ddot", "acute", "grave", "breve", "overbrace", "underbrace", "underline":
		return accented(name, p.argument(st), st)
	case "boxed":
		inner, margin := p.argument(st), st.em(0.25)
		b := drawing(inner.width+2*margin, inner.above+margin, inner.below+margin, st)
		b.path.Rect(geom.R(0, -b.above, b.width, b.above+b.below), 0)
		return b.add(inner, margin, 0)
	case "not", "cancel":
		inner := p.argument(st)
		b := drawing(0, 0, 0, st).add(inner, 0, 0).as(inner.class)
		b.path.Polyline(geom.Pt(b.width*0.2, b.below), geom.Pt(b.width*0.8, -b.above))
		return b
	}
	return nil
}

func (p *parser) spacing(name string, st style) *box {
	var ems float64
	switch name {
	case "!":
		ems = -0.06
	case ",", "thinspace":
		ems = 0.17
	case ":", ">", "medspace":
		ems = 0.22
	case ";", " ", "\n", `\`, "space", "thickspace":
		ems = 0.28
	case "enspace":
		ems = 0.5
	case "quad":
		ems = 1
	case "qquad":
		ems = 2
	case "hspace":
		p.verbatim()
		ems = 1
	case "phantom":
		hidden := p.argument(st)
		return &box{width: hidden.width, above: hidden.above, below: hidden.below}
	default:
		return nil
	}
	return &box{width: st.em(ems), class: blank}
}
