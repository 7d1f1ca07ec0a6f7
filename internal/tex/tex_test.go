package tex

import (
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

const size = 20

func halfEms(text string, size float64, _ scene.Face) float64 {
	return float64(utf8.RuneCountInString(text)) * size / 2
}

type picture struct {
	Formula
	texts  []*scene.Text
	shapes []*scene.Shape
}

func set(source string) picture {
	p := picture{Formula: Set(source, size, halfEms)}
	var s scene.Scene
	p.Draw(&s, geom.Point{}, scene.Ink, scene.None)
	for _, item := range s.Items {
		switch item := item.(type) {
		case *scene.Text:
			p.texts = append(p.texts, item)
		case *scene.Shape:
			p.shapes = append(p.shapes, item)
		}
	}
	return p
}

func (p picture) String() string {
	var all []string
	for _, text := range p.texts {
		all = append(all, text.String())
	}
	return strings.Join(all, " ")
}

// ink returns the part of a text's box that every letter fills.
func ink(t *scene.Text) geom.Rect {
	return geom.R(t.At.X-t.Width/2, t.At.Y-0.72*t.Size, t.Width, 0.78*t.Size)
}

func TestWhatIsShown(t *testing.T) {
	for _, c := range []struct {
		source, text string
		paths        int
	}{
		{`x^2-3.14\alpha`, "x 2 − 3.14 α", 0},
		{`\frac12`, "1 2", 1},
		{`{a\over b}`, "a b", 1},
		{`\\sqrt[3]{x}`, "3 x", 1},
		{`\sum_{i=1}^n \sin i`, "n i = 1 sin i", 1},
		{`\text{if  50\% {of} } \mathbb{R}`, "if 50% of ℝ", 0},
		{`\left(\hat x\right.`, "x", 2},
		{`\begin{bmatrix}a&b\\[2pt]c&d\\\end{bmatrix}`, "a b c d", 2},
		{`\overbrace{ab}^{\text{two}}`, "a b two", 1},
		{`\phantom{x}\relax y`, "y", 0},
	} {
		if p := set(c.source); p.String() != c.text || len(p.shapes) != c.paths || p.Problem != "" {
			t.Errorf("%s shows %q and %d paths (%s), want %q and %d", c.source, p, len(p.shapes), p.Problem, c.text, c.paths)
		}
	}
}

func TestProblemsKeepTheText(t *testing.T) {
	deep := strings.Repeat("{", 10_000) + "x"
	for _, c := range [][3]string{
		{`\phase{x}`, "phase x", `\phase is not supported`},
		{`\frac{a}{b`, "a b", "a } is missing"},
		{`a}b`, "a b", "a } has no {"},
		{`x^`, "x", "an argument is missing"},
		{`\left(x`, "x", `a \right is missing`},
		{`\left(x\right y`, "x y", "y is not a delimiter that can grow"},
		{`\begin{tikz}x\end{tikz}`, "x", "the environment tikz is not supported"},
		{deep, deep, "it nests too deep"},
	} {
		if p := set(c[0]); p.String() != c[1] || p.Problem != c[2] {
			t.Errorf("%.30s shows %.30q with problem %q, want %.30q with %q", c[0], p, p.Problem, c[1], c[2])
		}
	}
}

func TestPlaces(t *testing.T) {
	p := set(`x_a^b`)
	if x, b, a := p.texts[0], p.texts[1], p.texts[2]; !(b.At.Y < 0 && a.At.Y > 0 && a.Size < x.Size && a.At.X > x.At.X) {
		t.Errorf("scripts: %+v %+v %+v", x, b, a)
	}
	p = set(`\frac{1}{234}`)
	if upper, lower, bar := p.texts[0], p.texts[1], p.shapes[0].Bounds(); math.Abs(upper.At.X-lower.At.X) > 1e-9 ||
		ink(upper).Bottom() > bar.Y || ink(lower).Y < bar.Y || bar.W < lower.Width {
		t.Errorf("fraction: %v over %v over %v", ink(upper), bar, ink(lower))
	}
	p = set(`\sum^n`)
	if limit, sum := ink(p.texts[0]), p.shapes[0].Bounds(); limit.Bottom() > sum.Y || math.Abs(limit.Center().X-sum.Center().X) > 1e-9 {
		t.Errorf("limit %v is not over the sum %v", limit, sum)
	}
	p = set(`\begin{cases}1&2\\333&4\end{cases}`)
	if ink(p.texts[0]).X != ink(p.texts[2]).X || p.texts[1].At.X != p.texts[3].At.X || p.shapes[0].Bounds().Y > ink(p.texts[0]).Y {
		t.Errorf("cases are out of line: %v", p.texts)
	}
	if sign, minus := set(`-a`).Width, set(`a-a`).Width-set(`a`).Width; minus-sign < 0.4*size {
		t.Errorf("a sign takes %v, and a subtraction only %v", sign, minus)
	}
}

func TestFaces(t *testing.T) {
	for source, want := range map[string]scene.Face{
		`x`: scene.Italic, `\pi`: scene.Italic, `2`: 0, `\Omega`: 0, `\log`: 0, `\mathrm x`: 0, `\mathbf x`: scene.Bold,
		`{\bf x}`: scene.Bold, `\boldsymbol\theta`: scene.Bold | scene.Italic, `\texttt{x}`: scene.Mono,
	} {
		if got := set(source).texts[0].Runs[0].Face; got != want {
			t.Errorf("%s has face %d, want %d", source, got, want)
		}
	}
}

func formula(t *rapid.T, depth int) string {
	forms := []string{
		"x", "12", `\alpha`, "g", `\text{ab}`,
		"@+@", "@=@", "{@}^{@}", "{@}_{@}", "{@}_{@}^{@}", `\frac{@}{@}`, `\binom{@}{@}`, `\sqrt{@}`, `\sqrt[@]{@}`,
		`\sum_{@}^{@}`, `\int_{@}^{@}`, `\left(@\right]`, `\hat{@}`, `\underbrace{@}_{@}`, `\boxed{@}`,
		`\begin{pmatrix}@&@\\@\end{pmatrix}`, `\xrightarrow[@]{@}`,
	}
	if depth == 0 {
		forms = forms[:5]
	}
	parts := strings.Split(rapid.SampledFrom(forms).Draw(t, "form"), "@")
	for i := 1; i < len(parts); i++ {
		parts[i] = " " + formula(t, depth-1) + parts[i]
	}
	return strings.Join(parts, "")
}

func TestTextNeverCollides(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := formula(t, 3)
		p := set(source)
		if p.Problem != "" {
			t.Fatalf("%s: %s", source, p.Problem)
		}
		box := geom.R(0, -p.Above, p.Width, p.Above+p.Below).Grow(0.01, 0.01)
		for i, a := range p.texts {
			if !box.Encloses(ink(a)) {
				t.Fatalf("%s: %q leaves the formula", source, a)
			}
			for _, b := range p.texts[:i] {
				if ink(a).Grow(-0.01, 0).Overlaps(ink(b)) {
					t.Fatalf("%s: %q lies on %q", source, a, b)
				}
			}
		}
	})
}

func FuzzSet(f *testing.F) {
	for _, seed := range []string{
		`\frac{-b\pm\sqrt[2]{b^2}}{2a}`, `\begin{array}{l|r}a&b\\[1pt]c\end{array}`, `\left\{\Big(\text{a\}}\right.`,
		`\color{red}\oint\limits_C\overbrace{}^x\!`, `a\over b\choose c\`, `\xleftarrow[]{}\not\in\mathcal A`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		p := set(source)
		sum := p.Width + p.Above + p.Below
		for _, shape := range p.shapes {
			for _, point := range shape.Points {
				sum += point.X + point.Y
			}
		}
		if math.IsNaN(sum) || math.IsInf(sum, 0) || p.Width < 0 {
			t.Fatalf("%q gives %+v", source, p.Formula)
		}
	})
}
