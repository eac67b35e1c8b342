package audit

import (
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// rehearse plays a script's events with no page, and holds the checker's verdicts against the audit's own.
func rehearse(test *testing.T, p planner, s script) {
	t := &trial{Pilot: pilot.New(test.Context(), nil), task: p.task, plan: p}
	published := *p.task
	published.Rules.Scoring = check.ScoringPublished
	log, st := slices.Clone(s.after), p.start
	st, _ = p.after(st, log)
	var effects []effect
	for _, step := range s.steps {
		for _, e := range step.events {
			events := []scene.Event{e}
			if len(st.Layers) > 0 && !isInMenu(e) {
				events = []scene.Event{closing, e}
			}
			next, taken := p.after(st, events)
			t.Expect(taken == len(events), "%+v cannot be played", e)
			st, log = next, append(log, events...)
		}
		if step.takesBack {
			effects = nil
		}
		effects = append(effects, step.effects...)
		judged := slices.Concat(log, step.rest)
		if step.claim != "" {
			judged = append(judged, scene.Event{Type: scene.EventFinish, Value: step.claim})
		}
		for i := range judged {
			judged[i].Seq = i + 1
		}
		v, err := check.Fold(&published, judged)
		t.Expect(err == nil, "%v", err)
		if t.expectVerdict(v, step.want, effects); t.Err() != nil {
			test.Errorf("%s (%s), %s: %v", p.task.ID, p.task.Template, step.describe(), t.Err())
			return
		}
	}
}

func TestEachKindOfWorkflowGetsItsMistakesAndTheirVerdicts(t *testing.T) {
	builtin, err := task.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for template, wanted := range map[string][]Mistake{
		"multi_select":    {SelectedTooFew, SelectedTooMany, OutsideSelection},
		"rename":          {WrongName, NearMissName, CancelledDialog},
		"cut_paste":       {WrongFolder, NamesakeFolder, WrongNamesake},
		"look_inside":     {Rival, OneTooMany},
		"sort_and_search": {Rival, HiddenSelected, Sorting, Searching},
		"options":         {NeighbouringOption, OptionLeftOut},
		"compound":        {OneTooFew, NotPutBack},
		"infeasible":      {PossiblePart, DisabledItem, FalseClaim},
	} {
		tasks, err := builtin.Pick(task.Filter{Suite: task.SuiteWorkflow, Template: template})
		if err != nil {
			t.Fatal(err)
		}
		rehearsed := testsize.Sample(t, tasks, 1)
		for _, tk := range tasks {
			isRehearsed := slices.Contains(rehearsed, tk)
			if len(wanted) == 0 && !isRehearsed {
				continue
			}
			p := newPlanner(tk)
			for _, s := range p.scripts() {
				wanted = slices.DeleteFunc(wanted, func(m Mistake) bool { return slices.ContainsFunc(s.steps, func(s step) bool { return s.mistake == m }) })
				if isRehearsed {
					rehearse(t, p, s)
				}
			}
		}
		if len(wanted) > 0 {
			t.Errorf("no %s task has the mistakes %s", template, wanted)
		}
	}
}

// A row that the goal names is no rival, even if it is right already: a change to it is a wrong item.
func TestTheRivalIsNoRowThatTheGoalNames(t *testing.T) {
	tasks, err := task.Parse("rival.yaml", []byte(`
id: rival
format_version: 3
finish: agent
browsergym_goal: Pin both reports, and lock the first.
success_trigger:
  canonical_predicate:
    target_state:
      outcome:
        Report 1: {cells: {Pinned: Pinned, Access: Locked}}
        Report 2: {cells: {Pinned: Pinned}}
scene:
  menus:
    row:
      items:
        - {label: Pin, sets: {cells: {Pinned: Pinned}}}
        - {label: Lock, sets: {cells: {Access: Locked}}}
  body:
    - kind: table
      columns: [Name, Pinned, Access]
      rows:
        - {label: Report 1, cells: [Pinned, Open], menu: row}
        - {label: Report 2, cells: [Pinned, Open], menu: row}
        - {label: Minutes, cells: [Loose, Open], menu: row}
`))
	if err != nil {
		t.Fatal(err)
	}
	p := newPlanner(tasks[0])
	if rival := p.rivalVisit(p.start); rival == nil || rival.target() != "Minutes" {
		t.Errorf("the rival's visit is %v", rival)
	}
	for _, s := range p.scripts() {
		rehearse(t, p, s)
	}
}
