package generate

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// An answerSlot describes one of the answer's items by what makes it hard to reach.
// Any item that fits the slot gives a task of the same difficulty.
type answerSlot struct {
	parent scene.Path
	// scrolled says that it starts out of sight in a menu that scrolls.
	scrolled bool
	// references are the references that show it.
	references []goal.Reference
}

func slotsOf(g goal.Goal) []answerSlot {
	menu := g.Menu()
	var slots []answerSlot
	for _, e := range g.NamedItems() {
		slots = append(slots, answerSlot{e.Path.Parent(), !inSight(menu, e.Path), goal.ReferencesTo(g.Scene, menu, e.MenuItem)})
	}
	return slots
}

// rowsTo counts the root panel's rows down to the one that leads to path: at
// least those of the items above it, and at most those, its own and the headings.
func rowsTo(menu scene.Menu, path scene.Path) (least, most int) {
	var walk func([]scene.MenuItem) bool
	walk = func(items []scene.MenuItem) bool {
		for i := range items {
			item := &items[i]
			if item.Kind == scene.MenuDivider {
				continue
			}
			most += 1 + len(item.Options)
			switch {
			case item.Kind == scene.MenuGroup:
				if walk(item.Items) {
					return true
				}
			case item.Name() == path[0]:
				return true
			default:
				least += max(len(item.Options), 1)
			}
		}
		return false
	}
	walk(menu.Items)
	return least, most
}

func inSight(menu scene.Menu, path scene.Path) bool {
	_, most := rowsTo(menu, path)
	return menu.MaxRows == 0 || most <= menu.MaxRows
}

func outOfSight(menu scene.Menu, path scene.Path) bool {
	least, _ := rowsTo(menu, path)
	return menu.MaxRows > 0 && least > menu.MaxRows
}

// candidates lists the items that could fill a slot if the menu were in a suitable order.
// Checks stay within their submenu, so that a goal needs no more trips than before.
func candidates(menu scene.Menu, shape goal.Shape, slot answerSlot) []goal.Item {
	var found []goal.Item
	for path, item := range menu.All() {
		if item.Type() != goal.ItemKind(shape) || item.Disabled || len(path) != len(slot.parent)+1 ||
			shape == goal.Checks && !path.HasPrefix(slot.parent) || shape == goal.Radios && len(item.Options) < 2 {
			continue
		}
		if !slices.ContainsFunc(slot.references, func(ref goal.Reference) bool { return !ref.CanSingleOut(menu, item) }) {
			found = append(found, goal.Item{Path: path, MenuItem: item})
		}
	}
	return found
}

// chooseItems draws a different item for each slot.
func chooseItems(r *random.Rand, menu scene.Menu, shape goal.Shape, slots []answerSlot) []*scene.MenuItem {
	var chosen []*scene.MenuItem
	for _, slot := range slots {
		options := random.Filter(candidates(menu, shape, slot), func(e goal.Item) bool {
			placed := slot.scrolled && outOfSight(menu, e.Path) || !slot.scrolled && inSight(menu, e.Path)
			return placed && !slices.Contains(chosen, e.MenuItem)
		})
		if len(options) == 0 {
			return nil
		}
		chosen = append(chosen, random.Pick(r, options).MenuItem)
	}
	return chosen
}

// addCandidates adds two items that suit any menu if only one item fits the answer's slot,
// or else every variant would have the same answer.
func addCandidates(r *random.Rand, menu *scene.Menu, shape goal.Shape, slots []answerSlot) {
	if len(slots) != 1 || len(slots[0].references) > 0 || shape == goal.Radios {
		return
	}
	existing := candidates(*menu, shape, slots[0])
	if len(existing) != 1 {
		return
	}
	var spare []scene.MenuItem
	switch words := commonWords(); shape {
	case goal.Activate:
		spare = itemsOfKind(scene.MenuAction, words.Actions)
	case goal.Checks:
		spare = itemsOfKind(scene.MenuCheck, words.Checks)
	default:
		spare = confirms(words.Confirms)
	}
	only := existing[0].MenuItem
	spare = random.Sample(r, random.Filter(spare, func(m scene.MenuItem) bool { return !hasName(*menu, m.Name()) }), 2)
	for i := range spare {
		spare[i].Danger = only.Danger && shape != goal.Activate
		spare[i].Modal = only.Modal
		if icons := iconsFor(spare[i].Name()); only.Icon != "" && len(icons) > 0 {
			spare[i].Icon = icons[0]
		}
	}
	insertAfter(&menu.Items, only, spare)
}

func hasName(menu scene.Menu, name string) bool {
	for _, item := range menu.All() {
		if item.Name() == name {
			return true
		}
	}
	return false
}

func insertAfter(items *[]scene.MenuItem, mark *scene.MenuItem, extra []scene.MenuItem) bool {
	for i := range *items {
		if &(*items)[i] == mark {
			*items = slices.Insert(*items, i+1, extra...)
			return true
		}
		if insertAfter(&(*items)[i].Items, mark, extra) {
			return true
		}
	}
	return false
}

// setAnswer makes the chosen items of the target's menu the answer, with random values.
func setAnswer(g *goal.Goal, r *random.Rand, chosen []*scene.MenuItem) {
	g.Path, g.Checks, g.Radios = nil, nil, nil
	for path, item := range g.Menu().All() {
		switch {
		case !slices.Contains(chosen, item):
		case g.Shape == goal.Checks:
			g.Checks = put(g.Checks, item.Label, r.Coin())
		case g.Shape == goal.Radios:
			g.Radios = put(g.Radios, item.Label, random.Pick(r, item.Options))
		default:
			g.Path = path
		}
	}
}

// drawStartingState draws the starting checks and radios of each owner of the answer's
// menu. Some that the answer names may start right, but on no owner do all.
func drawStartingState(g goal.Goal, r *random.Rand) {
	target, _ := g.Surface()
	menu, named := g.Menu(), g.NamedItems()
	for _, owner := range g.Scene.Targets() {
		if owner.Menu != target.Menu {
			continue
		}
		start := scene.Overrides{Needs: owner.State.Needs, Properties: owner.State.Properties}
		for _, item := range menu.All() {
			switch item.Kind {
			case scene.MenuCheck:
				start.Checked = put(start.Checked, item.Label, r.Coin())
			case scene.MenuRadio:
				start.Radio = put(start.Radio, item.Label, random.Pick(r, item.Options))
			default:
			}
		}
		if len(named) > 0 {
			switch wrong := random.Pick(r, named); g.Shape {
			case goal.Checks:
				start.Checked[wrong.Label] = !g.Checks[wrong.Label]
			case goal.Radios:
				others := random.Filter(wrong.Options, func(o string) bool { return o != g.Radios[wrong.Label] })
				start.Radio[wrong.Label] = random.Pick(r, others)
			default:
			}
		}
		owner.State = start
	}
}

// put sets a key of a map that may be nil.
func put[V any](m map[string]V, key string, value V) map[string]V {
	if m == nil {
		m = map[string]V{}
	}
	m[key] = value
	return m
}
