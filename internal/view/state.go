package view

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// A state is a committed scene.State that knows each surface by its element id.
type state struct {
	// Changed holds each instance that is not as its surface began, and those of what was made.
	Changed   map[string]instance `json:"changed"`
	Made      []made              `json:"made"`
	Selection []string            `json:"selection"`
	Anchor    string              `json:"anchor,omitempty"`
	Clipboard *clipboard          `json:"clipboard,omitempty"`
	History   []step              `json:"history"`
	// Sorts is keyed by the tables' ids.
	Sorts  map[string]scene.Sort `json:"sorts"`
	Filter string                `json:"filter"`
	Modal  *modal                `json:"modal,omitempty"`
	// These are a hazard's doing.
	Error   string            `json:"error,omitempty"`
	Comment scene.Comment     `json:"comment,omitzero"`
	Order   map[string]string `json:"order,omitempty"`
}

// A Strike tells a page what a hazard has done.
type Strike struct {
	// Seq is the number that the page gave the struck event.
	Seq int `json:"seq"`
	// Lost says that the event has changed nothing.
	Lost  bool  `json:"lost,omitempty"`
	State state `json:"state"`
}

// NewStrike takes a hazard's event, and the state after the one that it struck.
func NewStrike(x *scene.Index, st scene.State, hazard scene.Event) Strike {
	return Strike{Seq: hazard.Seq, Lost: hazard.Hazard.Lost, State: newState(x, st)}
}

// An instance's toggles are lists because a label such as "__proto__" is no safe key in JavaScript.
type instance struct {
	Checked []string    `json:"checked"`
	Radios  [][2]string `json:"radios"`
	Facts   scene.Facts `json:"facts"`
}

// A made entry has the form of its original, if the scene began with that, and otherwise its template's.
type made struct {
	Original string         `json:"original,omitempty"`
	Template scene.Template `json:"template,omitzero"`
}

type clipboard struct {
	Cut      bool     `json:"cut"`
	Elements []string `json:"elements"`
}

type step struct {
	Path   scene.Path          `json:"path"`
	Before map[string]instance `json:"before"`
	Made   int                 `json:"made"`
}

type modal struct {
	Element string     `json:"element"`
	Path    scene.Path `json:"path"`
	Draft   string     `json:"draft"`
}

func newState(x *scene.Index, st scene.State) state {
	element := func(id string) string { return ElementID(x.Position(st, id)) }
	elements := func(ids []string) []string {
		all := make([]string, len(ids))
		for i, id := range ids {
			all[i] = element(id)
		}
		return all
	}
	out := state{
		Changed: map[string]instance{}, Made: make([]made, len(st.Made)), Selection: elements(st.Selection),
		History: make([]step, len(st.History)), Sorts: map[string]scene.Sort{}, Filter: st.Filter,
		Error: st.Error, Comment: st.Comment, Order: map[string]string{},
	}
	maps.Copy(out.Sorts, st.Sorts)
	for place, id := range st.Order {
		out.Order[element(place)] = element(id)
	}
	// A scene that changes no facts keeps none in its state, and the page has them all the same.
	withFacts := func(id string, in scene.Instance) instance {
		if target, ok := x.TargetIn(st, id); ok && in.Facts.IsZero() {
			in.Facts = x.FactsOf(st, target)
		}
		return newInstance(in)
	}
	for _, target := range x.Changed(st) {
		if st.Has(target.ID) {
			out.Changed[element(target.ID)] = withFacts(target.ID, st.Instance(target.ID))
		}
	}
	for i, entry := range st.Made {
		out.Made[i].Template = entry.Template
		if _, ok := x.Target(entry.CopyOf); ok {
			out.Made[i].Original = element(entry.CopyOf)
		}
	}
	for i, s := range st.History {
		out.History[i] = step{Path: s.Path, Before: map[string]instance{}, Made: s.Made}
		for id, was := range s.Before {
			out.History[i].Before[element(id)] = withFacts(id, was)
		}
	}
	if st.Anchor != "" {
		out.Anchor = element(st.Anchor)
	}
	if held := st.Clipboard; len(held.IDs) > 0 {
		out.Clipboard = &clipboard{Cut: held.Kind == scene.MenuCut, Elements: elements(held.IDs)}
	}
	if layer, ok := st.Modal(); ok {
		out.Modal = &modal{Element: element(layer.Target), Path: layer.Path, Draft: layer.Draft}
	}
	return out
}

func newInstance(in scene.Instance) instance {
	out := instance{Checked: []string{}, Radios: [][2]string{}, Facts: in.Facts}
	for _, label := range slices.Sorted(maps.Keys(in.Checked)) {
		if in.Checked[label] {
			out.Checked = append(out.Checked, label)
		}
	}
	for _, group := range slices.Sorted(maps.Keys(in.Radios)) {
		out.Radios = append(out.Radios, [2]string{group, in.Radios[group]})
	}
	return out
}
