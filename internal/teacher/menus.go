package teacher

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// This file opens a menu on some rows, and finds an item in it.

// isOpenOn reports whether the open menu acts on those rows and no others.
func (s situation) isOpenOn(ids []string) bool {
	return s.state.OpenTarget() != "" && isSameSet(s.state.Subjects(), ids)
}

func isSameSet(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// inMenu heads for the menu of some rows, and once that is open, gives the step to take in it.
func (s situation) inMenu(subjects []string, why string, step func() (Advice, error)) (Advice, error) {
	selected := s.state.Selection
	switch id := subjects[0]; {
	case s.isOpenOn(subjects):
		return step()
	case len(subjects) > 1 && !isSameSet(selected, subjects):
		return s.selectRows(subjects, why)
	case len(subjects) > 1:
		return s.open(s.nearest(subjects), s.say("The rows that I need are selected. | The selection is complete. | The selection has all of them."))
	case len(selected) > 1 && slices.Contains(selected, id):
		return s.point(scene.Event{Type: scene.EventSelect, Target: id, Value: scene.SelectOnly}, why)
	}
	return s.open(subjects[0], why)
}

// chooseItem heads for a choice on some rows.
func (s situation) chooseItem(subjects []string, e scene.Event, forRows, forItem string) (Advice, error) {
	return s.inMenu(subjects, forRows, func() (Advice, error) {
		e.Target = s.state.OpenTarget()
		if a, ok, err := s.seek(pilot.PickOf(e)); ok {
			return a, err
		}
		return s.commit(e, forItem)
	})
}

// showItem heads for a row of a menu, and stops short of choosing it.
func (s situation) showItem(subjects []string, pick pilot.Pick, why string) (Advice, error) {
	return s.inMenu(subjects, why, func() (Advice, error) {
		if a, ok, err := s.seek(pick); ok {
			return a, err
		}
		why := s.say("The item that I need is not in sight. | I have not reached the item yet.")
		if name := s.pathOf(pick); name != "" {
			why = s.say("I want to see $1. | The item to look at is $1. | I am after $1.", name)
		}
		return s.reveal(pick, why)
	})
}

// seek explores the open menu, if neither the goal nor the screen has said where an item is.
func (s situation) seek(pick pilot.Pick) (Advice, bool, error) {
	owner, _ := s.Index.TargetIn(s.state, s.state.OpenTarget())
	if s.seenItems[key(owner.Menu, pick)] {
		return Advice{}, false, nil
	}
	return s.explore(pick)
}

// explore heads for the first row of the open menu that has not been in sight, and may be the one that is wanted.
// If the goal names the submenus, only their rows may be.
func (s situation) explore(wanted pilot.Pick) (Advice, bool, error) {
	owner, _ := s.Index.TargetIn(s.state, s.state.OpenTarget())
	menu := s.Scene.Menus[owner.Menu]
	var within scene.Path
	if len(wanted.Path) > 1 && s.text.givesPath(wanted.Path) {
		within = wanted.Path.Parent()
	}
	rows := menuRows(menu)
	isOnRoot := func(row pilot.Pick) bool { return len(row.Path) == 1 }
	// A menu that scrolls is read to its end before any submenu is tried.
	for _, row := range slices.Concat(random.Filter(rows, isOnRoot), rows) {
		switch {
		case s.seenItems[key(owner.Menu, row)] || !row.Path.HasPrefix(within):
		case within != nil && !slices.Equal(row.Path.Parent(), within):
		case within != nil:
			return taken(s.reveal(row, s.say("The goal points to $1. | By the goal, the item is under $1.", quote(within.String()))))
		case len(wanted.Path) > 0 && s.text.quotes(wanted.Path[len(wanted.Path)-1]):
			return taken(s.reveal(row, s.say("I have not come across $1 yet. | $1 must be in a part of the menu that I have not seen.", quote(wanted.Path[len(wanted.Path)-1]))))
		default:
			return taken(s.reveal(row, s.say("I have not yet seen the item that I need. | None of the items so far is the right one. | The item may be in a part of the menu that I have not seen.")))
		}
	}
	return Advice{}, false, nil
}

// reveal brings a row of the open menu into sight.
func (s situation) reveal(row pilot.Pick, why string) (Advice, error) {
	a, err := s.towards(scene.Event{Type: scene.EventActivate, Target: s.state.OpenTarget(), Path: row.Path, Value: row.Option}, why)
	if err != nil || !a.Final || a.Turn != nil {
		return a, err
	}
	s.seeItem(row) // a part of it shows, and that will do
	return s.next()
}

// noteSubmenus lists the items of a submenu that is seen for the first time, if the work may lead back there.
func (s situation) noteSubmenus(next Advice) {
	const most = 8
	owner, isOpen := s.Index.TargetIn(s.state, s.state.OpenTarget())
	if !isOpen || s.Shape != goal.Outcome && s.Shape != goal.Infeasible || next.Gesture == pilot.GiveUp || next.Gesture == pilot.Done {
		return
	}
	submenu := s.screen.Named(s.Index, s.state).Expanded()
	var labels []string
	for _, row := range menuRows(s.Scene.Menus[owner.Menu]) {
		if label := row.Path[len(row.Path)-1]; slices.Equal(row.Path.Parent(), submenu) && s.knows(label) && !slices.Contains(labels, quote(label)) {
			labels = append(labels, quote(label))
		}
	}
	if name := s.pathOf(pilot.Pick{Path: submenu}); len(submenu) > 0 && name != "" && len(labels) > 0 && len(labels) <= most && s.once("submenu", owner.Menu, submenu) {
		s.notes = slices.Insert(s.notes, 0, s.say("$1 holds $2. | Under $1 I find $2. | $1 offers $2.", name, listed(labels)))
	}
}

// pathOf quotes a row of the menu by its path, or gives "" if a step of that is not known.
func (s situation) pathOf(pick pilot.Pick) string {
	steps := slices.Clone(pick.Path)
	if pick.Option != "" {
		steps = append(steps, pick.Option)
	}
	if slices.ContainsFunc(steps, func(step string) bool { return !s.knows(step) }) {
		return ""
	}
	return quote(strings.Join(steps, " → "))
}
