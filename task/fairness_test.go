package task_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func mustVary(t testing.TB, base *task.Task, seed int64) *task.Task {
	t.Helper()
	v, err := base.Variant(seed)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func mustGenerate(t testing.TB, o task.GenerateOptions) []*task.Task {
	t.Helper()
	tasks, err := task.Generate(o)
	if err != nil {
		t.Fatal(err)
	}
	return tasks
}

func variantsOf(t testing.TB, bases []*task.Task, seeds int64) []*task.Task {
	t.Helper()
	var all []*task.Task
	for _, base := range bases {
		for seed := range seeds {
			all = append(all, mustVary(t, base, seed+1))
		}
	}
	return all
}

// mustBePlayable checks that a task is valid, unsolved at the start, and solved cleanly by its solution alone.
func mustBePlayable(t testing.TB, tk *task.Task) {
	t.Helper()
	if err := tk.Validate(); err != nil || tk.Goal == "" {
		t.Fatalf("%v\n%s", err, written(t, tk))
	}
	log := tk.Solution()
	early, err := check.Fold(tk, log[:len(log)-1])
	if err != nil || early.Success || tk.Predicate.Holds(tk.Scene.Initial()) {
		t.Fatalf("solved too early (%v)\n%s", err, written(t, tk))
	}
	if verdict, err := check.Fold(tk, log); err != nil || !verdict.Success || !verdict.Clean {
		t.Fatalf("the solution gives %+v, %v\n%s", verdict, err, written(t, tk))
	}
}

// goalPaths lists the paths of the items that a task's predicate names.
func goalPaths(tk *task.Task) []scene.Path {
	p := tk.Predicate
	menu, _ := tk.Scene.MenuOf(p.Target)
	var paths []scene.Path
	for path, item := range menu.All() {
		_, isCheck := p.Checks[item.Label]
		_, isRadio := p.Radios[item.Label]
		if slices.Equal(path, p.Path) || isCheck && item.Kind == scene.MenuCheck || isRadio && item.Kind == scene.MenuRadio {
			paths = append(paths, path)
		}
	}
	return paths
}

func goalSurface(tk *task.Task) scene.Surface {
	targets := tk.Scene.Targets()
	return targets[slices.IndexFunc(targets, func(s scene.Surface) bool { return s.ID == tk.Predicate.Target })]
}

// targetChoices says, for each surface that could be the goal's, whether it is.
// It gives none where a box scrolls, as only a browser knows which of them show.
func targetChoices(tk *task.Task) (right []bool) {
	goal, sole := goalSurface(tk), len(tk.Scene.Targets()) == 1
	siblings := tk.Scene.Body
	for n := range tk.Scene.Nodes() {
		if n.Kind == scene.KindBox && n.Height > 0 {
			return nil
		}
		for i := range n.Children {
			if &n.Children[i] == goal.Node {
				siblings = n.Children
			}
		}
	}
	for _, s := range tk.Scene.Surfaces() {
		lookAlike := s.Node == goal.Node
		for i := range siblings {
			lookAlike = lookAlike || &siblings[i] == s.Node && s.Form == goal.Form
		}
		if s.Menu != "" || sole && lookAlike {
			right = append(right, s.ID == goal.ID)
		}
	}
	return right
}

// itemChoices does the same for the items of the answer's kind and depth, and
// in a menu that scrolls for those that start out of sight.
func itemChoices(tk *task.Task) (right []bool) {
	p, paths := tk.Predicate, goalPaths(tk)
	if len(paths) == 0 {
		return nil
	}
	menu, _ := tk.Scene.MenuOf(p.Target)
	kind, row := menu.Find(paths[0]).Type(), 0
	for path, item := range menu.All() {
		if len(path) == 1 {
			row++
		}
		if item.Type() != kind || item.Disabled || len(path) != len(paths[0]) || menu.MaxRows > 0 && row < menu.MaxRows+2 {
			continue
		}
		for _, option := range item.Options {
			right = append(right, p.Radios[item.Label] == option)
		}
		if kind != scene.MenuRadio {
			right = append(right, slices.ContainsFunc(paths, func(p scene.Path) bool { return slices.Equal(p, path) }))
		}
	}
	return right
}

// biases lists the fixed positions that are right more or less often than chance.
//
// Under chance the hits are a sum of independent trials, each with its own
// odds. Four standard deviations from its mean is a p-value of 0.00006.
func biases(t *testing.T, tasks []*task.Task) (found []string) {
	choices := map[string]func(*task.Task) []bool{"target": targetChoices, "item": itemChoices}
	for what, choicesOf := range choices {
		var hits [3]float64
		var mean, variance float64
		for _, tk := range tasks {
			if right := choicesOf(tk); len(right) > 1 {
				odds := float64(len(slices.DeleteFunc(slices.Clone(right), func(is bool) bool { return !is }))) / float64(len(right))
				mean, variance = mean+odds, variance+odds*(1-odds)
				for i, at := range []int{0, len(right) / 2, len(right) - 1} {
					if right[at] {
						hits[i]++
					}
				}
			}
		}
		if variance < 100 {
			t.Fatalf("too few choices of %s to judge: variance %.0f", what, variance)
		}
		for i, position := range []string{"first", "middle", "last"} {
			z := (hits[i] - mean) / math.Sqrt(variance)
			line := fmt.Sprintf("the %s %s is right %.0f times, chance %.0f (z = %.1f)", position, what, hits[i], mean, z)
			t.Log(line)
			if math.Abs(z) > 4 {
				found = append(found, line)
			}
		}
	}
	return found
}

func TestVariantsAndGeneratedTasksArePlayableAndFair(t *testing.T) {
	generated := mustGenerate(t, task.GenerateOptions{Count: testsize.Pick(1000, 4000), Seed: 1})
	for name, tasks := range map[string][]*task.Task{
		"variants":              variantsOf(t, mustBuiltin(t).All(), testsize.Pick[int64](12, 50)),
		"generated":             generated,
		"variants of generated": variantsOf(t, generated[:1000], testsize.Pick[int64](1, 2)),
	} {
		t.Run(name, func(t *testing.T) {
			for _, tk := range testsize.Sample(t, tasks, 200) {
				mustBePlayable(t, tk)
			}
			for _, bias := range biases(t, tasks) {
				t.Error(bias)
			}
		})
	}
}

func TestTheFairnessBoundCatchesFixedScreens(t *testing.T) {
	if found := biases(t, slices.Repeat(mustBuiltin(t).All(), 50)); len(found) == 0 {
		t.Error("the built-in tasks, repeated with no seed, passed for fair")
	}
}
