package scene

import (
	"errors"
	"reflect"
	"slices"
)

// A Step is one change that can be undone.
type Step struct {
	// Target and Path name the item that was chosen.
	Target string `json:"target"`
	Path   Path   `json:"path"`
	// Before holds the instance of each target that it touched, as it was.
	Before map[string]Instance `json:"before"`
	// Made is how many entries had been made until then.
	Made int `json:"made"`
}

// An edit collects all that one choice changes, so that the state is copied once, and the choice is undone as one.
type edit struct {
	index *Index
	from  State
	path  Path
	after map[string]*Instance
	made  []Made
	// isPermanent keeps the edit from being undone. Earlier ones cannot be either, as they may rest on what it changes.
	isPermanent bool
}

// newEdit starts on the choice of the item at path, in the menu or the modal that st has open.
func (x *Index) newEdit(st State, path Path) *edit {
	return &edit{index: x, from: st, path: path, after: map[string]*Instance{}}
}

// instance returns a target's instance, to be changed. The maps in it must be replaced rather than written to.
func (e *edit) instance(id string) *Instance {
	if e.after[id] == nil {
		e.after[id] = new(e.from.Instance(id))
	}
	return e.after[id]
}

// set gives a target some facts, unless it has been removed.
func (e *edit) set(id string, facts Facts) {
	if in := e.instance(id); !in.Facts.Removed {
		in.Facts = in.Facts.With(facts)
	}
}

// add makes an entry.
func (e *edit) add(made Made, in Instance) {
	made.ID = MadeID(len(e.from.Made) + len(e.made))
	e.made = append(e.made, made)
	e.after[made.ID] = &in
}

// commit returns the state after the edit.
func (e *edit) commit() State {
	st := e.from
	st.instances = st.instances.with(e.after)
	st.Made = append(slices.Clip(st.Made), e.made...)
	switch {
	case !e.index.Undo || !e.shows():
	case e.isPermanent:
		st.History = nil
	default:
		st.History = append(slices.Clip(st.History), e.step())
	}
	return st.forgetGone()
}

// shows reports whether the edit changes more than the record of what was last chosen.
func (e *edit) shows() bool {
	for id, now := range e.after {
		was := e.from.Instance(id)
		sameFacts := was.Facts.Has(now.Facts) && now.Facts.Has(was.Facts)
		if !sameFacts || !reflect.DeepEqual(was.Checked, now.Checked) || !reflect.DeepEqual(was.Radios, now.Radios) {
			return true
		}
	}
	return false
}

func (e *edit) step() Step {
	step := Step{Target: e.from.Layers[0].Target, Path: e.path, Before: map[string]Instance{}, Made: len(e.from.Made)}
	for id := range e.after {
		if e.from.Has(id) {
			step.Before[id] = e.from.Instance(id)
		}
	}
	return step
}

func (x *Index) undo(st State) (State, error) {
	if len(st.History) == 0 {
		return st, errors.New("there is nothing to undo")
	}
	step := st.History[len(st.History)-1]
	restored := map[string]*Instance{}
	for id, was := range step.Before {
		restored[id] = new(step.takeBack(st.Instance(id), was))
	}
	for _, made := range st.Made[step.Made:] {
		restored[made.ID] = nil
	}
	st.instances = st.instances.with(restored)
	st.Made, st.History = nilIfEmpty(st.Made[:step.Made]), nilIfEmpty(st.History[:len(st.History)-1])
	return st.forgetGone(), nil
}

// takeBack returns an instance as it was before the step. It keeps the record of any later choice that was no step, and so still stands.
func (s Step) takeBack(now, was Instance) Instance {
	now.Facts, now.Checked, now.Radios = was.Facts, was.Checked, was.Radios
	if slices.Equal(now.LastActivated, s.Path) {
		now.LastActivated = was.LastActivated
	}
	if slices.Equal(now.ConfirmedAction, s.Path) {
		now.ConfirmationResult, now.ConfirmedAction, now.CancelledAction = was.ConfirmationResult, was.ConfirmedAction, was.CancelledAction
	}
	return now
}

// forgetGone takes what was removed, or unmade, out of the selection and the clipboard.
func (st State) forgetGone() State {
	isGone := func(id string) bool { return st.Instance(id).Facts.Removed || isMadeID(id) && !st.Has(id) }
	st.Selection = nilIfEmpty(slices.DeleteFunc(slices.Clone(st.Selection), isGone))
	st.Clipboard.IDs = slices.DeleteFunc(slices.Clone(st.Clipboard.IDs), isGone)
	if len(st.Clipboard.IDs) == 0 {
		st.Clipboard = Clipboard{}
	}
	if isGone(st.Anchor) {
		st.Anchor = ""
	}
	return st
}

// nilIfEmpty gives an empty list one form, so that equal states are equal to reflect.DeepEqual too.
func nilIfEmpty[T any](list []T) []T {
	if len(list) == 0 {
		return nil
	}
	return list
}
