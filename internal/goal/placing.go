package goal

import (
	"iter"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// This file has the planner put entries in places: by cutting or copying and then pasting, or by creating them.

// makeEntry makes an entry for a want, and gives it the rest of what is wanted.
func (p *planner) makeEntry(want Want) bool {
	madeBefore := len(p.state.Made)
	makes := func(m move) bool {
		return p.try(func() bool {
			if !p.choose(m) {
				return false
			}
			i := slices.IndexFunc(p.state.Made[madeBefore:], want.accepts)
			return i >= 0 && p.reachID(scene.MadeID(madeBefore+i), want)
		})
	}
	if want.New {
		if p.index.IsNameTaken(p.state, want.List, want.Label, "") {
			return false // rather than find that out from the menu of each entry there
		}
		for m := range p.placers(scene.MenuCreate, want.List) {
			m.value = want.Label
			if want.accepts(scene.Made{Template: m.Makes}) && makes(m) {
				return true
			}
		}
		return false
	}
	original, _ := p.index.Target(want.CopyOf)
	menu, _ := p.index.MenuOf(want.CopyOf)
	for path, item := range menu.All() {
		if item.Kind == scene.MenuCopy && makes(move{target: original, Item: Item{path, item}, value: want.List}) {
			return true
		}
	}
	return false
}

// carry plays a cut or a copy, unless the clipboard will do as it is, and then a paste in the move's place.
func (p *planner) carry(m move) bool {
	if p.index.CanMove(p.state, m.target, m.value) != nil {
		return false
	}
	for paste := range p.placers(scene.MenuPaste, m.value) {
		couldHold := true
		pasted := p.guard(paste, func() bool {
			p.meetNeeds(paste)
			if !p.isHeld(m) {
				couldHold = p.performInGroup(m)
			}
			// Meeting a need may have moved the entry whose menu pastes.
			return couldHold && p.index.Destination(p.state, paste.target) == m.value && p.perform(paste, alone(paste.target.ID))
		})
		if pasted || !couldHold {
			return pasted
		}
	}
	return false
}

// isHeld reports whether the clipboard has a move's target, held in the same way, and nothing else but what is bound for the same place.
func (p *planner) isHeld(m move) bool {
	held, b := p.state.Clipboard, p.binding()
	if held.Kind != m.Kind || !slices.Contains(held.IDs, m.target.ID) {
		return false
	}
	isBoundThere := map[string]bool{m.target.ID: true}
	for _, name := range p.wanted {
		switch id, want := b.resolve(name); {
		case want.List != m.value:
		case m.Kind == scene.MenuCut:
			isBoundThere[id] = true
		case id == "":
			isBoundThere[want.CopyOf] = true
		}
	}
	return !slices.ContainsFunc(held.IDs, func(id string) bool { return !isBoundThere[id] })
}

// placers yields the moves of that kind that put an entry in a place: on the target that has
// something open, on the place itself, and then on the entries in it.
func (p *planner) placers(kind scene.MenuKind, place string) iter.Seq[move] {
	st := p.state
	return func(yield func(move) bool) {
		// offer reports whether to go on.
		offer := func(id string) bool {
			t, ok := p.index.TargetIn(st, id)
			if !ok || st.Instance(id).Facts.Removed || p.index.Destination(st, t) != place {
				return true
			}
			for path, item := range p.index.Menus[t.Menu].All() {
				if item.Kind == kind && !item.Disabled && !yield(move{target: t, Item: Item{path, item}}) {
					return false
				}
			}
			return true
		}
		stops := func(t scene.Surface) bool { return !offer(t.ID) }
		if len(st.Layers) > 0 && !offer(st.Layers[0].Target) || !offer(place) || slices.ContainsFunc(p.catalog().placersIn[place], stops) {
			return
		}
		for _, t := range p.index.Changed(st) {
			if stops(t) {
				return
			}
		}
	}
}
