package scene

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// MaxMade is the most entries that an episode can make. Past it, the items that make them are disabled.
const MaxMade = 200

const madePrefix = "new#"

// MadeID returns the id of the entry at that index of State.Made.
func MadeID(index int) string { return madePrefix + strconv.Itoa(index+1) }

func isMadeID(id string) bool { return strings.HasPrefix(id, madePrefix) }

// Made is an entry that was created, or pasted as a copy. It is a target, with an Instance like any other.
type Made struct {
	ID string `json:"id"`
	// CopyOf is the id of the original, if it is a copy. A copy of a copy has the same original.
	CopyOf string `json:"copy_of,omitempty"`
	// Template is set if it, or its original, was created.
	Template Template `json:"template,omitzero"`
}

// A Clipboard holds entries until they are pasted. A copy can be pasted again.
type Clipboard struct {
	// Kind is MenuCut or MenuCopy.
	Kind MenuKind `json:"kind"`
	IDs  []string `json:"ids"`
}

// madeSurface gives a copy the form of its original.
func (x *Index) madeSurface(st State, made Made) Surface {
	surface, isCopy := x.Target(made.CopyOf)
	if !isCopy {
		surface = made.Template.surface()
	}
	surface.ID, surface.Label = made.ID, st.Instance(made.ID).Facts.Label
	return surface
}

// surface returns what the template makes, less its id. It is a tree node, which any place can show.
func (t Template) surface() Surface {
	return Surface{Form: "tree_node", Node: &Node{Kind: KindTree}, Owner: &Owner{Menu: t.Menu}, IsFolder: t.Folder}
}

// Destination returns the place in which a paste or a create item of a target's menu puts entries.
func (x *Index) Destination(st State, target Surface) string {
	if target.IsPlace() {
		return target.ID
	}
	return x.FactsOf(st, target).List
}

func (x *Index) paste(st State, path Path) State {
	target, _ := x.TargetIn(st, st.OpenTarget())
	place := Facts{List: x.Destination(st, target)}
	change := x.newEdit(st, path)
	if st.Clipboard.Kind == MenuCut {
		for _, id := range st.Clipboard.IDs {
			if !x.isInHeldFolder(st, id) {
				change.set(id, place)
			}
		}
		change.from.Clipboard = Clipboard{}
		return change.commit().closed()
	}
	for _, id := range st.Clipboard.IDs {
		made := Made{CopyOf: id}
		if i := x.Position(st, id) - len(x.surfaces); i >= 0 {
			made = Made{CopyOf: cmp.Or(st.Made[i].CopyOf, id), Template: st.Made[i].Template}
		}
		original := st.Instance(id)
		change.add(made, Instance{Checked: original.Checked, Radios: original.Radios, Facts: original.Facts.With(place)})
	}
	return change.commit().closed()
}

// isInHeldFolder reports whether an entry is inside a folder that is held too, and so travels with that.
func (x *Index) isInHeldFolder(st State, id string) bool {
	entry, _ := x.TargetIn(st, id)
	return slices.ContainsFunc(x.Trail(st, entry), func(place string) bool {
		_, isFolder := x.folder(st, place)
		return isFolder && slices.Contains(st.Clipboard.IDs, place)
	})
}
