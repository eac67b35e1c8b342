package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// A SideEffect is a net change that the goal does not call for.
type SideEffect struct {
	// Target is a target's id, or a control's.
	Target string
	// Path leads to a check or a radio group. It is empty for a control, and for a change of facts.
	Path      scene.Path
	IsControl bool
	// Undo is the way back from the present state, and is nil if none was found.
	Undo []scene.Event
	// IsPermanent says that there is certainly none.
	IsPermanent bool
}

// SideEffects lists the changes in st that are no part of the solution, in the scene's order, the controls last.
func (s *Solved) SideEffects(st scene.State) []SideEffect {
	effects := s.targetSideEffects(st)
	for _, control := range s.Index.Controls() {
		if _, changed := st.Controls[control.ID]; changed {
			undo := scene.Event{Type: scene.EventSet, Target: control.ID, Value: control.Start()}
			effects = append(effects, SideEffect{Target: control.ID, IsControl: true, Undo: []scene.Event{undo}})
		}
	}
	return effects
}

func (s *Solved) targetSideEffects(st scene.State) (effects []SideEffect) {
	for _, t := range s.Index.Changed(st) {
		facts := st.Instance(t.ID).Facts
		if facts.Removed && s.end.Instance(t.ID).Facts.Removed {
			continue // whatever else was done to it is gone with it
		}
		effects = append(effects, s.changedToggles(st, t)...)
		if len(s.unwantedFacts(t.ID, facts)) > 0 {
			undo := s.restoreFacts(st, t)
			effects = append(effects, SideEffect{Target: t.ID, Undo: undo, IsPermanent: undo == nil && s.isPermanent(st, t)})
		}
	}
	return effects
}

// changedToggles lists a target's checks and radio groups that have changed although the goal does not name them.
func (s *Solved) changedToggles(st scene.State, t scene.Surface) (effects []SideEffect) {
	was, now, want := s.Start.Instance(t.ID), st.Instance(t.ID), s.Outcome[t.ID]
	if t.ID == s.Target {
		want = Want{Checked: s.Checks, Radio: s.Radios}
	}
	for path, item := range s.Scene.Menus[t.Menu].All() {
		var original Want
		_, namedCheck := want.Checked[item.Label]
		_, namedRadio := want.Radio[item.Label]
		switch {
		case item.Kind == scene.MenuCheck && !namedCheck && was.Checked[item.Label] != now.Checked[item.Label]:
			original.Checked = map[string]bool{item.Label: was.Checked[item.Label]}
		case item.Kind == scene.MenuRadio && !namedRadio && was.Radios[item.Label] != now.Radios[item.Label]:
			original.Radio = map[string]string{item.Label: was.Radios[item.Label]}
		default:
			continue
		}
		p := newPlanner(s.Index, st)
		p.reach(t, original)
		effects = append(effects, SideEffect{Target: t.ID, Path: path, Undo: p.plan()})
	}
	return effects
}

// unwantedFacts lists those of a target's facts that are neither as they began nor as the solution leaves them.
func (s *Solved) unwantedFacts(target string, now scene.Facts) []scene.Facts {
	return slices.DeleteFunc(splitFacts(now), func(f scene.Facts) bool {
		return s.Start.Instance(target).Facts.Has(f) || s.end.Instance(target).Facts.Has(f)
	})
}

// restoreRounds allows for a way back that goes by another wrong value, as when it must unlock and then lock again.
const restoreRounds = 4

// restoreFacts finds a way to put a target's unwanted facts right, or returns nil.
// It tries several. First it takes the facts one by one, to the values that the solution
// leaves, or those of the start, or either. Then it makes straight for the target as the solution leaves it.
func (s *Solved) restoreFacts(st scene.State, t scene.Surface) []scene.Event {
	start, end := s.Start.Instance(t.ID).Facts, s.end.Instance(t.ID).Facts
	for _, right := range [][]scene.Facts{{end}, {start}, {end, start}} {
		if plan := s.restoreTo(st, t, right); plan != nil {
			return plan
		}
	}
	p := newPlanner(s.Index, st)
	if end.Removed {
		p.reach(t, Want{Facts: scene.Facts{Removed: true}}) // its other facts go with it
		return p.plan()
	}
	p.reach(t, Want{Facts: end})
	if len(s.unwantedFacts(t.ID, p.state.Instance(t.ID).Facts)) > 0 {
		return nil
	}
	return p.plan()
}

// restoreTo gives each of a target's unwanted facts the first of its right values that it can, or returns nil.
func (s *Solved) restoreTo(st scene.State, t scene.Surface, right []scene.Facts) []scene.Event {
	p := newPlanner(s.Index, st)
	unwanted := func() []scene.Facts { return s.unwantedFacts(t.ID, p.state.Instance(t.ID).Facts) }
	for range restoreRounds {
		for _, fact := range unwanted() {
			for _, facts := range right {
				value := valueIn(facts, fact)
				if value.IsZero() {
					continue
				}
				if reached := p.reach(t, Want{Facts: value}); reached {
					break
				}
			}
		}
	}
	if len(unwanted()) > 0 {
		return nil
	}
	return p.plan()
}
