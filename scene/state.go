package scene

import (
	"encoding/json"
	"slices"
)

// State is all that events have changed in a scene. Apply never alters a State
// that it is given, so States may be shared.
type State struct {
	// Selection holds the ids of the selected entries, in the scene's order. The filter may hide some.
	Selection []string
	// Anchor is the id of the entry from which a range is selected.
	Anchor string
	// Layers is what is open over the scene, the lowest first: a menu and perhaps its footer, or else a modal.
	Layers []Layer
	// Clipboard holds what was cut or copied.
	Clipboard Clipboard
	// Made lists the entries that have been created or pasted as copies, in that order.
	Made []Made
	// History lists the changes that can be undone, the oldest first.
	History []Step
	// Sorts holds the order of each table that has been sorted, by Table.ID.
	Sorts map[string]Sort
	// Filter is the text in the search field.
	Filter string
	// Controls holds the value of each switch and slider that is not as it began, by Control.ID.
	Controls map[string]any
	// Error is what the toast says of the last choice, if a hazard has made that fail, or seem to.
	Error string
	// Comment is one that a hazard has brought.
	Comment Comment
	// Order holds, by the id of an entry, that of the one which a hazard has put in its place. Read it through Index.Shown.
	Order map[string]string

	instances instances
	// impending strikes the next event.
	impending *Hazard
}

// LayerKind says what a Layer is.
type LayerKind string

// The kinds of layer.
const (
	LayerMenu   LayerKind = "menu"   // the context menu of Target
	LayerFooter LayerKind = "footer" // the question of the confirm item at Path, in the menu's footer
	LayerModal  LayerKind = "modal"  // the dialog of the item at Path in Target's menu, which has closed
)

// A Layer is one thing that is open over the scene. Whatever is not yet
// committed belongs to a layer, and is dropped when the layer closes.
type Layer struct {
	Kind LayerKind `json:"kind"`
	// Target is the id of the target that a menu was opened on.
	Target string `json:"target,omitempty"`
	// Path leads to the item that opened a footer or a modal.
	Path Path `json:"path,omitempty"`
	// Draft is the text in a modal's field.
	Draft string `json:"draft,omitempty"`
}

// OpenTarget returns the id of the target whose menu is open, or "".
func (st State) OpenTarget() string { return st.layer(LayerMenu).Target }

// Modal returns the open modal, if there is one.
func (st State) Modal() (Layer, bool) {
	modal := st.layer(LayerModal)
	return modal, modal.Kind == LayerModal
}

// PendingPath returns the path of the item whose footer or modal is open, or nil.
func (st State) PendingPath() Path {
	if modal, ok := st.Modal(); ok {
		return modal.Path
	}
	return st.layer(LayerFooter).Path
}

// Subjects lists the ids of what the open menu or modal acts on: the selection, or its own target if that is not selected.
func (st State) Subjects() []string {
	switch {
	case len(st.Layers) == 0:
		return nil
	case slices.Contains(st.Selection, st.Layers[0].Target):
		return slices.Clip(st.Selection)
	default:
		return []string{st.Layers[0].Target}
	}
}

// Instance returns the state of the target with that id, which is zero if there is no such target.
func (st State) Instance(id string) Instance {
	in, _ := st.instances.get(id)
	return in
}

// Has reports whether the scene has, or has made, a target with that id, removed or not.
func (st State) Has(id string) bool {
	_, ok := st.instances.get(id)
	return ok
}

// Committed returns st as a page that is loaded again shows it: with no menu open, but with any modal.
func (st State) Committed() State { return st.closeLayer(LayerMenu) }

// closed returns st with nothing open.
func (st State) closed() State {
	st.Layers = nil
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
	i := slices.IndexFunc(st.Layers, func(layer Layer) bool { return layer.Kind == kind })
	if i == 0 {
		return st.closed()
	}
	if i > 0 {
		st.Layers = st.Layers[:i]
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
	Anchor      string              `json:"anchor,omitempty"`
	Clipboard   Clipboard           `json:"clipboard,omitzero"`
	Made        []Made              `json:"made,omitempty"`
	History     []Step              `json:"history,omitempty"`
	Sorts       map[string]Sort     `json:"sorts,omitempty"`
	Filter      string              `json:"filter,omitempty"`
	Error       string              `json:"error,omitempty"`
	Comment     Comment             `json:"comment,omitzero"`
	Order       map[string]string   `json:"order,omitempty"`
}

// MarshalJSON implements json.Marshaler.
func (st State) MarshalJSON() ([]byte, error) {
	return json.Marshal(stateJSON{
		OpenTarget: Optional(st.OpenTarget()), PendingPath: st.PendingPath(),
		Instances: st.instances.all(), Controls: st.Controls, Selection: st.Selection, Layers: st.Layers,
		Anchor: st.Anchor, Clipboard: st.Clipboard, Made: st.Made, History: st.History, Sorts: st.Sorts, Filter: st.Filter,
		Error: st.Error, Comment: st.Comment, Order: st.Order,
	})
}

// UnmarshalJSON implements json.Unmarshaler.
func (st *State) UnmarshalJSON(data []byte) error {
	var read stateJSON
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	*st = State{
		instances: newInstances(read.Instances), Controls: read.Controls, Selection: read.Selection, Layers: read.Layers,
		Anchor: read.Anchor, Clipboard: read.Clipboard, Made: read.Made, History: read.History, Sorts: read.Sorts, Filter: read.Filter,
		Error: read.Error, Comment: read.Comment, Order: read.Order,
	}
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
