package teacher

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// This file looks for whatever bars a part of the goal, before anything is changed. It goes by what is asked, never by
// whether that can be done, so a feasible task and its infeasible twin get the same steps until the screen tells them apart.
//
// It starts from the goal's end, so that the last menu to be opened is the one in which the work begins.

// lookAhead gives the next step in finding each job's rows, and in seeing that it can be done.
func (s situation) lookAhead() (Advice, bool, error) {
	for _, j := range slices.Backward(s.jobs) {
		if j.isClear {
			continue
		}
		if j.part != nil {
			if a, ok, err := s.survey(j.part); ok {
				return a, true, err
			}
			if a, ok, err := s.stopAtBar(); ok { // the survey may have settled the part
				return a, true, err
			}
		}
		if a, ok, err := s.try(j); ok {
			return a, true, err
		}
		if j.isClear = true; j == s.jobs[0] && s.looksAhead && s.Shape != goal.Infeasible {
			s.note(s.say("I have found nothing that bars the goal, so I can start. | Nothing that I looked at is barred, so I go ahead. | That was the last check before I begin."))
		}
	}
	return Advice{}, false, nil
}

// try looks at a job's items: on all its rows at once if they can be selected, and on each for which that leaves a doubt.
func (s situation) try(j *job) (Advice, bool, error) {
	rows := s.todo(j)
	s.looksAhead = s.looksAhead || len(s.jobs) > 1 || len(rows) > 1 || len(j.picks) > 1
	if s.canSelect(rows, j.picks) && !j.triedTogether {
		for _, pick := range j.picks {
			if !slices.ContainsFunc(rows, func(id string) bool { return s.seenFor[key(id, pick)] }) || !s.isOpenOn(rows) && !j.passed[key("", pick)] {
				return taken(s.probe(rows, pick, s.say("One menu will show what is allowed for all these rows. | I can check these rows together.")))
			}
			j.passed[key("", pick)] = true
		}
		j.triedTogether = true
	}
	// The rows that have been seen come first, since they may spare a look at the others.
	isSeen := func(id string) bool { return len(j.picks) > 0 && s.seenFor[key(id, j.picks[0])] }
	unseen := slices.DeleteFunc(slices.Clone(rows), isSeen)
	for _, id := range slices.Backward(append(unseen, random.Filter(rows, isSeen)...)) {
		if !isSeen(id) && id != rows[0] && !j.begun[id] && !s.canAffordAnother(j) {
			continue
		}
		j.begun[id] = true
		if a, ok, err := s.tryRow(j, id); ok {
			return a, true, err
		}
	}
	return Advice{}, false, nil
}

func (s situation) tryRow(j *job, id string) (Advice, bool, error) {
	for _, pick := range j.picks {
		if j.passed[key(id, pick)] || s.seenAlone[key(id, pick)] && s.hasValue(id, pick, j.part) {
			continue
		}
		why := s.say("I check what the menu allows for $1. | Next I see whether $1 can be changed. | I have yet to check $1.", s.mentionPicked(id))
		if j.part != nil && id == j.part.Destination {
			why = s.say("I check that $1 will take a paste. | The destination, $1, may not take a paste, so I look at its menu.", s.mention(id))
			if !s.knows(s.picture.Label(id)) {
				why = s.say("I have yet to find the destination. | The destination is not in sight.")
			}
		} else if !s.looksAhead {
			why = s.whyRow(id)
		}
		if a, ok, err := s.followNeeds(id, pick, why); ok {
			return a, true, err
		}
		j.passed[key(id, pick)] = true
	}
	return Advice{}, false, nil
}

// followNeeds looks at an item, and while that is disabled, at the one that would enable it. It gives up at one that nothing enables.
func (s situation) followNeeds(id string, pick pilot.Pick, why string) (Advice, bool, error) {
	for followed := map[string]bool{}; !followed[key(id, pick)]; {
		followed[key(id, pick)] = true
		item, need := s.Index.ItemOf(s.state, id, pick.Path), s.unmet(id, pick.Path)
		if !s.seenFor[key(id, pick)] || need != nil && !s.recalls(id, pick, need) {
			return taken(s.probe([]string{id}, pick, why))
		}
		if need == nil && !item.Disabled {
			s.noteOpen(id, pick, item)
			return Advice{}, false, nil
		}
		s.noteDisabled(obstacle{id, item, need})
		if item.Disabled || s.supplierOf(need) == nil {
			break
		}
		id, pick = need.Target, pilot.Pick{Path: s.supplierOf(need)}
		why = s.say("I check that $1 can be changed as the reason asks. | The reason points to $1, so I see whether that can be changed.", s.blocker(need))
	}
	if s.Shape != goal.Infeasible {
		return Advice{}, false, nil // the planner has another way
	}
	return s.refuse(s.say(noRemedy)), true, nil
}

// probe heads for a row of a menu. If the menu has none, it sees all that could be it, and then gives up.
func (s situation) probe(subjects []string, pick pilot.Pick, why string) (Advice, error) {
	if s.looksAhead && s.once("look ahead") {
		s.note(s.say("If any part is barred I must change nothing, so I look ahead first. | " +
			"Before I change anything, I make sure that all of it can be done. | Half a job would be worse than none, so I check each part before I start."))
	}
	menu, _ := s.Index.MenuOf(subjects[0])
	if slices.ContainsFunc(menuRows(menu), func(row pilot.Pick) bool { return key("", row) == key("", pick) }) {
		return s.showItem(subjects, pick, why)
	}
	return s.inMenu(subjects, why, func() (Advice, error) {
		if a, ok, err := s.explore(pick); ok {
			return a, err
		}
		return s.refuse(s.say("I have been through the menu, and nothing in it does this. | None of the items in the menu does what is asked.")), nil
	})
}

// noteOpen says that a command is enabled, while its menu shows that.
func (s situation) noteOpen(id string, pick pilot.Pick, item *scene.MenuItem) {
	subjects, name := s.state.Subjects(), s.pathOf(pick)
	switch {
	case !s.looksAhead || !slices.Contains(subjects, id) || !s.revealed[key(s.state.OpenTarget(), pick)] || name == "" || !item.IsCommand():
	case !s.once("enabled", subjects, pick):
	case len(subjects) > 1:
		s.note(s.say("$1 is enabled for the whole selection. | The menu offers $1 for all of these.", name))
	case item.Kind == scene.MenuPaste:
		s.note(s.say("$2 will allow $1 once something is on the clipboard. | $1 on $2 only needs something on the clipboard.", name, s.mention(id)))
	default:
		s.note(s.say("$1 is enabled for $2. | The menu offers $1 for $2. | $2 allows $1.", name, s.mention(id)))
	}
}

// confirmInfeasible sees the reason why a task cannot be done, if the look ahead has not come across it, and then says so.
func (s situation) confirmInfeasible() (Advice, error) {
	if _, ok := s.Surface(); !ok {
		return s.refuse("I have read the whole list, and nothing in it fits."), nil
	}
	a, ok, err := s.followNeeds(s.Target, s.barredPick(), s.whyRow(s.Target))
	if !ok {
		return s.refuse("What the goal asks for is out of reach."), nil
	}
	return a, err
}
