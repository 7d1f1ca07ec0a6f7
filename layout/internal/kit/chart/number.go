package chart

import (
	"math"
	"strconv"
	"strings"
)

// Scale maps the values from Low to High onto the places from From to To.
type Scale struct{ Low, High, From, To float64 }

// At returns the place of a value. If the range is empty, that is the middle.
func (s Scale) At(value float64) float64 {
	if s.High == s.Low {
		return (s.From + s.To) / 2
	}
	return s.From + float64((value-s.Low)/(s.High-s.Low)*(s.To-s.From))
}

// Step returns the least of 1, 2 and 5 times a power of ten that cuts a
// positive length into at most so many parts.
func Step(length, parts float64) float64 {
	least := max(length/max(parts, 1), 1e-300) * (1 - 1e-9)
	power := powerOfTen(least)
	for _, factor := range [...]float64{1, 2, 5} {
		if factor*power >= least {
			return factor * power
		}
	}
	return 10 * power
}

// Widen returns the range moved outwards to multiples of step.
func Widen(low, high, step float64) (float64, float64) {
	return math.Floor(low/step+1e-9) * step, math.Ceil(high/step-1e-9) * step
}

// Multiples returns the multiples of step within the scale's range, in rising order.
func (s Scale) Multiples(step float64) []float64 {
	const most = 1000
	first := math.Ceil(min(s.Low, s.High)/step - 1e-9)
	count := int(max(0, min(math.Floor(max(s.Low, s.High)/step+1e-9)-first+1, most)))
	values := make([]float64, count)
	for i := range values {
		values[i] = (first + float64(i)) * step
	}
	return values
}

// Number writes a value briefly, without the noise of binary fractions.
func Number(value float64) string {
	size := math.Abs(value)
	switch {
	case size < 1e15 && value == math.Trunc(value):
		return strconv.FormatInt(int64(value), 10)
	case size < 1e15 && size >= 1e-4:
		return strconv.FormatFloat(value, 'g', 15, 64)
	default:
		return strconv.FormatFloat(value, 'g', 12, 64)
	}
}

// Grouped puts a comma between each three digits of a number's whole part.
func Grouped(number string) string {
	digits := strings.TrimPrefix(number, "-")
	whole := len(digits) - len(strings.TrimLeft(digits, "0123456789"))
	for at := len(number) - len(digits) + whole - 3; whole > 3; at, whole = at-3, whole-3 {
		number = number[:at] + "," + number[at:]
	}
	return number
}

// Round returns a value rounded to the greatest power of ten that is at most precision.
func Round(value, precision float64) float64 {
	unit := powerOfTen(precision)
	if math.Abs(value) > 1e15*unit {
		return value
	}
	return math.Round(value/unit) * unit
}

// powerOfTen returns the greatest one that is at most x. It goes by the digits,
// as logarithms differ between platforms.
func powerOfTen(x float64) float64 {
	var buffer [32]byte
	_, exponent, _ := strings.Cut(string(strconv.AppendFloat(buffer[:0], max(x, 1e-300), 'e', -1, 64)), "e")
	n, _ := strconv.Atoi(exponent)
	return math.Pow10(n)
}
