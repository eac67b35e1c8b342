// Package task reads, writes and varies tasks: a goal, a scene and a success
// predicate. Its file format is ComponentBench's, plus a scene.
package task

import "github.com/ctxserve/ctxserve/scene"

// A Task is a goal to reach in a scene. Treat one as immutable once it is shared.
type Task struct {
	ID   string
	Name string
	// Goal is what the agent is told.
	Goal string
	// GoalPattern words the goal at every seed, with {target}, {item} and {button} for what a seed changes.
	// Without it, the goal of a variant is worded in English.
	GoalPattern string
	// GoalSource says who worded Goal: GoalFromFile or GoalFromProduct.
	GoalSource string
	// Library is the record's implementation_source, and may be empty.
	Library string
	// Template is the record's task_template, such as "scroll_find".
	Template string
	// Bucket and Tier are the record's difficulty, such as "hard" and "L2".
	Bucket, Tier string
	// Family is shared by tasks that are near twins, whose results are not
	// independent. It defaults to ID.
	Family string
	// Seed is 0 for the task as specified, and otherwise names a variant.
	Seed   int64
	Claims Claims
	// Scene carries the record's theme, spacing, scale, placement, clutter and brand as its Look.
	Scene *scene.Scene
	// Derived is set when the scene was composed from the predicate rather than written.
	Derived   bool
	Predicate Predicate
	// Suite and Split say where a task comes from, such as "challenge" and "test". Both may be empty.
	Suite, Split string
	// Domain is set if it was made from a user's own domain. It stands alone, and needs that domain only for its other seeds.
	Domain DomainRef
	Rules  Rules
	// Hazard is the one that WithHazard has given it, or empty. It is not stored.
	Hazard string
	// Warnings say what was ignored or could not be done in reading or varying the task. They are not stored.
	Warnings []string

	// own is the domain of that name in the task's set, if any.
	own *ownDomain
}

// Rules are a task's own defaults for how it is played. An episode's settings come before them, and an empty one has no say.
type Rules struct {
	// Finish is FinishAuto or FinishAgent.
	Finish         string `yaml:"finish,omitempty"`
	ActionsPerStep int    `yaml:"actions_per_step,omitempty"`
	Scoring        string `yaml:"scoring,omitempty"`
	MaxSteps       int    `yaml:"max_steps,omitempty"`
}

// The values of Rules.Finish.
const (
	FinishAuto  = "auto"  // the first success ends the episode
	FinishAgent = "agent" // the agent ends it with a claim, and the state at that moment is judged
)

// The values of Task.GoalSource.
const (
	GoalFromFile    = "file"
	GoalFromProduct = "product"
)

// Claims are what a record says about its scene, apart from the look. An empty
// field claims nothing. Loading checks the rest against the scene.
type Claims struct {
	// Layout is such as "drawer_flow".
	Layout string
	// Instances counts the targets: a number, or "4_plus".
	Instances string
	// Guidance is "text", "visual" or "mixed".
	Guidance string
	// OverlayModel is "single_overlay" or "nested_overlay".
	OverlayModel string
	// InternalScroll says whether the goal's item starts scrolled out of sight.
	InternalScroll *bool
	// ConfirmationModel is "auto_apply" or "explicit_confirm".
	ConfirmationModel string
	// Primitive is the secondary_supporting_primitive: "table", "tree", "drawer", "dialog" or "none".
	Primitive string
}
