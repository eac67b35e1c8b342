package audit

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// This file works out what side effects a mistake should have. It asks only the reducer, and
// compares with the solution's end, so that it shares no fault with the checker.

// An effect is a side effect: the item at path, chosen on a target or for it.
type effect struct{ target, path string }

func effectOn(target string, path scene.Path) effect { return effect{target, path.String()} }

func (e effect) String() string { return fmt.Sprintf("%q on %q", e.path, e.target) }

// A trace is what some events have done.
type trace struct {
	state scene.State
	// actions are those that change nothing on the screen, so that nothing could take them back.
	actions []effect
	// changedBy holds the last item that changed each target's facts.
	changedBy map[string]scene.Path
}

// follow plays events through the reducer, which must take them all.
func (p planner) follow(from scene.State, events []scene.Event) trace {
	done := trace{state: from, changedBy: map[string]scene.Path{}}
	for _, e := range events {
		before := done.state
		done.state, _ = p.index.Apply(before, e)
		if e.Type != scene.EventActivate && e.Type != scene.EventConfirm {
			continue
		}
		for _, id := range before.Subjects() {
			item := p.index.ItemOf(before, id, e.Path)
			if item != nil && !item.ChangesFacts() && item.Kind != scene.MenuCut && item.Kind != scene.MenuCopy {
				done.actions = append(done.actions, effectOn(id, e.Path))
			}
		}
		for _, s := range slices.Concat(p.index.Changed(before), p.index.Changed(done.state)) {
			if !sameFacts(before.Instance(s.ID).Facts, done.state.Instance(s.ID).Facts) {
				done.changedBy[s.ID] = e.Path
			}
		}
	}
	return done
}

func sameFacts(a, b scene.Facts) bool { return a.Has(b) && b.Has(a) }

// effectsOf lists the side effects that events add, and says whether one of them is an action that nothing could take back.
func (p planner) effectsOf(from scene.State, events []scene.Event) (effects []effect, spoils bool) {
	done, wanted := p.follow(from, events), p.follow(p.start, p.solution).actions
	effects = slices.DeleteFunc(done.actions, func(e effect) bool { return slices.Contains(wanted, e) })
	spoils = len(effects) > 0
	strays := p.strays(done.state)
	for _, s := range p.index.Changed(done.state) {
		now := done.state.Instance(s.ID)
		path, isChanged := done.changedBy[s.ID]
		switch {
		case !p.start.Has(s.ID):
			isChanged = isChanged && slices.Contains(strays, s.ID)
		case now.Facts.Removed && p.end.Instance(s.ID).Facts.Removed:
			continue
		default:
			isChanged = isChanged && p.hasUnwantedFacts(s.ID, now.Facts)
			effects = append(effects, p.unwantedToggles(s, from.Instance(s.ID), now)...)
		}
		if isChanged {
			effects = append(effects, effectOn(s.ID, path))
		}
	}
	return effects, spoils
}

// hasUnwantedFacts reports whether any one of a target's facts is neither as it began, nor as the solution leaves it, nor lifted as on its way.
func (p planner) hasUnwantedFacts(target string, now scene.Facts) bool {
	right := append([]scene.Facts{p.start.Instance(target).Facts, p.end.Instance(target).Facts}, p.lifted[target]...)
	return slices.ContainsFunc(eachFact(now), func(f scene.Facts) bool {
		return !slices.ContainsFunc(right, func(facts scene.Facts) bool { return facts.Has(f) })
	})
}

func eachFact(all scene.Facts) []scene.Facts {
	each := []scene.Facts{{Removed: all.Removed}, {Label: all.Label}, {List: all.List}}
	for badge, on := range all.Badges {
		each = append(each, scene.Facts{Badges: map[string]bool{badge: on}})
	}
	for column, text := range all.Cells {
		each = append(each, scene.Facts{Cells: map[string]string{column: text}})
	}
	return each
}

// lacks reports whether st lacks wanted facts of a target: one that was true at the start, and one that was not.
func (p planner) lacks(st scene.State, target string) (kept, fresh bool) {
	want := p.task.Predicate.Outcome[target].Facts
	if want.List != "" {
		want.List = p.end.Instance(target).Facts.List // a new folder goes by its id
	}
	for _, f := range eachFact(want) {
		if p.start.Has(target) && !st.Instance(target).Facts.Has(f) {
			wasTrue := p.start.Instance(target).Facts.Has(f)
			kept, fresh = kept || wasTrue, fresh || !wasTrue
		}
	}
	return kept, fresh
}

func (p planner) liftedOnTheWay() map[string][]scene.Facts {
	lifted, st := map[string][]scene.Facts{}, p.start
	for _, t := range p.turns {
		st, _ = p.after(st, t.events())
		for id := range p.task.Predicate.Outcome {
			if kept, _ := p.lacks(st, id); kept {
				lifted[id] = append(lifted[id], st.Instance(id).Facts)
			}
		}
	}
	return lifted
}

// shortfall is the diagnosis of a state that has no side effect, and some of the outcome.
func (p planner) shortfall(st scene.State) verdict {
	for id, want := range p.task.Predicate.Outcome {
		now, right := st.Instance(id), p.end.Instance(id)
		_, lacksFresh := p.lacks(st, id)
		if lacksFresh || !want.IsMade() && (!maps.Equal(now.Checked, right.Checked) || !maps.Equal(now.Radios, right.Radios)) {
			return incompleteState
		}
	}
	if len(p.lifted) == 0 || len(st.Made) < len(p.end.Made) {
		return incompleteState
	}
	return notPutBack
}

// unwantedToggles lists the checks and radio groups that were given a value that they have neither at the start nor at the end.
func (p planner) unwantedToggles(target scene.Surface, was, now scene.Instance) (effects []effect) {
	others := []scene.Instance{was, p.start.Instance(target.ID), p.end.Instance(target.ID)}
	for path, item := range p.task.Scene.Menus[target.Menu].All() {
		agrees := func(in scene.Instance) bool {
			if item.Kind == scene.MenuCheck {
				return in.Checked[item.Label] == now.Checked[item.Label]
			}
			_, isNamed := p.task.Predicate.Outcome[target.ID].Radio[item.Label] // a wrong option there only leaves the goal unmet
			return item.Kind != scene.MenuRadio || isNamed || in.Radios[item.Label] == now.Radios[item.Label]
		}
		if !slices.ContainsFunc(others, agrees) {
			effects = append(effects, effectOn(target.ID, path))
		}
	}
	return effects
}

// strays lists the entries that st has made and kept, and that are like none which the solution makes.
func (p planner) strays(st scene.State) (ids []string) {
	unmatched := slices.Clone(p.end.Made)
	for _, made := range st.Made {
		now := st.Instance(made.ID)
		i := slices.IndexFunc(unmatched, func(right scene.Made) bool {
			want := p.end.Instance(right.ID)
			return right.CopyOf == made.CopyOf && right.Template == made.Template &&
				sameFacts(want.Facts, now.Facts) && maps.Equal(want.Checked, now.Checked) && maps.Equal(want.Radios, now.Radios)
		})
		if i >= 0 {
			unmatched = slices.Delete(unmatched, i, i+1)
		} else if !now.Facts.Removed {
			ids = append(ids, made.ID)
		}
	}
	return ids
}

// diagnosisOf gives the diagnosis that events from the start should get, if they are a mistake that is otherwise named so.
func (p planner) diagnosisOf(events []scene.Event, effects []effect, otherwise verdict) verdict {
	st, _ := p.after(p.start, events)
	// An entry of the sort that the solution makes stands for that one, whatever its name and place.
	isStandIn := func(e effect) bool {
		return slices.ContainsFunc(st.Made, func(made scene.Made) bool { return made.ID == e.target && slices.Contains(p.end.Made, made) })
	}
	opensGoalMenu := func(e scene.Event) bool { return e.Type == scene.EventOpen && p.actsOn(e.Target) }
	switch {
	case !slices.ContainsFunc(events, opensGoalMenu) && !slices.ContainsFunc(effects, isStandIn):
		return wrongTarget
	case p.isOutcome() && slices.ContainsFunc(effects, func(e effect) bool { return !isStandIn(e) && (!p.actsOn(e.target) || !p.start.Has(e.target)) }):
		return extraChange
	default:
		return otherwise
	}
}
