package scene

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
)

// setsAndNeeds checks that what each item sets and needs can be shown on every target that has the item.
func (v *validator) setsAndNeeds() {
	if !v.scene.UsesFacts() {
		return
	}
	owners := v.owners()
	for _, name := range slices.Sorted(maps.Keys(v.scene.Menus)) {
		for _, item := range v.scene.Menus[name].All() {
			at := v.itemPaths[item]
			v.sets(at.To("sets"), item.Sets, owners[name])
			v.need(at.To("needs"), item.Needs, owners[name])
			for i, change := range item.Also {
				v.also(at.To("also", i), change)
			}
		}
	}
	for _, t := range v.index().targets {
		if len(t.State.Needs) > 0 {
			v.ownNeeds(t)
		}
	}
}

// sets checks what an item does to those targets.
func (v *validator) sets(at problem.Path, f Facts, targets []Surface) {
	v.facts(at, f, targets)
	i := slices.IndexFunc(targets, func(t Surface) bool { return t.IsFolder })
	if f.List != "" && i >= 0 {
		v.Add(at.To("list"), "%q is a folder, which only a cut and a paste can move", targets[i].ID)
	}
}

func (v *validator) also(at problem.Path, change Change) {
	if change.Target == "" {
		v.Add(at, "also must name a target; sets is for the item's own")
		return
	}
	target, ok := v.otherTarget(at, change.Target)
	if ok && change.Facts.IsZero() {
		v.Add(at, "also must name removed, label, list, badges or cells")
	} else if ok {
		v.sets(at, change.Facts, []Surface{target})
	}
}

// otherTarget finds the target that a need or a change names.
func (v *validator) otherTarget(at problem.Path, id string) (Surface, bool) {
	target, ok := v.index().Target(id)
	if !ok {
		var ids []string
		for _, t := range v.index().targets {
			ids = append(ids, t.ID)
		}
		v.Add(at.To("target"), "the scene has no target %q%s", id, suggest.Hint(id, slices.Sorted(slices.Values(ids))))
	}
	return target, ok
}

// ownNeeds checks what items need on one target alone.
func (v *validator) ownNeeds(t Surface) {
	choices := map[string]bool{}
	for _, item := range v.scene.Menus[t.Menu].All() {
		if item.Kind != MenuSubmenu {
			choices[item.Name()] = true
		}
	}
	for _, label := range slices.Sorted(maps.Keys(t.State.Needs)) {
		at := v.ownerPaths[t.Owner].To("state", "needs", label)
		if !choices[label] {
			v.Add(at, "the menu %q has no item %q that can have needs%s", t.Menu, label, hintAmong(label, choices))
		}
		v.need(at, t.State.Needs[label], []Surface{t})
	}
}

// need checks the need of an item that those targets have in their menus.
func (v *validator) need(at problem.Path, need Need, owners []Surface) {
	switch {
	case need.IsZero():
		return
	case need.Never && (need.Target != "" || !need.Facts.IsZero()):
		v.Add(at, "a need that is never met takes only a reason")
	case !need.Never && need.Facts.IsZero():
		v.Add(at, "needs must name removed, label, list, badges or cells, or say never: true")
	case need.Reason == "":
		v.Add(at, "needs must give a reason, which shows while the item is disabled")
	case need.Removed && need.Target == "":
		v.Add(at, "an item cannot need its own target to be removed; name another under target")
	}
	if need.Target == "" {
		v.facts(at, need.Facts, owners)
	} else if other, ok := v.otherTarget(at, need.Target); ok {
		v.facts(at, need.Facts, []Surface{other})
	}
}

// facts reports only the first target that does not fit, since the rest are likely to be alike.
func (v *validator) facts(at problem.Path, f Facts, targets []Surface) {
	if f.IsZero() {
		return
	}
	for _, t := range targets {
		if err := v.index().CanShow(t, f); err != nil {
			v.Add(at, "%v", err)
			return
		}
	}
}
