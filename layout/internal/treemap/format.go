package treemap

import (
	"math"
	"strconv"
	"strings"

	"github.com/undine/undine/layout/internal/kit/chart"
)

// format is a number format in the notation of d3-format, such as "$,.2f" or ".1%".
// Width and alignment are passed over, as they mean nothing in a cell.
type format struct {
	currency, grouped, trimmed bool
	precision                  int // negative if not given
	kind                       byte
}

func parseFormat(spec string) format {
	f := format{currency: strings.Contains(spec, "$"), grouped: strings.Contains(spec, ","), trimmed: strings.Contains(spec, "~"), precision: -1}
	if _, after, found := strings.Cut(spec, "."); found {
		if n, err := strconv.Atoi(strings.TrimRight(after, "~%defgprs")); err == nil {
			f.precision = max(0, min(n, 20))
		}
	}
	if spec != "" {
		f.kind = spec[len(spec)-1]
	}
	return f
}

func (f format) apply(value float64) string {
	number, suffix := f.digits(value)
	if f.trimmed && strings.Contains(number, ".") {
		number = strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
	}
	if f.grouped {
		number = chart.Grouped(number)
	}
	if f.currency {
		return "$" + number + suffix
	}
	return number + suffix
}

func (f format) digits(value float64) (number, suffix string) {
	precision := f.precision
	if precision < 0 {
		precision = 6
	}
	switch f.kind {
	case 'd':
		return fixed(value, 0), ""
	case 'f':
		return fixed(value, precision), ""
	case '%':
		return fixed(value*100, precision), "%"
	case 'e':
		mantissa, exponent := scientific(value, precision+1)
		if exponent < 0 {
			return mantissa, "e" + strconv.Itoa(exponent)
		}
		return mantissa, "e+" + strconv.Itoa(exponent)
	case 'p':
		return significant(value*100, precision), "%"
	case 'r', 'g':
		return significant(value, precision), ""
	case 's':
		_, exponent := scientific(value, precision)
		power := max(0, min((exponent+12)/3, 10))
		return significant(value/math.Pow10(3*power-12), precision), [...]string{"p", "n", "µ", "m", "", "k", "M", "G", "T", "P", "E"}[power]
	}
	if f.precision >= 0 {
		value, _ = strconv.ParseFloat(significant(value, precision), 64)
	}
	return chart.Number(value), ""
}

// fixed writes so many decimals. A half is rounded up, as people expect.
func fixed(value float64, decimals int) string {
	return strconv.FormatFloat(math.Nextafter(value, math.Inf(1)), 'f', decimals, 64)
}

func scientific(value float64, digits int) (mantissa string, exponent int) {
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(value, 'e', max(digits, 1)-1, 64), "e")
	exponent, _ = strconv.Atoi(power)
	return mantissa, exponent
}

func significant(value float64, digits int) string {
	mantissa, exponent := scientific(value, digits)
	rounded, _ := strconv.ParseFloat(mantissa+"e"+strconv.Itoa(exponent), 64)
	return strconv.FormatFloat(rounded, 'f', max(0, max(digits, 1)-1-exponent), 64)
}
