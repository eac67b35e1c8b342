package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// A planner finds the events that give targets their facts.
//
// It works backward from what is wanted, depth first. For a missing fact it tries the moves
// that supply it, the best first. If a move's item needs other facts, it first reaches those in the
// same way, on whichever target they are about. It plays each event through the reducer as it goes,
// so a plan that it finds is sure to work, and it rolls back what led nowhere. It is greedy: it
// never undoes a choice that worked in order to try another.
//
// Two rules keep the search short, however long a chain of needs is. A move is not tried for the
// sake of its own needs, which cuts cycles. A move that failed is not tried again from the same state.
type planner struct {
	*indexedGoal
	progress
	// keepsView rules out sorting and searching.
	keepsView bool
	// inGroups has it select all the targets that are due for the same move, and make it once.
	inGroups bool
	// prerequisites, while it is set, takes the place of the outcome as what a group is drawn from.
	prerequisites []aim
	// states counts the states so far, to number each new one.
	states int
	// underWay holds the choices that are being worked on.
	underWay map[choice]bool
	failed   map[attempt]bool
	// bound is the binding of the state whose number is boundAt.
	bound   binding
	boundAt int
}

// progress is the plan so far, and where it leads. A copy is a point to roll back to.
type progress struct {
	events  []scene.Event
	state   scene.State
	stateID int
	// detours counts the actions that the events take besides their own: scrolling a long list, and focusing a field or a list.
	detours int
}

// effort is what plans are compared by.
func (p progress) effort() int { return Steps(p.events, nil) + p.detours }

// A move is a command on one target.
type move struct {
	target scene.Surface
	Item
	// value is the name that a rename or a create types, or the place to which a cut or a copy leads.
	value string
	// declines says that a confirm item gets its other button.
	declines bool
}

// A choice is a move as a map's key.
type choice struct {
	target, value string
	item          *scene.MenuItem
}

// An attempt is a choice that is tried from one state.
type attempt struct {
	choice
	stateID int
}

// maxDeadEnds bounds a search. A chain of needs that works meets none, whatever its length.
const maxDeadEnds = 20_000

func newPlanner(g *indexedGoal, from scene.State) *planner {
	return &planner{indexedGoal: g, progress: progress{state: from}, underWay: map[choice]bool{}, failed: map[attempt]bool{}, boundAt: -1}
}

// gaveUp reports whether the search was cut short, so that a failure proves nothing.
func (p *planner) gaveUp() bool { return len(p.failed) >= maxDeadEnds }

func (p *planner) binding() binding {
	if p.boundAt != p.stateID {
		p.bound, p.boundAt = p.bind(p.state), p.stateID
	}
	return p.bound
}

// try keeps what some work has played if it succeeds, and otherwise changes nothing.
func (p *planner) try(work func() bool) bool {
	before := p.progress
	if work() {
		return true
	}
	p.progress = before
	return false
}

// planWhole returns the way to the goal, or nil. It undoes as few changes as it must, and mostly none.
func (p *planner) planWhole() []scene.Event {
	if p.Shape == Infeasible {
		return nil
	}
	for !p.finish() {
		if !p.undo() {
			return nil
		}
	}
	return p.played()
}

// finish plays the rest of the way to the goal. Like each method below that can fail, it then changes nothing.
func (p *planner) finish() bool {
	return p.Holds(p.state) || p.try(func() bool {
		kindOf(p.Shape).plan(p)
		return p.Holds(p.state)
	})
}

// chooseGoalItem chooses the item of a goal in one menu, and presses that button if it asks anything.
func (p *planner) chooseGoalItem(button scene.EventType) {
	target, _ := p.index.Target(p.Target)
	if item := p.index.ItemOf(p.state, p.Target, p.Path); item != nil {
		p.choose(move{target: target, Item: Item{p.Path, item}, declines: button == scene.EventCancel})
	}
}

// reachNamed meets one want of the outcome, and makes its entry if there is none that will do.
func (p *planner) reachNamed(name string) bool {
	id, want := p.binding().resolve(name)
	return p.reachID(id, want) || p.reachPlacedFirst(id, want) || want.IsMade() && p.makeEntry(want)
}

// reachPlacedFirst names and moves an entry before all else. Those are the longest moves, which reach
// leaves for last, when another that is wanted, such as locking it, may have disabled them.
func (p *planner) reachPlacedFirst(id string, want Want) bool {
	placed := scene.Facts{Label: want.Label, List: want.List}
	return p.catalog().hasIndirectMoves && len(want.Badges)+len(want.Cells) > 0 && !p.state.Instance(id).Facts.Has(placed) &&
		p.try(func() bool { return p.reachID(id, Want{Facts: placed}) && p.reachID(id, want) })
}

func (p *planner) reachID(id string, want Want) bool {
	t, known := p.index.TargetIn(p.state, id) // a scene that is not valid is planned too
	return known && p.reach(t, want)
}

// reach gives a target what is wanted of it.
func (p *planner) reach(t scene.Surface, want Want) bool {
	return want.isMet(p.state.Instance(t.ID)) || p.try(func() bool {
		p.setToggles(t, want)
		// Each move supplies a fact, so there are no more moves than facts.
		for range splitFacts(want.Facts) {
			for _, s := range p.suppliers(t, want.Facts) {
				if p.choose(s.move) {
					break
				}
			}
		}
		return want.isMet(p.state.Instance(t.ID))
	})
}

// choose plays a move, after whatever it needs. A cut or a copy includes its paste.
func (p *planner) choose(m move) bool {
	return p.guard(m, func() bool {
		if m.Kind == scene.MenuCut || m.Kind == scene.MenuCopy {
			return p.carry(m)
		}
		return p.performInGroup(m)
	})
}

// guard tries the work of a move, unless that is under way or has failed from this state.
func (p *planner) guard(m move, work func() bool) bool {
	this := attempt{choice{m.target.ID, m.value, m.MenuItem}, p.stateID}
	if p.underWay[this.choice] || p.failed[this] || p.gaveUp() {
		return false
	}
	p.underWay[this.choice] = true
	defer delete(p.underWay, this.choice)
	if p.try(work) {
		return true
	}
	p.failed[this] = true
	return false
}

// meetNeeds goes as far as it can with an item's two needs: its own, and the one that its target adds.
func (p *planner) meetNeeds(m move) {
	defer func(was bool) { p.inGroups = was }(p.inGroups)
	p.inGroups = false // a need is about one target
	for range 2 {
		need := p.state.Unmet(m.target, m.MenuItem)
		if need == nil || !p.reachID(need.Target, Want{Facts: need.Facts}) {
			return
		}
	}
}

// play applies an event, unless it is refused.
func (p *planner) play(e scene.Event) bool {
	next, err := p.index.Apply(p.state, e)
	if err == nil {
		p.advance(next, e)
	}
	return err == nil
}

// advance adds events that are known to lead to a state.
func (p *planner) advance(to scene.State, events ...scene.Event) {
	p.states++
	p.progress = progress{events: append(p.events, events...), state: to, stateID: p.states, detours: p.detours}
}

// played returns the events so far, and nil if there are none.
func (p *planner) played() []scene.Event {
	if len(p.events) == 0 {
		return nil
	}
	return slices.Clip(p.events)
}
