package task_test

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/task"
)

// derivedFrom loads a task's record under another id and without its scene or
// goal, and without its factors too unless withFactors is set.
func derivedFrom(t testing.TB, base *task.Task, id string, withFactors bool) *task.Task {
	t.Helper()
	var records []map[string]any
	if err := yaml.Unmarshal([]byte(written(t, base)), &records); err != nil {
		t.Fatal(err)
	}
	record := map[string]any{"id": id, "success_trigger": records[0]["success_trigger"]}
	for _, key := range []string{"scene_context", "component_context", "task_template"} {
		if withFactors {
			record[key] = records[0][key]
		}
	}
	data, err := yaml.Marshal(record)
	if err != nil {
		t.Fatal(err)
	}
	tasks, err := task.Parse("record.yaml", data)
	if err != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	return tasks[0]
}

func TestPublishedRecordsRunWithoutTheirScenes(t *testing.T) {
	for _, file := range []string{"17_context_menu_v2_tasks.yaml", "context_menu_v1_tasks.yaml"} {
		data, err := os.ReadFile(testutil.Published(t, file))
		if err != nil {
			t.Fatal(err)
		}
		for round := range testsize.Pick(1, 5) {
			for _, tk := range mustParse(t, strings.ReplaceAll(string(data), "id: context_menu-", fmt.Sprintf("id: copy%d-", round))) {
				if !tk.Derived {
					t.Fatalf("%s is not marked as derived", tk.ID)
				}
				mustBePlayable(t, tk)
				mustBePlayable(t, mustVary(t, tk, 1))
			}
		}
	}
}

func TestAnyPredicateGetsAScene(t *testing.T) {
	generated := mustGenerate(t, task.GenerateOptions{Count: 200, Seed: 5})
	for i, base := range testsize.Sample(t, slices.Concat(mustBuiltin(t).All(), fixtures(t), generated), 30) {
		for _, withFactors := range []bool{false, true} {
			got := derivedFrom(t, base, fmt.Sprint("own-", i), withFactors)
			mustBePlayable(t, got)
			have, want := got.Predicate, base.Predicate
			if have.Shape != want.Shape || !slices.Equal(have.Path, want.Path) || !reflect.DeepEqual(have.Checks, want.Checks) ||
				!reflect.DeepEqual(have.Radios, want.Radios) || want.NamesTarget && have.Target != want.Target {
				t.Errorf("the predicate %+v became %+v", want, have)
			}
			if withFactors && got.Scene.Look != base.Scene.Look {
				t.Errorf("%s: the look %+v became %+v", base.ID, base.Scene.Look, got.Scene.Look)
			}
		}
	}
}

func TestAwkwardRecordsGetAScene(t *testing.T) {
	for _, c := range []struct{ predicate, rest string }{
		{`target_state: {last_activated_item_path: [Options, Options, Options]}`, ""},
		{`target_state: {last_activated_item_path: ["Email…"]}, target_instance_label_or_id: Done`, "scene_context: {layout: drawer_flow}"},
		{`target_state: {last_activated_item_path: [印刷, "<b>&"]}, target_instance_label_or_id: 報告書`, "scene_context: {guidance: mixed}"},
		{`target_state: {last_activated_item_path: [Copy, Copy link]}`, "component_context: {internal_scroll_region: true}"},
		{`target_state: {last_activated_item_path: [7]}, target_instance_label_or_id: 42`, "scene_context: {instances: 40, layout: nested_scroll}"},
		{`target_state: {last_activated_item_path: [Open]}, target_instance_label_or_id: Size`, "scene_context: {layout: table_cell}"},
		{`target_state: {last_activated_item_path: [Open]}, target_instance_label_or_id: Q1__Size`, "scene_context: {instances: 3, layout: dashboard}"},
		{`target_state: {last_activated_item_path: [Open]}, target_instance_label_or_id: __init__.py`, "component_context: {secondary_supporting_primitive: tree}"},
		{`target_state: {last_activated_item_path: [Open]}`, "scene_context: {layout: form_section, instances: 1}"},
		{`target_state: {last_activated_item_path: [Open]}, target_instance_label_or_id: Leaf`, "scene_context: {instances: 2, layout: nested_scroll}\ncomponent_context: {secondary_supporting_primitive: tree}"},
		{`target_state: {confirmed_action_path: [Cancel order]}`, ""},
		{`target_state: {confirmed_action_path: [More, Cancel order]}, confirm_control: Cancel`, "scene_context: {guidance: visual}"},
		{`target_state: {cancelled_action_path: [Delete file]}, confirm_control: Delete`, ""},
		{`target_state: {checked_items: {Options: false, Display: false}}`, "scene_context: {guidance: mixed}"},
		{`target_state: {radio_groups: {Mode: Default, Speed: Warp}}`, "component_context: {internal_scroll_region: true}"},
		{`target_state: {menu_open: true}`, "scene_context: {clutter: high, layout: modal_flow}"},
	} {
		for id := range 20 {
			record := fmt.Sprintf("id: own-%d\nsuccess_trigger: {canonical_predicate: {%s}}\n%s\n", id, c.predicate, c.rest)
			tasks, err := task.Parse("record.yaml", []byte(record))
			if err != nil {
				t.Errorf("%v\n%s", err, record)
				break
			}
			mustBePlayable(t, tasks[0])
			mustBePlayable(t, mustVary(t, tasks[0], 1))
		}
	}
}

func TestRecordsThatNoSceneSuitsAreExplained(t *testing.T) {
	for want, record := range map[string]string{
		"asks for nothing":               `success_trigger: {canonical_predicate: {target_state: {checked_items: {}}}}`,
		"must say which target is meant": "success_trigger: {canonical_predicate: {target_state: {menu_open: true}}}\nscene_context: {instances: 3}",
		"at most 500 targets":            "success_trigger: {canonical_predicate: {target_state: {menu_open: true}}}\nscene_context: {instances: 1000000}",
		"at most 3 levels":               `success_trigger: {canonical_predicate: {target_state: {last_activated_item_path: [a, b, c, d]}}}`,
	} {
		if _, err := task.Parse("record.yaml", []byte("id: own\n"+record)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDerivedScenesMoveTheTargetAndTheAnswer(t *testing.T) {
	for _, base := range fixtures(t) {
		targets, items := map[int]bool{}, map[int]bool{}
		for id := range 30 {
			got := derivedFrom(t, base, fmt.Sprint("own-", id), true)
			targets[slices.Index(targetChoices(got), true)] = true
			menu, _ := got.Scene.MenuOf(got.Predicate.Target)
			row, paths := 0, goalPaths(got)
			for path := range menu.All() {
				row++
				if len(paths) > 0 && slices.Equal(path, paths[0]) {
					items[row] = true
				}
			}
		}
		if len(targets) < 3 || len(items) < 2 && base.Predicate.Shape != task.ShapeOpen {
			t.Errorf("%s: the target was at %v and the item at %v", base.ID, targets, items)
		}
	}
}
