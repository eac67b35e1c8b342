package scene

import (
	"encoding/json"
	"slices"
)

// State is all that events have changed in a scene. Apply never alters a State
// that it is given, so States may be shared.
type State struct {
	// Selection holds the ids of the targets that the open menu acts on. Opening a
	// menu selects its target alone, and closing it clears the selection.
	Selection []string
	// Layers is what is open over the scene, the lowest first: a menu, and then
	// any dialog that one of its items opened.
	Layers []Layer
	// Controls holds the value of each switch and slider that is not as it began, by Control.ID.
	Controls map[string]any

	instances instances
}

// LayerKind says what a Layer is.
type LayerKind string

// The kinds of layer.
const (
	LayerMenu   LayerKind = "menu"   // the context menu of Target
	LayerDialog LayerKind = "dialog" // the question of the confirm item at Path, which is drawn as a footer
)

// A Layer is one thing that is open over the scene. Whatever is not yet
// committed belongs to a layer, and is dropped when the layer closes.
type Layer struct {
	Kind LayerKind `json:"kind"`
	// Target is the id of the target that a menu was opened on.
	Target string `json:"target,omitempty"`
	// Path leads to the item that opened a dialog.
	Path Path `json:"path,omitempty"`
}

// OpenTarget returns the id of the target whose menu is open, or "".
func (st State) OpenTarget() string { return st.layer(LayerMenu).Target }

// PendingPath returns the path of the confirm item that awaits an answer, or nil.
func (st State) PendingPath() Path { return st.layer(LayerDialog).Path }

// Instance returns the state of the target with that id, which is zero if there is no such target.
func (st State) Instance(id string) Instance {
	in, _ := st.instances.get(id)
	return in
}

// Has reports whether the scene has a target with that id, removed or not.
func (st State) Has(id string) bool {
	_, ok := st.instances.get(id)
	return ok
}

// Committed returns st with nothing open or selected, as a page that is loaded again shows it.
func (st State) Committed() State {
	st.Selection, st.Layers = nil, nil
	return st
}

// layer returns the open layer of that kind, or a zero Layer.
func (st State) layer(kind LayerKind) Layer {
	for _, layer := range st.Layers {
		if layer.Kind == kind {
			return layer
		}
	}
	return Layer{}
}

// pushLayer opens a layer above the others.
func (st State) pushLayer(layer Layer) State {
	st.Layers = append(slices.Clip(st.Layers), layer)
	return st
}

// closeLayer closes the layer of that kind, if one is open, and all above it.
func (st State) closeLayer(kind LayerKind) State {
	if i := slices.IndexFunc(st.Layers, func(layer Layer) bool { return layer.Kind == kind }); i >= 0 {
		st.Layers = st.Layers[:i]
	}
	return st
}

// updateSelected changes the instance of each selected target. The function must leave the maps that it finds alone.
func (st State) updateSelected(change func(*Instance)) State {
	for _, id := range st.Selection {
		in := st.Instance(id)
		change(&in)
		st.instances = st.instances.with(id, in)
	}
	return st
}

// stateJSON is a State as the API gives it. OpenTarget and PendingPath sum up the layers.
type stateJSON struct {
	OpenTarget  Optional            `json:"open_target"`
	PendingPath Path                `json:"pending_action_path"`
	Instances   map[string]Instance `json:"instances"`
	Controls    map[string]any      `json:"controls,omitempty"`
	Selection   []string            `json:"selection,omitempty"`
	Layers      []Layer             `json:"layers,omitempty"`
}

// MarshalJSON implements json.Marshaler.
func (st State) MarshalJSON() ([]byte, error) {
	return json.Marshal(stateJSON{
		OpenTarget: Optional(st.OpenTarget()), PendingPath: st.PendingPath(),
		Instances: st.instances.all(), Controls: st.Controls, Selection: st.Selection, Layers: st.Layers,
	})
}

// UnmarshalJSON implements json.Unmarshaler.
func (st *State) UnmarshalJSON(data []byte) error {
	var read stateJSON
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	*st = State{Selection: read.Selection, Layers: read.Layers, Controls: read.Controls, instances: newInstances(read.Instances)}
	return nil
}

// An Optional is a string that JSON writes as null when it is empty.
type Optional string

// MarshalJSON implements json.Marshaler.
func (o Optional) MarshalJSON() ([]byte, error) {
	if o == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(o))
}
