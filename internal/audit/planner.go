package audit

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A planner writes a task's scripts, from its scene and its predicate alone.
type planner struct {
	task  *task.Task
	index *scene.Index
	// solved finds ways through the lists. No expected verdict comes from it.
	solved *goal.Solved
	// needsClaim says that the task is audited by the agent's claim, rather than as its first success ends it.
	needsClaim bool
	// hasLists says that what the entries show, or their order, can change.
	hasLists bool
	// solution leads from start to end, in turns. An infeasible task has none.
	solution   []scene.Event
	turns      []turn
	start, end scene.State
	// lifted holds, by target, its facts at each point where the solution has changed one that the outcome wants as it began.
	lifted map[string][]scene.Facts
	// target is the predicate's, or else the first that the solution or the scene has. menu is its menu.
	target string
	menu   scene.Menu
}

// needsClaim is true of a goal that the final state decides.
func needsClaim(t *task.Task) bool {
	return !goal.OnOneTarget(t.Predicate.Shape) || t.Scene.UsesFacts() && t.Predicate.Shape != task.ShapeOpen
}

func newPlanner(t *task.Task) planner {
	solved := goal.Solve(goal.Goal{Scene: t.Scene, Predicate: t.Predicate})
	p := planner{task: t, index: solved.Index, solved: solved, needsClaim: needsClaim(t), solution: solved.Solution, start: solved.Start, target: t.Predicate.Target}
	p.turns, p.end = splitIntoTurns(p.index, p.solution)
	p.hasLists = t.Scene.UsesFacts() || t.Scene.TakesMoreThanMenus() || len(t.Scene.SortableTables()) > 0 || t.Hazard != ""
	p.lifted = p.liftedOnTheWay()
	if p.target == "" && len(p.turns) > 0 {
		p.target = p.turns[0].target()
	} else if p.target == "" {
		p.target = t.Scene.Targets()[0].ID
	}
	p.menu, _ = t.Scene.MenuOf(p.target)
	return p
}

func (p planner) isOutcome() bool { return p.task.Predicate.Shape == task.ShapeOutcome }

// after plays events through the reducer, up to the first that it refuses or that no click could cause. It returns how many it took.
func (p planner) after(st scene.State, events []scene.Event) (_ scene.State, taken int) {
	for i, e := range events {
		next, err := p.index.Apply(st, e)
		if err != nil || e.Type == scene.EventCheck && e.Value == st.Instance(e.Target).Checked[lastStep(e.Path)] {
			return st, i
		}
		st = next
	}
	return st, len(events)
}

// actsOn reports whether the solution opens a target's menu, or has it selected.
func (p planner) actsOn(target string) bool {
	return slices.ContainsFunc(p.turns, func(t turn) bool { return slices.Contains(t.subjects, target) })
}

// changes also holds of a target that the solution changes from another's menu.
func (p planner) changes(target string) bool {
	return p.actsOn(target) || hasChanged(p.start.Instance(target), p.end.Instance(target))
}

// touches holds of a target that the solution changes, or that the outcome names.
func (p planner) touches(target string) bool {
	_, isNamed := p.task.Predicate.Outcome[target]
	return isNamed || p.changes(target)
}

// hasSideDoors reports whether the goal can come nearer while none of its menus has been opened: by working the lists, or by what another target's item does.
func (p planner) hasSideDoors() bool {
	for _, menu := range p.task.Scene.Menus {
		for _, item := range menu.All() {
			if len(item.Also) > 0 {
				return true
			}
		}
	}
	return p.task.Scene.Selection != "" && len(p.task.Predicate.Outcome) > 1 || slices.ContainsFunc(p.turns, func(t turn) bool { return len(t.leadIn) > 0 })
}
