// Package goal is the one model of what a task asks for. Each kind of goal is a
// file that says how it is stored, validated, tested, planned and worded.
package goal

import (
	"slices"
	"sync"

	"github.com/ctxserve/ctxserve/scene"
)

// Shape names a kind of goal by its key in a record's target_state.
type Shape string

// A Predicate is the condition for success. Package task exports and documents it.
type Predicate struct {
	Shape          Shape
	Target         string
	Path           scene.Path
	Checks         map[string]bool
	Radios         map[string]string
	Outcome        map[string]Want
	Type           string
	NamesTarget    bool
	ConfirmControl string
	// Barred and Possible are the parts of a task that cannot be done: those that are out of reach, and the others.
	Barred   map[string]Want `json:",omitempty"`
	Possible map[string]Want `json:",omitempty"`
}

// Holds reports whether st satisfies the predicate. One that asks for nothing never holds.
func (p Predicate) Holds(st scene.State) bool { return kindOf(p.Shape).holds(p, st) }

// Claim returns what an agent should say at the end.
func (p Predicate) Claim() string {
	if p.Shape == Infeasible {
		return scene.ClaimInfeasible
	}
	return scene.ClaimDone
}

// A Goal is a predicate together with the scene that it is about.
type Goal struct {
	Scene *scene.Scene
	Predicate
}

// Surface returns the goal's target.
func (g Goal) Surface() (scene.Surface, bool) { return g.Scene.Target(g.Target) }

// Menu returns the menu of the goal's target.
func (g Goal) Menu() scene.Menu {
	menu, _ := g.Scene.MenuOf(g.Target)
	return menu
}

// An Item is a menu item and the path to it.
type Item struct {
	Path scene.Path
	*scene.MenuItem
}

// NamedItems lists the menu items that the goal names, from top to bottom.
func (g Goal) NamedItems() []Item { return g.itemsIn(g.Menu()) }

func (p Predicate) itemsIn(menu scene.Menu) []Item {
	var found []Item
	for path, item := range menu.All() {
		_, isCheck := p.Checks[item.Label]
		_, isRadio := p.Radios[item.Label]
		if item.Type() == ItemKind(p.Shape) && (isCheck || isRadio || slices.Equal(path, p.Path)) {
			found = append(found, Item{path, item})
		}
	}
	return found
}

// Plan returns a short log that leads from st to the goal, without expand events or numbers. It leaves side effects as they are.
// It is empty if the goal holds, or is out of reach. To plan from many states, use Solve.
func (g Goal) Plan(st scene.State) []scene.Event { return newIndexedGoal(g).plan(st) }

// An indexedGoal is a goal made ready for planning, so that a plan's cost
// depends on what the goal names and not on the size of the scene.
type indexedGoal struct {
	Predicate
	index *scene.Index
	// wanted lists an outcome's keys: what is to be made, and then the targets in the scene's order.
	wanted  []string
	catalog func() *catalog
	// unblocked is the outcome without its blocking facts, or nil if it has none.
	unblocked func() *indexedGoal
}

func newIndexedGoal(g Goal) *indexedGoal {
	index := g.Scene.Index()
	inScene := indexedGoal{index: index, catalog: sync.OnceValue(func() *catalog { return newCatalog(index) })}
	return inScene.asking(g.Predicate)
}

// asking returns another goal in the same scene.
func (g *indexedGoal) asking(p Predicate) *indexedGoal {
	other := &indexedGoal{Predicate: p, index: g.index, catalog: g.catalog, wanted: p.madeNames()}
	for _, t := range g.index.Targets() {
		if want, isNamed := p.Outcome[t.ID]; isNamed && !want.IsMade() {
			other.wanted = append(other.wanted, t.ID)
		}
	}
	other.unblocked = sync.OnceValue(other.withoutBlocking)
	return other
}

// Holds adds to the predicate that what the goal's item sets, on any target, must still stand.
// Another item, Undo or a paste could take that back and leave the record of the choice.
func (g *indexedGoal) Holds(st scene.State) bool {
	if !g.Predicate.Holds(st) {
		return false
	}
	if g.Shape != Activate && g.Shape != Confirm {
		return true
	}
	item := g.index.ItemOf(st, g.Target, g.Path)
	return item != nil && st.Instance(g.Target).Facts.Has(item.Sets) && !slices.ContainsFunc(item.Also, func(change scene.Change) bool {
		facts := st.Instance(change.Target).Facts
		return !facts.Removed && !facts.Has(change.Facts)
	})
}

func (g *indexedGoal) plan(st scene.State) []scene.Event { return newPlanner(g, st).planWhole() }

// isPath reports whether a path that was chosen is the goal's.
func (p Predicate) isPath(path scene.Path) bool { return len(path) > 0 && slices.Equal(path, p.Path) }

// hasAll reports whether have holds each key of want, with the same value.
func hasAll[V comparable](have, want map[string]V) bool {
	for key, value := range want {
		if got, ok := have[key]; !ok || got != value {
			return false
		}
	}
	return true
}
