package goal

import "github.com/ctxserve/ctxserve/scene"

// StepsToAllow estimates how many actions an agent needs that must find its way: twice the solution's, and
// those for looking. It is 0 for a scene of menus alone, whose tasks keep the limit that they have always had.
func (g Goal) StepsToAllow() int {
	const (
		perDialog   = 3  // opening a menu, choosing Properties, and closing it
		mostDialogs = 30 // past that, a task is better off with a max_steps of its own
		perList     = 4  // typing a search and clearing it, or sorting both ways, and scrolling
	)
	indexed := newIndexedGoal(g)
	index, dialogs, looking := indexed.index, 0, 0
	for _, t := range index.Targets() {
		if len(t.State.Properties) > 0 {
			dialogs++
		}
	}
	if index.SearchField() != nil || len(g.Scene.SortableTables()) > 0 {
		looking = perList
	}
	looking += perDialog * min(dialogs, mostDialogs)
	if looking == 0 && !g.Scene.TakesMoreThanMenus() && !indexed.catalog().hasIndirectMoves {
		return 0
	}
	return 2*indexed.actions() + looking
}

// Actions estimates how many actions the solution takes an agent that points by coordinates, and scrolls a page at a time.
func (g Goal) Actions() int { return newIndexedGoal(g).actions() }

func (g *indexedGoal) actions() int {
	st := g.index.Initial()
	solution := g.plan(st)
	actions, pointedAt := Steps(solution, nil)+1, "" // the claim
	for _, e := range solution {
		actions += g.leadUp(st, e)
		next, _ := g.index.Apply(st, e) // the planner has played it
		switch e.Type {
		case scene.EventSort, scene.EventFilter:
			pointedAt = ""
		case scene.EventSelect, scene.EventOpen:
			if l := listingOf(g.index, st); l.at(e.Target) >= 0 {
				actions += l.pagesTo(l.at(e.Target), l.at(pointedAt))
			}
			pointedAt = e.Target
		case scene.EventActivate, scene.EventConfirm:
			// If the entry is about to go, the list stays where its neighbour is.
			pointedAt = nearestLeft(listingOf(g.index, st), listingOf(g.index, next), pointedAt)
		default:
		}
		st = next
	}
	return actions
}

// nearestLeft returns the id of an entry, or of the nearest above it, that is in the same box in both listings.
func nearestLeft(before, after listing, id string) string {
	for i := before.at(id); i >= 0; i-- {
		if j := after.at(before[i].id); j >= 0 && after[j].box == before[i].box {
			return before[i].id
		}
	}
	return ""
}

// leadUp counts the actions that an event takes besides its own, less those that open submenus or scroll a list.
func (g *indexedGoal) leadUp(st scene.State, e scene.Event) int {
	const perKey = 2 // pressing and releasing a modifier may each be an action
	switch e.Type {
	case scene.EventFilter:
		if st.Filter != "" {
			return 2 // focusing the field, and selecting its text
		}
		return 1
	case scene.EventSelect:
		switch {
		case e.Value == scene.SelectAll:
			return 1 // focusing the list
		case e.Value == scene.SelectExtend:
			return 2 * perKey
		case e.Value == scene.SelectRange, e.Value == scene.SelectToggle && g.index.Selection == scene.SelectByClick:
			return perKey
		}
	case scene.EventActivate, scene.EventRequest, scene.EventCheck, scene.EventRadio:
		if t, _ := g.index.TargetIn(st, e.Target); g.index.Menus[t.Menu].MaxRows > 0 {
			return 1 // scrolling the menu
		}
	default:
	}
	return 0
}
