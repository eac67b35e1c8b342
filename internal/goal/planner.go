package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// A planner finds the events that give targets their facts.
//
// It works backward from what is wanted, depth first. For a missing fact it tries the menu items
// that set it, the best first. If such an item needs other facts, it first reaches those in the
// same way, on whichever target they are about. It plays each event through the reducer as it goes,
// so a plan that it finds is sure to work, and it rolls back what led nowhere. It is greedy: it
// never undoes a choice that worked in order to try another.
//
// Two rules keep the search short, however long a chain of needs is. An item is not tried for the
// sake of its own needs, which cuts cycles. An item that failed is not tried again from the same state.
type planner struct {
	index *scene.Index
	progress
	// states counts the states so far, to number each new one.
	states int
	// underWay holds the choices whose needs are being worked on.
	underWay map[choice]bool
	failed   map[attempt]bool
}

// progress is the plan so far, and where it leads. A copy is a point to roll back to.
type progress struct {
	events  []scene.Event
	state   scene.State
	stateID int
}

// A choice is a menu item on one target.
type choice struct {
	target string
	item   *scene.MenuItem
}

// An attempt is a choice that is tried from one state.
type attempt struct {
	choice
	stateID int
}

// maxDeadEnds bounds a search. A chain of needs that works meets none, whatever its length.
const maxDeadEnds = 20_000

func newPlanner(index *scene.Index, from scene.State) *planner {
	return &planner{index: index, progress: progress{state: from}, underWay: map[choice]bool{}, failed: map[attempt]bool{}}
}

// gaveUp reports whether the search was cut short, so that a failure proves nothing.
func (p *planner) gaveUp() bool { return len(p.failed) >= maxDeadEnds }

// reach gives a target what is wanted of it. If it cannot, it changes nothing.
func (p *planner) reach(t scene.Surface, want Want) bool {
	if want.isMet(p.state.Instance(t.ID)) {
		return true
	}
	before := p.progress
	menu := p.index.Menus[t.Menu]
	toggles := slices.Concat(checkEvents(p.state, t.ID, menu, want.Checked), radioEvents(p.state, t.ID, menu, want.Radio))
	if len(toggles) > 0 {
		p.play(afterOpening(p.state, t.ID, toggles...))
	}
	// Each choice supplies a fact, so there are no more choices than facts.
	for range splitFacts(want.Facts) {
		for _, item := range p.suppliers(t, want.Facts) {
			if p.choose(t, item) {
				break
			}
		}
	}
	if want.isMet(p.state.Instance(t.ID)) {
		return true
	}
	p.progress = before
	return false
}

// suppliers lists the items that set a missing fact and spoil no wanted one. First come those that
// change the least that is not wanted, then those that supply the most, then the easiest to reach.
func (p *planner) suppliers(t scene.Surface, want scene.Facts) []Item {
	have := p.state.Instance(t.ID).Facts
	if have.Has(want) {
		return nil
	}
	var found []Item
	costs := map[*scene.MenuItem][]int{}
	for path, item := range p.index.Menus[t.Menu].All() {
		supplied, unwanted, spoils := 0, 0, false
		for _, fact := range splitFacts(item.Sets) {
			isMentioned := mentions(want, fact)
			switch {
			case isMentioned && !want.Has(fact):
				spoils = true
			case have.Has(fact):
			case isMentioned:
				supplied++
			default:
				unwanted++
			}
		}
		if supplied == 0 || spoils {
			continue
		}
		steps := len(path)
		if item.Kind == scene.MenuConfirm {
			steps++
		}
		found = append(found, Item{path, item})
		costs[item] = []int{unwanted, -supplied, steps}
	}
	slices.SortStableFunc(found, func(a, b Item) int { return slices.Compare(costs[a.MenuItem], costs[b.MenuItem]) })
	return found
}

// choose plays an action or a confirm item, after whatever it needs. If it cannot, it changes nothing.
func (p *planner) choose(t scene.Surface, item Item) bool {
	this := attempt{choice{t.ID, item.MenuItem}, p.stateID}
	if p.underWay[this.choice] || p.failed[this] || p.gaveUp() {
		return false
	}
	before := p.progress
	p.underWay[this.choice] = true
	p.meetNeeds(t, item.MenuItem)
	delete(p.underWay, this.choice)

	var events []scene.Event
	if item.Kind == scene.MenuConfirm {
		events = footerEvents(p.state, t.ID, item.Path, scene.EventConfirm)
	} else {
		events = activateEvents(p.state, t.ID, item.Path)
	}
	if p.play(events) {
		return true
	}
	p.progress = before
	p.failed[this] = true
	return false
}

// meetNeeds goes as far as it can with an item's two needs: its own, and the one that its target adds.
func (p *planner) meetNeeds(t scene.Surface, item *scene.MenuItem) {
	for range 2 {
		need := p.state.Unmet(t, item)
		if need == nil {
			return
		}
		other, known := p.index.Target(need.Target) // a scene that is not valid is planned too
		if !known || !p.reach(other, Want{Facts: need.Facts}) {
			return
		}
	}
}

// play applies events until one is refused, and reports whether there were some and none was.
func (p *planner) play(events []scene.Event) bool {
	for _, e := range events {
		next, err := p.index.Apply(p.state, e)
		if err != nil {
			return false
		}
		p.states++
		p.progress = progress{events: append(p.events, e), state: next, stateID: p.states}
	}
	return len(events) > 0
}

// plan returns the events so far, and nil if there are none.
func (p *planner) plan() []scene.Event {
	if len(p.events) == 0 {
		return nil
	}
	return slices.Clip(p.events)
}
