package task

import (
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

const contextMenu = "context_menu"

// A record is a task as a file has it. The decoder, the writer and the JSON
// Schema all follow these types. Outside the scene, other keys give only a warning.
type record struct {
	ID               string           `yaml:"id"`
	FormatVersion    int              `yaml:"format_version,omitempty"`
	Name             string           `yaml:"name,omitempty"`
	CanonicalType    string           `yaml:"canonical_type,omitempty"`
	Library          string           `yaml:"implementation_source,omitempty"`
	Template         string           `yaml:"task_template,omitempty"`
	Goal             string           `yaml:"browsergym_goal,omitempty"`
	GoalPattern      string           `yaml:"goal_pattern,omitempty"`
	GoalSource       string           `yaml:"goal_source,omitempty"`
	Family           string           `yaml:"family,omitempty"`
	Seed             int64            `yaml:"seed,omitempty"`
	Derived          bool             `yaml:"derived,omitempty"`
	Suite            string           `yaml:"suite,omitempty"`
	Split            string           `yaml:"split,omitempty"`
	Domain           DomainRef        `yaml:"own_domain,omitempty"`
	Rules            Rules            `yaml:",inline"`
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
	Predicate *goal.CanonicalPredicate `yaml:"canonical_predicate"`
}

// recordOf is the inverse of record.task. It states the first version of the format that can hold the task.
func recordOf(t *Task) record {
	c := t.Claims
	r := record{
		ID: t.ID, Name: t.Name, CanonicalType: contextMenu,
		Library: t.Library, Template: t.Template, Goal: t.Goal, GoalPattern: t.GoalPattern, Seed: t.Seed, Derived: t.Derived,
		Suite: t.Suite, Split: t.Split, Domain: t.Domain, Rules: t.Rules,
		SceneContext:     sceneContext{Layout: c.Layout, Instances: c.Instances, Guidance: c.Guidance},
		ComponentContext: componentContext{c.OverlayModel, c.InternalScroll, c.ConfirmationModel, c.Primitive},
		Difficulty:       difficulty{t.Bucket, t.Tier},
		SuccessTrigger:   successTrigger{goal.Record(t.Predicate)},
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
	r.FormatVersion = t.version(&r)
	return r
}
