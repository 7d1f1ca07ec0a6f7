package tex

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/undine/undine/layout/scene"
)

// class decides the space between an atom and its neighbours.
type class uint8

const (
	ordinary class = iota
	operator
	binary
	relation
	opening
	closing
	punctuation
	blank
)

type symbol struct {
	text   string
	class  class
	limits bool
}

// symbolLists holds, for each class, the names of a symbol and then its text.
var symbolLists = [...]string{
	ordinary: `alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ
		lambda λ mu μ nu ν xi ξ omicron ο pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς tau τ upsilon υ phi ϕ varphi φ
		chi χ psi ψ omega ω Alpha A Beta B Gamma Γ Delta Δ Epsilon E Zeta Z Eta H Theta Θ Iota I Kappa K Lambda Λ Mu M
		Nu N Xi Ξ Omicron O Pi Π Rho P Sigma Σ Tau T Upsilon Υ Phi Φ Chi X Psi Ψ Omega Ω
		infty,infin ∞ partial ∂ nabla ∇ forall ∀ exists,exist ∃ nexists ∄ emptyset,empty,varnothing ∅ complement ∁
		neg,lnot ¬ top ⊤ bot ⊥ angle ∠ triangle △ square,Box □ prime ′ degree ° ell ℓ hbar,hslash ℏ imath ı jmath ȷ
		Re,real ℜ Im,image ℑ wp,weierp ℘ aleph,alef,alefsym ℵ beth ℶ gimel ℷ daleth ℸ eth ð Game ⅁ Finv Ⅎ
		R,Reals,reals ℝ N,natnums ℕ Z ℤ Complex,cnums ℂ ldots,dots,dotsc … cdots,dotsb ⋯ vdots ⋮ ddots ⋱
		vert,lvert,rvert | |,Vert,lVert,rVert ‖ backslash \ checkmark ✓ % % $ $ # # & & _ _`,
	binary: `pm ± mp ∓ times × div ÷ cdot · ast ∗ star ⋆ circ ∘ bullet • cap ∩ cup ∪ setminus ∖ land,wedge ∧ lor,vee ∨
		oplus ⊕ ominus ⊖ otimes ⊗ odot ⊙ diamond ⋄ dagger † bmod,mod mod`,
	relation: `lt < gt > le,leq,leqslant ≤ ge,geq,geqslant ≥ ne,neq ≠ ll ≪ gg ≫ approx ≈ sim ∼ simeq ≃ cong ≅ equiv ≡
		propto ∝ coloneqq ≔ triangleq ≜ prec ≺ succ ≻ preceq ⪯ succeq ⪰ in,isin ∈ notin ∉ ni ∋ notni ∌ subset ⊂ supset ⊃
		subseteq ⊆ supseteq ⊇ mid | parallel ∥ perp ⊥ vdash ⊢ models ⊨ therefore ∴ because ∵
		to,rightarrow,rarr → gets,leftarrow,larr ← leftrightarrow ↔ uparrow ↑ downarrow ↓ mapsto ↦ hookrightarrow ↪
		Rightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔ longrightarrow ⟶ longleftarrow ⟵ rightleftharpoons ⇌
		implies,Longrightarrow ⟹ impliedby,Longleftarrow ⟸ iff,Longleftrightarrow ⟺`,
	opening:     `{,lbrace { lbrack [ langle ⟨ lfloor ⌊ lceil ⌈`,
	closing:     `},rbrace } rbrack ] rangle ⟩ rfloor ⌋ rceil ⌉`,
	punctuation: `colon :`,
}

// The functions that are set upright, and those of them whose scripts are limits.
const (
	functions = `sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh coth exp log ln lg arg deg dim hom ker `
	bounded   = `lim liminf limsup max min sup inf det gcd Pr argmax argmin`
)

var symbols = sync.OnceValue(func() map[string]symbol {
	all := map[string]symbol{}
	for c, list := range symbolLists {
		for fields := strings.Fields(list); len(fields) > 0; fields = fields[2:] {
			for name := range strings.SplitSeq(fields[0], ",") {
				all[name] = symbol{text: fields[1], class: class(c)}
			}
		}
	}
	for i, list := range [...]string{functions, bounded} {
		for name := range strings.FieldsSeq(list) {
			all[name] = symbol{name, operator, i == 1}
		}
	}
	return all
})

func (p *parser) symbol(s symbol, st style) *box {
	r, _ := utf8.DecodeRuneInString(s.text)
	b := p.letters(s.text, s.class == ordinary && unicode.IsLower(r) && r < 0x2000, st).as(s.class)
	b.limits = s.limits && st.display
	return b
}

// character sets a character that was typed as itself.
func (p *parser) character(text string, st style) *box {
	kind := ordinary
	switch text {
	case "~":
		return p.spacing(" ", st)
	case "'":
		text = "′"
	case "-":
		text, kind = "−", binary
	case "*":
		text, kind = "∗", binary
	case "+", "±", "×", "÷", "·":
		kind = binary
	case "=", "<", ">", ":", "≤", "≥", "≠", "≈", "→", "∈":
		kind = relation
	case "(", "[":
		kind = opening
	case ")", "]", "!":
		kind = closing
	case ",", ";":
		kind = punctuation
	}
	r, _ := utf8.DecodeRuneInString(text)
	return p.letters(text, unicode.IsLower(r) || r >= 'A' && r <= 'Z', st).as(kind)
}

// alphabet is a way of writing letters. The zero alphabet slants variables.
type alphabet struct {
	face    scene.Face
	upright bool
	// capitals holds A to Z, if they are characters of their own.
	capitals string
}

func alphabetOf(command string) (alphabet, bool) {
	switch command {
	case "mathrm", "mathsf":
		return alphabet{upright: true}, true
	case "mathbf", "bold":
		return alphabet{face: scene.Bold, upright: true}, true
	case "boldsymbol", "bm":
		return alphabet{face: scene.Bold}, true
	case "mathit":
		return alphabet{face: scene.Italic}, true
	case "mathtt":
		return alphabet{face: scene.Mono, upright: true}, true
	case "mathbb", "Bbb":
		return alphabet{upright: true, capitals: "𝔸𝔹ℂ𝔻𝔼𝔽𝔾ℍ𝕀𝕁𝕂𝕃𝕄ℕ𝕆ℙℚℝ𝕊𝕋𝕌𝕍𝕎𝕏𝕐ℤ"}, true
	case "mathcal", "mathscr":
		return alphabet{upright: true, capitals: "𝒜ℬ𝒞𝒟ℰℱ𝒢ℋℐ𝒥𝒦ℒℳ𝒩𝒪𝒫𝒬ℛ𝒮𝒯𝒰𝒱𝒲𝒳𝒴𝒵"}, true
	case "mathfrak":
		return alphabet{upright: true, capitals: "𝔄𝔅ℭ𝔇𝔈𝔉𝔊ℌℑ𝔍𝔎𝔏𝔐𝔑𝔒𝔓𝔔ℜ𝔖𝔗𝔘𝔙𝔚𝔛𝔜ℨ"}, true
	}
	return alphabet{}, false
}

// letters sets text in the current alphabet.
func (p *parser) letters(text string, variable bool, st style) *box {
	a := st.alphabet
	if a.capitals != "" && len(text) == 1 && text[0] >= 'A' && text[0] <= 'Z' {
		text = string([]rune(a.capitals)[text[0]-'A'])
	}
	if variable && !a.upright {
		a.face |= scene.Italic
	}
	return p.glyphs(text, a.face, st)
}

func (p *parser) glyphs(text string, face scene.Face, st style) *box {
	b := &box{text: text, face: face, size: st.size, color: st.color, above: st.em(letterAbove), below: st.em(letterBelow)}
	b.width = p.measure(text, st.size, face)
	if strings.ContainsAny(text, "gjpqyQ()[]{}|,;βγζημξρςφϕχψ") {
		b.below = st.em(tailBelow)
	}
	return b
}

// words sets the argument of \text, in which spaces count.
func (p *parser) words(source string, face scene.Face, st style) *box {
	var text strings.Builder
	for i := 0; i < len(source); i++ {
		switch c := source[i]; {
		case c == '\\' && i+1 < len(source) && strings.IndexByte(`{}%$&#_ `, source[i+1]) >= 0:
			i++
			text.WriteByte(source[i])
		case c == '~' || c < ' ':
			text.WriteByte(' ')
		case c != '{' && c != '}':
			text.WriteByte(c)
		}
	}
	b, space := &box{}, p.measure(" ", st.size, face)
	if strings.HasPrefix(text.String(), " ") {
		b.width = space
	}
	if fields := strings.Fields(text.String()); len(fields) > 0 {
		b.add(p.glyphs(strings.Join(fields, " "), face, st), b.width, 0)
		if strings.HasSuffix(text.String(), " ") {
			b.width += space
		}
	}
	return b
}
