package teacher

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// repair gives the next move in putting a side effect right. It is false if there is none to see to now.
func (s situation) repair(plan []scene.Event) (a Advice, ok bool, err error) {
	for _, effect := range s.SideEffects(s.state) {
		isPlanned := s.isPlanned(effect)
		mistake := s.mention(effect.Target) + " was changed by mistake"
		if effect.IsStray {
			mistake = s.mention(effect.Target) + " was made by mistake"
		}
		switch {
		case effect.IsControl:
			if a, ok, err := s.putBack(effect.Undo[len(effect.Undo)-1]); ok || err != nil {
				return a, true, err
			}
		case isPlanned && len(plan) > 0:
		case isPlanned && effect.Undo != nil:
			return taken(s.follow(effect.Undo, s.say("I changed $1 only for an earlier step, so I put it back.", s.mention(effect.Target))))
		case effect.Undo != nil:
			s.unchecked = nil
			return taken(s.follow(effect.Undo, s.say("$1, and I am putting that right. | $1, so that has to be undone first.", mistake)))
		case !goal.OnOneTarget(s.Shape):
			return giveUp(s.say("$1 and that cannot be undone, so the task can no longer be done.", mistake)), true, nil
		}
	}
	return Advice{}, false, nil
}

// notePlanned remembers the facts that a plan gives targets on its way, such as a badge that one step sets and a later one clears.
func (t *Teacher) notePlanned(st scene.State, plan []scene.Event) {
	for _, e := range plan {
		next, _ := t.Index.Apply(st, e) // the planner has played it
		if e.Type == scene.EventActivate || e.Type == scene.EventConfirm {
			for _, target := range t.Index.Changed(next) {
				step := change{st.Instance(target.ID).Facts, next.Instance(target.ID).Facts}
				if !step.before.Has(step.after) && !slices.ContainsFunc(t.planned[target.ID], step.equal) {
					t.planned[target.ID] = append(t.planned[target.ID], step)
				}
			}
		}
		st = next
	}
}

// A change is what one step of a plan does to a target.
type change struct{ before, after scene.Facts }

func (c change) equal(o change) bool {
	return c.before.Has(o.before) && o.before.Has(c.before) && c.after.Has(o.after) && o.after.Has(c.after)
}

// isPlanned reports whether each unwanted fact of a side effect is one that a plan has called for.
func (s situation) isPlanned(effect goal.SideEffect) bool {
	for _, fact := range effect.Facts {
		if !slices.ContainsFunc(s.planned[effect.Target], func(c change) bool { return c.after.Has(fact) && !c.before.Has(fact) }) {
			return false
		}
	}
	return len(effect.Facts) > 0
}
