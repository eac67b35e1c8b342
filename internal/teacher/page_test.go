package teacher_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// rowHeight makes one turn of the teacher's wheel move the list by two rows.
const rowHeight = 100

// A page draws a judge's state as a list of targets, of which a few are in sight, with
// menus that hold only actions, confirm items and submenus. Package env tests real pages.
type page struct {
	t       *testing.T
	scene   *scene.Scene
	judge   *check.Judge
	seq     int
	claimed bool
	// The targets from first on are in sight, up to height of them.
	first, height int
	expanded      scene.Path
	// aimed is what the teacher last asked the place of.
	aimed struct {
		Part         pilot.Part
		ID           string
		Depth, Index int
	}
}

func newPage(t *testing.T, tk *task.Task, height int) *page {
	return &page{t: t, scene: tk.Scene, judge: check.NewJudge(tk), height: height}
}

func (p *page) send(e scene.Event) {
	p.t.Helper()
	p.seq++
	e.Seq = p.seq
	p.claimed = e.Type == scene.EventFinish
	if err := p.judge.Add(e); err != nil {
		p.t.Fatal(err)
	}
}

func (p *page) indexOf(element string) int {
	for i := range p.scene.Surfaces() {
		if view.ElementID(i) == element {
			return i
		}
	}
	return -1
}

func (p *page) shows(element string) bool {
	i := p.indexOf(element)
	return i >= p.first && i < p.first+p.height
}

func (p *page) rows(depth int) (paths []scene.Path) {
	menu, _ := p.scene.MenuOf(p.judge.State().OpenTarget())
	for path := range menu.All() {
		if slices.Equal(path.Parent(), p.expanded[:depth]) {
			paths = append(paths, path)
		}
	}
	return paths
}

func (p *page) screen() (s pilot.Screen) {
	st := p.judge.State()
	if st.OpenTarget() == "" {
		return s
	}
	s.Owner = view.ElementID(slices.IndexFunc(p.scene.Surfaces(), func(s scene.Surface) bool { return s.ID == st.OpenTarget() }))
	s.Levels = make([]pilot.Level, len(p.expanded)+1)
	for depth := range s.Levels {
		for _, path := range p.rows(depth) {
			s.Levels[depth].Items = append(s.Levels[depth].Items, pilot.Item{Label: path[depth], Expanded: p.expanded.HasPrefix(path), Point: &pilot.Point{}})
		}
	}
	if pending := st.PendingPath(); pending != nil {
		menu, _ := p.scene.MenuOf(st.OpenTarget())
		ok, cancel := menu.Find(pending).Buttons()
		s.Levels[len(pending)-1].Buttons = []pilot.Item{{Label: ok}, {Label: cancel}}
	}
	return s
}

// Inspect answers the call that follows a page script's source.
func (p *page) Inspect(_ context.Context, expression string, out any) error {
	call := expression[strings.LastIndex(expression, "})().")+len("})()."):]
	function, argument, _ := strings.Cut(strings.TrimSuffix(call, ")"), "(")
	var answer any
	switch function {
	case "look":
		answer = p.screen()
	case "span":
		answer = 3 * rowHeight
	case "inSight":
		var elements []string
		_ = json.Unmarshal([]byte(argument), &elements)
		answer = slices.DeleteFunc(elements, func(element string) bool { return !p.shows(element) })
	case "place":
		_ = json.Unmarshal([]byte(argument), &p.aimed)
		answer = map[string]any{"point": pilot.Point{}}
		if p.aimed.ID != "" && !p.shows(p.aimed.ID) {
			answer = map[string]any{"turn": pilot.Turn{DY: float64((p.indexOf(p.aimed.ID) - p.first) * rowHeight)}}
		}
	default:
		return fmt.Errorf("the page has no function %s", function)
	}
	data, _ := json.Marshal(answer)
	return json.Unmarshal(data, out)
}

// make carries out a move.
func (p *page) make(m pilot.Move) {
	st := p.judge.State()
	switch {
	case m.Turn != nil:
		p.first += int(m.Turn.DY) / rowHeight
	case m.Gesture == pilot.Done:
		p.send(scene.Event{Type: scene.EventFinish, Value: scene.ClaimDone})
	case m.Gesture == pilot.GiveUp:
		p.send(scene.Event{Type: scene.EventFinish, Value: scene.ClaimInfeasible})
	case m.Gesture == pilot.Escape:
		p.send(scene.Event{Type: scene.EventClose})
	case m.Gesture == pilot.RightClick:
		p.expanded = nil
		p.send(scene.Event{Type: scene.EventOpen, Target: p.scene.Surfaces()[p.indexOf(p.aimed.ID)].ID})
	case p.aimed.Part == pilot.PartButton:
		p.send(scene.Event{Type: []scene.EventType{scene.EventConfirm, scene.EventCancel}[p.aimed.Index], Target: st.OpenTarget()})
	case m.Gesture == pilot.Hover:
		p.expanded = p.rows(p.aimed.Depth)[p.aimed.Index]
	default:
		e := scene.Event{Type: scene.EventActivate, Target: st.OpenTarget(), Path: p.rows(p.aimed.Depth)[p.aimed.Index]}
		if menu, _ := p.scene.MenuOf(e.Target); menu.Find(e.Path).Kind == scene.MenuConfirm {
			e.Type = scene.EventRequest
		}
		p.send(e)
	}
}
