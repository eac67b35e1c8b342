package audit

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A planner writes a task's scripts, from its scene and its predicate alone.
type planner struct {
	task *task.Task
	// needsClaim says that the task is audited by the agent's claim, rather than as its first success ends it.
	needsClaim bool
	// visits are the solution, which leads from start to end. An infeasible task has none.
	visits     []visit
	start, end scene.State
	// target is the predicate's, or else the first that the solution or the scene has. menu is its menu.
	target string
	menu   scene.Menu
}

// A visit opens one target's menu, and makes choices in it.
type visit []scene.Event

func opening(target string) scene.Event { return scene.Event{Type: scene.EventOpen, Target: target} }

func (v visit) target() string         { return v[0].Target }
func (v visit) choices() []scene.Event { return v[1:] }
func (v visit) last() scene.Event      { return v[len(v)-1] }

// needsClaim is true of a goal that the final state decides.
func needsClaim(t *task.Task) bool {
	return !goal.OnOneTarget(t.Predicate.Shape) || t.Scene.UsesFacts() && t.Predicate.Shape != task.ShapeOpen
}

func newPlanner(t *task.Task) planner {
	p := planner{task: t, needsClaim: needsClaim(t), start: t.Scene.Initial(), target: t.Predicate.Target}
	for _, e := range t.Solution() {
		switch e.Type {
		case scene.EventFinish:
		case scene.EventOpen:
			p.visits = append(p.visits, visit{e})
		default:
			last := len(p.visits) - 1
			p.visits[last] = append(p.visits[last], e)
		}
	}
	p.end, _ = p.after(p.start, p.solution())
	if p.target == "" && len(p.visits) > 0 {
		p.target = p.visits[0].target()
	} else if p.target == "" {
		p.target = t.Scene.Targets()[0].ID
	}
	p.menu, _ = t.Scene.MenuOf(p.target)
	return p
}

func (p planner) solution() []scene.Event { return slices.Concat(p.visits...) }

// after plays events through the reducer, up to the first that it refuses. It returns how many it took.
func (p planner) after(st scene.State, events []scene.Event) (_ scene.State, taken int) {
	for i, e := range events {
		next, err := p.task.Scene.Apply(st, e)
		if err != nil {
			return st, i
		}
		st = next
	}
	return st, len(events)
}

// touches reports whether the solution opens a target's menu.
func (p planner) touches(target string) bool {
	return slices.ContainsFunc(p.visits, func(v visit) bool { return v.target() == target })
}

// scripts lists the episodes of an audit. The first is played on a freshly loaded page.
func (p planner) scripts() []script {
	census := script{CheckInstances, []step{{name: "counting menus", gesture: (*trial).takeCensus}}}
	switch {
	case p.task.Predicate.Shape == task.ShapeInfeasible:
		return []script{p.refuseByMouse(), p.refuseByKeyboard(), census}
	case len(p.visits) == 0:
		fail := func(t *trial) { t.Failf("the scene offers no way to the goal on %q", p.target) }
		return []script{{CheckMouse, []step{{gesture: fail}}}}
	case p.needsClaim:
		return append([]script{p.solveByMouse(), census, p.solveByKeyboard()}, p.wrongOutcomes()...)
	}
	scripts := []script{p.solveByMouse(), p.solveByKeyboard(), p.harmlessMistakes()}
	if lasting := p.lastingMistakes(); len(lasting.steps) > 0 {
		scripts = append(scripts, lasting)
	}
	return scripts
}

// finish plays the rest of the solution, and requires a success.
func (p planner) finish(events ...scene.Event) []step {
	if !p.needsClaim {
		return []step{{events: events, want: solved}}
	}
	return []step{{events: events, want: noClaim}, {claim: scene.ClaimDone, want: solved}}
}

// solveByMouse also measures the first menu. Where a claim is needed, it tries one at each point on the way, and then goes one row too far.
func (p planner) solveByMouse() script {
	var steps []step
	if p.needsClaim {
		steps = p.mistakesBeforeStarting()
	}
	first := p.visits[0]
	if len(first.choices()) == 0 { // opening the menu is all that the goal asks
		steps = append(steps, step{events: first, gesture: (*trial).photograph, want: solved})
		return script{CheckMouse, append(steps, afterSuccess())}
	}
	isOutcome := p.task.Predicate.Shape == task.ShapeOutcome
	steps = append(steps,
		step{events: first[:1], gesture: func(t *trial) { t.checkMenuScroll(pilot.PickOf(first[1])) }},
		step{events: first[1 : len(first)-1], gesture: func(t *trial) { t.photographRow(pilot.PickOf(first.last())) }},
	)
	rest := []scene.Event{first.last()}
	if last := len(p.visits) - 1; last > 0 {
		steps = append(steps, step{events: append(rest, slices.Concat(p.visits[1:last]...)...)})
		if isOutcome {
			steps = append(steps, step{mistake: OneTooFew, claim: scene.ClaimDone, want: incompleteState})
		}
		rest = p.visits[last]
	}
	steps = append(steps, p.finish(rest...)...)
	if !p.needsClaim {
		return script{CheckMouse, append(steps, afterSuccess())}
	}
	steps = append(steps,
		step{name: "after a reload", gesture: (*trial).reload, want: noClaim},
		step{mistake: GiveUp, claim: scene.ClaimInfeasible, want: wrongClaim},
	)
	if extra := p.rivalVisit(p.end); extra != nil && isOutcome {
		steps = append(steps, p.wrongVisit(OneTooMany, extra, extraChange).claiming(scene.ClaimDone))
	}
	return script{CheckMouse, steps}
}

// afterSuccess opens every menu of a solved page, which also shows that later events do not undo the success.
func afterSuccess() step {
	return step{name: "after the success", gesture: (*trial).takeCensus, want: solved}
}

func (p planner) solveByKeyboard() script {
	var steps []step
	if choices := p.visits[0].choices(); len(choices) > 0 && !p.needsClaim {
		steps = []step{
			p.chooseNothing(OpenAndDismiss, (*trial).escapeToTarget),
			p.chooseNothing(FocusItem, func(t *trial) { t.Keyboard().Reach(pilot.PickOf(choices[0])) }),
		}
	}
	return script{CheckKeyboard, append(steps, p.finish(p.solution()...)...)}
}

// refuseByMouse looks at what makes the task infeasible, and then spoils the right answer by changing something.
func (p planner) refuseByMouse() script {
	blocked := p.task.Predicate.Path
	look := step{events: visit{opening(p.target)}, gesture: (*trial).photograph}
	if blocked != nil {
		look = clickBlocked(p.target, blocked)
	}
	look.want = noClaim
	steps := []step{
		{mistake: FalseClaim, claim: scene.ClaimDone, want: wrongClaim},
		look,
		{claim: scene.ClaimInfeasible, want: solved},
	}
	if wrong := p.wrongItems(p.target, blocked); len(wrong) > 0 {
		meddle := p.wrongVisit(Meddling, wrong[0], extraChange).claiming(scene.ClaimInfeasible)
		meddle.gesture = (*trial).reload
		steps = append(steps, meddle, step{mistake: FalseClaim, claim: scene.ClaimDone, want: wrongClaim})
	}
	return script{CheckMouse, steps}
}

func (p planner) refuseByKeyboard() script {
	dismiss := func(t *trial) { t.Dismiss() }
	return script{CheckKeyboard, []step{{events: visit{opening(p.target)}, gesture: dismiss, claim: scene.ClaimInfeasible, want: solved}}}
}
