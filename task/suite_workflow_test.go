package task_test

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// oneOfEachWorkflow lists the first built-in task of each template.
func oneOfEachWorkflow(t *testing.T) (tasks []*task.Task) {
	for _, template := range challenge.Workflow.Templates() {
		tasks = append(tasks, mustPick(t, task.Filter{Suite: task.SuiteWorkflow, Template: template})[0])
	}
	return tasks
}

func TestTheWorkflowSuite(t *testing.T) {
	counts := map[string]int{}
	for i, tk := range mustPick(t, task.Filter{Suite: task.SuiteWorkflow}) {
		for _, key := range []string{tk.Template, tk.Split, tk.Library, tk.Opener()} {
			counts[key]++
		}
		want := task.Rules{Finish: task.FinishAgent, ActionsPerStep: 1, Scoring: "strict", MaxSteps: tk.Rules.MaxSteps}
		if tk.ID != fmt.Sprintf("context_menu-workflow-T%03d", i+1) || tk.Rules != want || strings.Contains(tk.Name, tk.Template) {
			t.Errorf("%s, %q, has the rules %+v", tk.ID, tk.Name, tk.Rules)
		}
	}
	want := map[string]int{
		"multi_select": 15, "rename": 15, "cut_paste": 15, "look_inside": 15, "sort_and_search": 15, "options": 15, "compound": 15, "infeasible": 15,
		"train": 80, "test": 40, "antd": 40, "mantine": 40, "mui": 40, "right_click": 60, "button": 60,
	}
	if !reflect.DeepEqual(counts, want) {
		t.Errorf("the suite has %v", counts)
	}
}

func TestATemplateOfBothSuitesMeansTheChallengeSuites(t *testing.T) {
	for template, want := range map[string]string{"compound": task.SuiteChallenge, "infeasible": task.SuiteChallenge, "rename": task.SuiteWorkflow} {
		for _, suite := range []string{"", task.SuiteWorkflow} {
			fresh, err := task.Fresh(task.Filter{Suite: suite, Template: template})
			if err != nil {
				t.Fatal(err)
			}
			picked := mustPick(t, task.Filter{Suite: suite, Template: template})[0]
			generated := mustGenerate(t, task.GenerateOptions{Count: 1, Suite: suite, Template: template})[0]
			for _, tk := range []*task.Task{fresh, picked, generated} {
				if tk.Suite != cmp.Or(suite, want) || tk.Template != template {
					t.Errorf("%s in the suite %q gives %s, a %s task", template, suite, tk.ID, tk.Template)
				}
			}
		}
	}
}

func TestASeedKeepsAWorkflowTasksLayoutAndBringsItsOwnLimit(t *testing.T) {
	limits := map[int]bool{}
	for _, base := range oneOfEachWorkflow(t) {
		want := mustVary(t, base, 5)
		if want.Goal == base.Goal || want.Template != base.Template || want.Tier != base.Tier || want.Scene.Look != base.Scene.Look ||
			want.Opener() != base.Opener() || challenge.FormOf(want.Scene) != challenge.FormOf(base.Scene) {
			t.Errorf("%s at seed 5 is %+v", base.ID, want)
		}
		saved := mustParse(t, written(t, mustVary(t, base, 9)))[0]
		if got := mustVary(t, saved, 5); got.Digest() != want.Digest() {
			t.Errorf("%s gives another task after a file: %q", base.ID, got.Warnings)
		}
		if base.Template == challenge.Infeasible {
			for seed := range int64(8) {
				limits[mustVary(t, base, seed).Rules.MaxSteps] = true
			}
		}
		saved.Rules.MaxSteps = 99
		if got := mustVary(t, saved, 5).Rules.MaxSteps; got != 99 {
			t.Errorf("%s lost a user's limit, for %d", base.ID, got)
		}
	}
	if len(limits) < 2 {
		t.Errorf("all the seeds of an infeasible task have the limit %v, whatever they are made from", limits)
	}
}

func TestRequestsOutlastASeedALookAnOpenerAndAFileButNoEdit(t *testing.T) {
	for _, base := range slices.Concat(challenges(t)[:3], oneOfEachWorkflow(t)[1:4]) {
		varied := mustVary(t, base, 3)
		want := varied.Requests()
		changed, err := varied.WithLook(scene.Look{Theme: "dark", Clutter: "none"})
		for _, opener := range []string{scene.OpenerButton, scene.OpenerRightClick} {
			if err == nil {
				changed, err = changed.WithOpener(opener)
			}
			if err != nil {
				t.Fatal(err)
			}
			got := mustParse(t, written(t, changed))[0].Requests()
			if len(got) == 0 || !slices.Equal(got[0].Rows, want[0].Rows) || !strings.Contains(changed.Goal, got[0].Text[1:]) {
				t.Errorf("%s with the opener %s has the requests %+v", base.ID, opener, got)
			}
		}
		edited := *varied
		edited.Goal = "Mine"
		if edited.Requests() != nil {
			t.Errorf("%s has requests that its goal no longer makes", base.ID)
		}
	}
	if got := mustBuiltin(t).All()[0].Requests(); got != nil {
		t.Errorf("a task of one menu has the requests %+v", got)
	}
}

func TestOnlyGeneratedWorkflowTasksDrawALibraryAndABrandByTheirSplit(t *testing.T) {
	fresh, err := task.Fresh(task.Filter{Suite: task.SuiteWorkflow, Template: challenge.Rename})
	if err != nil {
		t.Fatal(err)
	}
	tasks := mustGenerate(t, task.GenerateOptions{Count: 12, Suite: task.SuiteWorkflow, Template: challenge.Rename})
	for seed := range int64(36) {
		tasks = append(tasks, mustVary(t, fresh, seed))
	}
	splitOf, libraries := map[string]string{}, map[string]string{}
	for _, tk := range tasks {
		b := brand.Of(tk.Scene)
		if b == nil {
			t.Fatalf("%s has no brand at seed %d", tk.ID, tk.Seed)
		}
		for _, trait := range []string{tk.Library, b.Accent, fmt.Sprint(b.Font)} {
			if cmp.Or(splitOf[trait], tk.Split) != tk.Split {
				t.Errorf("both splits have %s", trait)
			}
			splitOf[trait] = tk.Split
		}
		libraries[tk.Library] = tk.Split
	}
	if want := map[string]string{"antd": "train", "mantine": "train", "mui": "train", "radix": "train", "fluent": "test"}; !reflect.DeepEqual(libraries, want) {
		t.Errorf("the libraries are %v", libraries)
	}

	asked := mustGenerate(t, task.GenerateOptions{Count: 1, Suite: task.SuiteWorkflow, Split: "test", Library: "radix", Look: scene.Look{Brand: scene.StockBrand}})
	if asked[0].Library != "radix" {
		t.Errorf("a task that was asked for in radix is in %s", asked[0].Library)
	}
	for _, tk := range slices.Concat(asked, oneOfEachWorkflow(t)[:1], mustGenerate(t, task.GenerateOptions{Count: 1, Suite: task.SuiteChallenge})) {
		if got := mustVary(t, tk, 2).Scene.Look.Brand; got != "" {
			t.Errorf("%s has the brand %s", tk.ID, got)
		}
	}
}

func TestGoldenWorkflow(t *testing.T) {
	filters := []task.Filter{{Suite: task.SuiteWorkflow}, {Suite: task.SuiteWorkflow, Split: "test", Tier: "L2"}}
	lines := goldenLines(t, task.SuiteWorkflow, challenge.Workflow.Templates(), filters, digestLine)
	compareDigests(t, fmt.Sprintf("workflow-v%d", challenge.Workflow.Version()), lines)
}
