package teacher

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// This file looks for whatever bars a part of the goal, before anything is changed. It goes by what is asked, never by
// whether that can be done, so a feasible task and its infeasible twin get the same steps until the screen tells them apart.
//
// It starts from the goal's end, so that the last menu to be opened is the one in which the work begins.

// A job is some rows of the menu that will be chosen on some targets.
type job struct {
	// part is nil for a goal that is only words.
	part  *part
	rows  []string
	picks []pilot.Pick
	// passed has, by key(target, row), what has been found open, and begun the targets that have been started on.
	passed, begun map[string]bool
	// triedTogether says that the menu of all the rows at once has been looked at.
	triedTogether, isClear bool
	// isCutShort says that the step limit has no room to look at its other rows.
	isCutShort bool
}

func newJob(p *part, rows []string, picks ...pilot.Pick) *job {
	return &job{part: p, rows: rows, picks: picks, passed: map[string]bool{}, begun: map[string]bool{}}
}

// jobsOf lists the jobs in the order of the goal.
func (t *Teacher) jobsOf() (jobs []*job) {
	for _, p := range t.parts {
		jobs = append(jobs, newJob(p, p.rows(), picksOf(p.Choices)...))
		if place, ok := t.Index.Target(p.Destination); ok {
			for path, item := range t.Scene.Menus[place.Menu].All() {
				if item.Kind == scene.MenuPaste {
					jobs = append(jobs, newJob(p, []string{place.ID}, pilot.Pick{Path: path}))
				}
			}
		}
	}
	if t.parts != nil || !t.text.isAllOrNothing() {
		return jobs
	}
	// Words alone do not say which items are meant, so they are taken from a solution.
	solved := t.Solved
	if t.Shape == goal.Infeasible {
		solved = goal.Solve(t.PossiblePart())
	}
	st := t.Index.Initial()
	for _, e := range solved.Solution {
		next, _ := t.Index.Apply(st, e) // the planner has played it
		rows := random.Filter(goal.Subjects(t.Index, st, e), func(id string) bool { return isWanted(solved, t.Index.ItemOf(st, id, e.Path), id) })
		if len(rows) > 0 && e.Type != scene.EventConfirm {
			jobs = append(jobs, newJob(nil, rows, pilot.PickOf(e)))
		}
		st = next
	}
	return jobs
}

// isWanted reports whether an item does to a target what the outcome asks, as opposed to what another item needs.
func isWanted(solved *goal.Solved, item *scene.MenuItem, id string) bool {
	want, isAsked := solved.Outcome[id]
	return isAsked && item != nil && solved.Start.Has(id) && (item.Sets.IsZero() ||
		!solved.Start.Instance(id).Facts.Has(item.Sets) && (brings(item.Sets, want.Facts) || brings(want.Facts, item.Sets)))
}

func picksOf(choices []ask.Choice) (picks []pilot.Pick) {
	for _, choice := range choices {
		picks = append(picks, pilot.PickOf(scene.Event{Path: choice.Path, Value: choice.Value}))
	}
	return picks
}

// lookAhead gives the next step in finding each job's rows, and in seeing that it can be done.
func (s situation) lookAhead() (Advice, bool, error) {
	if s.hasSeenABar() {
		return s.refuse(s.say(noRemedy)), true, nil
	}
	for _, j := range slices.Backward(s.jobs) {
		if j.isClear {
			continue
		}
		if j.part != nil {
			if a, ok, err := s.survey(j.part); ok {
				return a, true, err
			}
			if why := s.lacksRows(j.part); why != "" && s.Shape == goal.Infeasible {
				return s.refuse(why), true, nil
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

const noRemedy = "Nothing that I can do would change that. | That is not something that I can mend."

// hasSeenABar reports whether a thought has given a lasting reason against a row that is known to be meant.
func (s situation) hasSeenABar() bool {
	return s.Shape == goal.Infeasible && slices.ContainsFunc(s.jobs, func(j *job) bool {
		return j.part != nil && j.part.isSettled && j.part.Example == nil && slices.ContainsFunc(s.todo(j), func(id string) bool {
			return slices.ContainsFunc(j.picks, func(pick pilot.Pick) bool {
				need := s.unmet(id, pick.Path)
				return need != nil && need.Never && s.seenAlone[key(id, pick)] && s.knows(need.Reason) && !s.hasValue(id, pick, j.part)
			})
		})
	})
}

// hasValue reports whether a row's check or radio group is as a part asks already, so that it does not matter if that is disabled.
func (s situation) hasValue(id string, pick pilot.Pick, p *part) bool {
	in, label := s.state.Instance(id), pick.Path[len(pick.Path)-1]
	return p != nil && slices.ContainsFunc(p.Choices, func(c ask.Choice) bool {
		on, isCheck := in.Checked[label]
		return slices.Equal(c.Path, pick.Path) && (isCheck && c.Value == on || c.Value == in.Radios[label])
	})
}

// todo lists a job's rows, less those that show that they are right already.
func (s situation) todo(j *job) []string {
	return random.Filter(j.rows, func(id string) bool {
		facts := s.state.Instance(id).Facts
		if j.part != nil && j.part.Destination != "" {
			return id == j.part.Destination || facts.List != j.part.Destination
		}
		return !facts.Removed && slices.ContainsFunc(j.picks, func(pick pilot.Pick) bool {
			item := s.Index.ItemOf(s.state, id, pick.Path)
			return item == nil || item.Sets.IsZero() || !facts.Has(item.Sets)
		})
	})
}

// try looks at a job's items: on all its rows at once if they can be selected, and on each for which that leaves a doubt.
func (s situation) try(j *job) (Advice, bool, error) {
	rows := s.todo(j)
	s.looksAhead = s.looksAhead || len(s.jobs) > 1 || len(rows) > 1 || len(j.picks) > 1
	if s.canSelect(rows, j.picks) && !j.triedTogether {
		for _, pick := range j.picks {
			if !slices.ContainsFunc(rows, func(id string) bool { return s.seenFor[key(id, pick)] }) || !s.isOpenOn(rows) && !j.passed[key("", pick)] {
				return taken(s.probe(rows, pick, s.say("One menu can tell me about all of them. | I can check these rows together.")))
			}
			j.passed[key("", pick)] = true
		}
		j.triedTogether = true
	}
	// What has been seen of some rows may spare a look at the others.
	for _, isSeen := range []bool{true, false} {
		for i, id := range slices.Backward(rows) {
			if isSeen != (len(j.picks) > 0 && s.seenFor[key(id, j.picks[0])]) || !isSeen && i > 0 && !j.begun[id] && !s.canAffordAnother(j) {
				continue
			}
			j.begun[id] = true
			if a, ok, err := s.tryRow(j, id); ok {
				return a, true, err
			}
		}
	}
	return Advice{}, false, nil
}

func (s situation) tryRow(j *job, id string) (Advice, bool, error) {
	for _, pick := range j.picks {
		if j.passed[key(id, pick)] || s.seenAlone[key(id, pick)] && s.hasValue(id, pick, j.part) {
			continue
		}
		why := s.say("I check what the menu allows for $1. | Next I see whether $1 can be changed. | I have yet to check $1.", s.rowOf(id))
		if j.part != nil && id == j.part.Destination {
			why = s.say("I check that $1 will take a paste. | The destination, $1, may be closed, so I look at its menu.", s.mention(id))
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
		s.noteDisabled(id, item, need)
		if item.Disabled || s.supplierOf(need) == nil {
			break
		}
		id, pick = need.Target, pilot.Pick{Path: s.supplierOf(need)}
		why = s.say("I check that this can be done for $1. | That is about $1, so I see whether it can be done.", s.blocker(need))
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
	if slices.ContainsFunc(rowsOf(menu), func(row pilot.Pick) bool { return key("", row) == key("", pick) }) {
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
		s.note(s.say("$2 has $1, which only waits for something to paste. | $1 on $2 needs nothing but something to paste.", name, s.mention(id)))
	default:
		s.note(s.say("$1 is enabled for $2. | The menu offers $1 for $2. | $2 allows $1.", name, s.mention(id)))
	}
}

// noteDisabledJobs keeps the reason of any item that a job may need, even if its menu was opened for something else.
func (s situation) noteDisabledJobs() {
	subjects := s.state.Subjects()
	for _, j := range s.jobs {
		for _, pick := range j.picks {
			if len(subjects) != 1 || j.isClear || !s.revealed[key(subjects[0], pick)] {
				continue
			}
			id := subjects[0]
			mayBeMeant := slices.Contains(s.todo(j), id) || j.part != nil && !j.part.isSettled && s.isCandidate(j.part, id)
			if need := s.unmet(id, pick.Path); need != nil && mayBeMeant {
				s.noteDisabled(id, s.Index.ItemOf(s.state, id, pick.Path), need)
			}
		}
	}
}

func (s situation) noteDisabled(id string, item *scene.MenuItem, need *scene.Need) {
	whom := s.mention(id)
	if len(s.state.Subjects()) > 1 {
		whom = "the selection"
	}
	switch {
	case !s.knows(item.Name()) || !s.once("disabled", id, item.Label):
	case need != nil && s.knows(need.Reason):
		s.note(s.say("$1 is disabled for $2: | For $2, $1 is greyed out: | $1 is not available for $2, and the menu says", quote(item.Name()), whom) + " " + quote(need.Reason) + ".")
	default:
		s.note(s.say("$1 is disabled for $2.", quote(item.Name()), whom))
	}
}

func (s situation) refuse(why string) Advice {
	return giveUp(sentences(why, s.say("So the task cannot be done, and I say so. | The goal cannot be met as it stands, so I stop and report that. | I leave things as they are, and report that it cannot be done.")))
}

// confirmInfeasible sees the reason why a task cannot be done, if the look ahead has not come across it, and then says so.
func (s situation) confirmInfeasible() (Advice, error) {
	if _, ok := s.Surface(); !ok {
		return s.refuse("I have read the whole list, and nothing in it fits."), nil
	}
	pick := pilot.Pick{Path: s.Path}
	if item := s.Menu().Find(s.Path); item != nil {
		pick = pilot.RowOf(s.Path, item)
	}
	a, ok, err := s.followNeeds(s.Target, pick, s.whyRow(s.Target))
	if !ok {
		return s.refuse("What the goal asks for is out of reach."), nil
	}
	return a, err
}

// spareSteps is what the look ahead leaves of the step limit, for scrolling and for whatever goes wrong.
const spareSteps = 8

// canAffordAnother reports whether the step limit has room to look at one more row of a job, besides the first row of each.
// That goes by the items that are asked for, and so is the same whether or not one is barred.
func (s situation) canAffordAnother(j *job) bool {
	left := s.rules.MaxSteps - s.steps - spareSteps - 2*s.stepsOnRow(j, "")
	for _, each := range s.jobs {
		rows := s.todo(each)
		if len(rows) == 0 {
			continue
		}
		if !each.isClear && !each.begun[rows[0]] {
			left -= s.stepsOnRow(each, rows[0]) * 3 / 2
		}
		if s.canSelect(rows, each.picks) {
			left, rows = left-min(len(rows), mostListed), rows[:1]
		}
		for _, id := range rows {
			left -= s.stepsOnRow(each, id)
		}
	}
	j.isCutShort = j.isCutShort || s.rules.MaxSteps > 0 && left < 0
	return !j.isCutShort
}

// stepsOnRow estimates the steps that a job takes on one row, with a prerequisite if that row has one.
func (s situation) stepsOnRow(j *job, id string) int {
	steps := 1
	for _, pick := range j.picks {
		steps += len(pick.Path)
		if need := s.unmet(id, pick.Path); need != nil && !need.Never {
			steps += 1 + len(s.supplierOf(need))
		}
	}
	return steps
}
