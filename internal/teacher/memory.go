package teacher

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// memory is what the screen has shown so far.
type memory struct {
	// last is the screen of the step before, or nil.
	last *sight.Picture
	// These are by id. seenInView has those seen since the search or the sort last changed, and fresh those that this screen adds to seenTargets.
	seenTargets, seenInView, inSight, fresh map[string]bool
	// nudged has the rows for which the wheel was turned because only a part of them showed.
	nudged map[string]bool
	// detours counts, by a row's id, the steps that have gone to finding the name of its folder.
	detours map[string]int
	// unreadable has the reasons of disabled items that were looked at, and did not show in full.
	unreadable map[string]bool
	// seenItems is by key(menu, row). The others are by key(target, row), since an item may be disabled on one target only:
	// seenAlone has those seen in that target's own menu, and seenFor also those that the menu of a selection told of.
	seenItems, seenAlone, seenFor map[string]bool
	// revealed has, by key(target, row), the rows of the open menu that this screen shows as well as it can.
	revealed map[string]bool
	// seenFields is by key(target, the name of a field of its Properties).
	seenFields map[string]bool
}

func newMemory() memory {
	type set = map[string]bool
	return memory{
		seenTargets: set{}, seenInView: set{}, inSight: set{}, fresh: set{}, nudged: set{}, detours: map[string]int{},
		unreadable: set{}, seenItems: set{}, seenAlone: set{}, seenFor: set{}, revealed: set{}, seenFields: set{},
	}
}

func key(owner string, row pilot.Pick) string {
	return fmt.Sprintf("%q%q%q", owner, []string(row.Path), row.Option)
}

func fieldKey(id, field string) string { return key(id, pilot.Pick{Option: field}) }

// look remembers what is on the screen.
func (s situation) look() {
	s.lookAtTargets()
	clear(s.revealed)
	s.lookAtMenu()
	target, fields := s.openProperties(s.state)
	for _, field := range fields {
		s.seenFields[fieldKey(target.ID, field)] = true
	}
}

// lookAtTargets notes those that can be read, which none behind a modal can.
func (s situation) lookAtTargets() {
	clear(s.inSight)
	clear(s.fresh)
	if s.last != nil && !isSameView(s.last.State, s.state) {
		clear(s.seenInView)
	}
	if _, isModal := s.state.Modal(); isModal {
		return
	}
	for _, target := range slices.Concat(s.Index.Targets(), s.Index.Changed(s.state)) {
		if s.picture.Row(target.ID).Whole {
			s.see(target.ID)
		}
	}
}

func isSameView(a, b scene.State) bool { return a.Filter == b.Filter && maps.Equal(a.Sorts, b.Sorts) }

func (s situation) see(id string) {
	s.fresh[id] = s.fresh[id] || !s.seenTargets[id]
	s.seenTargets[id], s.seenInView[id], s.inSight[id] = true, true, true
	for _, p := range s.parts {
		p.seen[id] = p.seen[id] || p.view.isIn(s.state)
	}
}

func (s situation) lookAtMenu() {
	owner, isOpen := s.Index.TargetIn(s.state, s.state.OpenTarget())
	if !isOpen {
		return
	}
	screen := s.screen.Named(s.Index, s.state)
	for _, row := range menuRows(s.Scene.Menus[owner.Menu]) {
		if item, i := screen.Item(row); i >= 0 && (s.seesAll() || item.Point != nil) {
			s.seeItem(row)
		}
	}
}

// menuRows lists the rows of a menu that can be brought into sight, from top to bottom.
func menuRows(menu scene.Menu) (rows []pilot.Pick) {
	var shut scene.Path
	for path, item := range menu.All() {
		if shut != nil && path.HasPrefix(shut) {
			continue
		}
		if item.Disabled {
			shut = path
		}
		if len(item.Options) == 0 {
			rows = append(rows, pilot.Pick{Path: path})
		}
		for _, option := range item.Options {
			rows = append(rows, pilot.Pick{Path: path, Option: option})
		}
	}
	return rows
}

// seeItem remembers a row of the open menu.
func (s situation) seeItem(row pilot.Pick) {
	owner, item := s.itemOf(scene.Event{Target: s.state.OpenTarget(), Path: row.Path})
	if item == nil {
		return
	}
	s.seenItems[key(owner.Menu, row)], s.revealed[key(owner.ID, row)] = true, true
	reason, isBlocked := s.Index.Blocked(s.state, row.Path)
	subjects := s.state.Subjects()
	if len(subjects) == 1 {
		s.seenAlone[key(owner.ID, row)], s.seenFor[key(owner.ID, row)] = true, true
		return
	}
	// An item that is enabled for a selection is so for each of its rows. A disabled one tells only of the first that blocks it.
	for _, id := range subjects {
		if need := s.unmet(id, row.Path); !isBlocked || item.Disabled || need != nil && need.Reason == reason {
			s.seenFor[key(id, row)] = true
			if isBlocked {
				return
			}
		}
	}
}
