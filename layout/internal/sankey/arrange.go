package sankey

import (
	"cmp"
	"math"
	"slices"

	"github.com/undine/undine/layout/internal/kit/chart"
)

func (f *flows) connect() {
	f.hops = make([]hop, len(f.Links))
	degrees, lists := make([][2]int, len(f.nodes)), make([]int, 2*len(f.Links))
	for _, link := range f.Links {
		degrees[link.To][0]++
		degrees[link.From][1]++
	}
	for i, degree := range degrees {
		in, all := degree[0], degree[0]+degree[1]
		f.nodes[i].in, f.nodes[i].out, lists = lists[:0:in], lists[in:in:all], lists[all:]
	}
	for i, link := range f.Links {
		from, to := &f.nodes[link.From], &f.nodes[link.To]
		for _, n := range [...]*node{from, to} {
			if len(n.in)+len(n.out) == 0 {
				n.first = i
			}
		}
		from.out, to.in = append(from.out, i), append(to.in, i)
		f.hops[i] = hop{from: link.From, to: link.To, value: link.Value}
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

// addLanes gives a link room of its own in each column that it passes, so that it
// runs round nodes. A diagram that would need very many does without.
func (f *flows) addLanes() {
	count := 0
	for _, link := range f.Links {
		count += f.nodes[link.To].column - f.nodes[link.From].column - 1
	}
	if count == 0 || count > 1000+2*len(f.Links) {
		return
	}
	f.nodes, f.hops = slices.Grow(f.nodes, count), slices.Grow(f.hops, count)
	ends := make([]int, 0, 2*count)
	last := make([]int, len(f.Links)) // the hop by which each link arrives
	for i, link := range f.Links {
		last[i] = i
		for column := f.nodes[link.From].column + 1; column < f.nodes[link.To].column && link.Value > 0; column++ {
			lane, next := len(f.nodes), len(f.hops)
			ends = append(ends, last[i], next)
			pair := ends[len(ends)-2:]
			f.nodes = append(f.nodes, node{lane: true, in: pair[:1], out: pair[1:], value: link.Value, column: column, first: i})
			f.hops = append(f.hops, hop{from: lane, to: link.To, value: link.Value})
			f.columns[column] = append(f.columns[column], lane)
			f.hops[last[i]].to, last[i] = lane, next
		}
	}
	for id := range f.Nodes {
		for j, link := range f.nodes[id].in {
			f.nodes[id].in[j] = last[link]
		}
	}
	for _, column := range f.columns {
		slices.SortStableFunc(column, func(a, b int) int { return f.nodes[a].first - f.nodes[b].first })
	}
}

// room returns the height that a node takes with its label and padding.
func (f *flows) room(n *node) float64 {
	if n.lane {
		return float64(n.value*f.scale) + f.padding/4
	}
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
	const sweeps = 7
	slots := make([]chart.Slot, 0, 32)
	for i := range f.nodes {
		f.stackHops(&f.nodes[i])
	}
	for sweep := range sweeps {
		for i := 1; i < len(f.columns); i++ {
			column := f.columns[i]
			if sweep%2 == 1 {
				column = f.columns[len(f.columns)-1-i]
			}
			for _, id := range column {
				f.pull(&f.nodes[id], sweep%2 == 1, sweep >= sweeps-3)
			}
			slots = f.separate(column, slots[:0])
			for _, id := range column {
				f.stackHops(&f.nodes[id])
			}
		}
	}
}

// pull moves a node to the weighted middle of its neighbours on one side, which finds
// a good order, or to where its hops are most nearly level, which straightens them.
func (f *flows) pull(n *node, backwards, level bool) {
	links := n.in
	if backwards && len(n.out) > 0 || len(links) == 0 {
		links = n.out
	}
	sum, weight := 0.0, 0.0
	for _, i := range links {
		h := f.hops[i]
		drop := h.leaves - h.arrives
		if !level {
			drop = f.nodes[h.from].middle - f.nodes[h.to].middle
		}
		if &f.nodes[h.from] == n {
			drop = -drop
		}
		sum, weight = sum+float64((n.middle+drop)*h.value), weight+h.value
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
