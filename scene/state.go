package scene

import (
	"encoding/json"
	"maps"
)

// The values of Instance.ConfirmationResult.
const (
	Confirmed = "confirmed"
	Cancelled = "cancelled"
)

// The claims with which an agent ends its episode.
const (
	ClaimDone       = "done"
	ClaimInfeasible = "infeasible"
)

// An Optional is a string that JSON writes as null when it is empty.
type Optional string

// MarshalJSON implements json.Marshaler.
func (o Optional) MarshalJSON() ([]byte, error) {
	if o == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(o))
}

// State is all that events have changed in a scene. Apply never alters a State
// that it is given, so States may be shared.
type State struct {
	// Open is the id of the target whose menu is open.
	Open Optional `json:"open_target"`
	// Pending is the confirm item whose footer is showing.
	Pending Path `json:"pending_action_path"`
	// Instances has an entry for each target, by id.
	Instances map[string]Instance `json:"instances"`
	// Controls holds the value of each switch and slider that is not as it began, by Control.ID.
	Controls map[string]any `json:"controls,omitempty"`
}

// An Instance is one target's committed state.
type Instance struct {
	LastActivated      Path              `json:"last_activated_item_path"`
	Checked            map[string]bool   `json:"checked_items"`
	Radios             map[string]string `json:"radio_groups"`
	ConfirmationResult Optional          `json:"confirmation_result"`
	ConfirmedAction    Path              `json:"confirmed_action_path"`
	CancelledAction    Path              `json:"cancelled_action_path"`
	// Facts is zero in a scene where no item sets or needs any.
	Facts Facts `json:"facts,omitzero"`
}

// Initial returns the state before any event.
func (s *Scene) Initial() State {
	st := State{Instances: map[string]Instance{}}
	var facts map[*Owner]Facts
	if s.UsesFacts() {
		facts = s.startingFacts()
	}
	for _, target := range s.Targets() {
		in := Instance{Checked: map[string]bool{}, Radios: map[string]string{}, Facts: facts[target.Owner]}
		for _, item := range s.Menus[target.Menu].All() {
			switch item.Kind {
			case MenuCheck:
				in.Checked[item.Label] = item.Checked
			case MenuRadio:
				in.Radios[item.Label] = item.Value
			default:
			}
		}
		maps.Copy(in.Checked, target.State.Checked)
		maps.Copy(in.Radios, target.State.Radio)
		st.Instances[target.ID] = in
	}
	return st
}

// OpenTarget returns the id of the target whose menu is open, or "".
func (st State) OpenTarget() string { return string(st.Open) }

// PendingPath returns the path of the confirm item that awaits an answer, or nil.
func (st State) PendingPath() Path { return st.Pending }

// Instance returns the state of the target with that id, which is zero if there is no such target.
func (st State) Instance(id string) Instance { return st.Instances[id] }

// Has reports whether the scene has a target with that id, removed or not.
func (st State) Has(id string) bool {
	_, ok := st.Instances[id]
	return ok
}

// Committed returns st as a page that is loaded again shows it: with nothing open.
func (st State) Committed() State {
	st.Open, st.Pending = "", nil
	return st
}
