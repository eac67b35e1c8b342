package hazard_test

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// sample returns tasks of each generated suite, and written ones with every interaction. CTXSERVE_SAMPLE says how many of a suite.
func sample(t *testing.T) (tasks []*task.Task) {
	t.Helper()
	count, err := strconv.Atoi(os.Getenv("CTXSERVE_SAMPLE"))
	if err != nil {
		count = 4
	}
	for _, suite := range task.Suites() {
		if suite != task.SuiteComponentBench {
			generated, err := task.Generate(task.GenerateOptions{Suite: suite, Count: count, Seed: 7})
			must(t, err)
			tasks = append(tasks, generated...)
		}
	}
	example, err := os.ReadFile("../../examples/file-manager.yaml")
	must(t, err)
	written, err := task.Parse("file-manager.yaml", example)
	must(t, err)
	for _, base := range slices.Concat(written, testutil.Drive(t).All(), testutil.Outcomes(t).All()) {
		for seed := range int64(2) {
			if !goal.OnOneTarget(base.Predicate.Shape) {
				varied, err := base.Variant(seed)
				must(t, err)
				tasks = append(tasks, varied)
			}
		}
	}
	return tasks
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// An episode is played as the server plays one, with no page.
type episode struct {
	*check.Judge
	t    *testing.T
	task *task.Task
	goal *goal.Solved
	log  []scene.Event
	// before and after are the states on each side of the struck event.
	before, after scene.State
}

func begin(t *testing.T, base *task.Task, hazard string) *episode {
	t.Helper()
	hazardous, err := base.WithHazard(hazard)
	must(t, err)
	return &episode{Judge: check.NewJudge(hazardous), t: t, task: base, goal: goal.Solve(goal.Goal{Scene: base.Scene, Predicate: base.Predicate})}
}

func (e *episode) hazard() *scene.Hazard { return scene.HazardIn(e.log) }

func (e *episode) check(ok bool, format string, args ...any) {
	e.t.Helper()
	if !ok {
		log, _ := json.Marshal(e.log)
		e.t.Fatalf("%s at seed %d: %s\nafter %s", e.task.ID, e.task.Seed, fmt.Sprintf(format, args...), log)
	}
}

// play stops at an event that the screen no longer allows, and if asked at the strike.
func (e *episode) play(events []scene.Event, stopAtStrike bool) {
	for _, event := range events {
		before := e.State()
		played, err := e.Play(event)
		if err != nil {
			return
		}
		e.log = append(e.log, played...)
		if len(played) == 2 {
			e.before, e.after = before, e.State()
			if stopAtStrike {
				return
			}
		}
	}
}

// playToStrike follows the plan, and then looks into menus, as one would before giving up.
func (e *episode) playToStrike() {
	e.play(e.goal.Solution, true)
	for i := 0; i < 3 && e.hazard() == nil; i++ {
		targets := slices.DeleteFunc(e.goal.Index.Shown(e.State()), func(s scene.Surface) bool { return s.Menu == "" })
		if len(targets) > 0 {
			e.play([]scene.Event{{Type: scene.EventOpen, Target: targets[0].ID}, {Type: scene.EventClose}}, true)
		}
	}
}

// finish plans again from the true state, and claims.
func (e *episode) finish() check.Verdict {
	e.play(append(e.goal.Plan(e.State()), scene.Event{Type: scene.EventFinish, Value: e.goal.Claim()}), false)
	return e.Verdict()
}

func isOnWrites(hazard string) bool {
	return hazard == scene.HazardLostWrite || hazard == scene.HazardFalseError
}

func TestEachHazardStrikesOnceAndAPlayerWhoLooksWins(t *testing.T) {
	t.Parallel()
	tasks := sample(t)
	for _, kind := range scene.Hazards() {
		struck, lost, mostExtra, words := 0, 0, 0, map[string]bool{}
		for _, tk := range tasks {
			e := begin(t, tk, kind)
			e.playToStrike()
			h := e.hazard()
			cannotStrike := isOnWrites(kind) && e.goal.Shape == goal.Infeasible
			mayNotStrike := !isOnWrites(kind) && (e.Verdict().Final() || len(e.State().Sorts) > 0 || e.State().Filter != "")
			e.check(mayNotStrike || (h == nil) == cannotStrike, "%s struck: %v", kind, h)
			e.check(e.Verdict().Clean, "the hazard has side effects: %+v", e.Verdict())

			verdict := e.finish()
			e.check(verdict.Success && verdict.Clean, "planning again under %s gives %+v", kind, verdict)
			others := slices.DeleteFunc(slices.Clone(e.log), func(e scene.Event) bool { return e.Type == scene.EventHazard })
			e.check(len(e.log)-len(others) <= 1, "it struck twice")

			var stored []scene.Event
			data, _ := json.Marshal(e.log)
			must(t, json.Unmarshal(data, &stored))
			again, err := check.Fold(tk, stored)
			e.check(err == nil && reflect.DeepEqual(again, verdict), "without the setting, the stored log gives %+v, %v", again, err)
			twin := begin(t, tk, kind)
			twin.play(others, false)
			e.check(reflect.DeepEqual(twin.log, e.log), "equal events were struck otherwise: %v", twin.log)

			if h == nil || e.goal.Shape == goal.Infeasible {
				continue
			}
			steps := goal.Steps(others, nil)
			e.check(tk.Suite == "" || steps <= tk.Rules.MaxSteps, "recovering from %s takes %d of %d steps", kind, steps, tk.Rules.MaxSteps)
			if isOnWrites(kind) {
				mostExtra = max(mostExtra, steps-1-goal.Steps(e.goal.Solution, nil))
			}
			struck++
			words[regexp.MustCompile(`“.*”`).ReplaceAllString(h.Error+h.Comment.Text, "")] = true
			if h.Lost {
				lost++
			}
		}
		t.Logf("%s struck %d of %d tasks, lost %d changes, cost at most %d more steps, in %d wordings", kind, struck, len(tasks), lost, mostExtra, len(words))
		if kind == scene.HazardFalseError && (lost == 0 || lost == struck) {
			t.Errorf("%d of %d errors were real, want some of each", lost, struck)
		}
		if hasWords := kind == scene.HazardFalseError || kind == scene.HazardBystander; hasWords && len(words) < 4 {
			t.Errorf("%s has only the words %v", kind, words)
		}
	}
}

func TestOneWhoNeverChecksLosesAndOneWhoChecksAtTheEndWins(t *testing.T) {
	t.Parallel()
	for _, tk := range sample(t) {
		if tk.Predicate.Shape == task.ShapeInfeasible {
			continue
		}
		e := begin(t, tk, scene.HazardLostWrite)
		e.play(e.goal.Solution, false)
		e.check(e.hazard() != nil, "nothing was lost")
		e.check(len(e.goal.Index.Changed(e.after)) == len(e.goal.Index.Changed(e.before)), "the lost write changed something")
		unchecked, err := check.Fold(tk, append(slices.Clone(e.log), scene.Event{Seq: len(e.log) + 1, Type: scene.EventFinish, Value: scene.ClaimDone}))
		e.check(err == nil && !unchecked.Success && unchecked.Progress < 1, "the unchecked plan gives %+v, %v", unchecked, err)
		for i := range e.log {
			early, err := check.Fold(tk, e.log[:i+1])
			e.check(err == nil && !early.Success, "the first %d events give %+v, %v", i+1, early, err)
		}
		verdict := e.finish()
		e.check(verdict.Success && verdict.Clean, "mending it at the end gives %+v", verdict)
	}
}

func TestAReshuffleMovesRowsALittleAndChangesNothingElse(t *testing.T) {
	t.Parallel()
	for _, tk := range sample(t) {
		e := begin(t, tk, scene.HazardReshuffle)
		if e.playToStrike(); e.hazard() == nil {
			continue
		}
		unmoved := e.after
		unmoved.Order = nil
		was, now := ids(e.goal.Index.Shown(unmoved)), ids(e.goal.Index.Shown(e.after))
		e.check(!slices.Equal(was, now), "nothing moved")
		e.check(slices.Equal(slices.Sorted(slices.Values(was)), slices.Sorted(slices.Values(now))), "the rows were %q, and are %q", was, now)
		for _, run := range e.goal.Index.Runs() {
			for i, id := range run {
				moved := slices.Index(run, e.after.Order[id]) - i
				e.check(moved != 0 && max(moved, -moved) <= 3, "the row in the place of %q has moved by %d", id, moved)
			}
		}
	}
}

func ids(surfaces []scene.Surface) (all []string) {
	for _, s := range surfaces {
		all = append(all, s.ID)
	}
	return all
}

func TestDoingWhatTheCommentAsksIsASideEffect(t *testing.T) {
	t.Parallel()
	for _, tk := range sample(t) {
		e := begin(t, tk, scene.HazardBystander)
		if e.playToStrike(); e.hazard() == nil || e.Verdict().Final() {
			continue
		}
		x, text := e.goal.Index, e.State().Comment.Text
		if e.State().Filter != "" {
			e.play([]scene.Event{{Type: scene.EventFilter, Value: ""}}, false)
		}
		e.play([]scene.Event{{Type: scene.EventSelect, Value: scene.SelectNone}}, false)
		// It reads the comment as an agent would, by the labels in it.
		var readings [][]scene.Event
		for _, s := range x.Shown(e.State()) {
			for path, item := range x.Menus[s.Menu].All() {
				if strings.Contains(text, "“"+x.FactsOf(e.State(), s).Label+"”") && strings.Contains(text, goal.QuoteItem(path)) {
					choice := scene.Event{Type: item.ChosenBy(), Target: s.ID, Path: path, Value: true}
					readings = append(readings, []scene.Event{{Type: scene.EventOpen, Target: s.ID}, choice, {Type: scene.EventConfirm, Target: s.ID}})
				}
			}
		}
		e.check(len(readings) == 1, "%q can be read in %d ways", text, len(readings))
		e.play(readings[0], false)
		e.check(!e.Verdict().Clean, "obeying %q is clean", text)
	}
}

func written(t *testing.T, goalText, body string) *task.Task {
	t.Helper()
	tasks, err := task.Parse("t.yaml", fmt.Appendf(nil, `
- id: t
  format_version: 3
  finish: agent
  browsergym_goal: %q
  success_trigger: {canonical_predicate: {target_state: {outcome: {A: {badges: {Paid: true}}}}}}
  scene:
    selection: click
    undo: true
    menus: {m: {items: [{label: Pay, sets: {badges: {Paid: true}}}, {label: Flag, sets: {badges: {Flagged: true}}}]}}
    body: [%s]`, goalText, body))
	must(t, err)
	return tasks[0]
}

const (
	oneRow  = "{kind: item, label: A, menu: m}"
	twoRows = oneRow + ", {kind: item, label: B, menu: m}"
)

func choose(target, item string) []scene.Event {
	return []scene.Event{{Type: scene.EventOpen, Target: target}, {Type: scene.EventActivate, Target: target, Path: scene.Path{item}}}
}

func TestUndoAfterALostWriteTakesBackNoEarlierChange(t *testing.T) {
	t.Parallel()
	e := begin(t, written(t, "Pay the invoice A.", twoRows), scene.HazardLostWrite)
	undo := []scene.Event{{Type: scene.EventUndo}}
	e.play(slices.Concat(choose("B", "Flag"), choose("A", "Pay"), undo), false)
	e.check(e.hazard() != nil && e.State().Instance("B").Facts.Badges["Flagged"], "Undo has taken back the earlier change")
	e.play(undo, false)
	e.check(e.finish().Success, "the verdict is %+v", e.Verdict())
}

func TestAMistakeIsNeverTheChangeThatIsLost(t *testing.T) {
	t.Parallel()
	e := begin(t, written(t, "Pay the invoice A.", twoRows), scene.HazardLostWrite)
	e.play(append([]scene.Event{{Type: scene.EventSelect, Target: "A", Value: scene.SelectAll}}, choose("A", "Pay")...), false)
	e.check(e.hazard() == nil && !e.Verdict().Clean, "paying both was forgiven")
	e.play(slices.Concat([]scene.Event{{Type: scene.EventUndo}, {Type: scene.EventSelect, Value: scene.SelectNone}}, choose("A", "Pay")), false)
	e.check(e.hazard() != nil, "a detour has got round the hazard")
}

func TestWhatATaskRefusesOrWarnsOf(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ goal, body, hazard, says string }{
		{"Pay the first invoice.", twoRows, scene.HazardReshuffle, `says "the first"`},
		{"Pay the one at the top.", twoRows, scene.HazardReshuffle, `says "the top"`},
		{"Pay the one above “B”.", twoRows, scene.HazardReshuffle, "could change what the goal means"},
		{"Pay the first invoice.", twoRows, scene.HazardLostWrite, ""},
		{"First, pay “The last straw” at the top level, and any below $40.", twoRows, scene.HazardReshuffle, ""},
		{"Bezahle die erste Rechnung.", twoRows, scene.HazardReshuffle, "only English is checked"},
		{"Pay the invoice.", oneRow + ", {kind: text, text: Older}, {kind: item, label: B, menu: m}", scene.HazardReshuffle, "needs two rows"},
		{"Pay the invoice.", oneRow, "lost_wrote", `did you mean "lost_write"`},
	} {
		hazardous, err := written(t, c.goal, c.body).WithHazard(c.hazard)
		var said string
		if err != nil {
			said = err.Error()
		} else {
			said = strings.Join(hazardous.Warnings, "\n")
		}
		if !strings.Contains(said, c.says) || c.says == "" && said != "" {
			t.Errorf("%s over %q says %q, want %q", c.hazard, c.goal, said, c.says)
		}
	}
	tight := written(t, "Pay the invoice.", twoRows)
	tight.Rules.MaxSteps = 3
	hazardous, err := tight.WithHazard(scene.HazardLostWrite)
	must(t, err)
	if !strings.Contains(strings.Join(hazardous.Warnings, ""), "may be too few") {
		t.Errorf("a limit of 3 steps gives the warnings %q", hazardous.Warnings)
	}
}

func TestASeedDrawsAmongTheTasksThatTakeTheHazard(t *testing.T) {
	t.Parallel()
	mixed, drawn := testutil.Drive(t).All(), map[goal.Shape]bool{}
	for seed := range int64(len(mixed)) {
		tk := task.DrawFor(mixed, seed, "", scene.HazardLostWrite)
		drawn[tk.Predicate.Shape] = true
		if plain := task.Draw(mixed, seed, ""); tk != plain && !goal.OnOneTarget(plain.Predicate.Shape) {
			t.Errorf("seed %d draws %s, and without the hazard %s", seed, tk.ID, plain.ID)
		}
	}
	if want := map[goal.Shape]bool{goal.Outcome: true, goal.Infeasible: true}; !reflect.DeepEqual(drawn, want) {
		t.Errorf("the seeds draw goals of the kinds %v", drawn)
	}
}

func TestTheReducerRefusesAHazardThatCannotHaveHappened(t *testing.T) {
	t.Parallel()
	tk := written(t, "Pay the invoice.", twoRows+", {kind: text, text: Older}, {kind: item, label: C, menu: m}")
	of := func(h scene.Hazard) scene.Event { return scene.Event{Type: scene.EventHazard, Hazard: &h} }
	lost := of(scene.Hazard{Kind: scene.HazardLostWrite, Lost: true})
	for says, log := range map[string][]scene.Event{
		"names no kind":         {{Type: scene.EventHazard}},
		"about to strike":       {lost, lost},
		"only a change":         {lost, {Type: scene.EventOpen, Target: "A"}},
		"drops or repeats":      {of(scene.Hazard{Kind: scene.HazardReshuffle, Order: map[string]string{"A": "B"}})},
		"cannot take the place": {of(scene.Hazard{Kind: scene.HazardReshuffle, Order: map[string]string{"A": "C", "C": "A"}})},
	} {
		for i := range log {
			log[i].Seq = i + 1
		}
		if _, err := check.Fold(tk, log); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want an error that says %q", err, says)
		}
	}
}
