package audit

import (
	"reflect"
	"slices"

	"github.com/agnivade/levenshtein"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// This file finds the wrong targets and items that are most easily taken for the right ones.

// lookalikes lists the other targets and decoys, the most alike first: by form, by facts, by name and then by position.
func (p planner) lookalikes(target string, st scene.State) []scene.Surface {
	surfaces := surfacesIn(p.index, st)
	at := slices.IndexFunc(surfaces, func(s scene.Surface) bool { return s.ID == target })
	if at < 0 {
		return nil // it has yet to be made
	}
	right, distances := surfaces[at], map[string][]int{}
	for i, s := range surfaces {
		otherForm := 0
		if s.Form != right.Form {
			otherForm = 1
		}
		shared := sharedFacts(p.start.Instance(target).Facts, st.Instance(s.ID).Facts)
		distances[s.ID] = []int{otherForm, -shared, levenshtein.ComputeDistance(s.Label, right.Label), max(i-at, at-i)}
	}
	others := slices.Concat(surfaces[:at], surfaces[at+1:])
	slices.SortStableFunc(others, func(a, b scene.Surface) int { return slices.Compare(distances[a.ID], distances[b.ID]) })
	return others
}

func sharedFacts(a, b scene.Facts) (count int) {
	for column, text := range a.Cells {
		if b.Cells[column] == text {
			count++
		}
	}
	for badge := range a.Badges {
		if b.Badges[badge] {
			count++
		}
	}
	if a.List == b.List {
		count++
	}
	return count
}

// rivalVisit makes the solution's last choices on the target that is most like the right one. It is nil if there is no such target.
func (p planner) rivalVisit(from scene.State) visit {
	right := p.turns[len(p.turns)-1].visit
	from.Filter, from.Selection = "", nil // the rival is to be found, and acted on alone
	for _, other := range p.lookalikes(right.target(), from) {
		if other.Menu == "" || p.touches(other.ID) {
			continue
		}
		if !p.needsClaim {
			return p.goalOn(other.ID)
		}
		v := lastChoiceOn(right, other.ID)
		after, taken := p.after(from, v)
		keepsWants := p.solved.WantsMet(after) == p.solved.WantsMet(from)
		if taken == len(v) && keepsWants && hasChanged(from.Instance(other.ID), after.Instance(other.ID)) {
			return v
		}
	}
	return nil
}

// goalOn does on another target as much of a goal on one target as its menu allows.
func (p planner) goalOn(target string) visit {
	other := *p.task
	other.Predicate.Target = target
	events := other.Solution()
	_, taken := p.after(p.start, events)
	if taken == 0 { // the goal holds there already
		return visit{opening(target)}
	}
	return events[:taken]
}

func lastChoiceOn(right visit, target string) visit {
	from := len(right) - 1
	for from > 1 && (right[from].Type == scene.EventConfirm || right[from].Type == scene.EventInput) {
		from-- // back to the item that opened the dialog
	}
	return append(visit{right[0]}, right[from:]...).on(target)
}

func hasChanged(was, now scene.Instance) bool {
	return !was.Facts.Has(now.Facts) || !reflect.DeepEqual(now.Checked, was.Checked) || !reflect.DeepEqual(now.Radios, was.Radios)
}

// wrongItems chooses the item spelt most like the one that is meant from each of three
// places, where it can: that item's own level, the root, and the other submenus.
func (p planner) wrongItems(target string, meant scene.Path) []visit {
	const ownLevel, root, otherSubmenu = 0, 1, 2
	distance := func(v visit) int { return levenshtein.ComputeDistance(lastStep(v.last().Path), lastStep(meant)) }
	menu, _ := p.task.Scene.MenuOf(target)
	nearest := make([]visit, 3)
	for path, item := range menu.All() {
		v := p.wrongItem(target, path, item)
		if v == nil || !isReachable(menu, path) {
			continue
		}
		place := otherSubmenu
		if slices.Equal(path.Parent(), meant.Parent()) {
			place = ownLevel
		} else if len(path) == 1 {
			place = root
		}
		if nearest[place] == nil || distance(v) < distance(nearest[place]) {
			nearest[place] = v
		}
	}
	return slices.DeleteFunc(nearest, func(v visit) bool { return v == nil })
}

// wrongItem is nil unless the item is an action or a confirm item that can be chosen at the start, and is then a side effect.
func (p planner) wrongItem(target string, path scene.Path, item *scene.MenuItem) visit {
	v := visit{opening(target), {Type: scene.EventActivate, Target: target, Path: path}}
	if item.Kind == scene.MenuConfirm {
		v = visit{opening(target), {Type: scene.EventRequest, Target: target, Path: path}, {Type: scene.EventConfirm, Target: target, Path: path}}
	}
	isPlanned := slices.ContainsFunc(p.solution, func(e scene.Event) bool { return e.Target == target && slices.Equal(e.Path, path) })
	if _, taken := p.after(p.start, v); taken < len(v) || isPlanned {
		return nil
	}
	if effects, _ := p.effectsOf(p.start, v); len(effects) == 0 {
		return nil
	}
	return v
}

func lastStep(path scene.Path) string {
	if len(path) == 0 {
		return ""
	}
	return path[len(path)-1]
}

// isReachable reports whether nothing along a path is disabled.
func isReachable(menu scene.Menu, path scene.Path) bool {
	return len(path) == 0 || !menu.Find(path).Disabled && isReachable(menu, path.Parent())
}

// blockedChoice finds a choice of the solution whose item starts out disabled.
func (p planner) blockedChoice() (scene.Event, bool) {
	for _, t := range slices.Backward(p.turns) {
		open, err := p.index.Apply(p.start, t.visit[0])
		if reason, _ := p.index.Blocked(open, t.last().Path); err == nil && reason != "" {
			return t.last(), true
		}
	}
	return scene.Event{}, false
}

// choice returns an event in the menu of the goal's target.
func (p planner) choice(kind scene.EventType, path scene.Path, value any) scene.Event {
	return scene.Event{Type: kind, Target: p.target, Path: path, Value: value}
}

// unnamedCheck flips a check that the goal does not name.
func (p planner) unnamedCheck() (scene.Event, bool) {
	for path, item := range p.menu.All() {
		_, named := p.task.Predicate.Checks[item.Label]
		if item.Kind == scene.MenuCheck && !named && isReachable(p.menu, path) {
			return p.choice(scene.EventCheck, path, !p.start.Instance(p.target).Checked[item.Label]), true
		}
	}
	return scene.Event{}, false
}

// unnamedOption changes a radio group that the goal does not name.
func (p planner) unnamedOption() (scene.Event, bool) {
	for path, item := range p.menu.All() {
		if _, named := p.task.Predicate.Radios[item.Label]; named {
			continue
		}
		if e, ok := p.wrongOption(path); ok {
			return e, true
		}
	}
	return scene.Event{}, false
}

// wrongOption picks an option of the radio group at a path that is neither asked for nor set.
func (p planner) wrongOption(path scene.Path) (scene.Event, bool) {
	item := p.menu.Find(path)
	if item == nil || !isReachable(p.menu, path) {
		return scene.Event{}, false
	}
	for _, option := range item.Options {
		if option != p.task.Predicate.Radios[item.Label] && option != p.start.Instance(p.target).Radios[item.Label] {
			return p.choice(scene.EventRadio, path, option), true
		}
	}
	return scene.Event{}, false
}

// rootRowBeside returns a root row that opens nothing: the last before the one named, or else the first after it.
func (p planner) rootRowBeside(name string) (pick pilot.Pick, found bool) {
	isPast := false
	for path, item := range p.menu.All() {
		isPast = isPast || path[0] == name
		if isPast && found {
			break
		}
		if len(path) == 1 && item.Kind != scene.MenuSubmenu && !item.Disabled {
			pick, found = pilot.RowOf(path, item), true
		}
	}
	return pick, found
}
