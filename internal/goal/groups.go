package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// This file has the planner act on several of an outcome's targets at once, through the selection.

// subjects says what a menu is to act on.
type subjects struct {
	// ids lists those that it must, in the order of a selection.
	ids []string
	// isSpare, if set, passes the others that it may act on, since it would leave them as they are.
	isSpare func(scene.Surface) bool
	// mayOpen, if set, passes those on which it may be opened.
	mayOpen func(id string) bool
}

func alone(id string) subjects { return subjects{ids: []string{id}} }

func (s subjects) opensOn(id string) bool { return s.mayOpen == nil || s.mayOpen(id) }

// fits reports whether a menu may act on those targets, which are in the order of a selection.
func (p *planner) fits(s subjects, ids []string) bool {
	lacking := s.ids
	for _, id := range ids {
		if len(lacking) > 0 && lacking[0] == id {
			lacking = lacking[1:]
		} else if t, ok := p.index.TargetIn(p.state, id); !ok || s.isSpare == nil || !s.isSpare(t) {
			return false
		}
	}
	return len(lacking) == 0
}

// isWorthUsing reports whether a group may be quicker than its first subject alone: it has others, or its menu is open already.
func (p *planner) isWorthUsing(group subjects) bool { return len(group.ids) > 1 || p.isOpenOn(group) }

// An aim is what is wanted of one entry. Its want has CopyOf only if that copy of the entry is yet to be made.
type aim struct {
	scene.Surface
	want Want
}

// aims lists the entries that a group is drawn from.
func (p *planner) aims() (aims []aim) {
	if p.prerequisites != nil {
		return p.prerequisites
	}
	b := p.binding()
	for _, name := range p.wanted {
		id, want := b.resolve(name)
		if id == "" {
			id = want.CopyOf // it is the original that is selected, to make a copy
		} else {
			want.CopyOf = ""
		}
		if t, ok := p.index.TargetIn(p.state, id); ok && t.IsEntry() && !p.state.Instance(id).Facts.Removed {
			aims = append(aims, aim{t, want})
		}
	}
	return aims
}

// group lists t and the other entries that pass, in the order of a selection.
func (p *planner) group(t scene.Surface, passes func(scene.Surface, Want) bool) []string {
	ids := []string{t.ID}
	if !p.inGroups || !t.IsEntry() {
		return ids
	}
	for _, other := range p.aims() {
		if passes(other.Surface, other.want) {
			ids = append(ids, other.ID)
		}
	}
	slices.SortFunc(ids, func(a, b string) int { return p.index.Position(p.state, a) - p.index.Position(p.state, b) })
	return slices.Compact(ids)
}

// performInGroup makes a move after what it needs: for all that are due for it, or failing that for its own target.
func (p *planner) performInGroup(m move) bool {
	if m.AsksForName() || m.Kind == scene.MenuPaste {
		p.meetNeeds(m)
		return p.perform(m, alone(m.target.ID))
	}
	p.meetNeedsOfPeers(m, func(other scene.Surface, want Want) bool { return p.wantsMove(other, want, m) })
	p.meetNeeds(m)
	group := subjects{
		ids: p.group(m.target, func(other scene.Surface, want Want) bool {
			return p.enabledItem(other, m.Item) != nil && p.wantsMove(other, want, m)
		}),
		isSpare: func(other scene.Surface) bool {
			item := p.enabledItem(other, m.Item)
			return item != nil && !item.Sets.IsZero() && len(item.Also) == 0 && (m.Permanent || !item.Permanent) &&
				p.state.Instance(other.ID).Facts.Has(item.Sets)
		},
	}
	return p.isWorthUsing(group) && p.perform(m, group) || p.perform(m, alone(m.target.ID))
}

// meetNeedsOfPeers gives all the entries that pass what a move's item needs of each, so that one selection can then have them all.
func (p *planner) meetNeedsOfPeers(m move, passes func(scene.Surface, Want) bool) {
	if !p.inGroups || p.prerequisites != nil {
		return
	}
	var unready []aim
	for _, other := range p.aims() {
		item := p.index.ItemOf(p.state, other.ID, m.Path)
		if item == nil {
			continue
		}
		if need := p.state.Unmet(other.Surface, item); need != nil && !need.Never && need.Target == other.ID && passes(other.Surface, other.want) {
			unready = append(unready, aim{other.Surface, Want{Facts: need.Facts}})
		}
	}
	p.prerequisites = unready
	for _, other := range unready {
		p.reach(other.Surface, other.want)
	}
	p.prerequisites = nil
}

// enabledItem returns a target's own item for one of another's menu, or nil unless it is alike and can be chosen.
func (p *planner) enabledItem(t scene.Surface, like Item) *scene.MenuItem {
	item := p.index.ItemOf(p.state, t.ID, like.Path)
	if item == nil || item.Disabled || item.Type() != like.Type() || !slices.Equal(item.Options, like.Options) || p.state.Unmet(t, item) != nil {
		return nil
	}
	return item
}

// wantsMove reports whether a target is to get the same move as another, which gives it no unwanted change that it can do without.
func (p *planner) wantsMove(t scene.Surface, want Want, m move) bool {
	if m.Kind == scene.MenuCopy || want.CopyOf != "" {
		return m.Kind == scene.MenuCopy && want.CopyOf != "" && want.List == m.value
	}
	if want.Removed && len(p.missingToggles(t, want)) > 0 {
		return false
	}
	item, suppliers := p.index.ItemOf(p.state, t.ID, m.Path), p.suppliers(t, want.Facts)
	return slices.ContainsFunc(suppliers, func(s supplier) bool {
		return s.target.ID == t.ID && s.MenuItem == item && s.value == m.value && s.unwanted == suppliers[0].unwanted
	})
}
