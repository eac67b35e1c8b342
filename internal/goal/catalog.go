package goal

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// A catalog says where to find the items that act on something other than their own target, so that no plan walks the scene.
type catalog struct {
	// owners lists the targets that have each menu.
	owners map[string][]scene.Surface
	// alsoOn lists, by a target's id, the items that also change it.
	alsoOn map[string][]menuItem
	// placersIn lists, by place, the targets that begin with an item that pastes or creates there.
	placersIn map[string][]scene.Surface
	// makesEntries says that some item copies or creates.
	makesEntries bool
	// hasIndirectMoves says that some item changes facts in another way than by its sets.
	hasIndirectMoves bool
	// removesFolders says that some folder has an item that removes it. The planner does not empty one for that.
	removesFolders bool
}

// A menuItem is an item together with the name of its menu.
type menuItem struct {
	menu string
	Item
}

func newCatalog(index *scene.Index) *catalog {
	c := &catalog{owners: map[string][]scene.Surface{}, alsoOn: map[string][]menuItem{}, placersIn: map[string][]scene.Surface{}}
	places, removes := map[string]bool{}, map[string]bool{}
	for _, menu := range slices.Sorted(maps.Keys(index.Menus)) {
		for path, item := range index.Menus[menu].All() {
			for _, change := range item.Also {
				c.alsoOn[change.Target] = append(c.alsoOn[change.Target], menuItem{menu, Item{path, item}})
			}
			places[menu] = places[menu] || actsOnPlace(item)
			removes[menu] = removes[menu] || item.Sets.Removed
			c.makesEntries = c.makesEntries || item.Kind == scene.MenuCopy || item.Kind == scene.MenuCreate
			c.hasIndirectMoves = c.hasIndirectMoves || len(item.Also) > 0 || item.Kind == scene.MenuPaste || item.AsksForName()
		}
	}
	for _, t := range index.Targets() {
		c.owners[t.Menu] = append(c.owners[t.Menu], t)
		c.removesFolders = c.removesFolders || t.IsFolder && removes[t.Menu]
		if places[t.Menu] {
			place := index.Destination(index.Initial(), t)
			c.placersIn[place] = append(c.placersIn[place], t)
		}
	}
	return c
}

// actsOnPlace reports whether an item acts on its target's place, whatever is selected.
func actsOnPlace(item *scene.MenuItem) bool {
	return item.Kind == scene.MenuPaste || item.Kind == scene.MenuCreate
}
