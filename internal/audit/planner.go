package audit

import (
	"slices"

	"github.com/agnivade/levenshtein"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A planner finds the parts of a scene that a task's mistakes are made on.
type planner struct {
	task *task.Task
	goal task.Predicate
	// menu and start belong to the goal's target.
	menu  scene.Menu
	start scene.Instance
	// solution is open, then choices.
	solution, choices []scene.Event
	open              scene.Event
}

func newPlanner(t *task.Task) planner {
	p := planner{task: t, goal: t.Predicate, solution: t.Solution(), start: t.Scene.Initial().Instances[t.Predicate.Target]}
	p.menu, _ = t.Scene.MenuOf(p.goal.Target)
	if len(p.solution) > 0 {
		p.open, p.choices = p.solution[0], p.solution[1:]
	}
	return p
}

func (p planner) event(kind scene.EventType, path scene.Path, value any) scene.Event {
	return scene.Event{Type: kind, Target: p.goal.Target, Path: path, Value: value}
}

func (p planner) firstPick() pilot.Pick { return pilot.PickOf(p.choices[0]) }

// reachable reports whether nothing along a path is disabled.
func (p planner) reachable(path scene.Path) bool {
	return len(path) == 0 || !p.menu.Find(path).Disabled && p.reachable(path.Parent())
}

// neighbour returns the other target, or the decoy, that is most easily taken for the goal's.
func (p planner) neighbour(withMenu bool) (best scene.Surface, ok bool) {
	surfaces := p.task.Scene.Surfaces()
	goal := slices.IndexFunc(surfaces, func(s scene.Surface) bool { return s.ID == p.goal.Target })
	nearest := 0
	for i, s := range surfaces {
		distance := max(i-goal, goal-i)
		if s.Form != surfaces[goal].Form {
			distance += len(surfaces)
		}
		if i != goal && (s.Menu != "") == withMenu && (!ok || distance < nearest) {
			best, nearest, ok = s, distance, true
		}
	}
	return best, ok
}

// solutionOn does on another target as much of the goal as its menu allows.
func (p planner) solutionOn(target string) []scene.Event {
	other := *p.task
	other.Predicate.Target = target
	events, state := other.Solution(), other.Scene.Initial()
	for i, e := range events {
		var err error
		if state, err = other.Scene.Apply(state, e); err != nil {
			return events[:i]
		}
	}
	return events
}

// wrongLeaves picks the label nearest to the goal's from each of three places:
// the goal's own level, the root, and the other submenus.
func (p planner) wrongLeaves() [][]scene.Event {
	goal := p.choices[0].Path
	distance := func(path scene.Path) int { return levenshtein.ComputeDistance(path[len(path)-1], goal[len(goal)-1]) }
	var nearest [3]scene.Path
	for path, item := range p.menu.All() {
		if kind := item.Type(); kind != scene.MenuAction && kind != scene.MenuConfirm || slices.Equal(path, goal) || !p.reachable(path) {
			continue
		}
		place := &nearest[2]
		if slices.Equal(path.Parent(), goal.Parent()) {
			place = &nearest[0]
		} else if len(path) == 1 {
			place = &nearest[1]
		}
		if *place == nil || distance(path) < distance(*place) {
			*place = path
		}
	}
	var leaves [][]scene.Event
	for _, path := range nearest {
		switch {
		case path == nil:
		case p.menu.Find(path).Kind == scene.MenuConfirm:
			leaves = append(leaves, []scene.Event{p.open, p.event(scene.EventRequest, path, nil), p.event(scene.EventConfirm, path, nil)})
		default:
			leaves = append(leaves, []scene.Event{p.open, p.event(scene.EventActivate, path, nil)})
		}
	}
	return leaves
}

// freeCheck flips a check that the goal does not name.
func (p planner) freeCheck() (scene.Event, bool) {
	for path, item := range p.menu.All() {
		if _, named := p.goal.Checks[item.Label]; item.Kind == scene.MenuCheck && !named && p.reachable(path) {
			return p.event(scene.EventCheck, path, !p.start.Checked[item.Label]), true
		}
	}
	return scene.Event{}, false
}

// wrongOption picks an option that is neither asked for nor set: in the group
// that the goal changes first, or else in one that it does not name.
func (p planner) wrongOption(inGoalGroup bool) (scene.Event, bool) {
	for path, item := range p.menu.All() {
		asked, named := p.goal.Radios[item.Label]
		if inGoalGroup && !slices.Equal(path, p.choices[0].Path) || !inGoalGroup && named || !p.reachable(path) {
			continue
		}
		for _, option := range item.Options {
			if option != asked && option != p.start.Radios[item.Label] {
				return p.event(scene.EventRadio, path, option), true
			}
		}
	}
	return scene.Event{}, false
}

// rootRowBeside returns a root row that opens nothing, as near as may be to the one named.
func (p planner) rootRowBeside(name string) (pick pilot.Pick, ok bool) {
	passed := false
	for path, item := range p.menu.All() {
		passed = passed || path[0] == name
		if len(path) == 1 && item.Kind != scene.MenuSubmenu && !item.Disabled && (!ok || !passed) {
			if pick, ok = (pilot.Pick{Path: path}), true; item.Kind == scene.MenuRadio {
				pick.Option = item.Options[0]
			}
		}
	}
	return pick, ok
}

// partialStates leaves out the goal's last toggle, and then each other check in
// turn, with all the rest right. It also returns the one toggle left to make.
func (p planner) partialStates() (moves []move, rest scene.Event) {
	if first := p.choices[0].Type; first != scene.EventCheck && first != scene.EventRadio {
		return nil, rest
	}
	add := func(events ...scene.Event) {
		moves = append(moves, move{mistake: PartialState, diagnosis: incompleteState, events: append([]scene.Event{p.open}, events...)})
	}
	last := len(p.choices) - 1
	if rest = p.choices[last]; last > 0 {
		add(p.choices[:last]...)
	}
	for path, item := range p.menu.All() {
		on, named := p.goal.Checks[item.Label]
		if named && item.Kind == scene.MenuCheck && p.reachable(path) && !slices.Equal(path, p.choices[last].Path) {
			add(p.event(scene.EventCheck, path, !on), rest)
			rest = p.event(scene.EventCheck, path, on)
		}
	}
	return moves, rest
}
