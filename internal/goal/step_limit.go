package goal

import "github.com/ctxserve/ctxserve/scene"

// StepsToAllow estimates how many actions an agent needs that must find its way: twice the solution's, and
// those for looking. It is 0 for a scene of menus alone, whose tasks keep the limit that they have always had.
func (g Goal) StepsToAllow() int {
	const (
		withKeyHeld = 2  // pressing and releasing a modifier may each be an action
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
	solution := indexed.plan(index.Initial())
	actions := Steps(solution, nil) + 1 // the claim
	for _, e := range solution {
		holdsKey := e.Value == scene.SelectRange || e.Value == scene.SelectToggle && g.Scene.Selection == scene.SelectByClick
		if e.Type == scene.EventSelect && holdsKey {
			actions += withKeyHeld
		}
	}
	return 2*actions + looking
}
