package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// This file has the planner act on several of an outcome's targets at once, through the selection.

// group lists t and the outcome's other entries that pass, in the order of a selection. It is nil if there are no others.
func (p *planner) group(t scene.Surface, passes func(scene.Surface, Want) bool) []string {
	if !p.inGroups || !t.IsEntry() {
		return nil
	}
	ids, b := []string{t.ID}, p.binding()
	for _, name := range p.wanted {
		id, want := b.resolve(name)
		if id == "" {
			id = want.CopyOf // it is the original that is selected, to make a copy
		} else {
			want.CopyOf = ""
		}
		other, ok := p.index.TargetIn(p.state, id)
		if ok && other.IsEntry() && !p.state.Instance(id).Facts.Removed && passes(other, want) {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b string) int { return p.index.Position(p.state, a) - p.index.Position(p.state, b) })
	if ids = slices.Compact(ids); len(ids) < 2 {
		return nil
	}
	return ids
}

// performInGroup makes a move for all that are due for it, or failing that for its own target.
func (p *planner) performInGroup(m move) bool {
	var group []string
	if !m.AsksForName() && m.Kind != scene.MenuPaste {
		group = p.group(m.target, func(other scene.Surface, want Want) bool { return p.isDue(other, want, m) })
	}
	return group != nil && p.perform(m, group) || p.perform(m, []string{m.target.ID})
}

// isDue reports whether a target is ready for the same move as another's, and would get no unwanted change that it can do without.
// A want has CopyOf only if that copy of the target is yet to be made.
func (p *planner) isDue(t scene.Surface, want Want, m move) bool {
	item := p.index.ItemOf(p.state, t.ID, m.Path)
	if item == nil || item.Disabled || item.Type() != m.Type() || p.state.Unmet(t, item) != nil {
		return false
	}
	if m.Kind == scene.MenuCopy || want.CopyOf != "" {
		return m.Kind == scene.MenuCopy && want.CopyOf != "" && want.List == m.value
	}
	if want.Removed && len(p.missingToggles(t, want)) > 0 {
		return false
	}
	suppliers := p.suppliers(t, want.Facts)
	return slices.ContainsFunc(suppliers, func(s supplier) bool {
		return s.target.ID == t.ID && s.MenuItem == item && s.value == m.value && s.unwanted == suppliers[0].unwanted
	})
}

// selectAll makes the selection exactly those entries, which are in its order and on the screen.
// It starts with whichever gestures leave the fewest to toggle.
func (p *planner) selectAll(ids []string) bool {
	starts := [][]scene.Event{nil, {gesture(scene.SelectOnly, ids[0])}}
	if p.index.Selection == scene.SelectByClick {
		slices.Reverse(starts) // a plain click needs no key held
	}
	if first, last, ok := p.longestRun(ids); ok {
		starts = append(starts,
			[]scene.Event{gesture(scene.SelectRange, last)},
			[]scene.Event{gesture(scene.SelectOnly, first), gesture(scene.SelectRange, last)})
	}
	var best []scene.Event
	for _, start := range starts {
		if events, ok := p.selectionFrom(start, ids); ok && (best == nil || len(events) < len(best)) {
			best = events
		}
	}
	return best != nil && !slices.ContainsFunc(best, func(e scene.Event) bool { return !p.play(e) })
}

// selectionFrom adds to some gestures the toggles that lead on to a selection. It fails if one would be on a hidden entry.
func (p *planner) selectionFrom(start []scene.Event, ids []string) (events []scene.Event, ok bool) {
	st := p.state
	for _, e := range start {
		var err error
		if st, err = p.index.Apply(st, e); err != nil {
			return nil, false
		}
	}
	isMissing := make(map[string]bool, len(ids))
	for _, id := range ids {
		isMissing[id] = true
	}
	events = slices.Clone(start)
	for _, id := range st.Selection {
		switch {
		case isMissing[id]:
			delete(isMissing, id)
		case p.isHidden(id):
			return nil, false
		default:
			events = append(events, gesture(scene.SelectToggle, id))
		}
	}
	for _, id := range ids {
		if isMissing[id] {
			events = append(events, gesture(scene.SelectToggle, id))
		}
	}
	return events, true
}

// longestRun finds the most entries that are neighbours in the scene, if a range of them would save a gesture.
// They may not be on the screen, after a move or a sort, but only trying a range costs a walk over its list.
func (p *planner) longestRun(ids []string) (first, last string, ok bool) {
	longest, from := 2, 0
	for i := 1; i < len(ids); i++ {
		if p.index.Position(p.state, ids[i]) != p.index.Position(p.state, ids[i-1])+1 {
			from = i
		}
		if i-from+1 > longest {
			longest, first, last, ok = i-from+1, ids[from], ids[i], true
		}
	}
	return first, last, ok
}

func gesture(kind, id string) scene.Event {
	return scene.Event{Type: scene.EventSelect, Target: id, Value: kind}
}
