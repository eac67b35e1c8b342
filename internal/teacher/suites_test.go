package teacher_test

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/evidence"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/internal/teacher"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// sample generates some tasks of a suite, of one template or of any. CTXSERVE_SAMPLE replaces their number.
func sample(t *testing.T, suite, template string, count int) []*task.Task {
	t.Helper()
	if n, err := strconv.Atoi(os.Getenv("CTXSERVE_SAMPLE")); err == nil {
		count = n
	}
	tasks, err := task.Generate(task.GenerateOptions{Suite: suite, Template: template, Count: count, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return tasks
}

func under(t *testing.T, tk *task.Task, hazard string) *task.Task {
	t.Helper()
	struck, err := tk.WithHazard(hazard)
	if err != nil {
		t.Fatal(err)
	}
	return struck
}

// noticed matches what the teacher says of each hazard, and of none in a clean episode.
var noticed = map[string]*regexp.Regexp{
	scene.HazardLostWrite:  regexp.MustCompile(`Nothing was saved|change was lost|was not saved`),
	scene.HazardFalseError: regexp.MustCompile(`An error came up|The app reports`),
	scene.HazardReshuffle:  regexp.MustCompile(`changed order|been reordered`),
	scene.HazardBystander:  regexp.MustCompile(`comment (by|from)`),
}

// onlyTheAction matches a thought of one sentence that begins with "I".
var onlyTheAction = regexp.MustCompile(`^I [^.]*\.$`)

// clumsy matches a preposition before a place that needs none, a sentence that starts in lower case, and a plural with a singular verb.
var clumsy = regexp.MustCompile(`(\(|, )in ((In|On|To) |[^,)]*: )|(^|\. )[a-z]|these rows (is|was|has|fits)\b`)

func TestTheTeacherWinsEveryKindOfTaskAndCanAccountForEachStep(t *testing.T) {
	tasks := sample(t, task.SuiteChallenge, "", 4)
	for _, template := range []string{"multi_select", "rename", "cut_paste", "look_inside", "sort_and_search", "options", "compound", "infeasible"} {
		tasks = append(tasks, sample(t, task.SuiteWorkflow, template, 1)...)
	}
	hazards := append(scene.Hazards(), scene.HazardNone)
	thoughts, bare, struck := 0, 0, map[string]bool{}
	for i, tk := range tasks {
		hazard := hazards[i%len(hazards)]
		e := play(t, under(t, tk, hazard), newPage(t, under(t, tk, hazard)), teacher.New)
		if !e.isWon() || e.unfounded() != nil {
			t.Errorf("under %s, won is %t, with %q in %s", hazard, e.isWon(), e.unfounded(), e)
		}
		if slips := random.Filter(e.thoughts, clumsy.MatchString); len(slips) > 0 {
			t.Errorf("these are badly worded: %q", slips)
		}
		for kind, words := range noticed {
			// A failed write is told as a lost one too, and rows may change order out of sight.
			isTold, isDue := words.MatchString(strings.Join(e.thoughts, " ")), e.hazard != nil && hazard == kind
			if isTold && !isDue && (e.hazard == nil || !e.hazard.Lost) || isDue && !isTold && kind != scene.HazardReshuffle {
				t.Errorf("under %s, which gave %+v, telling of %s is %t in %s", hazard, e.hazard, kind, isTold, e)
			}
			struck[kind] = struck[kind] || isTold && isDue
		}
		thoughts, bare = thoughts+len(e.thoughts), bare+len(random.Filter(e.thoughts, onlyTheAction.MatchString))
	}
	if t.Logf("%d of %d thoughts only name the action", bare, thoughts); bare*20 > thoughts {
		t.Error("that is over 5%")
	}
	if slices.Contains(slices.Collect(maps.Values(struck)), false) {
		t.Errorf("the hazards that struck and were told of are %v", struck)
	}
}

func TestHasteWinsCleanTasksAndLosesToALostWrite(t *testing.T) {
	for _, tk := range slices.Concat(sample(t, task.SuiteChallenge, "prerequisite", 1), sample(t, task.SuiteWorkflow, "compound", 1)) {
		if e := play(t, tk, newPage(t, tk), teacher.NewHasty); !e.isWon() {
			t.Errorf("it lost %s", e)
		}
		lossy := under(t, tk, scene.HazardLostWrite)
		if e := play(t, lossy, newPage(t, lossy), teacher.NewHasty); e.verdict.Success || e.verdict.Claim != scene.ClaimDone {
			t.Errorf("the verdict is %+v in %s", e.verdict, e)
		}
	}
}

// Each row of each request is barred in turn. Up to the screen that shows it, nothing may tell the two tasks apart.
func TestTheTeacherActsAlikeUntilItSeesABar(t *testing.T) {
	for _, tk := range slices.Concat(sample(t, task.SuiteWorkflow, "rename", 1), sample(t, task.SuiteWorkflow, "cut_paste", 1)) {
		requests := tk.Requests()
		with := func(tk *task.Task, rules dialect.Rules) *teacher.Teacher { return teacher.NewWith(tk, requests, rules) }
		feasible := play(t, tk, newPage(t, tk), with)
		for _, request := range requests {
			for _, id := range request.Rows {
				if tk.Scene.Initial().Instance(id).Facts.Has(tk.Predicate.Outcome[id].Facts) {
					continue
				}
				twin, path := *tk, request.Choices[0].Path
				twin.Scene, twin.Predicate = tk.Scene.Clone(), goal.Predicate{Shape: goal.Infeasible, Target: id, Path: path}
				row, _ := twin.Scene.Target(id)
				row.State.Needs = map[string]scene.Need{path[len(path)-1]: {Never: true, Reason: "Under a legal hold"}}

				e := play(t, &twin, newPage(t, &twin), with)
				shown := slices.IndexFunc(e.steps, func(step evidence.Step) bool { return sight.Has(step.Picture.Text(), "Under a legal hold") })
				if !e.isWon() || shown < 0 || !slices.Equal(e.moves[:shown], feasible.moves[:shown]) || !slices.Equal(e.thoughts[:shown], feasible.thoughts[:shown]) {
					t.Errorf("with %q barred, won is %t in %s\nand the feasible one is %s", id, e.isWon(), e, feasible)
				}
			}
		}
	}
}

func TestWordingGoesByTaskAndSeed(t *testing.T) {
	tk := sample(t, task.SuiteChallenge, "several_targets", 1)[0]
	requests := tk.Requests()
	at := func(seed int64) episode {
		same := *tk
		same.Seed = seed
		return play(t, &same, newPage(t, tk), func(tk *task.Task, rules dialect.Rules) *teacher.Teacher { return teacher.NewWith(tk, requests, rules) })
	}
	first, again, other := at(1), at(1), at(2)
	if !slices.Equal(first.thoughts, again.thoughts) || slices.Equal(first.thoughts, other.thoughts) || !slices.Equal(first.moves, other.moves) {
		t.Errorf("seed 1 gave %s\nthen %s\nand seed 2 gave %s", first, again, other)
	}
}
