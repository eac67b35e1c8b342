package task_test

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func mustPick(t testing.TB, f task.Filter, patterns ...string) []*task.Task {
	t.Helper()
	tasks, err := mustBuiltin(t).Pick(f, patterns...)
	if err != nil {
		t.Fatal(err)
	}
	return tasks
}

func challenges(t testing.TB) []*task.Task {
	return mustPick(t, task.Filter{Suite: task.SuiteChallenge})
}

func TestTheChallengeSuite(t *testing.T) {
	counts := map[string]int{}
	var steps []int
	for _, tk := range challenges(t) {
		counts[tk.Template]++
		counts[tk.Split]++
		counts[tk.Library]++
		if want := (task.Rules{Finish: task.FinishAgent, ActionsPerStep: 1, Scoring: "strict", MaxSteps: tk.Rules.MaxSteps}); tk.Rules != want {
			t.Errorf("%s has the rules %+v", tk.ID, tk.Rules)
		}
		if strings.Contains(tk.ID+tk.Name, tk.Template) {
			t.Errorf("%s, %q, tells its template", tk.ID, tk.Name)
		}
		// A step for each event and each submenu. Scrolling would add more.
		count := 0
		for _, e := range tk.Solution() {
			count++
			if e.Type == scene.EventActivate {
				count += len(e.Path) - 1
			}
		}
		steps = append(steps, count)
	}
	want := map[string]int{
		"described": 18, "by_intent": 18, "several_targets": 18, "prerequisite": 18, "off_screen": 18, "compound": 18, "infeasible": 12,
		"train": 80, "test": 40, "antd": 40, "mantine": 40, "mui": 40,
	}
	slices.Sort(steps)
	if !reflect.DeepEqual(counts, want) || steps[len(steps)/2-1] < 7 {
		t.Errorf("the suite has %v, and a median of %d steps", counts, steps[len(steps)/2-1])
	}
}

func TestATaskOfEitherSuiteIsFoundByID(t *testing.T) {
	const first, second = "context_menu-mui-v2-T08", "context_menu-challenge-T007"
	for _, suite := range []string{"", task.SuiteComponentBench, task.SuiteChallenge} {
		if got := idsOf(mustPick(t, task.Filter{Suite: suite}, second, first, "*challenge-T00[12]")); strings.Count(got, "context_menu") != 4 {
			t.Errorf("in the suite %q, got %s", suite, got)
		}
	}
	if _, err := mustBuiltin(t).Get("context_menu-challenge-T7"); !strings.Contains(fmt.Sprint(err), "did you mean \"context_menu-challenge-T") {
		t.Errorf("got %v", err)
	}
	if _, err := mustBuiltin(t).Pick(task.Filter{Split: "test"}); !strings.Contains(fmt.Sprint(err), "has the split test") {
		t.Errorf("got %v", err)
	}
	if _, err := task.NewSet().Get(second); err == nil || len(mustBuiltin(t).All()) != 78 {
		t.Error("the suite is where it was not asked for")
	}
	if got := mustPick(t, task.Filter{Template: "described", Split: "test"}); len(got) != 6 {
		t.Errorf("got %s", idsOf(got))
	}
}

func TestAChallengeTaskVariesAfterAFileUnlessItIsEdited(t *testing.T) {
	generated := mustGenerate(t, task.GenerateOptions{Suite: task.SuiteChallenge, Count: 2, Seed: 4})
	for _, base := range slices.Concat(testsize.Sample(t, challenges(t)[:12], 2), generated) {
		want := mustVary(t, base, 5)
		if want.Goal == base.Goal || want.Template != base.Template || want.Tier != base.Tier || want.Scene.Look != base.Scene.Look ||
			want.Scene.Shell.App != base.Scene.Shell.App || want.Validate() != nil {
			t.Errorf("%s at seed 5 is %+v", base.ID, want)
		}
		for _, saved := range []*task.Task{base, mustVary(t, base, 9)} {
			file := written(t, saved)
			if got := mustVary(t, mustParse(t, file)[0], 5); got.Digest() != want.Digest() {
				t.Errorf("%s from seed %d gives another task after a file: %q", base.ID, saved.Seed, got.Warnings)
			}
			for _, edit := range [][2]string{{"browsergym_goal: ", "browsergym_goal: Mine\n  was: "}, {"primary: true", "primary: false"}} {
				edited := mustParse(t, strings.Replace(file, edit[0], edit[1], 1))
				got := mustVary(t, edited[0], 5)
				if got.Scene != edited[0].Scene || got.Goal != edited[0].Goal || !strings.Contains(fmt.Sprint(got.Warnings), "has been edited") {
					t.Errorf("%s lost the edit %q: %q", base.ID, edit[1], got.Warnings)
				}
			}
		}
	}
}

func TestALookKeepsAChallengeTasksMeaning(t *testing.T) {
	for _, base := range testsize.Sample(t, challenges(t)[:20], 3) {
		for _, f := range scene.Factors() {
			for _, value := range f.Values {
				got := mustRestyle(t, base, f, value)
				if got.Goal != base.Goal || !reflect.DeepEqual(got.Predicate, base.Predicate) || !reflect.DeepEqual(got.Scene.Menus, base.Scene.Menus) ||
					!reflect.DeepEqual(got.Scene.Initial(), base.Scene.Initial()) {
					t.Errorf("%s changes with %s %s", base.ID, f.Name, value)
				}
			}
		}
	}
}

func TestEachSeedOfAFreshTaskFitsItsFilter(t *testing.T) {
	for _, f := range []task.Filter{
		{Split: "test"}, {Tier: "L3", Template: "scroll_find"}, {Suite: task.SuiteChallenge, Split: "train", Tier: "L1"}, {Template: "infeasible"},
	} {
		base, err := task.Fresh(f)
		if err != nil {
			t.Fatal(err)
		}
		if found, err := mustBuiltin(t).Get(base.ID); found != base {
			t.Errorf("%s is not found by its id: %v", base.ID, err)
		}
		goals, domains := map[string]bool{}, map[string]bool{}
		for seed := range int64(12) {
			got := mustVary(t, base, seed)
			goals[got.Goal], domains[got.Scene.Shell.App] = true, true
			fit := task.Filter{Suite: cmp.Or(f.Suite, got.Suite), Split: cmp.Or(f.Split, got.Split), Tier: cmp.Or(f.Tier, got.Tier), Template: cmp.Or(f.Template, got.Template)}
			if fit != (task.Filter{Suite: got.Suite, Split: got.Split, Tier: got.Tier, Template: got.Template}) || got.Split == "" || got.Validate() != nil {
				t.Errorf("%+v at seed %d gives %+v", f, seed, got)
			}
		}
		if len(goals) < 12 || len(domains) < 3 {
			t.Errorf("%+v gives %d goals in %d domains", f, len(goals), len(domains))
		}
	}
	for f, want := range map[task.Filter]string{
		{Template: "compound", Tier: "L1"}:                         "has no compound task of tier L1",
		{Suite: task.SuiteChallenge, Tier: "L0"}:                   "has no task of tier L0",
		{Suite: task.SuiteComponentBench, Template: "described"}:   "is in the challenge suite",
		{Suite: task.SuiteChallenge, Template: "toggle_state"}:     "is in the componentbench suite",
		{Suite: task.SuiteChallenge, Split: "test-L1", Tier: "L1"}: "unknown split",
	} {
		if _, err := task.Fresh(f); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%+v: got %v, want %q", f, err, want)
		}
	}
}

func TestGenerateTakesATier(t *testing.T) {
	for _, suite := range []string{"", task.SuiteChallenge} {
		for _, tk := range mustGenerate(t, task.GenerateOptions{Suite: suite, Count: 8, Tier: "L3", Split: "test"}) {
			if tk.Tier != "L3" || tk.InSplit() != "test" {
				t.Errorf("%s is of tier %s and split %s", tk.ID, tk.Tier, tk.InSplit())
			}
		}
	}
	if _, err := task.Generate(task.GenerateOptions{Count: 1, Tier: "L3", Template: "open_overlay"}); !strings.Contains(fmt.Sprint(err), "no task of tier L3") {
		t.Errorf("got %v", err)
	}
}

// goldenLines digests a suite's own tasks, some of their seeds, and the fresh and generated tasks of some filters.
func goldenLines(t *testing.T, suite string, templates []string, filters []task.Filter, digest func(string, []*task.Task) string) (lines []string) {
	for _, template := range templates {
		tasks := mustPick(t, task.Filter{Suite: suite, Template: template})
		lines = append(lines, digest(template, tasks), digest("seeds of "+template, variantsOf(t, tasks[:2], 2)))
	}
	for _, f := range filters {
		fresh, err := task.Fresh(f)
		if err != nil {
			t.Fatal(err)
		}
		generated := mustGenerate(t, task.GenerateOptions{Count: 8, Seed: 1, Suite: f.Suite, Split: f.Split, Tier: f.Tier})
		lines = append(lines, digest(fresh.ID, variantsOf(t, []*task.Task{fresh}, 8)), digest("generated like "+fresh.ID, generated))
	}
	return lines
}

// The English of a goal may be mended within a version. Its scene and its answer may not, so they have digests of their own.
func TestGoldenChallenge(t *testing.T) {
	var whole []string
	filters := []task.Filter{{Suite: task.SuiteChallenge}, {Suite: task.SuiteChallenge, Split: "test", Tier: "L2"}, {Split: "train", Tier: "L1"}}
	wordless := goldenLines(t, task.SuiteChallenge, challenge.Challenge.Templates(), filters, func(name string, tasks []*task.Task) string {
		whole = append(whole, digestLine(name, tasks))
		var copies []*task.Task
		for _, tk := range tasks {
			copies = append(copies, new(*tk))
			copies[len(copies)-1].Goal = ""
		}
		return digestLine(name, copies)
	})
	compareDigests(t, fmt.Sprintf("challenge-v%d", challenge.Challenge.Version()), whole)
	compareDigests(t, fmt.Sprintf("challenge-scenes-v%d", challenge.Challenge.Version()), wordless)
}
