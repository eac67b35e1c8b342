package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// IsSpoilt reports whether st has a side effect that no events can put right.
func (s *Solved) IsSpoilt(st scene.State) bool {
	effects := s.targetChanges(st)
	if len(effects) == 0 {
		return false
	}
	proof := newReachability(s.indexed, st, true)
	return slices.ContainsFunc(effects, func(effect SideEffect) bool { return s.isPermanent(proof, effect) })
}

// isPermanent reports whether it is certain that no events can put a side effect right.
//
// A permanent side effect ends an episode, so a failed search for a way back is not enough: the planner
// is greedy, and can miss one. A reachability errs the other way.
func (s *Solved) isPermanent(r *reachability, effect SideEffect) bool {
	if !effect.IsStray && len(effect.Facts) == 0 {
		return false
	}
	t, _ := s.Index.TargetIn(r.state, effect.Target)
	if !s.Start.Has(t.ID) {
		return s.isMadeForGood(r, t)
	}
	right := s.rightStates(s.bind(r.state), t.ID)
	if right[0].Facts.Removed && r.mayReach(t, scene.Facts{Removed: true}) {
		return false // its other facts would go with it
	}
	return r.isGone(t.ID) || slices.ContainsFunc(effect.Facts, func(fact scene.Facts) bool {
		if fact.List != "" && s.mayBeInItsNewFolder(r, t.ID) {
			return false
		}
		return !fact.Removed && !slices.ContainsFunc(right, func(in scene.Instance) bool { return r.mayRestore(t, fact, in.Facts) })
	})
}

// mayBeInItsNewFolder reports whether a target is wanted in a new folder, and is in one of that sort, now or
// after some Undo. Another may stand for the want at present, but that can be removed, and this one renamed.
func (s *Solved) mayBeInItsNewFolder(r *reachability, id string) bool {
	folder := s.Outcome[s.Outcome[id].List]
	return slices.ContainsFunc(r.state.Made, func(made scene.Made) bool {
		return folder.accepts(made) && r.hasHad(id, func(f scene.Facts) bool { return f.List == made.ID })
	})
}

// isMadeForGood reports whether a made entry can be neither got rid of nor turned into one that is wanted.
// Which want it stands for may change, so it is tried against them all.
func (s *Solved) isMadeForGood(r *reachability, t scene.Surface) bool {
	stays := func(made scene.Made) bool {
		entry, _ := s.Index.TargetIn(r.state, made.ID)
		return !r.mayUnmake(made.ID) && !r.mayReach(entry, scene.Facts{Removed: true})
	}
	made := r.state.Made[slices.IndexFunc(r.state.Made, func(m scene.Made) bool { return m.ID == t.ID })]
	if !stays(made) {
		return false
	}
	room, mayFit := 0, false
	for _, name := range s.madeNames() {
		if want := s.Outcome[name]; want.accepts(made) {
			if s.Outcome[want.List].IsMade() {
				want.List = "" // any folder may yet be the one
			}
			room, mayFit = room+1, mayFit || r.mayReach(t, want.Facts)
		}
	}
	for _, other := range r.state.Made {
		if other.Template == made.Template && (made.Template != scene.Template{} || other.CopyOf == made.CopyOf) && stays(other) {
			room--
		}
	}
	return !mayFit || room < 0
}
