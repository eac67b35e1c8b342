package scene

import (
	"fmt"

	"github.com/ctxserve/ctxserve/internal/problem"
)

// identities checks that each target can be named, by a predicate and by a person.
func (v *validator) identities() {
	surfaces := v.scene.Surfaces()
	if len(surfaces) > maxSurfaces {
		v.Add(problem.Path{"body"}, "the scene has %d items, rows, cells and tree nodes; the limit is %d", len(surfaces), maxSurfaces)
		return
	}
	// Events name decoys too, once they can be selected or hold what is pasted.
	namesDecoys := v.scene.Selection != "" || v.scene.hasItem(MenuPaste, MenuCreate)
	first := map[string]Surface{}
	repeated := map[string]bool{}
	namesakes := map[string][]Surface{}
	hasTarget := false
	for _, s := range surfaces {
		other, taken := first[s.ID]
		if !taken {
			first[s.ID] = s
		} else if s.ID != "" && (s.Menu != "" || other.Menu != "" || namesDecoys) {
			v.Add(v.ownerPaths[s.Owner], "the id %q is used twice; an id defaults to the label, and must be unique, so give one of the two an id of its own", s.ID)
			repeated[s.Label] = true
		}
		if s.IsEntry() {
			namesakes[s.Label] = append(namesakes[s.Label], s)
		}
		hasTarget = hasTarget || s.Menu != ""
	}
	for _, s := range surfaces {
		for _, text := range []string{s.Label, s.Column} {
			if s.Menu == "" || text == "" || repeated[text] || v.texts[text] < 2 {
				continue
			}
			repeated[text] = true
			if v.texts[text] > len(namesakes[text]) {
				v.Add(v.ownerPaths[s.Owner], "%q names a target but appears %d times in the scene; reword the others", text, v.texts[text])
			} else {
				v.namesakes(namesakes[text])
			}
		}
	}
	if !hasTarget {
		v.Add(problem.Path{"body"}, "nothing in the scene has a menu; give an item, row, cell or tree node the key menu")
	}
}

// namesakes checks that a person can tell entries with one label apart.
func (v *validator) namesakes(entries []Surface) {
	seen := map[string]Surface{}
	for _, s := range entries {
		facts := v.index().start().facts[s.Owner]
		looks := fmt.Sprintf("%#v %q %q %q", facts, s.Meta(), s.Node.Lines, s.State.Properties)
		if other, ok := seen[looks]; ok {
			v.Add(v.ownerPaths[s.Owner], "%q and %q are both labelled %q, and nothing tells them apart; give them another list, meta, lines, badges, cells or properties",
				other.ID, s.ID, s.Label)
			return
		}
		seen[looks] = s
	}
}
