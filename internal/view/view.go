// Package view prepares a scene for the page's script: defaults filled in,
// surfaces numbered and the shell's content chosen. runtime/web/src/view.ts
// is generated from these types.
package view

import (
	"cmp"
	"encoding/json"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/scene"
)

type view struct {
	Look scene.Look `json:"look"`
	// Width is that of the screen.
	Width int                   `json:"width"`
	Frame scene.Frame           `json:"frame"`
	Shell domain.Shell          `json:"shell"`
	Body  []node                `json:"body"`
	Menus map[string]scene.Menu `json:"menus"`
	// Targets is keyed by element id.
	Targets map[string]target `json:"targets"`
}

// A target's toggles are lists because a label such as "__proto__" is no safe key in JavaScript.
type target struct {
	ID      string      `json:"id"`
	Menu    string      `json:"menu"`
	Checked []string    `json:"checked"`
	Radios  [][2]string `json:"radios"`
	// Name is what a toast calls it.
	Name  string                `json:"name"`
	Facts scene.Facts           `json:"facts,omitzero"`
	Needs map[string]scene.Need `json:"needs,omitempty"`
}

// Data returns what the page's script needs to draw s in the committed state st.
func Data(s *scene.Scene, st scene.State) json.RawMessage {
	v := view{Look: s.Look.Over(scene.Look{}), Frame: s.Frame, Menus: map[string]scene.Menu{}, Targets: map[string]target{}}
	v.Frame.Kind = cmp.Or(v.Frame.Kind, scene.FrameCard)
	v.Frame.Width = cmp.Or(v.Frame.Width, scene.DefaultFrameWidth)
	v.Width = cmp.Or(s.Viewport[0], scene.ViewportWidth)
	v.Frame.Side = cmp.Or(v.Frame.Side, "right")

	body := converter{elementIDs: map[*scene.Owner]string{}, controls: map[*scene.Node]control{}}
	for i, surface := range s.Surfaces() {
		body.elementIDs[surface.Owner] = ElementID(i)
		if menu, ok := s.Menus[surface.Menu]; ok && surface.Menu != "" {
			v.Menus[surface.Menu] = menu
			v.Targets[ElementID(i)] = newTarget(surface, menu, st.Instance(surface.ID))
		}
	}
	for _, c := range s.Controls() {
		body.controls[c.Node] = control{id: c.ID, value: st.Controls[c.ID]}
	}
	v.Body = body.nodes(s.Body)
	v.Shell = domain.ShellAround(s)
	data, _ := json.Marshal(v) // strings, numbers, slices and string-keyed maps cannot fail
	return data
}

func newTarget(surface scene.Surface, menu scene.Menu, in scene.Instance) target {
	t := target{
		ID: surface.ID, Name: surface.Label, Menu: surface.Menu, Needs: surface.State.Needs,
		Checked: []string{}, Radios: [][2]string{}, Facts: in.Facts,
	}
	if surface.Column != "" {
		t.Name += ", " + surface.Column
	}
	for _, item := range menu.All() {
		switch {
		case item.Kind == scene.MenuCheck && in.Checked[item.Label]:
			t.Checked = append(t.Checked, item.Label)
		case item.Kind == scene.MenuRadio:
			t.Radios = append(t.Radios, [2]string{item.Label, in.Radios[item.Label]})
		}
	}
	return t
}
