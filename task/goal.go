package task

import (
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// Shape says what a Predicate tests.
type Shape = goal.Shape

// The shapes of predicate, named for their key in a record's target_state.
const (
	ShapeActivate = goal.Activate // last_activated_item_path
	ShapeChecks   = goal.Checks   // checked_items
	ShapeRadios   = goal.Radios   // radio_groups
	ShapeConfirm  = goal.Confirm  // confirmed_action_path
	ShapeCancel   = goal.Cancel   // cancelled_action_path
	ShapeOpen     = goal.Open     // menu_open

	ShapeOutcome    = goal.Outcome    // outcome
	ShapeInfeasible = goal.Infeasible // infeasible
)

// A Predicate is the condition for success. Its method Holds(scene.State) tests it, and its fields are:
//
//	Shape  Shape
//	Target string            // the target's id; loading fills it in if the scene has only one
//	Path   scene.Path        // for ShapeActivate, ShapeConfirm and ShapeCancel
//	Checks map[string]bool   // for ShapeChecks; other labels are free
//	Radios map[string]string // for ShapeRadios, likewise
//	Outcome map[string]Want  // for ShapeOutcome, by the targets' ids; Target is then empty
//	Barred, Possible map[string]Want // for ShapeInfeasible: the parts that are out of reach, and the others
//
//	// The record's predicate_type, require_correct_instance and confirm_control. No verdict depends on them.
//	Type           string
//	NamesTarget    bool
//	ConfirmControl string
type Predicate = goal.Predicate

// A Want is what an outcome asks of one target. It embeds scene.Facts, and adds Checked and Radio, as in scene.Overrides.
// With New or CopyOf it asks for an entry to be made, and its key is a name of the author's own.
type Want = goal.Want

// Solution returns the shortest log that solves the task cleanly, numbered from
// 1 and without expand events. It ends with the claim, if the task needs one.
// It is empty if the scene lacks the goal's target.
func (t *Task) Solution() []scene.Event {
	log := t.goal().Plan(t.Scene.Initial())
	if t.Predicate.Shape == ShapeInfeasible || t.Rules.Finish == FinishAgent && len(log) > 0 {
		log = append(log, scene.Event{Type: scene.EventFinish, Value: t.goal().Claim()})
	}
	for i := range log {
		log[i].Seq = i + 1
	}
	return log
}

// DefaultMaxSteps is the step limit of most tasks that give none.
const DefaultMaxSteps = 20

// RulesInForce returns the task's rules. If they have no step limit, and the task takes more than menus
// and is too long for DefaultMaxSteps, it fills in one that fits.
func (t *Task) RulesInForce() Rules {
	rules := t.Rules
	if rules.MaxSteps > 0 {
		return rules
	}
	if steps := t.goal().StepsToAllow(); steps > DefaultMaxSteps {
		rules.MaxSteps = steps
	}
	return rules
}

// fillInGoal words a valid task's goal: from its pattern, or else plainly and naming the answer.
func (t *Task) fillInGoal() {
	if t.GoalPattern != "" {
		t.Goal, t.GoalSource = goal.Pattern(t.GoalPattern).Text(t.goal()), GoalFromFile
	} else {
		t.Goal, t.GoalSource = t.ownWords(goal.Wording{}.Text(t.goal())), GoalFromProduct
	}
}

func (t *Task) goal() goal.Goal { return goal.Goal{Scene: t.Scene, Predicate: t.Predicate} }

// setGoal gives the task a scene and a predicate, under varied wording that leaves a reference's item to be found.
func (t *Task) setGoal(r *random.Rand, g goal.Goal) {
	t.Scene, t.Predicate = g.Scene, g.Predicate
	t.Goal, t.GoalSource = t.ownWords(goal.Wording{Rand: r, HideAnswer: true}.Text(g)), GoalFromProduct
	t.Predicate.ConfirmControl = g.Button()
}
