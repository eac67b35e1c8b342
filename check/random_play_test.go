package check_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// picture lists all that a person could find on the screen, with what each entry began as. Made entries have no id in it.
func picture(index *scene.Index, st scene.State) string {
	st.Filter = ""
	origins := map[string]string{}
	for _, made := range st.Made {
		origins[made.ID] = "copy of " + made.CopyOf
		if made.Template.Menu != "" {
			origins[made.ID] = "new " + made.Template.Menu
		}
	}
	var lines []string
	for _, entry := range index.Shown(st) {
		facts, line := index.FactsOf(st, entry), entry.ID
		if origin, isMade := origins[entry.ID]; isMade {
			line = origin
		}
		for _, place := range index.Trail(st, entry) {
			if _, isMade := origins[place]; isMade {
				place = "new " + st.Instance(place).Facts.Label
			}
			line += " in " + place
		}
		badges := maps.Clone(facts.Badges)
		maps.DeleteFunc(badges, func(_ string, on bool) bool { return !on })
		lines = append(lines, fmt.Sprint(line, " named ", facts.Label, badges, facts.Cells, st.Instance(entry.ID).Checked))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

// randomEvent draws an event that has a fair chance of being allowed.
func randomEvent(r *rand.Rand, index *scene.Index, st scene.State) scene.Event {
	pick := func(from ...string) string { return from[r.IntN(len(from))] }
	ids := []string{scene.MadeID(0), scene.MadeID(1), scene.MadeID(2)}
	for _, s := range index.Surfaces() {
		ids = append(ids, s.ID)
	}
	switch roll := r.IntN(10); {
	case len(st.Layers) > 0 && roll == 0:
		return scene.Event{Type: scene.EventClose}
	case len(st.PendingPath()) > 0 && roll < 5:
		return scene.Event{Type: scene.EventInput, Target: st.Layers[0].Target, Value: pick("Trips", "Draft", "Cab", "May", "2026", "Lease 2026", "Taxi", "a/b", "")}
	case len(st.PendingPath()) > 0:
		return scene.Event{Type: scene.EventType(pick("confirm", "confirm", "confirm", "cancel")), Target: st.Layers[0].Target}
	case st.OpenTarget() != "":
		target, _ := index.TargetIn(st, st.OpenTarget())
		var choices []scene.Event
		for path, item := range index.Menus[target.Menu].All() {
			choices = append(choices, scene.Event{Type: item.ChosenBy(), Target: target.ID, Path: path})
		}
		e := choices[r.IntN(len(choices))]
		if e.Type == scene.EventCheck {
			e.Value = r.IntN(2) == 0
		}
		return e
	case roll < 5:
		return scene.Event{Type: scene.EventOpen, Target: pick(ids...)}
	case roll < 8:
		return scene.Event{Type: scene.EventSelect, Target: pick(ids...), Value: pick("only", "toggle", "toggle", "range", "extend", "all", "none")}
	case roll == 8:
		return scene.Event{Type: scene.EventUndo}
	case r.IntN(2) == 0:
		return scene.Event{Type: scene.EventSort, Target: "table 1", Path: scene.Path{pick("Total", "Size")}, Value: scene.Descending}
	default:
		return scene.Event{Type: scene.EventFilter, Value: pick("", "t", "1", "no")}
	}
}

// nextAdvice is what one who knows the answer does: put side effects right, and then go on to the goal.
func nextAdvice(solved *goal.Solved, st scene.State) (scene.Event, bool) {
	for _, effect := range solved.SideEffects(st) {
		if effect.Undo != nil {
			return effect.Undo[0], true
		}
	}
	if plan := solved.Plan(st); len(plan) > 0 {
		return plan[0], true
	}
	return scene.Event{}, false
}

// A randomPlay keeps its own account of an episode, beside the judge's.
type randomPlay struct {
	t      *testing.T
	task   *task.Task
	solved *goal.Solved
	judge  *check.Judge
	log    []scene.Event
	// right is the picture of a success, and mailed lists the subjects of the one plain action that these scenes have.
	right  string
	mailed []string
}

func (p *randomPlay) add(e scene.Event) bool {
	e.Seq = len(p.log) + 1
	subjects := p.judge.State().Subjects()
	if p.judge.Add(e) != nil {
		return false
	}
	p.log = append(p.log, e)
	if e.Type == scene.EventActivate && e.Path[0] == "Mail" {
		p.mailed = append(p.mailed, subjects...)
	}
	return true
}

// isRight is the rule, stated without the checker: the screen is as the solution leaves it, and just what was asked for has been mailed.
func (p *randomPlay) isRight() bool {
	var toMail []string
	if p.task.ID == "mail" {
		toMail = []string{p.task.Predicate.Target}
	}
	return slices.Equal(p.mailed, toMail) && picture(p.solved.Index, p.judge.State()) == p.right
}

// checkClaim judges the log so far with the task's claim at its end, and reports whether that is a success.
func (p *randomPlay) checkClaim() bool {
	v, err := check.Fold(p.task, append(slices.Clip(p.log), scene.Event{Seq: len(p.log) + 1, Type: scene.EventFinish, Value: p.solved.Claim()}))
	if err != nil || v.Success != p.isRight() || v.Success != (v.Progress == 1) || v.Progress < 0 {
		p.t.Fatalf("%s: %v\ngave %+v, %v, with the screen\n%s", p.task.ID, p.log, v, err, picture(p.solved.Index, p.judge.State()))
	}
	return v.Success
}

// Play mixes random events with right ones, and then follows advice alone. Advice must come to an end, and
// where Undo can take back every change, to a success unless something was mailed by mistake.
func TestRandomInteractivePlayIsJudgedByTheScreenAndCanBeFinished(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	tasks := interactiveTasks(t)
	for _, tk := range testutil.Drive(t).All() {
		tasks = append(tasks, withoutUndo(tk))
	}
	saved, lost := 0, 0
	for _, tk := range tasks {
		solved := goal.Solve(goal.Goal{Scene: tk.Scene, Predicate: tk.Predicate})
		end := solved.Start
		for _, e := range solved.Solution {
			end, _ = solved.Index.Apply(end, e)
		}
		for range testsize.Pick(10, 30) {
			p := randomPlay{t: t, task: tk, solved: solved, judge: check.NewJudge(tk), right: picture(solved.Index, end)}
			for range 1 + r.IntN(50) {
				st := p.judge.State()
				if plan := solved.Plan(st); len(plan) > 0 && r.IntN(3) == 0 {
					if !p.add(plan[0]) {
						t.Fatalf("%s: after %v the plan %v is refused", tk.ID, p.log, plan)
					}
				} else {
					p.add(randomEvent(r, solved.Index, st))
				}
			}
			wasRight, wandered := p.checkClaim(), len(p.log)
			for e, ok := nextAdvice(solved, p.judge.State()); ok && !p.judge.Verdict().Final(); e, ok = nextAdvice(solved, p.judge.State()) {
				if !p.add(e) || len(p.log) > wandered+300 {
					t.Fatalf("%s: after %v, advice fails at %v in\n%v", tk.ID, p.log[:wandered], e, p.log[wandered:min(len(p.log), wandered+40)])
				}
			}
			switch won := p.checkClaim(); {
			case won && !wasRight:
				saved++
			case !won && tk.Scene.Undo && len(p.mailed) == 0:
				t.Fatalf("%s: after %v, advice ends in %+v by\n%v", tk.ID, p.log[:wandered], p.judge.Verdict(), p.log[wandered:])
			case !won:
				lost++
			}
		}
	}
	if t.Logf("%d plays were finished by advice, and %d were lost", saved, lost); saved == 0 || lost == 0 {
		t.Error("the test needs both")
	}
}
