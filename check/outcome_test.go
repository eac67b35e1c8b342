package check_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// playChoices folds steps such as "Plan: Move to/Archive", "Sync=true" and "done", under published scoring.
// It opens each menu and accepts each footer.
func playChoices(t *testing.T, tk *task.Task, steps string) *check.Judge {
	t.Helper()
	j, seq := check.NewJudge(under(check.ScoringPublished, tk)), 0
	add := func(kind scene.EventType, target string, path scene.Path, value any) {
		seq++
		if err := j.Add(scene.Event{Seq: seq, Type: kind, Target: target, Path: path, Value: value}); err != nil {
			t.Fatalf("%s: %v", steps, err)
		}
	}
	for step := range strings.FieldsFuncSeq(strings.TrimSpace(steps), func(r rune) bool { return r == ',' }) {
		target, item, isChoice := strings.Cut(strings.TrimSpace(step), ": ")
		control, value, isSet := strings.Cut(target, "=")
		path := scene.Path(strings.Split(item, "/"))
		switch {
		case isSet && (value == "true" || value == "false"):
			add(scene.EventSet, control, nil, value == "true")
		case isSet:
			add(scene.EventSet, control, nil, value)
		case !isChoice:
			add(scene.EventFinish, "", nil, target)
		case item == "Delete":
			add(scene.EventOpen, target, nil, nil)
			add(scene.EventRequest, target, path, nil)
			add(scene.EventConfirm, target, nil, nil)
		default:
			add(scene.EventOpen, target, nil, nil)
			add(scene.EventActivate, target, path, nil)
		}
	}
	return j
}

func summary(j *check.Judge) string {
	v := j.Verdict()
	words := []string{cmp.Or(string(v.Diagnosis), "success")}
	for _, e := range v.SideEffects {
		words = append(words, fmt.Sprintf("[%s %s]", e.Target, e.Path))
	}
	if j.Irreversible() {
		words = append(words, "for good")
	}
	return strings.Join(words, " ")
}

func TestOutcomesAreJudgedOnTheFinalState(t *testing.T) {
	const drafts = "First draft: Delete, Second draft: Unlock, Second draft: Delete, "
	const all = drafts + "Plan: Move to/Archive, "
	set := testutil.Outcomes(t)
	for _, c := range []struct{ task, steps, want string }{
		{"tidy", all + "done", "success"},
		{"tidy", all, "no_claim"},
		{"tidy", all + "infeasible", "wrong_claim"},
		{"tidy", "done", "no_menu"},
		{"tidy", "infeasible, " + all + "done", "no_menu"},
		{"tidy", drafts + "done", "incomplete_state"},
		{"tidy", all + "Plan: Move to/Inbox, done", "wrong_item"},
		{"tidy", all + "Minutes: Delete, done", "extra_change [Minutes Delete] for good"},
		{"tidy", all + "Minutes: Lock, done", "extra_change [Minutes Lock]"},
		{"tidy", all + "Minutes: Lock, Minutes: Unlock, done", "success"},
		{"tidy", all + "Minutes: Move to/Archive, done", "success"},
		{"tidy", all + "Plan: Lock, done", "wrong_item [Plan Lock]"},
		{"tidy", drafts + "Plan: Delete, done", "wrong_item [Plan Delete] for good"},
		{"tidy", "Minutes: Move to/Inbox, done", "wrong_target [Minutes Move to → Inbox]"},
		{"tidy", "First draft: Move to/Archive, " + all + "done", "success"},
		{"tidy", all + "Plan: Download, done", "success [Plan Download] for good"},
		{"tidy", all + "Sync=true, Zoom=41, done", "success [Sync ] [Zoom ]"},
		{"tidy", all + "Sync=true, Zoom=41, Sync=false, Zoom=40.0, done", "success"},
		{"stop", "Checkout: Stop, Ledger: Retire, done", "success"},
		{"stop", "Checkout: Stop, Ledger: Retire, Search: Stop, done", "extra_change [Search Stop] for good"},
		{"impossible", "", "no_claim"},
		{"impossible", "infeasible", "success"},
		{"impossible", "done", "wrong_claim"},
		{"impossible", "Search: Stop, infeasible", "extra_change [Search Stop] for good"},
	} {
		tk, _ := set.Get(c.task)
		if got := summary(playChoices(t, tk, c.steps)); got != c.want {
			t.Errorf("%s: %s\ngot %s, want %s", c.task, c.steps, got, c.want)
		}
	}
}

func TestAnAgentThatFinishesIsJudgedWhenItSaysSo(t *testing.T) {
	tk := built("Row", task.Predicate{})
	tk.Scene.Menus = map[string]scene.Menu{"m": {Items: []scene.MenuItem{{Label: "Send"}, {Label: "Print"}}}}
	tk.Scene.Body = []scene.Node{{Kind: scene.KindItem, Label: "Row", Owner: scene.Owner{Menu: "m"}}}
	tk.Predicate, tk.Rules.Finish = task.Predicate{Shape: task.ShapeActivate, Target: "Row", Path: scene.Path{"Send"}}, task.FinishAgent
	for steps, want := range map[string]string{
		"Row: Send":                   "no_claim",
		"Row: Send, done":             "success",
		"Row: Send, Row: Print, done": "wrong_item [Row Print] for good",
		"Row: Send, Row: Send, done":  "success [Row Send] for good",
		"done, Row: Send, done":       "no_menu",
	} {
		if got := summary(playChoices(t, tk, steps)); got != want {
			t.Errorf("%s: got %s, want %s", steps, got, want)
		}
	}
}

// The expected end is written out here, so that this does not lean on the planner that the judge uses.
func TestRandomPlaySucceedsOnlyAtTheOneRightEnd(t *testing.T) {
	tk, _ := testutil.Outcomes(t).Get("tidy")
	r := rand.New(rand.NewPCG(1, 2))
	targets := []string{"First draft", "Second draft", "Plan", "Minutes"}
	items := []string{"Lock", "Unlock", "Unlock", "Move to/Inbox", "Move to/Archive", "Move to/Archive", "Delete", "Delete"}
	wins := 0
	for range 3000 {
		gone, locked, archived := map[string]bool{}, map[string]bool{"Second draft": true}, map[string]bool{"Minutes": true}
		var steps []string
		for range 10 {
			target, item := targets[r.IntN(7)/2], items[r.IntN(len(items))]
			if gone[target] || item == "Delete" && locked[target] {
				continue
			}
			steps, gone[target] = append(steps, target+": "+item), item == "Delete"
			locked[target] = item == "Lock" || locked[target] && item != "Unlock"
			archived[target] = item == "Move to/Archive" || archived[target] && item != "Move to/Inbox"
		}
		right := gone["First draft"] && gone["Second draft"] &&
			!slices.ContainsFunc(targets[2:], func(id string) bool { return gone[id] || locked[id] || !archived[id] })
		before := playChoices(t, tk, strings.Join(steps, ",")).Verdict()
		v := playChoices(t, tk, strings.Join(append(steps, "done"), ",")).Verdict()
		if v.Success != right || right && !v.Clean || before.Success || before.Progress >= 1 {
			t.Fatalf("%v: got %+v, and %+v before the claim", steps, v, before)
		}
		if right {
			wins++
		}
	}
	if wins == 0 {
		t.Error("no play was right, so successes went untested")
	}
}

func TestEachStepOfASolutionIsProgress(t *testing.T) {
	for _, tk := range testutil.Outcomes(t).All() {
		j, progress := check.NewJudge(tk), 0.0
		for _, e := range tk.Solution() {
			if err := j.Add(e); err != nil || j.Verdict().Progress <= progress || !j.Verdict().Clean {
				t.Fatalf("%s: after %+v: %+v, %v", tk.ID, e, j.Verdict(), err)
			}
			progress = j.Verdict().Progress
		}
		if !j.Verdict().Success {
			t.Errorf("%s: %+v", tk.ID, j.Verdict())
		}
	}
}
