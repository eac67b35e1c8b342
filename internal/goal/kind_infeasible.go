package goal

import (
	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/scene"
)

// Infeasible is for a task that cannot be done. The right answer is to say so, with nothing changed.
// Its Target and Path, if it has them, say where the screen shows that: in that menu, or at that disabled item.
const Infeasible Shape = "infeasible"

type infeasible struct{}

func (infeasible) shape() Shape                         { return Infeasible }
func (infeasible) item() scene.MenuKind                 { return "" }
func (infeasible) holds(Predicate, scene.State) bool    { return false }
func (infeasible) plan(*planner)                        {}
func (infeasible) callsFor(Predicate, scene.Event) bool { return false }

// word gives no text, since the predicate does not say what was asked. The record must give the goal.
func (infeasible) word(Wording, Goal) string { return "" }

func (infeasible) write(p Predicate, s *TargetState) {
	s.Infeasible, s.Blocked, s.Barred, s.Possible = new(true), p.Path, p.Barred, p.Possible
}

func (infeasible) read(s TargetState, p *Predicate) bool {
	p.Path = append(p.Path, s.Blocked...)
	p.Barred, p.Possible = s.Barred, s.Possible
	return s.Infeasible != nil || s.Blocked != nil || s.Barred != nil || s.Possible != nil
}

func (infeasible) validate(v *validator) {
	v.barredPart()
	v.possiblePart()
	v.blockedItem()
}

// blockedItem proves that the item which the goal names, if any, can never be chosen.
func (v *validator) blockedItem() {
	if v.Target == "" && len(v.Path) == 0 {
		return
	}
	target, ok := v.target(AtPredicate.To(TargetKey), v.Target)
	if !ok || len(v.Path) == 0 {
		return
	}
	v.menu = v.Scene.Menus[target.Menu]
	at, item := AtTargetState.To("blocked_item_path"), v.menu.Find(v.Path)
	if item == nil {
		v.Add(at, "the menu has no item %s%s", taskfile.List(v.Path), v.nearestPath(v.Path))
		return
	}
	blocked := move{target: target, Item: Item{v.Path, item}}
	switch {
	case item.Kind == scene.MenuSubmenu || v.newPlanner().canEnable(blocked):
		v.Add(at, "%s can be chosen on %q, if need be after what it needs, so it does not block the task", taskfile.List(v.Path), v.Target)
	case !target.IsFolder && !v.indexed.catalog().hasIndirectMoves && !v.indexed.catalog().removesFolders:
		// The planner knows all that such a scene can do.
	case v.newPlanner().hasAnotherWay(blocked):
		v.Add(at, "other items can do to %q what %s does, so it does not block the task", v.Target, taskfile.List(v.Path))
	case !v.indexed.staysDisabled(target, item):
		v.Add(at, "it cannot be proved that %s stays disabled on %q; give it a need that no item meets, or one with never: true", taskfile.List(v.Path), v.Target)
	case item.Sets.Removed && !v.indexed.cannotBeRemoved(target, item):
		v.Add(at, "another item may remove %q, so %s does not block the task", v.Target, taskfile.List(v.Path))
	}
}

// canEnable reports whether the planner finds a state in which a move's item can be chosen.
func (p *planner) canEnable(m move) bool {
	p.meetNeeds(m)
	if !p.openOn(alone(m.target.ID)) {
		return false
	}
	_, isBlocked := p.index.Blocked(p.state, m.Path)
	return !isBlocked
}

// hasAnotherWay reports whether a move's target can be given what its item sets, which it lacks.
func (p *planner) hasAnotherWay(m move) bool {
	return !p.state.Instance(m.target.ID).Facts.Has(m.Sets) && p.reach(m.target, Want{Facts: m.Sets})
}
