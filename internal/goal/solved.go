package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// Solved is a goal together with its solution. A change that the solution does not make is a side effect.
type Solved struct {
	Goal
	// Solution leads from Start to end.
	Solution   []scene.Event
	Start, end scene.State
}

// Solve plans the solution of a goal from the start of its scene.
func Solve(p Goal) *Solved {
	start := p.Scene.Initial()
	way := planner{Scene: p.Scene, state: start}
	way.play(p.Plan(start)...)
	return &Solved{Goal: p, Solution: way.events, Start: start, end: way.state}
}

// Involves reports whether the goal names a target, or its solution acts on it.
func (c *Solved) Involves(target string) bool {
	return target == c.Target || slices.ContainsFunc(c.Solution, func(e scene.Event) bool { return e.Target == target })
}

// CallsFor reports whether the choice that e reports is one that the goal calls for. A confirm or a cancel must have its path.
func (c *Solved) CallsFor(e scene.Event) bool {
	return kindOf(c.Shape).callsFor(c.Goal, e) || slices.ContainsFunc(c.Solution, func(step scene.Event) bool {
		return step.Type == e.Type && step.Target == e.Target && step.Value == e.Value && slices.Equal(step.Path, e.Path)
	})
}

// A SideEffect is a net change that the goal does not call for.
type SideEffect struct {
	// Target is a target's id, or a control's.
	Target string
	// Path leads to a check or a radio group. It is empty for a control, and for a change of facts.
	Path      scene.Path
	IsControl bool
	// Undo is the way back from the present state, and is nil if there is none.
	Undo []scene.Event
}

// SideEffects lists the changes in st that are no part of the solution, in the scene's order, the controls last.
func (c *Solved) SideEffects(st scene.State) []SideEffect {
	var all []SideEffect
	for _, t := range c.Scene.Targets() {
		now := st.Instance(t.ID)
		if now.Facts.Removed && c.end.Instance(t.ID).Facts.Removed {
			continue // whatever else was done to it is gone with it
		}
		all = append(all, c.changedToggles(st, t)...)
		if back := c.unwantedFacts(t.ID, now.Facts); len(back) > 0 {
			all = append(all, SideEffect{Target: t.ID, Undo: c.restore(st, t)})
		}
	}
	for _, control := range c.Scene.Controls() {
		if _, changed := st.Controls[control.ID]; changed {
			undo := scene.Event{Type: scene.EventSet, Target: control.ID, Value: control.Start()}
			all = append(all, SideEffect{Target: control.ID, IsControl: true, Undo: []scene.Event{undo}})
		}
	}
	return all
}

func (c *Solved) changedToggles(st scene.State, t scene.Surface) (all []SideEffect) {
	was, now, want := c.Start.Instance(t.ID), st.Instance(t.ID), c.Outcome[t.ID]
	if t.ID == c.Target {
		want = Want{Checked: c.Checks, Radio: c.Radios}
	}
	for path, item := range c.Scene.Menus[t.Menu].All() {
		var back Want
		_, namedCheck := want.Checked[item.Label]
		_, namedRadio := want.Radio[item.Label]
		switch {
		case item.Kind == scene.MenuCheck && !namedCheck && was.Checked[item.Label] != now.Checked[item.Label]:
			back.Checked = map[string]bool{item.Label: was.Checked[item.Label]}
		case item.Kind == scene.MenuRadio && !namedRadio && was.Radios[item.Label] != now.Radios[item.Label]:
			back.Radio = map[string]string{item.Label: was.Radios[item.Label]}
		default:
			continue
		}
		way := planner{Scene: c.Scene, state: st}
		way.reach(t, back)
		all = append(all, SideEffect{Target: t.ID, Path: path, Undo: way.events})
	}
	return all
}

// unwantedFacts lists those of a target's facts that are neither as they began nor as the solution leaves them.
func (c *Solved) unwantedFacts(target string, now scene.Facts) []scene.Facts {
	return slices.DeleteFunc(parts(now), func(f scene.Facts) bool {
		return c.Start.Instance(target).Facts.Has(f) || c.end.Instance(target).Facts.Has(f)
	})
}

// restore finds a way to put a target's stray facts right, or returns nil.
func (c *Solved) restore(st scene.State, t scene.Surface) []scene.Event {
	for _, right := range []scene.State{c.end, c.Start} {
		way := planner{Scene: c.Scene, state: st}
		for range 4 { // a way back may go by another wrong value, as when it must unlock and then lock again
			for _, f := range c.unwantedFacts(t.ID, way.state.Instance(t.ID).Facts) {
				if back := valueIn(right.Instance(t.ID).Facts, f); !back.IsZero() {
					way.reach(t, Want{Facts: back})
				}
			}
		}
		if len(c.unwantedFacts(t.ID, way.state.Instance(t.ID).Facts)) == 0 {
			return way.events
		}
	}
	return nil
}

// Met reports whether st is what the goal asks for. An outcome covers every target, so any stray on one spoils it.
func (c *Solved) Met(st scene.State) bool {
	return c.Holds(st) && (c.Shape != Outcome || !slices.ContainsFunc(c.SideEffects(st), func(s SideEffect) bool { return !s.IsControl }))
}

// Claim returns what an agent should say at the end.
func (p Goal) Claim() string {
	if p.Shape == Infeasible {
		return scene.ClaimInfeasible
	}
	return scene.ClaimDone
}
