package uml

import "strings"

// crowfeet are the multiplicities of a class diagram, each with the left and the right end of an ER arrow.
var crowfeet = [...][3]string{{"1", "||", "||"}, {"0..1", "|o", "o|"}, {"0..*", "}o", "o{"}, {"1..*", "}|", "|{"}}

// Multiplicities reads an arrow of an ER diagram as the parts of a relation between classes.
func Multiplicities(arrow string) (from, shaft, to string, ok bool) {
	for _, foot := range crowfeet {
		if strings.HasPrefix(arrow, foot[1]) {
			from = foot[0]
		}
		if strings.HasSuffix(arrow, foot[2]) {
			to = foot[0]
		}
	}
	if len(arrow) != len("||--||") || from == "" || to == "" {
		return "", "", "", false
	}
	return from, arrow[2:4], to, true
}

// Crowfoot returns the left and the right end of an ER arrow for a multiplicity, or none.
func Crowfoot(multiplicity string) (left, right string) {
	multiplicity = strings.NewReplacer(`"`, "", "many", "*", "n", "*", "m", "*").Replace(strings.ToLower(multiplicity))
	for _, foot := range crowfeet {
		if multiplicity == foot[0] || "0.."+multiplicity == foot[0] {
			return foot[1], foot[2]
		}
	}
	return "", ""
}
