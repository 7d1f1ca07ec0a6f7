package svg

import "math"

// hundredths rounds v to two decimals and counts in them. Layouts often arrive
// at exact halves, such as 0.125; the bias keeps a difference in the last bit
// from rounding those up on one platform and down on another.
func hundredths(v float64) int64 {
	const limit, bias = 1e12, 0.5001
	switch {
	case v > -limit && v < limit:
		return int64(math.Floor(float64(v*100) + bias))
	case math.IsNaN(v):
		return 0
	default:
		return int64(math.Copysign(limit*100, v))
	}
}

// whole rounds v to the pixel, at which svgo places text and images. Its other
// package, which takes fractions, makes a whole render a twentieth slower.
func whole(v float64) int {
	return int(max(math.MinInt32, min(math.Floor(float64(hundredths(v)+50)/100), math.MaxInt32)))
}

// appendHundredths appends n/100 with no needless zeros. It is several times
// faster than strconv on the short numbers of a drawing.
func appendHundredths(b []byte, n int64) []byte {
	if n < 0 {
		b, n = append(b, '-'), -n
	}
	whole, fraction := uint64(n)/100, byte(uint64(n)%100)
	b = appendWhole(b, whole)
	switch {
	case fraction == 0:
		return b
	case fraction%10 == 0:
		return append(b, '.', '0'+fraction/10)
	default:
		return append(b, '.', '0'+fraction/10, '0'+fraction%10)
	}
}

func appendWhole(b []byte, n uint64) []byte {
	switch {
	case n < 10:
		return append(b, '0'+byte(n))
	case n < 100:
		return append(b, '0'+byte(n)/10, '0'+byte(n)%10)
	case n < 1000:
		return append(b, '0'+byte(n/100), '0'+byte(n%100)/10, '0'+byte(n%10))
	default:
		return append(appendWhole(b, n/1000), '0'+byte(n%1000/100), '0'+byte(n%100)/10, '0'+byte(n%10))
	}
}

func appendNumbers(b []byte, values ...float64) []byte {
	for i, v := range values {
		if i > 0 {
			b = append(b, ' ')
		}
		b = appendHundredths(b, hundredths(v))
	}
	return b
}
