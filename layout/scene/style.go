package scene

// AppendDashes appends the lengths of the dashes and gaps that are in use.
func (s Style) AppendDashes(lengths []float64) []float64 {
	for _, length := range s.Dash {
		if !(length > 0) {
			break
		}
		lengths = append(lengths, float64(length))
	}
	return lengths
}

// Scale returns the font size of a run with these traits in a line of the given
// size, and how far its baseline lies below the line's.
func (f Face) Scale(lineSize float64) (size, drop float64) {
	switch {
	case f&Sub != 0:
		return lineSize * SmallScale, lineSize * SubDrop
	case f&Sup != 0:
		return lineSize * SmallScale, -lineSize * SupRise
	case f&Small != 0:
		return lineSize * SmallScale, 0
	default:
		return lineSize, 0
	}
}
