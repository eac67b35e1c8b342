package scene

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/problem"
)

// interactions checks that the opener, the selection, the search field, and each item that moves or names entries, fit the surfaces.
func (v *validator) interactions() {
	if err := v.scene.CheckOpener(); err != nil {
		v.Add(problem.Path{"opener"}, "%v", err)
	}
	isListed, placesEntries := v.scene.Selection != "" || v.searches > 0, v.scene.hasItem(MenuPaste, MenuCreate)
	if isListed {
		v.onlyEntries()
	}
	if isListed || placesEntries {
		v.placeNames()
	}
	if isListed || placesEntries || len(v.index().tables) > 0 {
		v.noMadeIDs()
	}
	if !v.scene.hasItem(MenuCut, MenuCopy, MenuPaste, MenuRename, MenuCreate) {
		return
	}
	owners := v.owners()
	for _, name := range slices.Sorted(maps.Keys(v.scene.Menus)) {
		for _, item := range v.scene.Menus[name].All() {
			v.entryItem(item, owners[name])
		}
	}
}

// owners lists the targets that have each menu, and a stand-in for what each create item makes.
func (v *validator) owners() map[string][]Surface {
	owners := map[string][]Surface{}
	for _, t := range v.index().targets {
		owners[t.Menu] = append(owners[t.Menu], t)
	}
	for _, name := range slices.Sorted(maps.Keys(v.scene.Menus)) {
		for _, item := range v.scene.Menus[name].All() {
			if item.Kind == MenuCreate {
				made := item.Makes.surface()
				made.ID = madePrefix + item.Name()
				owners[made.Menu] = append(owners[made.Menu], made)
			}
		}
	}
	return owners
}

func (v *validator) onlyEntries() {
	for _, s := range v.index().surfaces {
		if s.isCramped() {
			v.Add(v.ownerPaths[s.Owner], "%q is a %s; a scene with a selection or a search field can have only rows, cards, panes, bubbles and tree nodes",
				s.ID, s.formInWords())
			return
		}
	}
}

// noMadeIDs checks that nothing in the scene can be taken for an entry that was made.
func (v *validator) noMadeIDs() {
	for _, s := range v.index().surfaces {
		if isMadeID(s.ID) {
			v.Add(v.ownerPaths[s.Owner], "ids that start with %q are kept for entries that are made; give this one another id", madePrefix)
		}
	}
}

// placeNames checks that a place's name stands for one box or one folder.
func (v *validator) placeNames() {
	x := v.index()
	for _, title := range slices.Sorted(maps.Keys(x.lists)) {
		if boxes := x.lists[title]; len(boxes) > 1 {
			v.Add(v.ownerPaths[&boxes[1].Owner].To("title"), "%d boxes have the title %q, so it names no list", len(boxes), title)
		}
	}
	seen := map[string]bool{}
	for _, s := range x.surfaces {
		if !s.IsFolder {
			continue
		}
		if seen[s.ID] || len(x.lists[s.ID]) > 0 {
			v.Add(v.ownerPaths[s.Owner], "another folder or a box is called %q too; give this folder an id of its own", s.ID)
		}
		seen[s.ID] = true
	}
}

// entryItem checks a cut, copy, paste, rename or create item against the targets that have it. It reports only the first that does not fit.
func (v *validator) entryItem(item *MenuItem, owners []Surface) {
	at := v.itemPaths[item]
	switch {
	case item.Kind == MenuPaste && !v.scene.hasItem(MenuCut, MenuCopy):
		v.Add(at, "%q would never be enabled, since no menu has an item of kind cut or copy", item.Label)
	case (item.Kind == MenuCut || item.Kind == MenuCopy) && !v.scene.hasItem(MenuPaste):
		v.Add(at, "%q would do nothing, since no menu has an item of kind paste", item.Label)
	}
	problems := len(v.List)
	for _, t := range owners {
		switch item.Kind {
		case MenuCut, MenuCopy, MenuRename:
			v.entry(at, item, t)
		case MenuPaste, MenuCreate:
			v.destination(at, item, t)
		default:
		}
		if len(v.List) > problems {
			return
		}
	}
}

func (v *validator) entry(at problem.Path, item *MenuItem, t Surface) {
	if !t.IsEntry() {
		v.Add(at, "%q is a %s; an item of kind %s is for items, table rows and tree nodes", t.ID, t.formInWords(), item.Kind)
		return
	}
	if item.Kind != MenuRename {
		return
	}
	at = v.ownerPaths[t.Owner].To("label")
	if _, err := fieldText(t.Label); err != nil {
		v.Add(at, "a label that can be renamed has at most %d characters", MaxTextLength)
	} else if clean := CleanName(t.Label); clean != t.Label {
		// Or else accepting the dialog untouched would be a change, and one that nobody can see.
		v.Add(at, "a label that can be renamed must be as it would be typed, with plain spaces and composed accents: %+q, not %+q", clean, t.Label)
	}
}

func (v *validator) destination(at problem.Path, item *MenuItem, t Surface) {
	if isMadeID(t.ID) {
		return // it will be in a place, since it is made in one
	}
	x := v.index()
	place := x.Destination(x.Initial(), t)
	if place == "" || !t.IsEntry() && !t.IsPlace() {
		v.Add(at, "%q has nowhere to put anything on %q, which must be a folder, a titled box, or an entry in one", item.Label, t.ID)
		return
	}
	if item.Kind != MenuCreate {
		return
	}
	if err := x.CanMove(x.Initial(), item.Makes.surface(), place); err != nil {
		v.Add(at.To("makes"), "%v", err)
	}
}
