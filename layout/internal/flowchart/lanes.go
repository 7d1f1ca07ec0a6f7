package flowchart

import (
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/flowchart"
)

// The room round the title in a lane's head.
const headPadX, headPadY = 12, 8

// lane is an outermost subgraph of a swimlane diagram. Its title is in a head
// that lies outside the frame that the layout gives it: at the left if lanes
// run across, and else on top.
type lane struct {
	group int
	title ast.Text
}

func (f *chart) lanesRunAcross() bool { return f.Direction >= ast.LeftRight }

func (f *chart) addLane(n *model.Node) {
	number, index := len(f.lanes), len(f.graph.Groups)
	f.lanes = append(f.lanes, lane{index, n.Label})
	body := f.graph.GroupLook()
	head := body
	head.Fill = f.Paint("clusterBkg", scene.Tint(number))
	if number%2 == 1 {
		body.Fill = scene.Background
	}
	body, head = body.Styled(f.ClassDefs, n.Styling), head.Styled(f.ClassDefs, n.Styling)
	group := graph.Group{Element: element(n), Look: body, Direction: n.Subgraph.Direction}
	if !f.lanesRunAcross() {
		title := f.Label(n.Label, body.Font, f.graph.Wrap)
		group.TitleSize = geom.Size{W: title.W, H: 1}
	}
	group.Draw = func(frame layered.Frame, behind scene.Paint) { f.drawLane(index, frame.Box, head, behind) }
	f.graph.AddGroup(group)
}

// setLaneTitles wraps each title to fit its placed lane, and sizes the heads alike.
func (f *chart) setLaneTitles() {
	for _, l := range f.lanes {
		group, box := &f.graph.Groups[l.group], f.graph.Placed.Groups[l.group].Box
		if !f.lanesRunAcross() {
			group.Title = f.Label(l.title, group.Look.Font, f.graph.Wrap)
			f.headSize = max(f.headSize, group.Title.H+2*headPadY)
			continue
		}
		for width := f.graph.Wrap / 2; width <= 8*f.graph.Wrap; width *= 2 {
			if group.Title = f.Label(l.title, group.Look.Font, width); group.Title.H <= box.H {
				break
			}
		}
		f.headSize = max(f.headSize, group.Title.W+2*headPadX)
	}
}

func (f *chart) drawLane(index int, box geom.Rect, look canvas.Look, behind scene.Paint) {
	group := &f.graph.Groups[index]
	head := geom.R(box.X, box.Y-f.headSize, box.W, f.headSize)
	if f.lanesRunAcross() {
		head = geom.R(box.X-f.headSize, box.Y, f.headSize, box.H)
	}
	f.Draw(group.Look.Style).Rect(box.Union(head), 0)
	f.Draw(look.Style).Rect(head, 0)
	group.Title.Draw(f.Scene, head, scene.Middle, look.Ink(behind))
}
