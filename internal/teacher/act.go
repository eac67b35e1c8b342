package teacher

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// act gives the next step in making the changes. whole is a plan for all of the goal.
func (s situation) act(whole []scene.Event) (Advice, error) {
	plan := s.planOfNextPart(whole)
	if blocked, ok := s.unseenBlocker(plan); ok {
		return s.showItem([]string{blocked.row}, pilot.PickOf(blocked.Event), s.whyRow(blocked.row))
	}
	s.notePlanned(s.state, plan)
	return s.follow(plan, "")
}

// planOfNextPart keeps to the order of a generated goal, and to that of the rows on the screen.
func (s situation) planOfNextPart(whole []scene.Event) []scene.Event {
	for _, p := range s.parts {
		rows := random.Filter(p.rows(), s.isUnmet)
		if len(rows) == 0 {
			continue
		}
		if !s.canSelect(rows, picksOf(p.Choices)) {
			rows = rows[:1]
		}
		if plan := s.solveFor(rows).PlanInView(s.state); len(plan) > 0 {
			return plan
		}
	}
	// Only the planner can tell how a search or a sort would gather the rows of a goal that is only words.
	if _, subjects := s.firstChoice(whole); s.parts == nil && len(subjects) > mostListed {
		return s.Plan(s.state)
	}
	return whole
}

func (s situation) isUnmet(id string) bool {
	want, in := s.Outcome[id], s.state.Instance(id)
	for label, on := range want.Checked {
		if in.Checked[label] != on {
			return true
		}
	}
	for group, option := range want.Radio {
		if in.Radios[group] != option {
			return true
		}
	}
	return !in.Facts.Has(want.Facts)
}

func (t *Teacher) solveFor(rows []string) *goal.Solved {
	name := fmt.Sprintf("%q", rows)
	if t.solvedFor[name] == nil {
		outcome := map[string]goal.Want{}
		for _, id := range rows {
			outcome[id] = t.Outcome[id]
		}
		t.solvedFor[name] = goal.Solve(goal.Goal{Scene: t.Scene, Predicate: goal.Predicate{Shape: goal.Outcome, Outcome: outcome}})
	}
	return t.solvedFor[name]
}

// firstChoice returns a plan's first event that is more than a way to reach a menu, and what it acts on.
func (s situation) firstChoice(plan []scene.Event) (scene.Event, []string) {
	st := s.state
	for _, e := range plan[:len(plan)-1] {
		isClearing := e.Type == scene.EventFilter && e.Value == ""
		if !isClearing && !slices.Contains([]scene.EventType{scene.EventClose, scene.EventSelect, scene.EventOpen}, e.Type) {
			return e, goal.Subjects(s.Index, st, e)
		}
		st, _ = s.Index.Apply(st, e) // the planner has played it
	}
	last := plan[len(plan)-1]
	return last, goal.Subjects(s.Index, st, last)
}

// follow takes from a plan what to choose next and on which rows, and finds its own way there. why, if given, is the reason for every step.
func (s situation) follow(plan []scene.Event, why string) (Advice, error) {
	e, subjects := s.firstChoice(plan)
	switch e.Type {
	case scene.EventOpen:
		return s.open(e.Target, cmp.Or(why, s.whyRow(e.Target)))
	case scene.EventInput:
		return s.towards(e, cmp.Or(why, s.whyName(e)))
	case scene.EventConfirm, scene.EventCancel:
		return s.commit(e, cmp.Or(why, s.whyAnswer(e)))
	case scene.EventUndo:
		return s.towards(e, cmp.Or(why, "The last change is in the way."))
	case scene.EventFilter, scene.EventSort:
		return s.towards(e, cmp.Or(why, s.say("That will bring the rows that I need together. | The rows will be easier to select that way.")))
	case scene.EventActivate, scene.EventRequest, scene.EventCheck, scene.EventRadio:
		if e.Type == scene.EventCheck { // a click gives them all the opposite of what the menu's own row has
			subjects = append([]string{e.Target}, random.Filter(subjects, func(id string) bool { return id != e.Target })...)
		}
		forRows, forItem := s.reasonsFor(plan, e, subjects)
		return s.chooseItem(subjects, e, cmp.Or(why, forRows), cmp.Or(why, forItem))
	default:
		return s.towards(e, why)
	}
}
