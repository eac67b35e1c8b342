package goal

import (
	"cmp"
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
	// isBox holds the titles of boxes, and setsList the places to which some item moves an entry without a paste.
	isBox, setsList map[string]bool
	// offered holds the kinds of item that some menu has, and entriesOffer those of a menu that something other than a place may have.
	offered, entriesOffer map[scene.MenuKind]bool
	// needsOn lists, by a target's id, the facts of it that items need, and needsOfOwner, by menu, those that it needs of any target that has it.
	needsOn, needsOfOwner map[string][]scene.Facts
	// tables lists those that sort.
	tables []scene.Table
	// hasLongList says that a search or a sort may save scrolling.
	hasLongList bool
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
	c := &catalog{
		owners: map[string][]scene.Surface{}, alsoOn: map[string][]menuItem{}, placersIn: map[string][]scene.Surface{},
		isBox: map[string]bool{}, setsList: map[string]bool{}, needsOn: map[string][]scene.Facts{}, needsOfOwner: map[string][]scene.Facts{},
		offered: map[scene.MenuKind]bool{}, entriesOffer: map[scene.MenuKind]bool{}, tables: index.SortableTables(),
	}
	places, removes, ofEntries := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, menu := range slices.Sorted(maps.Keys(index.Menus)) {
		for path, item := range index.Menus[menu].All() {
			c.addItem(menuItem{menu, Item{path, item}})
			places[menu] = places[menu] || actsOnPlace(item)
			removes[menu] = removes[menu] || item.Sets.Removed
			ofEntries[item.Makes.Menu] = ofEntries[item.Makes.Menu] || !item.Makes.Folder
		}
	}
	targets := index.Targets()
	for _, t := range targets {
		c.owners[t.Menu] = append(c.owners[t.Menu], t)
		c.removesFolders = c.removesFolders || t.IsFolder && removes[t.Menu]
		ofEntries[t.Menu] = ofEntries[t.Menu] || !t.IsPlace()
		if places[t.Menu] {
			place := index.Destination(index.Initial(), t)
			c.placersIn[place] = append(c.placersIn[place], t)
		}
		for _, need := range t.State.Needs {
			id := cmp.Or(need.Target, t.ID)
			c.needsOn[id] = append(c.needsOn[id], need.Facts)
		}
	}
	for name, menu := range index.Menus {
		for _, item := range menu.All() {
			c.entriesOffer[item.Kind] = c.entriesOffer[item.Kind] || ofEntries[name]
		}
	}
	for n := range index.Nodes() {
		c.isBox[n.Title] = n.Title != ""
	}
	c.hasLongList = len(targets) > 3*rowsPerPage && (index.SearchField() != nil || len(c.tables) > 0)
	return c
}

func (c *catalog) addItem(item menuItem) {
	c.offered[item.Kind], c.setsList[item.Sets.List] = true, true
	for _, change := range item.Also {
		c.alsoOn[change.Target] = append(c.alsoOn[change.Target], item)
		c.setsList[change.List] = true
	}
	if need := item.Needs; need.Target != "" {
		c.needsOn[need.Target] = append(c.needsOn[need.Target], need.Facts)
	} else if !need.Facts.IsZero() {
		c.needsOfOwner[item.menu] = append(c.needsOfOwner[item.menu], need.Facts)
	}
	c.makesEntries = c.makesEntries || item.Kind == scene.MenuCopy || item.Kind == scene.MenuCreate
	c.hasIndirectMoves = c.hasIndirectMoves || len(item.Also) > 0 || item.Kind == scene.MenuPaste || item.AsksForName()
}

// actsOnPlace reports whether an item acts on its target's place, whatever is selected.
func actsOnPlace(item *scene.MenuItem) bool {
	return item.Kind == scene.MenuPaste || item.Kind == scene.MenuCreate
}
