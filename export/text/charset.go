package text

import "github.com/undine/undine/internal/graphview"

// stroke is a kind of line. Where two lie on each other, the greater shows.
type stroke uint8

const (
	dashed stroke = iota + 1
	light
	heavy
	double
)

// way is a direction on the page.
type way uint8

const (
	up way = iota
	right
	down
	left
)

func (w way) back() way { return w ^ 2 }

func (w way) level() bool { return w&1 == 1 }

// arms is the set of ways in which lines leave a cell.
type arms uint8

const (
	upright = arms(1<<up | 1<<down)
	across  = arms(1<<left | 1<<right)
)

// corners is the look of a box's corners, clockwise from the top left.
type corners [4]rune

// charset has the characters to draw with.
type charset struct {
	// levels and uprights are the straight lines.
	levels, uprights [double + 1]rune
	// joints is indexed by whether the level line is heavy, by the upright
	// line's stroke above light, and by arms. Without it every joint is a plus.
	joints *[2][3][16]rune

	round, cut corners
	// tips point each way. One of several characters lies across an upright line, and along a level one.
	tips [graphview.CirclePlus + 1][4]string
	// These are the tips of messages.
	darts, sticks, upperTips, lowerTips [4]string
	// These are the nodes that have no label.
	start, stop, choice, ring, bolt string
	// quotes stand for « and ».
	quotes [2]string
}

var unicodeSet = charset{
	levels:   [...]rune{dashed: '┄', light: '─', heavy: '━', double: '═'},
	uprights: [...]rune{dashed: '┆', light: '│', heavy: '┃', double: '║'},
	joints: &[2][3][16]rune{{
		{3: '└', 6: '┌', 7: '├', 9: '┘', 11: '┴', 12: '┐', 13: '┤', 14: '┬', 15: '┼'},
		{3: '┖', 6: '┎', 7: '┠', 9: '┚', 11: '┸', 12: '┒', 13: '┨', 14: '┰', 15: '╂'},
		{3: '╙', 6: '╓', 7: '╟', 9: '╜', 11: '╨', 12: '╖', 13: '╢', 14: '╥', 15: '╫'},
	}, {
		{3: '┕', 6: '┍', 7: '┝', 9: '┙', 11: '┷', 12: '┑', 13: '┥', 14: '┯', 15: '┿'},
		{3: '┗', 6: '┏', 7: '┣', 9: '┛', 11: '┻', 12: '┓', 13: '┫', 14: '┳', 15: '╋'},
		{3: '╙', 6: '╓', 7: '╟', 9: '╜', 11: '╨', 12: '╖', 13: '╢', 14: '╥', 15: '╫'},
	}},
	round: corners{'╭', '╮', '╯', '╰'},
	cut:   corners{'╱', '╲', '╱', '╲'},
	tips: [...][4]string{
		graphview.Arrow:         {"▲", "►", "▼", "◄"}, // ▶ and ◀ are emoji in some terminals
		graphview.Dot:           {"●", "●", "●", "●"},
		graphview.Cross:         {"×", "×", "×", "×"},
		graphview.Triangle:      {"△", "▷", "▽", "◁"},
		graphview.Diamond:       {"◆", "◆", "◆", "◆"},
		graphview.HollowDiamond: {"◇", "◇", "◇", "◇"},
		graphview.Lollipop:      {"○", "○", "○", "○"},
		graphview.CirclePlus:    {"⊕", "⊕", "⊕", "⊕"},
	},
	darts:     [4]string{right: "►", left: "◄"},
	sticks:    [4]string{right: ">", left: "<"},
	upperTips: [4]string{right: "⇀", left: "↼"},
	lowerTips: [4]string{right: "⇁", left: "↽"},
	start:     "●", stop: "◉", choice: "◇", ring: "⊗", bolt: "↯",
	quotes: [2]string{"«", "»"},
}

var asciiSet = charset{
	levels:   [...]rune{dashed: '.', light: '-', heavy: '=', double: '='},
	uprights: [...]rune{dashed: ':', light: '|', heavy: '#', double: 'H'},
	round:    corners{'.', '.', '\'', '\''},
	cut:      corners{'/', '\\', '/', '\\'},
	tips: [...][4]string{
		graphview.Arrow:         {"^", ">", "v", "<"},
		graphview.Dot:           {"o", "o", "o", "o"},
		graphview.Cross:         {"x", "x", "x", "x"},
		graphview.Triangle:      {`/_\`, "|>", `\_/`, "<|"},
		graphview.Diamond:       {"*", "*", "*", "*"},
		graphview.HollowDiamond: {"o", "o", "o", "o"},
		graphview.Lollipop:      {"O", "O", "O", "O"},
		graphview.CirclePlus:    {"@", "@", "@", "@"},
	},
	darts:     [4]string{right: ">>", left: "<<"},
	sticks:    [4]string{right: ">", left: "<"},
	upperTips: [4]string{right: `\`, left: "/"},
	lowerTips: [4]string{right: "/", left: `\`},
	start:     "*", stop: "@", choice: "?", ring: "X", bolt: "!",
	quotes: [2]string{"<<", ">>"},
}

// line returns the character for the lines in a cell. Lines that only cross
// make no joint: one hides the other, so that a joint always means a branch.
func (s *charset) line(c cell) rune {
	crossing := c.arms == upright|across && !c.joint
	switch {
	case c.arms == 0:
		return ' '
	case c.arms&upright == 0, crossing && c.behind:
		return s.levels[c.level]
	case c.arms&across == 0, crossing:
		return s.uprights[c.upright]
	case s.joints == nil:
		return '+'
	}
	return s.joints[max(c.level, light)-light][max(c.upright, light)-light][c.arms]
}
