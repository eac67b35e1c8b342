package scene

import (
	"maps"
	"reflect"
)

// An Instance is one target's committed state.
type Instance struct {
	LastActivated      Path              `json:"last_activated_item_path"`
	Checked            map[string]bool   `json:"checked_items"`
	Radios             map[string]string `json:"radio_groups"`
	ConfirmationResult Optional          `json:"confirmation_result"`
	ConfirmedAction    Path              `json:"confirmed_action_path"`
	CancelledAction    Path              `json:"cancelled_action_path"`
	// Facts is zero in a scene where no item changes or needs any.
	Facts Facts `json:"facts,omitzero"`
}

// The values of Instance.ConfirmationResult.
const (
	Confirmed = "confirmed"
	Cancelled = "cancelled"
)

// Initial returns the state before any event.
func (s *Scene) Initial() State {
	var facts map[*Owner]Facts
	if s.UsesFacts() {
		facts = s.startingFacts()
	}
	defaults := make(map[string]Instance, len(s.Menus))
	for name, menu := range s.Menus {
		defaults[name] = menu.startingToggles()
	}
	all := map[string]Instance{}
	for _, target := range s.Targets() {
		all[target.ID] = Instance{
			Checked: merged(defaults[target.Menu].Checked, target.State.Checked),
			Radios:  merged(defaults[target.Menu].Radios, target.State.Radio),
			Facts:   facts[target.Owner],
		}
	}
	return State{instances: newInstances(all)}
}

// startingToggles returns the checks and radios of a target that overrides none.
func (m Menu) startingToggles() Instance {
	in := Instance{Checked: map[string]bool{}, Radios: map[string]string{}}
	for _, item := range m.All() {
		switch item.Kind {
		case MenuCheck:
			in.Checked[item.Label] = item.Checked
		case MenuRadio:
			in.Radios[item.Label] = item.Value
		default:
		}
	}
	return in
}

// instances is an immutable map from each target's id to its Instance.
//
// All the states that grow from one share its base, and each holds only the
// instances that differ from it. So an event copies what has changed so far,
// and never the whole scene.
type instances struct {
	// base is a pointer so that two states can tell whether they share it.
	base    *map[string]Instance
	changed map[string]*Instance
}

func newInstances(base map[string]Instance) instances { return instances{base: &base} }

func (m instances) get(id string) (Instance, bool) {
	if in, ok := m.changed[id]; ok {
		if in == nil {
			return Instance{}, false
		}
		return *in, true
	}
	if m.base == nil {
		return Instance{}, false
	}
	in, ok := (*m.base)[id]
	return in, ok
}

// with returns m with some instances replaced, or dropped where they are nil. A change that
// is undone leaves no trace, so that equal states are equal to reflect.DeepEqual too.
func (m instances) with(changes map[string]*Instance) instances {
	m.changed = merged(m.changed, changes)
	for id, in := range changes {
		first, inBase := instances{base: m.base}.get(id)
		if in == nil && !inBase || in != nil && inBase && reflect.DeepEqual(*in, first) {
			delete(m.changed, id)
		}
	}
	if len(m.changed) == 0 {
		m.changed = nil
	}
	return m
}

// all returns every instance, in a new map.
func (m instances) all() map[string]Instance {
	all := map[string]Instance{}
	if m.base != nil {
		maps.Copy(all, *m.base)
	}
	for id, in := range m.changed {
		if in == nil {
			delete(all, id)
		} else {
			all[id] = *in
		}
	}
	return all
}

// with returns a copy of m that has key set.
func with[V any](m map[string]V, key string, value V) map[string]V {
	if m == nil {
		return map[string]V{key: value}
	}
	next := maps.Clone(m)
	next[key] = value
	return next
}

// without returns a copy of m that lacks key, or nil if nothing is left.
func without[V any](m map[string]V, key string) map[string]V {
	next := maps.Clone(m)
	delete(next, key)
	if len(next) == 0 {
		return nil
	}
	return next
}

// merged returns a new map of base's entries, replaced by those of overrides.
func merged[V any](base, overrides map[string]V) map[string]V {
	all := make(map[string]V, len(base))
	maps.Copy(all, base)
	maps.Copy(all, overrides)
	return all
}
