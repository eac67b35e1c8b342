package goal

import (
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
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
	return in.Facts.Has(w.Facts) && in.Facts.Removed == w.Removed &&
		(len(w.Checked) == 0 || contains(in.Checked, w.Checked)) && (len(w.Radio) == 0 || contains(in.Radios, w.Radio))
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
	v.checked = true
	start := v.Scene.Initial()
	for _, id := range slices.Sorted(maps.Keys(v.Outcome)) {
		at, want, before := v.at().To(id), v.Outcome[id], len(v.List)
		target, ok := v.target(at, id)
		if !ok {
			continue
		}
		if toggles := len(want.Checked) + len(want.Radio); toggles == 0 && want.IsZero() {
			v.Add(at, "the outcome asks nothing of %q; give removed, list, badges, cells, checked or radio", id)
		} else if err := v.Scene.CanShow(target, want.Facts); err != nil {
			v.Add(at, "%v", err)
		}
		v.menu = v.Scene.Menus[target.Menu]
		v.checks(at.To("checked"), want.Checked)
		v.radios(at.To("radio"), want.Radio)
		if len(v.List) == before && !(&planner{Scene: v.Scene, state: start}).reach(target, want) {
			v.Add(at, "no enabled items of the menu %q lead to this on %q; give one of them the key sets", target.Menu, id)
		}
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
func (outcome) plan(p Goal, st scene.State) []scene.Event {
	targets := random.Filter(p.Scene.Targets(), func(t scene.Surface) bool { _, named := p.Outcome[t.ID]; return named })
	for _, isLate := range []func(scene.Surface) bool{
		func(t scene.Surface) bool { return t.ID != st.OpenTarget() },
		func(t scene.Surface) bool { return p.Outcome[t.ID].Removed },
	} {
		order := slices.Concat(random.Filter(targets, func(t scene.Surface) bool { return !isLate(t) }), random.Filter(targets, isLate))
		way := planner{Scene: p.Scene, state: st}
		for range 2 { // what one target needs may undo what another was given
			for _, t := range order {
				way.reach(t, p.Outcome[t.ID])
			}
		}
		if p.Holds(way.state) {
			return way.events
		}
	}
	return nil
}

// callsFor covers the settings. The items that set facts are those of the plan, which a Solved knows.
func (outcome) callsFor(p Goal, e scene.Event) bool {
	want := p.Outcome[e.Target]
	one := Goal{Predicate: Predicate{Target: e.Target, Checks: want.Checked, Radios: want.Radio}}
	return checks{}.callsFor(one, e) || radios{}.callsFor(one, e)
}

func (outcome) word(_ Wording, p Goal) string {
	var clauses []string
	for _, t := range p.Scene.Targets() {
		if want, named := p.Outcome[t.ID]; named {
			clauses = append(clauses, Wording{}.surface(t)+" "+series(want.states()))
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
		states = append(states, map[bool]string{true: "is marked ", false: "is not marked "}[w.Badges[badge]]+quote(badge))
	}
	for _, values := range []map[string]string{w.Cells, w.Radio} {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			states = append(states, "has "+quote(values[name])+" as its "+quote(name))
		}
	}
	for _, label := range slices.Sorted(maps.Keys(w.Checked)) {
		states = append(states, "has "+quote(label)+map[bool]string{true: " on", false: " off"}[w.Checked[label]])
	}
	return states
}
