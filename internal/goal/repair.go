package goal

import (
	"cmp"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// SideEffects is Changes, with the way back from each, or the certainty that there is none.
// The ways back begin with Undo if that makes for the shortest way to a clean success.
func (s *Solved) SideEffects(st scene.State) []SideEffect {
	effects := s.Changes(st)
	if len(effects) == 0 {
		return nil
	}
	rewound := s.bestRewind(st)
	proof := newReachability(s.indexed, st, true)
	for i := range effects {
		p := newPlanner(s.indexed, st)
		p.advance(rewound.state, rewound.events...)
		if s.repair(p, effects[i]) {
			effects[i].Undo = p.played()
		} else {
			effects[i].IsPermanent = s.isPermanent(proof, effects[i])
		}
	}
	return effects
}

// A routeCost is what it takes to reach a clean success: how many repairs or goals are out of reach, and the steps for the rest.
type routeCost struct{ failures, steps int }

// bestRewind undoes the number of changes, perhaps none, that gives the least cost.
func (s *Solved) bestRewind(st scene.State) progress {
	p := newPlanner(s.indexed, st)
	if len(st.History) == 0 {
		return p.progress
	}
	best, least := p.progress, s.costFrom(p.progress)
	for (least.failures > 0 || len(p.events) < least.steps) && p.undo() {
		if cost := s.costFrom(p.progress); cmp.Or(cost.failures-least.failures, cost.steps-least.steps) < 0 {
			best, least = p.progress, cost
		}
	}
	return best
}

func (s *Solved) costFrom(from progress) (cost routeCost) {
	p := newPlanner(s.indexed, from.state)
	for _, effect := range s.Changes(p.state) {
		s.repair(p, effect)
	}
	if !p.finish() && s.Shape != Infeasible {
		cost.failures++
	}
	return routeCost{cost.failures + len(s.Changes(p.state)), len(from.events) + Steps(p.events, nil)}
}

// repair plays the way back from a side effect, if it still stands, without Undo. If it finds none it changes nothing.
func (s *Solved) repair(p *planner, effect SideEffect) bool {
	if effect.IsControl {
		controls := s.Index.Controls()
		control := controls[slices.IndexFunc(controls, func(c scene.Control) bool { return c.ID == effect.Target })]
		p.closeModal()
		return p.play(scene.Event{Type: scene.EventSet, Target: control.ID, Value: control.Start()})
	}
	t, exists := s.Index.TargetIn(p.state, effect.Target)
	right := s.rightStates(p.binding(), effect.Target)
	removal := Want{Facts: scene.Facts{Removed: true}}
	switch {
	case !exists:
		return true
	case len(right) == 0:
		return p.reach(t, removal)
	case len(effect.Path) > 0:
		return p.reach(t, toggleAsIn(right[len(right)-1], s.Index.ItemOf(p.state, t.ID, effect.Path)))
	}
	// It takes the facts one by one, to the values that the solution leaves, or those of the start, or either.
	for _, values := range [][]scene.Instance{right[:1], right[len(right)-1:], right} {
		if p.restore(t, values, right) {
			return true
		}
	}
	// Then it makes straight for the target as the solution leaves it. What was made can be made again.
	if right[0].Facts.Removed {
		return p.reach(t, removal)
	}
	return p.try(func() bool { return p.reach(t, Want{Facts: right[0].Facts}) && p.isRight(t, right) }) || !s.Start.Has(t.ID) && p.reach(t, removal)
}

// toggleAsIn asks for a check or a radio group to be as it is in an instance.
func toggleAsIn(in scene.Instance, item *scene.MenuItem) Want {
	if item.Kind == scene.MenuCheck {
		return Want{Checked: map[string]bool{item.Label: in.Checked[item.Label]}}
	}
	return Want{Radio: map[string]string{item.Label: in.Radios[item.Label]}}
}

func (p *planner) isRight(t scene.Surface, right []scene.Instance) bool {
	return len(unwantedFacts(p.state.Instance(t.ID).Facts, right)) == 0
}

// restoreRounds allows for a way back that goes by another wrong value, as when it must unlock and then lock again.
const restoreRounds = 4

// restore gives each of a target's unwanted facts the first value that it can, of those that some instances have.
func (p *planner) restore(t scene.Surface, values, right []scene.Instance) bool {
	return p.try(func() bool {
		for range restoreRounds {
			for _, fact := range unwantedFacts(p.state.Instance(t.ID).Facts, right) {
				for _, in := range values {
					if value := valueIn(in.Facts, fact); !value.IsZero() && p.reach(t, Want{Facts: value}) {
						break
					}
				}
			}
		}
		return p.isRight(t, right)
	})
}
