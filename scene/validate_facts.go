package scene

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/problem"
)

// setsAndNeeds checks that what each item sets and needs can be shown on every target that has the item.
func (v *validator) setsAndNeeds() {
	if !v.scene.UsesFacts() {
		return
	}
	v.index = v.scene.Index()
	owners := map[string][]Surface{}
	for _, t := range v.index.targets {
		owners[t.Menu] = append(owners[t.Menu], t)
	}
	for _, name := range slices.Sorted(maps.Keys(v.scene.Menus)) {
		for _, item := range v.scene.Menus[name].All() {
			v.facts(v.itemPaths[item].To("sets"), item.Sets, owners[name])
			v.need(v.itemPaths[item].To("needs"), item.Needs, owners[name])
		}
	}
	for _, t := range v.index.targets {
		if len(t.State.Needs) > 0 {
			v.ownNeeds(t)
		}
	}
}

// ownNeeds checks what items need on one target alone.
func (v *validator) ownNeeds(t Surface) {
	commands := map[string]bool{}
	for _, item := range v.scene.Menus[t.Menu].All() {
		if item.isCommand() {
			commands[item.Name()] = true
		}
	}
	for _, label := range slices.Sorted(maps.Keys(t.State.Needs)) {
		at := v.ownerPaths[t.Owner].To("state", "needs", label)
		if !commands[label] {
			v.Add(at, "the menu %q has no action or confirm item %q%s", t.Menu, label, hintAmong(label, commands))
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
		v.Add(at, "needs must name removed, list, badges or cells, or say never: true")
	case need.Reason == "":
		v.Add(at, "needs must give a reason, which shows while the item is disabled")
	case need.Removed && need.Target == "":
		v.Add(at, "an item cannot need its own target to be removed; name another under target")
	}
	if need.Target == "" {
		v.facts(at, need.Facts, owners)
	} else if other, ok := v.index.Target(need.Target); ok {
		v.facts(at, need.Facts, []Surface{other})
	} else {
		v.Add(at.To("target"), "the scene has no target %q%s", need.Target, hintAmong(need.Target, v.index.targetAt))
	}
}

// facts reports only the first target that does not fit, since the rest are likely to be alike.
func (v *validator) facts(at problem.Path, f Facts, targets []Surface) {
	if f.IsZero() {
		return
	}
	for _, t := range targets {
		if err := v.index.CanShow(t, f); err != nil {
			v.Add(at, "%v", err)
			return
		}
	}
}
