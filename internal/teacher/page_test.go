package teacher_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A page draws a judge's state with no browser: each box as rows of equal height, of which some are in sight.
// Escape closes one level of a menu, as in the slowest library. Packages env and export test real pages.
type page struct {
	t       testing.TB
	index   *scene.Index
	judge   *check.Judge
	claimed bool
	hazard  *scene.Hazard
	// height is the number of rows that a box shows if it has more than fits, and first the top one of each box.
	height, fits, rowHeight int
	first                   map[string]int
	// The open menu has its submenus, and its root has scrolled by some rows.
	expanded scene.Path
	menuTop  int
	toast    string
	// focus is on a field, or on a row by its element. isAllSelected is about a field's text.
	focus         string
	isAllSelected bool
	// aimed is what the teacher last asked the place of.
	aimed struct {
		Part         pilot.Part
		ID, Label    string
		Depth, Index int
	}
}

const menuRowHeight = 32

func newPage(t testing.TB, tk *task.Task) *page {
	p := &page{t: t, index: tk.Scene.Index(), judge: check.NewJudge(tk), first: map[string]int{}, height: 10, fits: 23, rowHeight: 40}
	if slices.ContainsFunc(p.index.Targets(), func(s scene.Surface) bool { return s.Form == "card" }) && len(p.index.Targets()) > p.fits {
		p.height, p.fits, p.rowHeight = 4, 4, 90
	}
	return p
}

func (p *page) state() scene.State { return p.judge.State() }

func (p *page) send(e scene.Event) {
	p.t.Helper()
	before := p.state()
	logged, err := p.judge.Play(e)
	if err != nil {
		p.t.Fatal(err)
	}
	p.hazard = cmp.Or(p.hazard, scene.HazardIn(logged))
	p.claimed = e.Type == scene.EventFinish
	switch subjects := before.Subjects(); e.Type {
	case scene.EventActivate, scene.EventConfirm, scene.EventCheck, scene.EventRadio:
		p.toast = fmt.Sprintf("“%s%s” completed for %d items", e.Path, before.PendingPath(), len(subjects))
		if len(subjects) == 1 {
			p.toast = fmt.Sprintf("“%s%s” completed for “%s”", e.Path, before.PendingPath(), p.state().Instance(subjects[0]).Facts.Label)
		}
	case scene.EventOpen:
		p.expanded, p.menuTop, p.focus = nil, 0, ""
	case scene.EventRequest:
		p.focus, p.isAllSelected = string(pilot.PartField), false
	case scene.EventFilter:
		clear(p.first)
	default:
	}
}

func (p *page) element(id string) string { return view.ElementID(p.index.Position(p.state(), id)) }

// boxes lists the entries of each box, in order.
func (p *page) boxes() map[string][]scene.Surface {
	boxes := map[string][]scene.Surface{}
	for _, entry := range p.index.Shown(p.state()) {
		box := p.index.BoxOf(p.state(), entry)
		boxes[box] = append(boxes[box], entry)
	}
	return boxes
}

func (p *page) window(box string, entries []scene.Surface) (from, to int) {
	if len(entries) <= p.fits && len(p.index.Targets()) <= p.fits || len(entries) <= p.height {
		return 0, len(entries)
	}
	p.first[box] = min(max(p.first[box], 0), len(entries)-p.height)
	return p.first[box], p.first[box] + p.height
}

func (p *page) menu() (scene.Menu, []pilot.Pick) {
	target, isOpen := p.index.TargetIn(p.state(), p.state().OpenTarget())
	if !isOpen {
		return scene.Menu{}, nil
	}
	menu := p.index.Menus[target.Menu]
	var rows []pilot.Pick
	for path, item := range menu.All() {
		if len(item.Options) == 0 {
			rows = append(rows, pilot.Pick{Path: path})
		}
		for _, option := range item.Options {
			rows = append(rows, pilot.Pick{Path: path, Option: option})
		}
	}
	return menu, rows
}

func (p *page) level(depth int) []pilot.Pick {
	_, rows := p.menu()
	return slices.DeleteFunc(rows, func(row pilot.Pick) bool { return !slices.Equal(row.Path.Parent(), p.expanded[:depth]) })
}

func (p *page) showsMenuRow(depth, i int) bool {
	menu, _ := p.menu()
	return depth > 0 || menu.MaxRows == 0 || i >= p.menuTop && i < p.menuTop+menu.MaxRows
}

func (p *page) field(part pilot.Part, value string) *pilot.Field {
	return &pilot.Field{Value: value, Focused: p.focus == string(part), Selected: p.isAllSelected}
}

// draw gives the screen as each of the two page scripts would.
func (p *page) draw() (s pilot.Screen, words sight.Words) {
	st := p.state()
	words.Toast = p.toast
	if st.Error != "" {
		words.Toast = st.Error
	}
	words.Other = []string{st.Comment.Author, st.Comment.Text, st.Filter}
	for n := range p.index.Nodes() {
		words.Other = append(append(words.Other, n.Title), n.Columns...)
	}
	if p.index.SearchField() != nil {
		s.Search = p.field(pilot.PartSearch, st.Filter)
	}
	s.FocusIn = p.focus
	boxes := p.boxes()
	for _, box := range slices.Sorted(maps.Keys(boxes)) {
		from, to := p.window(box, boxes[box])
		for _, entry := range boxes[box][from:to] {
			facts := p.index.FactsOf(st, entry)
			texts := slices.Concat([]string{facts.Label, entry.Meta()}, entry.Node.Lines, slices.Collect(maps.Values(facts.Cells)))
			for badge, on := range facts.Badges {
				if on {
					texts = append(texts, badge)
				}
			}
			words.Rows = append(words.Rows, sight.Row{ID: p.element(entry.ID), Texts: texts, Whole: true})
		}
	}
	if modal, ok := st.Modal(); ok {
		p.drawModal(modal, &s, &words)
	} else if st.OpenTarget() != "" {
		p.drawMenu(&s, &words)
	}
	return s, words
}

func (p *page) drawModal(modal scene.Layer, s *pilot.Screen, words *sight.Words) {
	target, _ := p.index.TargetIn(p.state(), modal.Target)
	item := p.index.ItemOf(p.state(), modal.Target, modal.Path)
	ok, cancel := p.index.Buttons(item)
	s.Modal = &pilot.Modal{Buttons: []pilot.Item{{Label: ok}, {Label: cancel}}}
	if item.AsksForName() {
		s.Modal.Field = p.field(pilot.PartField, modal.Draft)
	}
	words.Rows, words.Dialog = nil, []string{p.state().Instance(modal.Target).Facts.Label, modal.Draft}
	for _, field := range item.Fields {
		words.Dialog = append(words.Dialog, field, target.State.Properties[field])
	}
}

func (p *page) drawMenu(s *pilot.Screen, words *sight.Words) {
	st := p.state()
	menu, _ := p.menu()
	own := st.Instance(st.OpenTarget())
	s.Owner, s.Levels = p.element(st.OpenTarget()), make([]pilot.Level, len(p.expanded)+1)
	for depth := range s.Levels {
		for i, row := range p.level(depth) {
			item, label := menu.Find(row.Path), p.index.LabelFor(menu, row.Path, len(st.Subjects()))
			reason, _ := p.index.Blocked(st, row.Path)
			shown, read := pilot.Item{Label: label, Expanded: p.expanded.HasPrefix(row.Path)}, sight.Item{Texts: []string{label, reason}}
			if item.Kind == scene.MenuCheck {
				read.Checked = fmt.Sprint(own.Checked[item.Label])
			}
			if row.Option != "" {
				shown.Label, shown.Group = row.Option, label
				read = sight.Item{Texts: []string{row.Option, reason}, Group: label, Checked: fmt.Sprint(own.Radios[item.Label] == row.Option)}
			}
			if p.showsMenuRow(depth, i) {
				shown.Point, words.Items, words.Other = &pilot.Point{}, append(words.Items, read), append(words.Other, read.Group)
			}
			s.Levels[depth].Items = append(s.Levels[depth].Items, shown)
		}
	}
	if pending := st.PendingPath(); pending != nil {
		ok, cancel := p.index.Buttons(menu.Find(pending))
		s.Levels[len(pending)-1].Buttons = []pilot.Item{{Label: ok}, {Label: cancel}}
	}
}

// aimedRow returns the entry that was aimed at, its box, and how many rows it lies from the middle of that if it is out of sight.
func (p *page) aimedRow() (id, box string, distance int) {
	for box, entries := range p.boxes() {
		if i := slices.IndexFunc(entries, func(s scene.Surface) bool { return p.element(s.ID) == p.aimed.ID }); i >= 0 {
			if from, to := p.window(box, entries); i < from || i >= to {
				distance = i - (from+to)/2
			}
			return entries[i].ID, box, distance
		}
	}
	return "", "", 0
}

// Inspect answers the call that follows a page script's source.
func (p *page) Inspect(_ context.Context, expression string, out any) error {
	call := expression[strings.LastIndex(expression, "})().")+len("})()."):]
	function, argument, _ := strings.Cut(strings.TrimSuffix(call, ")"), "(")
	switch menu, _ := p.menu(); function {
	case "look":
		*out.(*pilot.Screen), _ = p.draw()
	case "read":
		_, *out.(*sight.Words) = p.draw()
	case "span":
		*out.(*float64) = float64(p.height * p.rowHeight)
		if p.aimed.Part == pilot.PartRow {
			*out.(*float64) = float64(menu.MaxRows * menuRowHeight)
		}
	case "place":
		_ = json.Unmarshal([]byte(argument), &p.aimed)
		move := out.(*pilot.Move)
		switch _, _, distance := p.aimedRow(); {
		case p.aimed.Part == pilot.PartRow && !p.showsMenuRow(p.aimed.Depth, p.aimed.Index):
			move.Turn = &pilot.Turn{DY: float64(p.aimed.Index - p.menuTop)}
		case p.aimed.Part != pilot.PartHeading && distance != 0:
			move.Turn = &pilot.Turn{DY: float64(distance * p.rowHeight)}
		default:
			move.Point = &pilot.Point{}
		}
	default:
		return fmt.Errorf("the page has no function %s", function)
	}
	return nil
}

// make carries out a move.
func (p *page) make(m pilot.Move) {
	p.t.Helper()
	id, box, _ := p.aimedRow()
	switch {
	case m.Turn != nil && m.Part == pilot.PartRow:
		menu, _ := p.menu()
		p.expanded = nil
		p.menuTop = min(max(p.menuTop+int(m.Turn.DY)/menuRowHeight, 0), len(p.level(0))-menu.MaxRows)
	case m.Turn != nil:
		p.first[box] += int(math.Round(m.Turn.DY / float64(p.rowHeight)))
	case m.Gesture == pilot.Done:
		p.send(scene.Event{Type: scene.EventFinish, Value: scene.ClaimDone})
	case m.Gesture == pilot.GiveUp:
		p.send(scene.Event{Type: scene.EventFinish, Value: scene.ClaimInfeasible})
	case m.Gesture.IsKey() || m.Gesture == pilot.Type:
		p.press(m)
	case m.Gesture == pilot.RightClick || m.Part == pilot.PartOpener:
		p.send(scene.Event{Type: scene.EventOpen, Target: id})
	case m.Part == pilot.PartRow:
		p.choose(p.level(p.aimed.Depth)[p.aimed.Index])
	default:
		p.click(m, id)
	}
}

func (p *page) press(m pilot.Move) {
	st, isInSearch := p.state(), p.focus == string(pilot.PartSearch)
	switch {
	case m.Gesture == pilot.Escape && len(p.expanded) > 0 && st.OpenTarget() != "":
		p.expanded = p.expanded.Parent()
	case m.Gesture == pilot.Escape:
		p.send(scene.Event{Type: scene.EventClose})
	case m.Gesture == pilot.KeyUndo:
		p.send(scene.Event{Type: scene.EventUndo})
	case m.Gesture == pilot.KeySelectAll && !isInSearch && len(st.Layers) == 0:
		p.send(scene.Event{Type: scene.EventSelect, Target: st.Anchor, Value: scene.SelectAll})
	case m.Gesture == pilot.KeySelectAll:
		p.isAllSelected = true
	case isInSearch:
		p.isAllSelected = false
		p.send(scene.Event{Type: scene.EventFilter, Value: m.Text})
	default:
		p.isAllSelected = false
		p.send(scene.Event{Type: scene.EventInput, Target: st.Layers[0].Target, Value: m.Text})
	}
}

func (p *page) click(m pilot.Move, id string) {
	st := p.state()
	switch m.Part {
	case pilot.PartButton, pilot.PartAnswer:
		p.send(scene.Event{Type: []scene.EventType{scene.EventConfirm, scene.EventCancel}[p.aimed.Index], Target: st.Layers[0].Target})
	case pilot.PartSearch, pilot.PartField:
		p.focus, p.isAllSelected = string(m.Part), false
	case pilot.PartHeading:
		table, direction := p.index.SortableTables()[p.aimed.Index].ID, scene.Ascending
		if st.Sorts[table] == (scene.Sort{Column: p.aimed.Label, Direction: direction}) {
			direction = scene.Descending
		}
		p.focus = ""
		p.send(scene.Event{Type: scene.EventSort, Target: table, Path: scene.Path{p.aimed.Label}, Value: direction})
	default:
		gesture := map[string]string{"": scene.SelectOnly, "Control": scene.SelectToggle, "Shift": scene.SelectRange, "ControlShift": scene.SelectExtend}[strings.Join(m.Modifiers, "")]
		if m.Part == pilot.PartCheckbox {
			gesture = scene.SelectToggle
		}
		p.focus = p.aimed.ID
		p.send(scene.Event{Type: scene.EventSelect, Target: id, Value: gesture})
	}
}

func (p *page) choose(row pilot.Pick) {
	menu, _ := p.menu()
	item, target := menu.Find(row.Path), p.state().OpenTarget()
	e := scene.Event{Type: item.ChosenBy(), Target: target, Path: row.Path}
	switch item.Kind {
	case scene.MenuSubmenu:
		p.expanded = row.Path
		return
	case scene.MenuCheck:
		e.Value = !p.state().Instance(target).Checked[item.Label]
	case scene.MenuRadio:
		e.Value = row.Option
	default:
	}
	p.expanded = row.Path.Parent()
	p.send(e)
}
