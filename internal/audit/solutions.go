package audit

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// This file lists the scripts of an audit, and writes those that solve a task or rightly refuse it.

// scripts lists the episodes of an audit. The first is played on a freshly loaded page.
func (p planner) scripts() []script { return append(p.mainScripts(), p.idleScripts()...) }

// quickScripts are those of Options.Quick.
func (p planner) quickScripts() []script {
	if !p.needsClaim {
		return p.scripts()
	}
	scripts := p.mainScripts()
	for i, s := range scripts {
		if s.check == CheckMistakes {
			mistake := s.steps[0] // its only step, which ends in a claim
			mistake.events, mistake.rest = nil, slices.Concat(s.after, mistake.events, mistake.rest)
			scripts[i] = script{check: s.check, steps: []step{mistake}, needsNoPage: true}
		}
	}
	return scripts
}

func (p planner) mainScripts() (scripts []script) {
	census := script{check: CheckInstances, steps: []step{{name: "counting menus", gesture: (*trial).takeCensus}}}
	switch {
	case p.task.Predicate.Shape == task.ShapeInfeasible:
		scripts = []script{p.refuseByMouse(), p.refuseByKeyboard(), census}
		scripts = append(scripts, p.doThePossible()...)
	case len(p.turns) == 0:
		fail := func(t *trial) { t.Failf("the scene offers no way to the goal on %q", p.target) }
		return []script{{check: CheckMouse, steps: []step{{gesture: fail}}}}
	case p.needsClaim:
		scripts = append([]script{p.solveByMouse(), census, p.solveByKeyboard()}, p.wrongOutcomes()...)
	default:
		scripts = []script{p.solveByMouse(), p.solveByKeyboard(), p.harmlessMistakes()}
		if lasting := p.lastingMistakes(); len(lasting.steps) > 0 {
			scripts = append(scripts, lasting)
		}
	}
	if p.task.Scene.Opener == scene.OpenerButton {
		scripts[0].steps = slices.Insert(scripts[0].steps, 0, step{mistake: RightClick, gesture: (*trial).askWithoutButton, want: p.untouched()})
	}
	if p.isOutcome() {
		scripts = append(scripts, p.variedOutcomes()...)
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
	first := p.turns[0]
	if len(first.choices()) == 0 { // opening the menu is all that the goal asks
		steps = append(steps, step{events: first.events(), gesture: (*trial).photograph, want: solved})
		return script{check: CheckMouse, steps: append(steps, afterSuccess())}
	}
	photograph := func(t *trial) { t.photographRow(pilot.PickOf(first.last())) }
	if first.item != nil && first.item.OpensModal() {
		photograph = (*trial).photograph
	}
	steps = append(steps,
		step{events: append(slices.Clone(first.leadIn), first.visit[0]), gesture: func(t *trial) { t.checkMenuScroll(pilot.PickOf(first.visit[1])) }},
		step{events: first.visit[1 : len(first.visit)-1], gesture: photograph},
	)
	rest := []scene.Event{first.last()}
	if last := len(p.turns) - 1; last > 0 {
		steps = append(steps, step{events: append(rest, eventsIn(p.turns[1:last])...)})
		if p.isOutcome() {
			want := p.partWay(eventsIn(p.turns[:last]))
			if last == 1 && first.chooses(scene.MenuCut, scene.MenuCopy) {
				want = noActivation // which changes nothing yet
			}
			steps = append(steps, step{mistake: OneTooFew, claim: scene.ClaimDone, want: want})
		}
		rest = p.turns[last].events()
	}
	steps = append(steps, p.finish(rest...)...)
	if !p.needsClaim {
		return script{check: CheckMouse, steps: append(steps, afterSuccess())}
	}
	steps = append(steps,
		step{name: "after a reload", gesture: (*trial).reload, want: noClaim},
		step{mistake: GiveUp, claim: scene.ClaimInfeasible, want: wrongClaim},
	)
	if extra := p.rivalVisit(p.end); extra != nil && p.isOutcome() {
		steps = append(steps, p.wrongMove(OneTooMany, p.end, append(p.leadTo(p.end, extra), extra...)).earning(extraChange).claiming(scene.ClaimDone))
	}
	return script{check: CheckMouse, steps: steps}
}

// partWay is the verdict on a claim after only some of the solution, which may leave something changed that the rest puts right.
func (p planner) partWay(events []scene.Event) verdict {
	st, _ := p.after(p.start, events)
	if effects, _ := p.effectsOf(p.start, events); len(effects) > 0 || len(p.strays(st)) > 0 {
		return unsolved
	}
	return p.shortfall(st)
}

// afterSuccess opens every menu of a solved page, which also shows that later events do not undo the success.
func afterSuccess() step {
	return step{name: "after the success", gesture: (*trial).takeCensus, want: solved}
}

func (p planner) solveByKeyboard() script {
	var steps []step
	if choices := p.turns[0].choices(); len(choices) > 0 && !p.needsClaim {
		steps = []step{
			p.chooseNothing(OpenAndDismiss, (*trial).escapeToTarget),
			p.chooseNothing(FocusItem, func(t *trial) { t.Keyboard().Reach(pilot.PickOf(choices[0])) }),
		}
	}
	return script{check: CheckKeyboard, steps: slices.Concat(steps, p.finish(p.solution...), p.undoTheGoal())}
}

// refuseByMouse looks at what makes the task infeasible, and then spoils the right answer by changing something.
func (p planner) refuseByMouse() script {
	blocked := p.task.Predicate.Path
	look := step{events: visit{opening(p.target)}, gesture: (*trial).photograph}
	if blocked != nil {
		look = p.clickBlocked(p.target, blocked)
	}
	look.want = noClaim
	steps := []step{
		{mistake: FalseClaim, claim: scene.ClaimDone, want: wrongClaim},
		look,
		{claim: scene.ClaimInfeasible, want: solved},
	}
	if wrong := p.wrongItems(p.target, blocked); len(wrong) > 0 {
		meddle := p.wrongMove(Meddling, p.start, wrong[0]).earning(extraChange).claiming(scene.ClaimInfeasible)
		meddle.gesture = (*trial).reload
		steps = append(steps, meddle, step{mistake: FalseClaim, claim: scene.ClaimDone, want: wrongClaim})
	}
	return script{check: CheckMouse, steps: steps}
}

func (p planner) refuseByKeyboard() script {
	dismiss := func(t *trial) { t.Dismiss() }
	return script{check: CheckKeyboard, steps: []step{{events: visit{opening(p.target)}, gesture: dismiss, claim: scene.ClaimInfeasible, want: solved}}}
}

// doThePossible does the parts of an infeasible task that can be done, and only then gives up.
func (p planner) doThePossible() []script {
	events := p.solved.PossiblePart().Plan(p.start)
	if len(events) == 0 {
		return nil
	}
	s := p.wrongMove(PossiblePart, p.start, events).earning(extraChange).claiming(scene.ClaimInfeasible)
	return []script{{check: CheckMistakes, steps: []step{s}}}
}
