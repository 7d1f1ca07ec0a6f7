package gantt

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/undine/undine/parser/internal/syntax"
)

// guessDate reads a start that is not in the chart's format. Mermaid hands such
// text to the browser, which takes ISO dates, "5 March 2025", "3/5/2025 2:30 pm"
// and even "7". The guess is sure if it names a real day with its year in full.
func guessDate(text string) (at int64, sure, ok bool) {
	g := dateGuess{dateReader: dateReader{text: text}}
	for g.text != "" && !g.failed {
		g.next()
	}
	if g.failed || g.count == 0 {
		return 0, false, false
	}
	for i := g.count; i < len(g.numbers); i++ {
		g.numbers[i] = 1
	}
	first, second, third := g.numbers[0], g.numbers[1], g.numbers[2]
	switch yearFirst := first < 1 || first > 31; {
	case g.month > 0 && yearFirst:
		g.year, g.day = first, second
	case g.month > 0:
		g.day, g.year = first, second
	case yearFirst:
		g.year, g.month, g.day = first, second, third
	default:
		g.month, g.day, g.year = first, second, third
	}
	if sure = g.year >= 1000; g.year < 100 {
		g.year = 1950 + (g.year+50)%100
	}
	at, exists := g.at()
	return at, sure && exists, g.year <= 10_000 && g.month >= 1 && g.month <= 12 && g.day >= 1 && g.day <= 31
}

type dateGuess struct {
	dateReader
	numbers [3]int
	count   int
	timed   bool
}

func (g *dateGuess) next() {
	afterDigits := strings.TrimLeft(g.text, digits)
	afterWord := strings.TrimLeftFunc(g.text, func(c rune) bool { return c >= 'A' && !unicode.IsSpace(c) })
	switch c := g.text[0]; {
	case syntax.IsDigit(c) && strings.HasPrefix(afterDigits, ":") && !g.timed:
		g.clock()
	case syntax.IsDigit(c):
		n, err := strconv.ParseInt(g.text[:len(g.text)-len(afterDigits)], 10, 32)
		if g.failed = err != nil || g.count == len(g.numbers); !g.failed {
			g.numbers[g.count], g.text = int(n), afterDigits
			g.count++
		}
	case afterWord != g.text:
		word := g.text[:len(g.text)-len(afterWord)]
		g.text = afterWord
		g.word(strings.ToLower(word))
	case (c == '+' || c == '-') && g.timed:
		g.zone()
	case c == '%' && g.count > 0:
		g.failed = true
	case c == '(':
		_, g.text, _ = strings.Cut(g.text, ")")
	default:
		g.text = g.text[1:]
	}
}

func (g *dateGuess) word(word string) {
	switch {
	case monthNamed(word) > 0:
		g.month = monthNamed(word)
	case g.timed && (word == "am" || word == "pm"):
		g.meridiem = word[0]
	case g.count > 0 && (word == "t" || word == "z" || word == "utc" || word == "gmt"):
	default:
		// Other words, such as the day of the week, may only lead, and apart from the numbers.
		g.failed = g.count > 0 || g.timed || g.text != "" && syntax.IsDigit(g.text[0])
	}
}

func (g *dateGuess) clock() {
	part := func(high int) int {
		return g.number(max(1, min(3, len(g.text)-len(strings.TrimLeft(g.text, digits)))), 0, high)
	}
	g.timed, g.hour = true, part(24)
	g.literal(":")
	g.minute = part(59)
	if rest, found := strings.CutPrefix(g.text, ":"); found {
		g.text = rest
		g.second = part(59)
	}
	if rest, found := strings.CutPrefix(g.text, "."); found {
		g.text = strings.TrimLeft(rest, digits)
		g.milli, _ = strconv.Atoi((rest[:len(rest)-len(g.text)] + "000")[:3])
	}
}
