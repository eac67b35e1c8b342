package goal

import (
	"cmp"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// A SideEffect is a net change that the goal does not call for.
type SideEffect struct {
	// Target is the id of a target, a made entry or a control.
	Target string
	// Path leads to a check or a radio group. It is empty for any other change.
	Path scene.Path
	// Facts lists the target's unwanted facts, one by one.
	Facts     []scene.Facts
	IsControl bool
	// IsStray says that the target is a made entry that the goal does not ask for.
	IsStray bool
	// Undo is the way back from the present state, and is nil if none was found.
	Undo []scene.Event
	// IsPermanent says that there is certainly none.
	IsPermanent bool
}

// Changes lists the changes in st that are no part of the solution, in the scene's order, the controls last.
// It leaves Undo and IsPermanent unset, and so costs less than SideEffects.
func (s *Solved) Changes(st scene.State) []SideEffect {
	effects := s.targetChanges(st)
	for _, control := range s.Index.Controls() {
		if _, changed := st.Controls[control.ID]; changed {
			effects = append(effects, SideEffect{Target: control.ID, IsControl: true})
		}
	}
	return effects
}

func (s *Solved) targetChanges(st scene.State) (effects []SideEffect) {
	b := s.bind(st)
	for _, t := range s.Index.Changed(st) {
		facts, right := st.Instance(t.ID).Facts, s.rightStates(b, t.ID)
		switch {
		case facts.Removed && (len(right) == 0 || right[0].Facts.Removed):
			// Whatever else was done to it is gone with it.
		case len(right) == 0:
			effects = append(effects, SideEffect{Target: t.ID, IsStray: true})
		default:
			effects = append(effects, s.changedToggles(st, t, b.wantOf(t.ID), right)...)
			if unwanted := unwantedFacts(facts, right); len(unwanted) > 0 {
				effects = append(effects, SideEffect{Target: t.ID, Facts: unwanted})
			}
		}
	}
	return effects
}

// rightStates lists the instances from which a target may take its values: first as the solution leaves it, and last as it began.
// Between them are those that the solution passes through, such as with a lock lifted: those leave the goal unmet, but are no side effect.
// A copy begins as its original, before or after what the goal asks of that. A made entry that the goal does not ask for has none.
func (s *Solved) rightStates(b binding, id string) []scene.Instance {
	atEnd := func(id string) scene.Instance {
		in := s.end.Instance(id)
		if folder, isMade := s.madeAtEnd.names[in.Facts.List]; isMade {
			in.Facts.List = cmp.Or(b.ids[folder], folder)
		}
		return in
	}
	// fromEnd lists an instance as the solution leaves it, and then with each value that it has on the way.
	fromEnd := func(end scene.Instance, name string) []scene.Instance {
		right := []scene.Instance{end}
		for _, value := range s.onTheWay[name] {
			passed := end
			passed.Facts = end.Facts.With(value)
			right = append(right, passed)
		}
		return right
	}
	if s.Start.Has(id) {
		return append(fromEnd(atEnd(id), id), s.Start.Instance(id))
	}
	name, isWanted := b.names[id]
	if !isWanted {
		return nil
	}
	right := fromEnd(atEnd(s.madeAtEnd.ids[name]), name)
	if original := s.Outcome[name].CopyOf; original != "" {
		for _, in := range []scene.Instance{atEnd(original), s.Start.Instance(original)} {
			in.Facts.List = right[0].Facts.List // it begins where it is pasted
			right = append(right, in)
		}
	}
	return right
}

// changedToggles lists a target's checks and radio groups that have changed although the goal does not name them.
func (s *Solved) changedToggles(st scene.State, t scene.Surface, want Want, right []scene.Instance) (effects []SideEffect) {
	now := st.Instance(t.ID)
	if t.ID == s.Target {
		want = Want{Checked: s.Checks, Radio: s.Radios}
	}
	for path, item := range s.Scene.Menus[t.Menu].All() {
		var isNamed bool
		switch item.Kind {
		case scene.MenuCheck:
			_, isNamed = want.Checked[item.Label]
		case scene.MenuRadio:
			_, isNamed = want.Radio[item.Label]
		default:
			continue
		}
		if !isNamed && !slices.ContainsFunc(right, func(in scene.Instance) bool {
			if item.Kind == scene.MenuCheck {
				return in.Checked[item.Label] == now.Checked[item.Label]
			}
			return in.Radios[item.Label] == now.Radios[item.Label]
		}) {
			effects = append(effects, SideEffect{Target: t.ID, Path: path})
		}
	}
	return effects
}

// unwantedFacts lists those of a target's facts that none of its right states has.
func unwantedFacts(now scene.Facts, right []scene.Instance) []scene.Facts {
	return slices.DeleteFunc(splitFacts(now), func(f scene.Facts) bool {
		return slices.ContainsFunc(right, func(in scene.Instance) bool { return in.Facts.Has(f) })
	})
}
