package teacher_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/teacher"
	"github.com/ctxserve/ctxserve/task"
)

var brackets = regexp.MustCompile(`” \([^)]*\)`)

// Each case rewrites the thoughts of an episode that passes, and leaves its screens and actions alone.
func TestTheCheckOfRowsCatchesPlantedFaults(t *testing.T) {
	withoutValues := func(_ int, thought string) string { return brackets.ReplaceAllString(thought, "”") }
	at := func(step int, words string) func(int, string) string {
		return func(i int, thought string) string {
			if i == step {
				return words
			}
			return thought
		}
	}
	find := func(suite, template string, fits func(*task.Task) bool) episode {
		tasks := sample(t, suite, template, 8)
		i := slices.IndexFunc(tasks, fits)
		if i < 0 {
			t.Fatalf("no %s task will do", template)
		}
		e := play(t, tasks[i], newPage(t, tasks[i]), teacher.New)
		if e.unfounded() != nil {
			t.Fatalf("%q in %s", e.unfounded(), e)
		}
		return e
	}
	copying := find(task.SuiteChallenge, "off_screen", func(tk *task.Task) bool { return tk.Requests()[0].Example != nil && len(tk.Requests()) == 1 })
	blocked := find(task.SuiteChallenge, "prerequisite", func(*task.Task) bool { return true })
	hidden := find(task.SuiteWorkflow, "look_inside", func(*task.Task) bool { return true })
	reason := regexp.MustCompile(`(: |says )(“.*?first”)`).FindStringSubmatch(strings.Join(blocked.thoughts, "\n"))[2]
	request := copying.task.Requests()[0]
	far := request.Rows[0]

	for _, c := range []struct {
		name    string
		episode episode
		rewrite func(int, string) string
		want    string
	}{
		{"the example's value is never noted", copying, withoutValues, "the action rests on “" + request.Example.Row},
		{"a hidden value is never noted", hidden, withoutValues, "the action rests on"},
		{"a menu is quoted before it is opened", blocked, at(0, "The menu says "+reason+"."), "has not shown"},
		{"a row is given a value that is not its own", copying, at(len(copying.steps)-1, "I note “"+far+"” (Nonesuch)."), "has not shown"},
		{"a value is given without quotes", blocked, at(0, "It belongs to Zoltan."), "Zoltan"},
		{"a row is given the value that it had before", copying, at(len(copying.steps)-1, "I note “"+far+"” ("+request.Example.Values[far]+")."), "has not shown"},
		{"a row is said to be gone", copying, at(len(copying.steps)-1, "“"+far+"” is gone."), "is not gone"},
	} {
		planted := c.episode
		planted.steps = slices.Clone(planted.steps)
		for i := range planted.steps {
			planted.steps[i].Thought = c.rewrite(i, planted.steps[i].Thought)
		}
		if got := strings.Join(planted.unfounded(), "\n"); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q in %s", c.name, got, c.episode)
		}
	}
}
