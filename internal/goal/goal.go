// Package goal is the one model of what a task asks for. Each kind of goal is a
// file that says how it is stored, checked, tested, solved and worded.
package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
)

// Shape names a kind of goal by its key in a record's target_state.
type Shape string

// A Predicate is the condition for success. Package task exports and documents it.
type Predicate struct {
	Shape          Shape
	Target         string
	Path           scene.Path
	Checks         map[string]bool
	Radios         map[string]string
	Outcome        map[string]Want
	Type           string
	NamesTarget    bool
	ConfirmControl string
}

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
	// plan lists the shortest way to the goal from a state in which it does not hold.
	plan(Goal, scene.State) []scene.Event
	// callsFor reports whether a choice is one that the goal calls for.
	callsFor(Goal, scene.Event) bool
	word(Wording, Goal) string
}

var kinds = []kind{activate{}, checks{}, radios{}, footer{Confirm}, footer{Cancel}, open{}, outcome{}, infeasible{}}

// kindOf gives a shape that is not known a kind that never holds.
func kindOf(shape Shape) kind {
	if i := slices.IndexFunc(kinds, func(k kind) bool { return k.shape() == shape }); i >= 0 {
		return kinds[i]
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

// Holds reports whether st satisfies the predicate. One that asks for nothing never holds.
func (p Predicate) Holds(st scene.State) bool { return kindOf(p.Shape).holds(p, st) }
