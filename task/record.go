package task

import "github.com/ctxserve/ctxserve/scene"

// formatVersion is the newest version of the task format that this package reads, and the one it writes.
const formatVersion = 1

const contextMenu = "context_menu"

// A record is a task as a file has it. The decoder, the writer and the JSON
// Schema all follow these types. Outside the scene, other keys are ignored.
type record struct {
	ID               string           `yaml:"id"`
	FormatVersion    int              `yaml:"format_version,omitempty"`
	Name             string           `yaml:"name,omitempty"`
	CanonicalType    string           `yaml:"canonical_type,omitempty"`
	Library          string           `yaml:"implementation_source,omitempty"`
	Template         string           `yaml:"task_template,omitempty"`
	Goal             string           `yaml:"browsergym_goal,omitempty"`
	GoalSource       string           `yaml:"goal_source,omitempty"`
	Family           string           `yaml:"family,omitempty"`
	Seed             int64            `yaml:"seed,omitempty"`
	Derived          bool             `yaml:"derived,omitempty"`
	SceneContext     sceneContext     `yaml:"scene_context,omitempty"`
	ComponentContext componentContext `yaml:"component_context,omitempty"`
	Difficulty       difficulty       `yaml:"difficulty,omitempty"`
	SuccessTrigger   successTrigger   `yaml:"success_trigger"`
	Scene            *scene.Scene     `yaml:"scene,omitempty"`
}

type sceneContext struct {
	Look      scene.Look `yaml:",inline"`
	Layout    string     `yaml:"layout,omitempty"`
	Instances string     `yaml:"instances,omitempty"`
	Guidance  string     `yaml:"guidance,omitempty"`
}

type componentContext struct {
	OverlayModel      string `yaml:"overlay_model,omitempty"`
	InternalScroll    *bool  `yaml:"internal_scroll_region,omitempty"`
	ConfirmationModel string `yaml:"confirmation_model,omitempty"`
	Primitive         string `yaml:"secondary_supporting_primitive,omitempty"`
}

type difficulty struct {
	Bucket string `yaml:"difficulty_bucket,omitempty"`
	Tier   string `yaml:"tier,omitempty"`
}

type successTrigger struct {
	Predicate *canonicalPredicate `yaml:"canonical_predicate"`
}

type canonicalPredicate struct {
	Type           string      `yaml:"predicate_type,omitempty"`
	State          targetState `yaml:"target_state"`
	RequireConfirm bool        `yaml:"require_confirm,omitempty"`
	ConfirmControl string      `yaml:"confirm_control,omitempty"`
	NamesTarget    *bool       `yaml:"require_correct_instance,omitempty"`
	Target         string      `yaml:"target_instance_label_or_id,omitempty"`
}

type targetState struct {
	Activated scene.Path        `yaml:"last_activated_item_path,omitempty"`
	Checks    map[string]bool   `yaml:"checked_items,omitempty"`
	Radios    map[string]string `yaml:"radio_groups,omitempty"`
	Confirmed scene.Path        `yaml:"confirmed_action_path,omitempty"`
	Cancelled scene.Path        `yaml:"cancelled_action_path,omitempty"`
	Result    string            `yaml:"confirmation_result,omitempty"`
	Open      *bool             `yaml:"menu_open,omitempty"`
}

// recordOf is the inverse of record.task.
func recordOf(t *Task) record {
	c := t.Claims
	r := record{
		ID: t.ID, FormatVersion: formatVersion, Name: t.Name, CanonicalType: contextMenu,
		Library: t.Library, Template: t.Template, Goal: t.Goal, Seed: t.Seed, Derived: t.Derived,
		SceneContext:     sceneContext{Layout: c.Layout, Instances: c.Instances, Guidance: c.Guidance},
		ComponentContext: componentContext{c.OverlayModel, c.InternalScroll, c.ConfirmationModel, c.Primitive},
		Difficulty:       difficulty{t.Bucket, t.Tier},
		SuccessTrigger:   successTrigger{canonicalOf(t.Predicate)},
		Scene:            t.Scene,
	}
	if t.Scene != nil {
		r.SceneContext.Look = t.Scene.Look.Over(scene.Look{})
	}
	if t.GoalSource == GoalFromProduct {
		r.GoalSource = t.GoalSource
	}
	if t.Family != t.ID {
		r.Family = t.Family
	}
	return r
}

func canonicalOf(p Predicate) *canonicalPredicate {
	c := &canonicalPredicate{Type: p.Type, ConfirmControl: p.ConfirmControl, NamesTarget: &p.NamesTarget, Target: p.Target}
	switch p.Shape {
	case ShapeActivate:
		c.State.Activated = p.Path
	case ShapeChecks:
		c.State.Checks = p.Checks
	case ShapeRadios:
		c.State.Radios = p.Radios
	case ShapeConfirm:
		c.State.Confirmed, c.State.Result, c.RequireConfirm = p.Path, scene.Confirmed, true
	case ShapeCancel:
		c.State.Cancelled, c.State.Result, c.RequireConfirm = p.Path, scene.Cancelled, true
	case ShapeOpen:
		c.State.Open = new(true)
	}
	return c
}
