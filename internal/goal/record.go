package goal

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/scene"
)

// The places in a record that problems point at.
var (
	AtPredicate   = problem.Path{"success_trigger", "canonical_predicate"}
	AtTargetState = AtPredicate.To("target_state")
)

// TargetKey is the key that names a goal's target.
const TargetKey = "target_instance_label_or_id"

// A CanonicalPredicate is a Predicate as a record has it.
type CanonicalPredicate struct {
	Type           string      `yaml:"predicate_type,omitempty"`
	State          TargetState `yaml:"target_state"`
	RequireConfirm bool        `yaml:"require_confirm,omitempty"`
	ConfirmControl string      `yaml:"confirm_control,omitempty"`
	NamesTarget    *bool       `yaml:"require_correct_instance,omitempty"`
	Target         string      `yaml:"target_instance_label_or_id,omitempty"`
}

// A TargetState has a key for each kind of goal.
type TargetState struct {
	Activated  scene.Path        `yaml:"last_activated_item_path,omitempty"`
	Checks     map[string]bool   `yaml:"checked_items,omitempty"`
	Radios     map[string]string `yaml:"radio_groups,omitempty"`
	Confirmed  scene.Path        `yaml:"confirmed_action_path,omitempty"`
	Cancelled  scene.Path        `yaml:"cancelled_action_path,omitempty"`
	Result     string            `yaml:"confirmation_result,omitempty"`
	Open       *bool             `yaml:"menu_open,omitempty"`
	Outcome    map[string]Want   `yaml:"outcome,omitempty"`
	Infeasible *bool             `yaml:"infeasible,omitempty"`
	Blocked    scene.Path        `yaml:"blocked_item_path,omitempty"`
	Barred     map[string]Want   `yaml:"barred_outcome,omitempty"`
	Possible   map[string]Want   `yaml:"possible_outcome,omitempty"`
}

// Record is the inverse of Read.
func Record(p Predicate) *CanonicalPredicate {
	c := &CanonicalPredicate{Type: p.Type, ConfirmControl: p.ConfirmControl, NamesTarget: &p.NamesTarget, Target: p.Target}
	kindOf(p.Shape).write(p, &c.State)
	c.RequireConfirm = c.State.Result != ""
	if !OnOneTarget(p.Shape) {
		c.NamesTarget = nil
	}
	return c
}

// Read returns the predicate of a record, which may lack one.
func Read(c *CanonicalPredicate) (p Predicate, problems problem.List) {
	if c == nil {
		problems.Add(AtPredicate, "missing key success_trigger.canonical_predicate")
		return p, problems
	}
	s := c.State
	p = Predicate{Target: c.Target, Type: c.Type, NamesTarget: *cmp.Or(c.NamesTarget, new(c.Target != "")), ConfirmControl: c.ConfirmControl}
	var given []string
	for _, k := range kinds {
		if k.read(s, &p) {
			p.Shape = k.shape()
			given = append(given, string(k.shape()))
		}
	}
	switch result := Record(p).State.Result; {
	case len(given) == 0:
		problems.Add(AtTargetState, "target_state asks for nothing; give one of %s", strings.Join(shapeKeys(), ", "))
	case len(given) > 1:
		problems.Add(AtTargetState, "target_state mixes %s; give one of them", strings.Join(given, " and "))
	case s.Result != "" && s.Result != result:
		problems.Add(AtTargetState.To("confirmation_result"), "confirmation_result %q does not go with %s", s.Result, p.Shape)
	case s.Open != nil && !*s.Open:
		problems.Add(AtTargetState.To("menu_open"), "menu_open: false already holds at the start")
	case p.Shape == Infeasible && !*cmp.Or(s.Infeasible, new(false)):
		problems.Add(AtTargetState, "a task that cannot be done says infeasible: true; any other leaves out that, blocked_item_path, %s and %s", barredKey, possibleKey)
	case c.RequireConfirm && result == "":
		problems.Add(AtPredicate.To("require_confirm"), "require_confirm needs %s or %s, not %s", Confirm, Cancel, p.Shape)
	case slices.Contains(p.Path, ""):
		problems.Add(AtTargetState.To(given[0]), "%s has an empty step", p.Shape)
	}
	return p, problems
}
