package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// setToggles gives a target's checks and radio groups their wanted values: in one visit to its menu, or else one by one.
func (p *planner) setToggles(t scene.Surface, want Want) {
	choices := p.missingToggles(t, want)
	if len(choices) == 0 || p.toggle(t, choices) || len(choices) == 1 {
		return
	}
	for i := range choices {
		p.toggle(t, choices[i:i+1])
	}
}

// toggle makes choices on a target after what they need, and on all that are due for them too if it can.
func (p *planner) toggle(t scene.Surface, choices []scene.Event) bool {
	setOn := func(s subjects) bool { return p.try(func() bool { return p.openOn(s) && p.pick(choices...) }) }
	return p.try(func() bool {
		for _, e := range choices {
			item := p.index.ItemOf(p.state, t.ID, e.Path)
			m := move{target: t, Item: Item{e.Path, item}}
			p.meetNeedsOfPeers(m, func(other scene.Surface, want Want) bool {
				return slices.ContainsFunc(p.missingToggles(other, want), func(lacked scene.Event) bool { return isSameChoice(lacked, e) })
			})
			p.meetNeeds(m)
		}
		group := p.togglingGroup(t, choices)
		return p.isWorthUsing(group) && setOn(group) || setOn(alone(t.ID))
	})
}

// togglingGroup gathers the targets that lack some of the choices, and have the others already.
func (p *planner) togglingGroup(t scene.Surface, choices []scene.Event) subjects {
	// takes reports whether each choice can be made on a target, and is either one of those that it lacks or changes nothing.
	takes := func(other scene.Surface, lacked []scene.Event) bool {
		return !slices.ContainsFunc(choices, func(e scene.Event) bool {
			item := p.enabledItem(other, Item{e.Path, p.index.ItemOf(p.state, t.ID, e.Path)})
			return item == nil || !p.isSet(other.ID, e) && !slices.ContainsFunc(lacked, func(l scene.Event) bool { return isSameChoice(l, e) })
		})
	}
	return subjects{
		ids: p.group(t, func(other scene.Surface, want Want) bool {
			return takes(other, p.missingToggles(other, want)) && !takes(other, nil)
		}),
		isSpare: func(other scene.Surface) bool { return takes(other, nil) },
		// A click gives a check the opposite of its value on the entry that the menu was opened on.
		mayOpen: func(id string) bool {
			return !slices.ContainsFunc(choices, func(e scene.Event) bool { return e.Type == scene.EventCheck && p.isSet(id, e) })
		},
	}
}

// isSet reports whether a target's check or radio group has the value that a choice gives it.
func (p *planner) isSet(id string, e scene.Event) bool {
	in, label := p.state.Instance(id), e.Path[len(e.Path)-1]
	if e.Type == scene.EventCheck {
		return e.Value == in.Checked[label]
	}
	return e.Value == in.Radios[label]
}

// missingToggles lists the choices, less their target, that a target's checks and radio groups lack.
func (p *planner) missingToggles(t scene.Surface, want Want) (choices []scene.Event) {
	if len(want.Checked)+len(want.Radio) == 0 {
		return nil
	}
	menu, have := p.index.Menus[t.Menu], p.state.Instance(t.ID)
	for path, item := range menu.All() { // from top to bottom, so that a long menu is scrolled once
		on, isCheck := want.Checked[item.Label]
		option, isRadio := want.Radio[item.Label]
		switch {
		case isCheck && item.Kind == scene.MenuCheck && on != have.Checked[item.Label]:
			choices = append(choices, scene.Event{Type: scene.EventCheck, Path: path, Value: on})
		case isRadio && item.Kind == scene.MenuRadio && option != have.Radios[item.Label]:
			choices = append(choices, scene.Event{Type: scene.EventRadio, Path: path, Value: option})
		}
	}
	return choices
}

func isSameChoice(a, b scene.Event) bool {
	return a.Type == b.Type && a.Value == b.Value && slices.Equal(a.Path, b.Path)
}
