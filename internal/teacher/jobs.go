package teacher

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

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
