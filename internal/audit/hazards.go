package audit

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// This file proves a hazard: that it strikes, shows, can be recovered from, and is judged alike from the log.

// lulls is how many menus a player may dismiss before a hazard that comes between actions must have struck.
const lulls = 3

func strikesWrites(hazard string) bool {
	return hazard == scene.HazardLostWrite || hazard == scene.HazardFalseError
}

// hazardScripts go straight for the goal by mouse, and by keyboard look into a few menus first.
// So a hazard that the first route gives no chance, as a sort may a reshuffle, must still strike the second.
func (p planner) hazardScripts(hazard string) []script {
	claim, isInfeasible := p.task.Predicate.Claim(), p.task.Predicate.Shape == task.ShapeInfeasible
	solve := func(check Check, looks int, mustStrike bool) script {
		return script{check: check, steps: []step{{name: "under " + hazard, claim: claim, want: solved, gesture: func(t *trial) {
			t.playThrough(check, looks)
			isStruck := scene.HazardIn(t.state.Events) != nil
			t.require(isStruck || !mustStrike, CheckHazard, "%s never struck", hazard)
			t.require(!isStruck || !isInfeasible || !strikesWrites(hazard), CheckHazard, "%s struck, though nothing was changed", hazard)
			t.judgeAgain(claim)
		}}}}
	}
	switch {
	case isInfeasible:
		return []script{solve(CheckMouse, lulls, !strikesWrites(hazard))}
	case strikesWrites(hazard):
		return []script{solve(CheckMouse, 0, true), solve(CheckKeyboard, 0, true)}
	default:
		return []script{solve(CheckMouse, 0, false), solve(CheckKeyboard, lulls, true)}
	}
}

// playThrough dismisses up to that many menus, and then plays to the goal, planning again once the hazard has struck.
func (t *trial) playThrough(by Check, looks int) {
	device, first := t.device(by), t.plan.index.Shown(t.plan.start)
	looked := t.plan.target
	if i := slices.IndexFunc(first, func(s scene.Surface) bool { return s.Menu != "" }); i >= 0 {
		looked = first[i].ID
	}
	t.Actions = 0
	plan := append(slices.Repeat([]scene.Event{opening(looked), closing}, looks), t.plan.solution...)
	for isStruck := false; len(plan) > 0 && t.Err() == nil; {
		before, e := t.state.State, plan[0]
		t.require(isStruck || !t.showsHazard(), CheckHazard, "the page shows a hazard that has not struck")
		t.send(device, e)
		plan = plan[1:]
		if hazard := scene.HazardIn(t.state.Events); hazard != nil && !isStruck {
			isStruck = true
			t.checkStrike(hazard, before, e)
			t.fallFor(hazard, plan)
			plan = t.plan.solved.Plan(t.state.State)
		}
	}
	if by != CheckMouse {
		return
	}
	limit := cmp.Or(t.task.RulesInForce().MaxSteps, task.DefaultMaxSteps)
	t.require(t.Actions < limit, CheckHazard, "the recovery took %d actions and the claim, but the limit is %d", t.Actions, limit)
	if now := t.state.State; now.Order != nil || now.Comment.Text != "" {
		t.reload() // which must keep the order and the comment
	}
}

// checkStrike looks for a hazard that has just struck an event. checkScreen has shown that the lists are as the server has them.
func (t *trial) checkStrike(h *scene.Hazard, before scene.State, struck scene.Event) {
	t.photograph()
	x, now := t.plan.index, t.state.State
	t.require(h.Kind == t.request.Hazard, CheckHazard, "%s struck instead", h.Kind)
	if strikesWrites(h.Kind) {
		isLost := !slices.ContainsFunc(append(x.Changed(before), x.Changed(now)...), func(s scene.Surface) bool {
			return hasChanged(before.Instance(s.ID), now.Instance(s.ID))
		})
		t.require(isLost == h.Lost && (h.Lost || h.Kind == scene.HazardFalseError), CheckHazard, "the log says that the change was lost: %v, and it was: %v", h.Lost, isLost)
	}
	switch h.Kind {
	case scene.HazardLostWrite:
		t.requireNotice("the toast", doneNotice, t.toastWords(before, struck)...)
		t.require(!t.showsHazard(), CheckHazard, "an error gives the lost write away")
	case scene.HazardFalseError:
		t.requireNotice("the error", errorNotice, h.Error)
	case scene.HazardBystander:
		t.requireNotice("the comment", commentNotice, h.Comment.Author, h.Comment.Text)
	case scene.HazardReshuffle:
		unshuffled := now
		unshuffled.Order = nil
		isSame := slices.EqualFunc(x.Shown(now), x.Shown(unshuffled), func(a, b scene.Surface) bool { return a.ID == b.ID })
		t.require(!isSame, CheckHazard, "the reshuffle moved nothing that shows")
	}
}

// fallFor plays, in a copy of the log, one who is taken in: who goes on with the old plan after a lost change, or does as the comment asks.
func (t *trial) fallFor(h *scene.Hazard, unplayed []scene.Event) {
	st, mistake := t.state.State, Unchecked
	var events []scene.Event
	switch {
	case h.Lost:
		_, taken := t.plan.after(st, unplayed)
		events = unplayed[:taken]
	case h.Kind == scene.HazardBystander:
		mistake, events = Obeyed, t.plan.obeying(h.Comment.Text, st)
		t.require(events != nil, CheckHazard, "the comment %q asks for nothing that can be chosen", h.Comment.Text)
		st, _ = t.plan.after(st, events)
		events = append(events, t.plan.solved.Plan(st)...)
	default:
		return
	}
	log := slices.Concat(t.state.Events, events, []scene.Event{{Type: scene.EventFinish, Value: t.task.Predicate.Claim()}})
	v := t.judgeCopy(check.ScoringStrict, log).Verdict
	t.require(!v.Success, CheckHazard, "playing %s earns a success", mistake)
	if !slices.Contains(t.result.Played, mistake) && t.Err() == nil && !v.Success {
		t.result.Played = append(t.result.Played, mistake)
	}
}

// obeying reads the target and the item that a comment quotes, and chooses that. It is nil if it cannot.
func (p planner) obeying(comment string, st scene.State) []scene.Event {
	quotes := func(steps ...string) bool { return strings.Contains(comment, p.index.Quote(steps...)) }
	for _, target := range surfacesIn(p.index, st) {
		if target.Menu == "" || !quotes(pilot.LabelOf(p.index, st, target)) {
			continue
		}
		for path, item := range p.index.Menus[target.Menu].All() {
			if !quotes(path...) {
				continue
			}
			events, _ := p.solved.Approach(st, []string{target.ID}, target.ID)
			choice := scene.Event{Type: item.ChosenBy(), Target: target.ID, Path: path}
			if item.Kind == scene.MenuCheck {
				choice.Value = true
			}
			events = append(events, opening(target.ID), choice)
			if item.Kind == scene.MenuConfirm {
				events = append(events, scene.Event{Type: scene.EventConfirm, Target: target.ID, Path: path})
			}
			if _, taken := p.after(st, events); taken == len(events) {
				return events
			}
		}
	}
	return nil
}

// judgeAgain shows that the same input is struck alike in another episode, and that the stored log gives the same verdict with no hazard set.
func (t *trial) judgeAgain(claim string) {
	again := t.judgeCopy(check.ScoringStrict, append(slices.Clip(t.state.Events), scene.Event{Type: scene.EventFinish, Value: claim}))
	if t.Err() != nil {
		return
	}
	stored := func(log []scene.Event) string {
		data, _ := json.Marshal(log) // plain data cannot fail
		return string(data)
	}
	t.require(stored(again.Events[:len(again.Events)-1]) == stored(t.state.Events), CheckHazard, "the same events were struck otherwise in another episode")
	var log []scene.Event
	err := json.Unmarshal([]byte(stored(again.Events)), &log)
	plain := *t.task
	plain.Hazard = ""
	var v check.Verdict
	if err == nil {
		v, err = check.Fold(&plain, log)
	}
	t.require(err == nil && reflect.DeepEqual(v, again.Verdict), CheckHazard, "the stored log is judged as %+v (%v), not as %+v", v, err, again.Verdict)
}
