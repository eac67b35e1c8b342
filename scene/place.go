package scene

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/suggest"
)

// An arrangement says where a scene's entries are at the start. With the few instances
// that a state has changed, it answers questions about a place without a walk over the scene.
type arrangement struct {
	facts     map[*Owner]Facts
	surfaceOf map[*Owner]Surface
	// members lists the entries in each place, and namesakes those with each name there.
	members   map[string][]Surface
	namesakes map[placedName][]Surface
}

// A placedName is a label in lower case, and the place that has it.
type placedName struct{ place, name string }

func (x *Index) arrangement() *arrangement {
	a := &arrangement{
		facts: x.startingFacts(), surfaceOf: map[*Owner]Surface{},
		members: map[string][]Surface{}, namesakes: map[placedName][]Surface{},
	}
	for _, s := range x.surfaces {
		if !s.IsEntry() {
			continue
		}
		key := placedName{a.facts[s.Owner].List, strings.ToLower(s.Label)}
		a.surfaceOf[s.Owner] = s
		a.members[key.place] = append(a.members[key.place], s)
		a.namesakes[key] = append(a.namesakes[key], s)
	}
	return a
}

// isIn reports whether an entry is in a place, and not removed.
func (x *Index) isIn(st State, s Surface, place string) bool {
	facts := x.FactsOf(st, s)
	return s.IsEntry() && !facts.Removed && facts.List == place
}

func (x *Index) isEmpty(st State, place string) bool {
	isThere := func(s Surface) bool { return x.isIn(st, s, place) }
	return !slices.ContainsFunc(x.start().members[place], isThere) && !slices.ContainsFunc(x.Changed(st), isThere)
}

// IsNameTaken reports whether an entry in a place, other than the one with the id self, has that name in any letter case.
func (x *Index) IsNameTaken(st State, place, name, self string) bool {
	name = strings.ToLower(name)
	hasName := func(s Surface) bool {
		return s.ID != self && x.isIn(st, s, place) && strings.ToLower(x.FactsOf(st, s).Label) == name
	}
	return slices.ContainsFunc(x.start().namesakes[placedName{place, name}], hasName) || slices.ContainsFunc(x.Changed(st), hasName)
}

// folder returns the folder that a place's name stands for. A box's title comes before a folder's id.
func (x *Index) folder(st State, place string) (Surface, bool) {
	if len(x.lists[place]) > 0 {
		return Surface{}, false
	}
	s, ok := x.SurfaceIn(st, place)
	return s, ok && s.IsFolder
}

// Trail lists the places that hold an entry, from its own outward: any folders, and last the title of its box, which may be empty.
func (x *Index) Trail(st State, s Surface) []string {
	trail := []string{x.FactsOf(st, s).List}
	for {
		folder, ok := x.folder(st, trail[len(trail)-1])
		if !ok {
			return trail
		}
		place := x.FactsOf(st, folder).List
		// Decoys may share an id, and then a folder can seem to hold itself.
		if slices.Contains(trail, place) {
			return trail
		}
		trail = append(trail, place)
	}
}

// BoxOf returns the title of the box that shows a surface, or "". A list is in its own.
func (x *Index) BoxOf(st State, s Surface) string {
	if s.Form == "list" {
		return s.ID
	}
	trail := x.Trail(st, s)
	return trail[len(trail)-1]
}

// CanMove fails unless place names one box or folder, which can take the entry.
func (x *Index) CanMove(st State, entry Surface, place string) error {
	if folder, ok := x.folder(st, place); ok {
		if x.FactsOf(st, folder).Removed {
			return fmt.Errorf("the folder %q has been removed", place)
		}
		if entry.IsFolder && (entry.ID == place || slices.Contains(x.Trail(st, folder), entry.ID)) {
			return fmt.Errorf("the folder %q cannot go inside itself", entry.ID)
		}
		return nil
	}
	boxes := x.lists[place]
	switch {
	case len(boxes) == 0:
		return fmt.Errorf("no box has the title %q, and no folder has that id%s", place, suggest.Hint(place, x.placeNames()))
	case len(boxes) > 1:
		return fmt.Errorf("%d boxes have the title %q, so it names no list", len(boxes), place)
	case x.start().facts[entry.Owner].List == place && !isMadeID(entry.ID):
		return nil // it goes back to where it began
	case entry.Form == "table_row" && holder(boxes[0], entry) == nil:
		return fmt.Errorf("the box %q needs a table with the same columns, to take the row %q", place, entry.ID)
	case entry.IsFolder && firstChild(boxes[0], KindTree) == nil:
		return fmt.Errorf("the box %q needs a tree, to take a folder", place)
	}
	return nil
}

func (x *Index) placeNames() []string {
	names := slices.Sorted(maps.Keys(x.lists))
	for _, s := range x.surfaces {
		if s.IsFolder {
			names = append(names, s.ID)
		}
	}
	return names
}

// holder returns the table or the tree of a box that an arriving entry joins. It is nil for one that is drawn as an item.
func holder(box *Node, entry Surface) *Node {
	switch entry.Form {
	case "table_row":
		for i := range box.Children {
			if slices.Equal(box.Children[i].Columns, entry.Node.Columns) {
				return &box.Children[i]
			}
		}
	case "tree_node":
		if tree := firstChild(box, KindTree); tree != nil {
			return tree
		}
		return firstChild(box, KindTable)
	}
	return nil
}

func firstChild(box *Node, kind Kind) *Node {
	i := slices.IndexFunc(box.Children, func(n Node) bool { return n.Kind == kind })
	if i < 0 {
		return nil
	}
	return &box.Children[i]
}
