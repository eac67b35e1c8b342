package task

import (
	"maps"
	"reflect"
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
)

// format is how a record is written.
var format = &taskfile.Format{
	Subject: "a task", SchemaCommand: "ctxserve schema",
	Enums: enums, Lenient: lenient, BareKey: bareKey, Kinds: kindsOf, DefaultKind: string(scene.MenuAction),
	BareList: map[reflect.Type]func(string) []string{reflect.TypeFor[scene.Path](): func(step string) []string { return []string{step} }},
	KindOf: func(pointer any) string {
		if item, ok := pointer.(*scene.MenuItem); ok {
			return string(item.Type())
		}
		return ""
	},
	// Code keeps its indentation, and a space may be one of the forbidden characters.
	KeepsSpaces: func(at problem.Path) bool {
		return len(at) > 1 && at[len(at)-2] == "lines" || len(at) > 0 && at[len(at)-1] == "forbid"
	},
	KeyAdvice: func(owner reflect.Type, key string) string {
		if owner == reflect.TypeFor[scene.Scene]() && (key == "look" || key == "brand" || enums[keyIn[sceneContext](key)].Values != nil) {
			return " in a scene; its look is set in the record's scene_context"
		}
		return ""
	},
}

func keyIn[T any](key string) taskfile.KeyOf { return taskfile.KeyIn[T](key) }

// enums lists every enumerated key of a record.
var enums = func() map[taskfile.KeyOf]taskfile.Enum {
	closed := func(values ...string) taskfile.Enum { return taskfile.Enum{Values: values} }
	open := func(values ...string) taskfile.Enum { return taskfile.Enum{Values: values, Open: true} }
	icons := closed(slices.Sorted(maps.Keys(scene.Icons()))...)
	all := map[taskfile.KeyOf]taskfile.Enum{
		keyIn[record]("canonical_type"): closed(contextMenu),
		keyIn[record]("goal_source"):    closed(GoalFromFile, GoalFromProduct),
		keyIn[record]("finish"):         closed(FinishAuto, FinishAgent),
		keyIn[record]("scoring"):        closed(vocab.Scorings...),
		keyIn[record]("task_template"): open("open_overlay", "open_and_select", "hierarchical_path_select", "scroll_find",
			"match_reference", "toggle_state", "select_many", "select_one", "confirm_cancel"),
		keyIn[sceneContext]("layout"): closed("isolated_card", "inline_surface", "settings_panel", "form_section",
			"dashboard", "dashboard_panel", "table_cell", "nested_scroll", "drawer_flow", "modal_flow"),
		keyIn[sceneContext]("guidance"):                           closed("text", "visual", "mixed"),
		keyIn[componentContext]("overlay_model"):                  closed("single_overlay", "nested_overlay"),
		keyIn[componentContext]("confirmation_model"):             closed("auto_apply", "explicit_confirm"),
		keyIn[componentContext]("secondary_supporting_primitive"): open("none", "table", "tree", "drawer", "dialog"),
		keyIn[difficulty]("difficulty_bucket"):                    open("easy", "mid", "medium", "hard"),
		keyIn[difficulty]("tier"):                                 open(vocab.Tiers...),
		keyIn[goal.CanonicalPredicate]("predicate_type"):          open("equals", "path_equals", "set_membership"),
		keyIn[goal.TargetState]("confirmation_result"):            closed(scene.Confirmed, scene.Cancelled),

		keyIn[scene.Scene]("opener"):    closed(vocab.Openers...),
		keyIn[scene.Scene]("selection"): closed(vocab.Selections...),
		keyIn[scene.Template]("icon"):   icons,
		keyIn[scene.Frame]("kind"):      closed(vocab.Frames...),
		keyIn[scene.Frame]("side"):      closed(vocab.Sides...),
		keyIn[scene.Shell]("app"):       closed(scene.Apps()...),
		keyIn[scene.App]("icon"):        icons,
		keyIn[scene.NavItem]("icon"):    icons,
		keyIn[scene.Chart]("media"):     closed(vocab.Media...),
		keyIn[scene.Node]("kind"):       closed(vocab.Nodes.Names()...),
		keyIn[scene.Node]("look"):       closed(vocab.Looks...),
		keyIn[scene.Node]("media"):      closed(vocab.Media...),
		keyIn[scene.Node]("tone"):       closed(vocab.Tones...),
		keyIn[scene.Node]("dir"):        closed(vocab.Dirs...),
		keyIn[scene.Node]("icon"):       icons,
		keyIn[scene.TreeNode]("icon"):   icons,
		keyIn[scene.MenuItem]("kind"):   closed(vocab.MenuItems.Names()...),
		keyIn[scene.MenuItem]("icon"):   icons,
	}
	for _, f := range scene.Factors() {
		all[keyIn[sceneContext](f.Name)] = closed(f.Values...)
	}
	return all
}()

// lenient lists the mappings that may hold keys of the user's own. Each has the
// keys that people write for one of ours, which would otherwise be dropped in silence.
var lenient = map[reflect.Type]map[string]string{
	reflect.TypeFor[record]():           {"goal": "browsergym_goal"},
	reflect.TypeFor[sceneContext]():     {},
	reflect.TypeFor[componentContext](): {},
	reflect.TypeFor[difficulty]():       {},
	reflect.TypeFor[successTrigger]():   {"predicate": "canonical_predicate"},
	reflect.TypeFor[goal.CanonicalPredicate](): {
		"target": goal.TargetKey, "target_id": goal.TargetKey, "target_label": goal.TargetKey,
		"target_instance": goal.TargetKey, "target_instance_label": goal.TargetKey, "target_instance_id": goal.TargetKey,
	},
}

// properPlaces says where some keys belong. One that is given elsewhere, as after a typo
// in the indentation, would pass for the user's own and leave another task.
var properPlaces = func() map[string]problem.Path {
	all := map[string]problem.Path{"scene": nil, "scene_context": nil, "browsergym_goal": nil, goal.TargetKey: goal.AtPredicate}
	for _, f := range scene.Factors() {
		all[f.Name] = atSceneContext
	}
	return all
}()

// bareKey names the key that a bare string stands for, in the types that allow one.
var bareKey = map[reflect.Type]string{
	reflect.TypeFor[scene.MenuItem](): "label",
	reflect.TypeFor[scene.Cell]():     "text",
}

// kindsOf lists the types whose kind decides their keys.
var kindsOf = map[reflect.Type]vocab.Kinds{
	reflect.TypeFor[scene.Node]():     vocab.Nodes,
	reflect.TypeFor[scene.MenuItem](): vocab.MenuItems,
}
