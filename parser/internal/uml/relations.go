package uml

import "github.com/undine/undine/parser/ast"

// Resolve finds the elements at the ends of relations, which may come before
// them, and leaves out the relations that have none. Ends has the two ids of
// each relation, and unknown is told of each that is not among ids.
func Resolve[R any](relations []R, ends [][2]ast.Text, ids map[string]int, unknown func(ast.Text), join func(r *R, from, to int)) []R {
	find := func(id ast.Text) (int, bool) {
		i, known := ids[id.Value]
		if !known {
			unknown(id)
		}
		return i, known
	}
	resolved := relations[:0]
	for i := range relations {
		from, fromKnown := find(ends[i][0])
		if to, toKnown := find(ends[i][1]); fromKnown && toKnown {
			join(&relations[i], from, to)
			resolved = append(resolved, relations[i])
		}
	}
	return resolved
}
