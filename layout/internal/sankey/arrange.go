package sankey

import (
	"cmp"
	"math"
	"slices"

	"github.com/undine/undine/layout/internal/kit/chart"
)

func (f *flows) connect() {
	for i, link := range f.Links {
		from, to := &f.nodes[link.From], &f.nodes[link.To]
		from.out, to.in = append(from.out, i), append(to.in, i)
	}
	for i := range f.nodes {
		f.nodes[i].value = max(f.total(f.nodes[i].in), f.total(f.nodes[i].out))
	}
}

func (f *flows) total(links []int) float64 {
	sum := 0.0
	for _, i := range links {
		sum += f.Links[i].Value
	}
	return sum
}

// assignColumns starts each node as far left as it can be, and moves right those that the alignment says.
func (f *flows) assignColumns(alignment string) {
	order := make([]int, len(f.nodes))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return f.Nodes[b].Depth - f.Nodes[a].Depth })
	last := f.Nodes[order[0]].Depth
	for _, id := range order {
		n, latest := &f.nodes[id], last
		for _, i := range n.out {
			latest = min(latest, f.nodes[f.Links[i].To].column-1)
		}
		n.column = f.Nodes[id].Depth
		if alignment == "right" || alignment == "center" && len(n.in) == 0 || alignment != "left" && alignment != "center" && len(n.out) == 0 {
			n.column = latest
		}
	}
	f.columns = make([][]int, last+1)
	for id := range f.nodes {
		column := &f.columns[f.nodes[id].column]
		*column = append(*column, id)
	}
}

// room returns the height that a node takes with its label and padding.
func (f *flows) room(n *node) float64 {
	return max(float64(n.value*f.scale)+f.padding, n.labelSize().H+1)
}

// size sets the scale so that the fullest column has about the height asked for.
// Gaps get at most half of that; if they need more, the diagram grows.
func (f *flows) size(height float64) {
	f.scale = math.Inf(1)
	for _, column := range f.columns {
		sum := 0.0
		for _, id := range column {
			sum += f.nodes[id].value
		}
		if sum > 1e-200 {
			f.scale = min(f.scale, max(height-float64(f.padding*float64(len(column)-1)), height*0.6)/sum)
		}
	}
	if math.IsInf(f.scale, 1) {
		f.scale = 0
	}
	for _, column := range f.columns {
		y := 0.0
		for _, id := range column {
			n := &f.nodes[id]
			n.middle, y = y+f.room(n)/2, y+f.room(n)
		}
		for _, id := range column {
			f.nodes[id].middle -= y / 2
		}
		f.height = max(f.height, y)
	}
	// Some slack lets the fullest column follow its neighbours too.
	f.height *= 1.06
}

// relax draws each node towards those that it is linked with, sweeping right and left in turn.
func (f *flows) relax() {
	const sweeps = 5
	slots := make([]chart.Slot, 0, 32)
	for sweep := range sweeps {
		for i := 1; i < len(f.columns); i++ {
			column := f.columns[i]
			if sweep%2 == 1 {
				column = f.columns[len(f.columns)-1-i]
			}
			for _, id := range column {
				f.pull(&f.nodes[id], sweep%2 == 1)
			}
			slots = f.separate(column, slots[:0])
		}
	}
}

func (f *flows) pull(n *node, backwards bool) {
	links := n.in
	if backwards && len(n.out) > 0 || len(links) == 0 {
		links = n.out
	}
	sum, weight := 0.0, 0.0
	for _, i := range links {
		link := f.Links[i]
		other := &f.nodes[link.From]
		if other == n {
			other = &f.nodes[link.To]
		}
		sum, weight = sum+float64(other.middle*link.Value), weight+link.Value
	}
	if weight > 0 {
		// Rounding makes ties of nodes that have the same neighbours, so that they keep their order.
		n.middle = math.Round(sum/weight*16) / 16
	}
}

// separate sorts a column by height, and moves its nodes apart and within the diagram.
func (f *flows) separate(column []int, slots []chart.Slot) []chart.Slot {
	slices.SortStableFunc(column, func(a, b int) int { return cmp.Compare(f.nodes[a].middle, f.nodes[b].middle) })
	need := 0.0
	for _, id := range column {
		slots = append(slots, chart.Slot{Middle: f.nodes[id].middle, Size: f.room(&f.nodes[id])})
		need += slots[len(slots)-1].Size
	}
	// Part of the spare height goes between the nodes, so that flows fan out.
	extra := min((f.height-need)/float64(len(slots))/2, 2*f.padding)
	for i := range slots {
		slots[i].Size += extra
		need += extra
	}
	chart.Spread(slots)
	top := -f.height / 2
	for i, slot := range slots {
		top = max(top, min(slot.Middle-slot.Size/2, f.height/2-need))
		f.nodes[column[i]].middle = top + slot.Size/2
		top, need = top+slot.Size, need-slot.Size
	}
	return slots
}
