package task

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// Shape says which part of a target's state a Predicate tests.
type Shape string

// The shapes of predicate, named for their key in a record's target_state.
const (
	ShapeActivate Shape = "last_activated_item_path"
	ShapeChecks   Shape = "checked_items"
	ShapeRadios   Shape = "radio_groups"
	ShapeConfirm  Shape = "confirmed_action_path"
	ShapeCancel   Shape = "cancelled_action_path"
	ShapeOpen     Shape = "menu_open"
)

// A Predicate is the condition for success.
type Predicate struct {
	Shape Shape
	// Target is the id of the goal's target. Loading fills it in when the
	// record leaves it to the scene's only target.
	Target string
	// Path is for ShapeActivate, ShapeConfirm and ShapeCancel.
	Path scene.Path
	// Checks and Radios hold the values asked for. Other labels are free.
	Checks map[string]bool
	Radios map[string]string

	// Type, NamesTarget and ConfirmControl are the record's predicate_type,
	// require_correct_instance and confirm_control. No verdict depends on them.
	Type           string
	NamesTarget    bool
	ConfirmControl string
}

// Holds reports whether st satisfies the predicate. One that asks for nothing never holds.
func (p Predicate) Holds(st scene.State) bool {
	in, ok := st.Instances[p.Target]
	if !ok {
		return false
	}
	is := func(path scene.Path) bool { return len(path) > 0 && slices.Equal(path, p.Path) }
	switch p.Shape {
	case ShapeActivate:
		return is(in.LastActivated)
	case ShapeChecks:
		return contains(in.Checked, p.Checks)
	case ShapeRadios:
		return contains(in.Radios, p.Radios)
	case ShapeConfirm:
		return in.ConfirmationResult == scene.Confirmed && is(in.ConfirmedAction)
	case ShapeCancel:
		return in.ConfirmationResult == scene.Cancelled && is(in.CancelledAction)
	case ShapeOpen:
		return string(st.Open) == p.Target
	default:
		return false
	}
}

func contains[V comparable](have, want map[string]V) bool {
	for key, value := range want {
		if got, ok := have[key]; !ok || got != value {
			return false
		}
	}
	return len(want) > 0
}
