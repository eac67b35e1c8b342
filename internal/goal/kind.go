package goal

import (
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
)

// A kind is what differs between one shape of goal and another.
type kind interface {
	shape() Shape
	// item is the kind of menu item that the goal names, if it names any.
	item() scene.MenuKind
	// read fills in a predicate from its own key of target_state, and reports whether that key is there.
	read(TargetState, *Predicate) bool
	write(Predicate, *TargetState)
	// validate checks what the goal names against the scene.
	validate(*validator)
	holds(Predicate, scene.State) bool
	// plan plays the way to a goal that does not hold yet, as far as it can.
	plan(*planner)
	// callsFor reports whether a choice is one that the goal calls for.
	callsFor(Predicate, scene.Event) bool
	word(Wording, Goal) string
}

var kinds = []kind{activate{}, checks{}, radios{}, footer{Confirm}, footer{Cancel}, open{}, outcome{}, infeasible{}}

// kindOf returns the kind of a shape. A shape that is not known gets a kind that never holds.
func kindOf(shape Shape) kind {
	for _, k := range kinds {
		if k.shape() == shape {
			return k
		}
	}
	return unknown{}
}

type unknown struct{ open }

func (unknown) write(Predicate, *TargetState)     {}
func (unknown) holds(Predicate, scene.State) bool { return false }
func (unknown) validate(v *validator) {
	v.Add(AtTargetState, "unknown predicate shape %q%s", v.Shape, suggest.Hint(string(v.Shape), shapeKeys()))
}

func shapeKeys() (keys []string) {
	for _, k := range kinds {
		keys = append(keys, string(k.shape()))
	}
	return keys
}

// OnOneTarget reports whether a goal of that shape is a choice in one target's menu, as all of task format 1 are.
func OnOneTarget(shape Shape) bool { return shape != Outcome && shape != Infeasible }

// ItemKind returns the kind of menu item that a goal of that shape names.
func ItemKind(shape Shape) scene.MenuKind { return kindOf(shape).item() }
