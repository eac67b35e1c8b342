package goal

import (
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

// Outcome asks for facts and settings on any number of targets, and that no target change in another way.
const Outcome Shape = "outcome"

// A Want is what an outcome asks of one target.
type Want struct {
	scene.Facts `yaml:",inline"`
	Checked     map[string]bool   `yaml:"checked,omitempty"`
	Radio       map[string]string `yaml:"radio,omitempty"`
}

func (w Want) isMet(in scene.Instance) bool {
	// A target that is gone shows none of its other facts.
	return in.Facts.Has(w.Facts) && in.Facts.Removed == w.Removed && hasAll(in.Checked, w.Checked) && hasAll(in.Radios, w.Radio)
}

type outcome struct{}

func (outcome) shape() Shape                      { return Outcome }
func (outcome) item() scene.MenuKind              { return "" }
func (outcome) write(p Predicate, s *TargetState) { s.Outcome = p.Outcome }

func (outcome) read(s TargetState, p *Predicate) bool {
	p.Outcome = s.Outcome
	return s.Outcome != nil
}

func (outcome) validate(v *validator) {
	if v.Target != "" {
		v.Add(AtPredicate.To(TargetKey), "an outcome names its own targets, so it takes no %s", TargetKey)
	}
	v.hasMenu = true
	var wellFormed []scene.Surface
	for _, id := range slices.Sorted(maps.Keys(v.Outcome)) {
		if target, ok := v.want(id); ok {
			wellFormed = append(wellFormed, target)
		}
	}
	if len(v.List) > 0 || len(v.indexed.plan(v.indexed.index.Initial())) == 0 {
		v.unreachable(wellFormed)
	}
}

// want checks the names in what the outcome wants of one target, and reports whether all is well.
func (v *validator) want(id string) (scene.Surface, bool) {
	at, want, problems := v.at().To(id), v.Outcome[id], len(v.List)
	target, ok := v.target(at, id)
	if !ok {
		return target, false
	}
	if len(want.Checked)+len(want.Radio) == 0 && want.IsZero() {
		v.Add(at, "the outcome asks nothing of %q; give removed, list, badges, cells, checked or radio", id)
	} else if err := v.indexed.index.CanShow(target, want.Facts); err != nil {
		v.Add(at, "%v", err)
	}
	v.menu = v.Scene.Menus[target.Menu]
	v.checks(at.To("checked"), want.Checked)
	v.radios(at.To("radio"), want.Radio)
	return target, len(v.List) == problems
}

// unreachable reports each target that cannot be given what the outcome wants of it, even alone.
// Most are cleared by one planner that goes on from target to target, and so walks a shared chain of needs only once.
func (v *validator) unreachable(targets []scene.Surface) {
	inTurn, alone := v.newPlanner(), v.newPlanner()
	start := alone.progress
	for _, t := range targets {
		alone.progress = start
		if inTurn.reach(t, v.Outcome[t.ID]) || alone.reach(t, v.Outcome[t.ID]) {
			continue
		}
		if alone.gaveUp() {
			v.Add(v.at().To(t.ID), "the search for a way to this on %q stopped at the limit of %d dead ends; simplify what the items need", t.ID, maxDeadEnds)
			return
		}
		v.Add(v.at().To(t.ID), "no enabled items of the menu %q lead to this on %q; give one of them the key sets", t.Menu, t.ID)
	}
}

func (outcome) holds(p Predicate, st scene.State) bool {
	for id, want := range p.Outcome {
		if !st.Has(id) || !want.isMet(st.Instance(id)) {
			return false
		}
	}
	return len(p.Outcome) > 0
}

// plan goes down the screen, but starts where a menu is open already. If that fails it tries
// with the removals last, since a target may be needed for another's sake before it goes.
func (outcome) plan(g indexedGoal, st scene.State) []scene.Event {
	isOpen := func(t scene.Surface) bool { return t.ID == st.OpenTarget() }
	if plan := g.planInOrder(st, movedToFront(g.outcomeTargets, isOpen)); plan != nil {
		return plan
	}
	stays := func(t scene.Surface) bool { return !g.Outcome[t.ID].Removed }
	return g.planInOrder(st, movedToFront(g.outcomeTargets, stays))
}

// planInOrder plans an outcome target by target, and returns nil if that does not reach it.
func (g indexedGoal) planInOrder(st scene.State, targets []scene.Surface) []scene.Event {
	p := newPlanner(g.index, st)
	for range 2 { // what one target needs may undo what another was given
		for _, t := range targets {
			p.reach(t, g.Outcome[t.ID])
		}
		if g.Holds(p.state) {
			return p.plan()
		}
	}
	return nil
}

// movedToFront returns a copy of targets in which those that pass come first.
func movedToFront(targets []scene.Surface, passes func(scene.Surface) bool) []scene.Surface {
	var front, back []scene.Surface
	for _, t := range targets {
		if passes(t) {
			front = append(front, t)
		} else {
			back = append(back, t)
		}
	}
	return append(front, back...)
}

// callsFor covers only checks and radios. Which items set the facts is up to the plan, which Solved knows.
func (outcome) callsFor(p Predicate, e scene.Event) bool {
	want := p.Outcome[e.Target]
	toggles := Predicate{Target: e.Target, Checks: want.Checked, Radios: want.Radio}
	return checks{}.callsFor(toggles, e) || radios{}.callsFor(toggles, e)
}

func (outcome) word(_ Wording, g Goal) string {
	var clauses []string
	for _, t := range g.Scene.Targets() {
		if want, named := g.Outcome[t.ID]; named {
			clauses = append(clauses, Wording{}.surface(t)+" "+joinWithAnd(want.states()))
		}
	}
	if len(clauses) == 0 {
		return ""
	}
	return "Use the context menus so that " + strings.Join(clauses, "; ") + ". Change nothing else."
}

func (w Want) states() (states []string) {
	if w.Removed {
		states = append(states, "is gone")
	}
	if w.List != "" {
		states = append(states, "is under "+quote(w.List))
	}
	for _, badge := range slices.Sorted(maps.Keys(w.Badges)) {
		if w.Badges[badge] {
			states = append(states, "is marked "+quote(badge))
		} else {
			states = append(states, "is not marked "+quote(badge))
		}
	}
	for _, values := range []map[string]string{w.Cells, w.Radio} {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			states = append(states, "has "+quote(values[name])+" as its "+quote(name))
		}
	}
	for _, label := range slices.Sorted(maps.Keys(w.Checked)) {
		if w.Checked[label] {
			states = append(states, "has "+quote(label)+" on")
		} else {
			states = append(states, "has "+quote(label)+" off")
		}
	}
	return states
}
