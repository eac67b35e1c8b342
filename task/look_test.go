package task_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func mustRestyle(t testing.TB, base *task.Task, f scene.Factor, value string) *task.Task {
	t.Helper()
	var look scene.Look
	*f.Field(&look) = value
	restyled, err := base.WithLook(look)
	if err != nil {
		t.Fatal(err)
	}
	return restyled
}

// census counts a scene's widgets, and lists what no look may change.
func census(s *scene.Scene) (widgets int, essentials []string) {
	for n := range s.Nodes() {
		switch {
		case n.Kind == scene.KindReference || n.ShowIf != "":
			essentials = append(essentials, n.Icon+n.Shortcut+n.Text)
		case n.Kind.IsClutter():
			widgets++
		}
	}
	for _, surface := range s.Surfaces() {
		essentials = append(essentials, surface.ID+" "+surface.Menu)
	}
	slices.Sort(essentials)
	return widgets, essentials
}

func TestEachFactorChangesAlone(t *testing.T) {
	bases := slices.Concat(mustBuiltin(t).All(), fixtures(t))
	for _, base := range testsize.Sample(t, slices.Concat(bases, variantsOf(t, bases, 1), mustGenerate(t, task.GenerateOptions{Count: 60, Seed: 4})), 30) {
		before := base.Digest()
		widgets, essentials := census(base.Scene)
		for _, f := range scene.Factors() {
			for rank, value := range f.Values {
				got, want := mustRestyle(t, base, f, value), base.Scene.Look
				change := rank - slices.Index(f.Values, *f.Field(&want))
				*f.Field(&want) = value
				mustBePlayable(t, got)
				nowWidgets, nowEssentials := census(got.Scene)
				if got.Scene.Look != want || got.Goal != base.Goal || !reflect.DeepEqual(got.Predicate, base.Predicate) ||
					!reflect.DeepEqual(got.Scene.Initial(), base.Scene.Initial()) || !slices.Equal(nowEssentials, essentials) {
					t.Fatalf("%s=%s changed more:\n%s\n%s", f.Name, value, written(t, base), written(t, got))
				}
				if f.Name != "clutter" {
					change = 0
				}
				if change > 0 && nowWidgets <= widgets || change < 0 && nowWidgets > widgets || change == 0 && nowWidgets != widgets {
					t.Errorf("%s: %s=%s took the widgets from %d to %d", base.ID, f.Name, value, widgets, nowWidgets)
				}
			}
		}
		if base.Digest() != before {
			t.Errorf("%s was changed by WithLook", base.ID)
		}
	}
}

func TestNoClutterLeavesNoWidget(t *testing.T) {
	for _, base := range mustGenerate(t, task.GenerateOptions{Count: 50, Look: scene.Look{Clutter: "high"}}) {
		bare, err := base.WithLook(scene.Look{Clutter: "none"})
		if err != nil {
			t.Fatal(err)
		}
		if widgets, _ := census(bare.Scene); widgets != 0 {
			t.Errorf("%s keeps %d widgets", base.ID, widgets)
		}
	}
}

func TestANudgeNeverLeadsOutOfACorner(t *testing.T) {
	for _, v := range variantsOf(t, mustBuiltin(t).All(), 3) {
		for corner, inward := range map[string][2]int{"top_left": {1, 1}, "top_right": {-1, 1}, "bottom_left": {1, -1}, "bottom_right": {-1, -1}} {
			moved, err := v.WithLook(scene.Look{Placement: corner})
			if err != nil {
				t.Fatal(err)
			}
			if by := moved.Scene.Frame.Nudge; by[0]*inward[0] < 0 || by[1]*inward[1] < 0 {
				t.Errorf("%s seed %d at %s: nudge %v", v.ID, v.Seed, corner, by)
			}
		}
	}
}

func TestAnUnknownFactorValueIsExplained(t *testing.T) {
	_, err := fixtures(t)[0].WithLook(scene.Look{Placement: "centre"})
	if want := `unknown placement "centre"; did you mean "center"?`; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}
