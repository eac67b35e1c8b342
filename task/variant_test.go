package task_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func referenceOf(tk *task.Task) *scene.Node {
	for n := range tk.Scene.Nodes() {
		if n.Kind == scene.KindReference {
			return n
		}
	}
	return nil
}

func depthsOf(tk *task.Task) (depths []int) {
	for _, path := range goalPaths(tk) {
		depths = append(depths, len(path))
	}
	slices.Sort(depths)
	return depths
}

func TestSeedZeroIsTheTaskItself(t *testing.T) {
	base := mustBuiltin(t).All()[0]
	if mustVary(t, base, 0) != base {
		t.Error("seed 0 gave another task")
	}
}

func TestVariantsKeepTheirKindAndChangeTheRest(t *testing.T) {
	bases := slices.Concat(mustBuiltin(t).All(), fixtures(t), mustGenerate(t, task.GenerateOptions{Count: 100, Seed: 2}))
	for _, base := range testsize.Sample(t, bases, 30) {
		before := base.Digest()
		seen := map[string]map[string]bool{}
		note := func(what string, value any) {
			if seen[what] == nil {
				seen[what] = map[string]bool{}
			}
			seen[what][fmt.Sprint(value)] = true
		}
		for _, v := range variantsOf(t, []*task.Task{base}, 16) {
			p := v.Predicate
			if v.ID != base.ID || v.Template != base.Template || v.Family != base.Family || p.Shape != base.Predicate.Shape ||
				v.Scene.Look != base.Scene.Look || !reflect.DeepEqual(v.Claims, base.Claims) || !slices.Equal(depthsOf(v), depthsOf(base)) {
				t.Fatalf("a variant is of another kind than\n%s\n%s", written(t, base), written(t, v))
			}
			if v.Scene == base.Scene {
				t.Errorf("%s: seed %d changed only the wording", base.ID, v.Seed)
			}
			menu, _ := v.Scene.MenuOf(p.Target)
			note("goal", v.Goal)
			note("target", p.Target)
			note("menu", menu)
			if v.Scene.Frame.Kind != scene.FrameDrawer {
				note("position", v.Scene.Frame.Nudge)
			}
			if p.Shape != task.ShapeOpen {
				note("answer", []any{p.Path, p.Checks, p.Radios})
			}
			if choices := targetChoices(v); len(choices) > 1 {
				note("target's place", slices.Index(choices, true))
			}
			if len(p.Checks) > 1 {
				note("number of checks to change", len(v.Solution()))
			}
		}
		for what, values := range seen {
			if len(values) < 2 {
				t.Errorf("%s: every seed has the same %s: %v", base.ID, what, values)
			}
		}
		if base.Digest() != before {
			t.Errorf("%s was changed by its variants", base.ID)
		}
	}
}

func TestAVariantSurvivesItsTaskFile(t *testing.T) {
	want := variantsOf(t, mustBuiltin(t).All(), 1)
	for i, got := range mustParse(t, written(t, want...)) {
		if got.Digest() != want[i].Digest() {
			t.Errorf("wrote\n%s\nand read\n%s", written(t, want[i]), written(t, got))
		}
	}
}

func TestAVariantIgnoresWhoWordedTheGoal(t *testing.T) {
	base := mustBuiltin(t).All()[0]
	reworded := *base
	reworded.Goal, reworded.GoalSource = "Do the thing.", task.GoalFromFile
	if mustVary(t, &reworded, 7).Digest() != mustVary(t, base, 7).Digest() {
		t.Error("the goal's wording changed the variant")
	}
}

func TestAnInvalidTaskHasNoVariant(t *testing.T) {
	for name, spoil := range map[string]func(*task.Task){
		"no scene":       func(tk *task.Task) { tk.Scene = nil },
		"unknown target": func(tk *task.Task) { tk.Predicate.Target = "Nowhere" },
		"unknown item":   func(tk *task.Task) { tk.Predicate.Path = scene.Path{"Nothing"} },
		"unknown menu":   func(tk *task.Task) { tk.Scene = tk.Scene.Clone(); tk.Scene.Menus = nil },
	} {
		broken := *fixtures(t)[0]
		spoil(&broken)
		if _, err := broken.Variant(1); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestConcurrentVariantsAgree(t *testing.T) {
	for _, base := range fixtures(t) {
		var digests [4]string
		var group sync.WaitGroup
		for i := range digests {
			group.Go(func() {
				if v, err := base.Variant(3); err == nil {
					digests[i] = v.Digest()
				}
			})
		}
		group.Wait()
		if want := mustVary(t, base, 3).Digest(); slices.ContainsFunc(digests[:], func(d string) bool { return d != want }) {
			t.Errorf("%s: digests %v, want %s", base.ID, digests, want)
		}
	}
}

func TestGoalsNameAllThatTheyNeed(t *testing.T) {
	bases := slices.Concat(mustBuiltin(t).All(), fixtures(t))
	generated := mustGenerate(t, task.GenerateOptions{Count: testsize.Pick(100, 300), Seed: 3})
	for _, tk := range slices.Concat(bases, variantsOf(t, bases, testsize.Pick[int64](2, 10)), generated) {
		p, target := tk.Predicate, goalSurface(tk)
		hidden := referenceOf(tk) != nil && !slices.Contains(bases, tk)
		want := []string{target.Label, target.Column}
		for _, path := range goalPaths(tk) {
			menu, _ := tk.Scene.MenuOf(p.Target)
			item := menu.Find(path)
			want = append(append(want, path.Parent()...), p.Radios[item.Label])
			if named := strings.Contains(tk.Goal, "“"+item.Label+"”"); named == hidden {
				t.Errorf("%s seed %d: names %q: %t\n%s", tk.ID, tk.Seed, item.Label, named, tk.Goal)
			}
			if ok, cancel := new(scene.Scene).Buttons(item); p.Shape == task.ShapeCancel {
				want = append(want, cancel)
			} else if p.Shape == task.ShapeConfirm && !hidden {
				want = append(want, ok)
			}
		}
		for _, label := range want {
			if label != "" && !strings.Contains(tk.Goal, "“"+label+"”") {
				t.Errorf("%s seed %d: the goal lacks %q: %s", tk.ID, tk.Seed, label, tk.Goal)
			}
		}
		if mentioned := strings.Contains(tk.Goal, "matches the reference"); mentioned != (referenceOf(tk) != nil) {
			t.Errorf("%s seed %d: mentions a reference: %t\n%s", tk.ID, tk.Seed, mentioned, tk.Goal)
		}
	}
}

func TestPlainGoals(t *testing.T) {
	want := map[string]string{
		"cell":      "Right-click the cell in row “Beta” and column “Net” and choose “Export as CSV”.",
		"path":      "Right-click “Shard 2” in the tree and choose “Move” → “Under Backup” → “As child”.",
		"checks":    "Right-click “Editor B” and go to “View” to make sure that “Word wrap” and “Rulers” are on, while “Minimap” is off. Leave the other options as they are.",
		"radio":     "Right-click “Card 1” and set “Priority” to “High”.",
		"confirm":   "Right-click “API key C9D1” and choose “Revoke key…”. When asked to confirm, press “Revoke”.",
		"cancel":    "Right-click “notes.txt” and choose “Delete…”. When asked to confirm, back out by pressing “Keep”.",
		"open":      "Open the context menu of “Logo”.",
		"reference": "Right-click “報告書” and choose “ロック” (the item that matches the reference icon).",
	}
	for _, tk := range fixtures(t) {
		if tk.Goal != want[tk.ID] {
			t.Errorf("%s:\n got %s\nwant %s", tk.ID, tk.Goal, want[tk.ID])
		}
	}
}

func BenchmarkVariant(b *testing.B) {
	bases := mustBuiltin(b).All()
	for seed := 1; b.Loop(); seed++ {
		mustVary(b, bases[seed%len(bases)], int64(seed))
	}
}
