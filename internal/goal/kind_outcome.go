package goal

import (
	"cmp"
	"math"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// Outcome asks for facts and settings on any number of targets, and that nothing else be changed or made.
const Outcome Shape = "outcome"

type outcome struct{}

func (outcome) shape() Shape                      { return Outcome }
func (outcome) item() scene.MenuKind              { return "" }
func (outcome) write(p Predicate, s *TargetState) { s.Outcome = p.Outcome }
func (outcome) validate(v *validator)             { v.outcome() }
func (outcome) word(_ Wording, g Goal) string     { return wordOutcome(g) }

func (outcome) read(s TargetState, p *Predicate) bool {
	p.Outcome = s.Outcome
	return s.Outcome != nil
}

func (outcome) holds(p Predicate, st scene.State) bool {
	b := p.bind(st)
	for name := range p.Outcome {
		if id, want := b.resolve(name); !st.Has(id) || !want.isMet(st.Instance(id)) {
			return false
		}
	}
	return len(p.Outcome) > 0
}

// plan takes the shortest of three orders: starting where a menu is open already, or with what is on the clipboard, or straight
// down the screen. If all fail it tries with the removals last, since a target may be needed for another's sake before it goes.
func (outcome) plan(p *planner) {
	var orders [][]string
	b := p.binding()
	if len(p.state.Layers) > 0 {
		orders = append(orders, movedToFront(p.wanted, func(name string) bool {
			id, _ := b.resolve(name)
			return id == p.state.Layers[0].Target
		}))
	}
	if held := p.state.Clipboard.IDs; len(held) > 0 {
		orders = append(orders, movedToFront(p.wanted, func(name string) bool {
			id, want := b.resolve(name)
			return want.New || slices.Contains(held, cmp.Or(id, want.CopyOf)) // it may be bound for a new folder
		}))
	}
	orders = slices.CompactFunc(append(orders, p.wanted), slices.Equal)
	if !p.playShortest(orders) {
		stays := func(name string) bool { return !p.Outcome[name].Removed }
		p.playShortest([][]string{movedToFront(p.wanted, stays)})
	}
}

// playShortest tries each order, with selections and one target at a time, with the blocking facts in their turn and
// last. It plays the quickest plan, if any works. Of equal plans it takes one target at a time, and then the first.
func (p *planner) playShortest(orders [][]string) bool {
	stagings := [][]*indexedGoal{{p.indexedGoal}}
	if unblocked := p.unblocked(); unblocked != nil {
		stagings = append(stagings, []*indexedGoal{unblocked, p.indexedGoal})
	}
	var best *planner
	for _, inGroups := range []bool{true, false} {
		if inGroups && (p.index.Selection == "" || len(p.wanted) < 2) {
			continue
		}
		for _, order := range orders {
			for _, stages := range stagings {
				trial := newPlanner(p.indexedGoal, p.state)
				trial.keepsView, trial.inGroups = p.keepsView, inGroups
				if trial.reachInStages(stages, order, trial.effortToBeat(best)) {
					best = trial
				}
			}
		}
	}
	if best != nil {
		p.advance(best.state, best.events...)
	}
	return best != nil
}

// effortToBeat is the most effort with which p's plan is better than that of an earlier trial, which may be nil.
func (p *planner) effortToBeat(best *planner) int {
	switch {
	case best == nil:
		return math.MaxInt
	case best.inGroups && !p.inGroups:
		return best.effort()
	default:
		return best.effort() - 1
	}
}

// reachInStages meets one outcome after another.
func (p *planner) reachInStages(stages []*indexedGoal, names []string, limit int) bool {
	for _, stage := range stages {
		p.indexedGoal, p.boundAt = stage, -1
		clear(p.failed)
		if !p.reachInOrder(names, limit) {
			return false
		}
	}
	return true
}

// reachInOrder goes through an outcome's keys, and again while that helps: what one
// target needs may undo what another was given, and a name or a folder may have to be freed first.
// It gives up past a limit of effort.
func (p *planner) reachInOrder(names []string, limit int) bool {
	mostReached := -1
	for {
		reached := 0
		for _, name := range names {
			if p.reachNamed(name) {
				reached++
			}
			if len(p.events)+p.detours > limit {
				return false
			}
		}
		if p.Holds(p.state) {
			return p.effort() <= limit
		}
		if reached <= mostReached {
			return false
		}
		mostReached = reached
	}
}

// movedToFront returns a copy of names in which those that pass come first.
func movedToFront(names []string, passes func(string) bool) []string {
	var front, back []string
	for _, name := range names {
		if passes(name) {
			front = append(front, name)
		} else {
			back = append(back, name)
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
