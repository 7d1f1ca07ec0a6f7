package layered

// breakCycles reverses edges until the graph is acyclic, even with each solid
// group taken as one node. Groups read best one after another, so each is
// solid unless that would turn more edges against the flow.
func (e *engine) breakCycles() {
	e.solidify()
	reversed := e.reverseBackEdges()
	if reversed == 0 || len(e.graph.Groups) == 0 {
		return
	}
	for _, edge := range e.edges {
		for _, end := range edge.lifted {
			if it := &e.items[end]; edge.reversed && it.cluster && !it.ended {
				it.solid = false
			}
		}
	}
	if e.reverseBackEdges() >= reversed {
		e.solidify()
		e.reverseBackEdges()
	}
}

func (e *engine) solidify() {
	for i := range e.items {
		e.items[i].solid = !e.items[i].lane
	}
}

// reverseBackEdges reverses, and counts, the edges that lead back to where a
// depth-first walk in the author's order came from.
func (e *engine) reverseBackEdges() (count int) {
	for i := range e.edges {
		edge := &e.edges[i]
		edge.lifted = [2]int{e.lift(edge.from, edge.within), e.lift(edge.to, edge.within)}
	}
	leaving := &e.index
	leaving.fill(len(e.items), len(e.edges), func(i int) int {
		if edge := &e.edges[i]; edge.within != edge.from && edge.within != edge.to {
			return edge.lifted[0]
		}
		return none
	})

	// A mark is zero before the visit, done after it, and in between one more
	// than the number of edges followed.
	const done = -1
	e.marks = zeroed(e.marks, len(e.items))
	for _, start := range e.sequence {
		if e.marks[start] != 0 {
			continue
		}
		e.marks[start] = 1
		for e.stack = append(e.stack[:0], start); len(e.stack) > 0; {
			at := e.stack[len(e.stack)-1]
			rest := leaving.at(at)[e.marks[at]-1:]
			if len(rest) == 0 {
				e.marks[at], e.stack = done, e.stack[:len(e.stack)-1]
				continue
			}
			e.marks[at]++
			edge := &e.edges[rest[0]]
			next := edge.lifted[1]
			if edge.reversed = e.marks[next] > 0; edge.reversed {
				count++
			} else if e.marks[next] == 0 {
				e.marks[next], e.stack = 1, append(e.stack, next)
			}
		}
	}
	return count
}

// lift returns the outermost item inside within that moves through the flow as
// one with end.
func (e *engine) lift(end, within int) int {
	for at := end; at != within; at = e.items[at].parent {
		if e.items[at].solid {
			end = at
		}
	}
	return end
}
