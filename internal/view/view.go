// Package view prepares a scene for the page's script: defaults filled in,
// surfaces numbered and the shell's content chosen. runtime/web/src/view.ts
// is generated from these types.
package view

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/scene"
)

type view struct {
	Look  look        `json:"look"`
	Words scene.Words `json:"words"`
	// Width is that of the screen.
	Width     int          `json:"width"`
	Frame     scene.Frame  `json:"frame"`
	Shell     domain.Shell `json:"shell"`
	Opener    string       `json:"opener"`
	Selection string       `json:"selection,omitempty"`
	Undo      bool         `json:"undo,omitempty"`
	// UsesFacts is false if no choice can change the body.
	UsesFacts bool                  `json:"uses_facts,omitempty"`
	Body      []node                `json:"body"`
	Menus     map[string]scene.Menu `json:"menus"`
	// Surfaces is in the order of their element ids.
	Surfaces []surface `json:"surfaces"`
	State    state     `json:"state"`
}

// pageWords leaves out the texts that the server chooses among.
func pageWords(s *scene.Scene) scene.Words {
	words := s.Say()
	words.Icons, words.Errors, words.ErrorCauses, words.Comments, words.Commenters = nil, nil, nil, nil, nil
	return words
}

// A surface is a target or a decoy as the scene begins.
type surface struct {
	ID     string `json:"id"`
	Form   string `json:"form"`
	Folder bool   `json:"folder,omitempty"`
	// Name is what a toast calls a cell or a list, whose facts have no label.
	Name       string                `json:"name,omitempty"`
	Menu       string                `json:"menu,omitempty"`
	Needs      map[string]scene.Need `json:"needs,omitempty"`
	Properties map[string]string     `json:"properties,omitempty"`
	Start      instance              `json:"start"`
}

// Data returns what the page's script needs to draw s in the state st, less any open menu.
func Data(s *scene.Scene, st scene.State) json.RawMessage {
	x := s.Index()
	v := view{
		Look: newLook(s), Words: pageWords(s), Width: cmp.Or(s.Viewport[0], scene.ViewportWidth), Frame: s.Frame, Shell: domain.ShellAround(s),
		Opener: cmp.Or(s.Opener, scene.OpenerRightClick), Selection: s.Selection, Undo: s.Undo, UsesFacts: s.UsesFacts(),
		Menus: map[string]scene.Menu{}, Surfaces: []surface{}, State: newState(x, st),
	}
	v.Frame.Kind = cmp.Or(v.Frame.Kind, scene.FrameCard)
	v.Frame.Width = cmp.Or(v.Frame.Width, scene.DefaultFrameWidth)
	v.Frame.Side = cmp.Or(v.Frame.Side, "right")
	for name, menu := range s.Menus {
		v.Menus[name] = pageMenu(s, menu)
	}

	body := converter{scene: s, elementIDs: map[*scene.Owner]string{}, controls: map[*scene.Node]control{}, tableIDs: map[*scene.Node]string{}}
	for i, surface := range s.Surfaces() {
		body.elementIDs[surface.Owner] = ElementID(i)
		v.Surfaces = append(v.Surfaces, newSurface(x, surface))
	}
	for _, c := range x.Controls() {
		body.controls[c.Node] = control{id: c.ID, value: st.Controls[c.ID]}
	}
	for _, table := range s.SortableTables() {
		body.tableIDs[table.Node] = table.ID
	}
	v.Body = body.nodes(s.Body)
	data, _ := json.Marshal(v) // strings, numbers, slices and string-keyed maps cannot fail
	return data
}

func newSurface(x *scene.Index, s scene.Surface) surface {
	var start scene.Instance
	if s.Menu != "" { // a decoy may have the id of a target
		start = x.Initial().Instance(s.ID)
	}
	start.Facts = x.FactsOf(x.Initial(), s)
	out := surface{
		ID: s.ID, Form: s.Form, Folder: s.IsFolder,
		Menu: s.Menu, Needs: s.State.Needs, Properties: s.State.Properties, Start: newInstance(start),
	}
	switch {
	case s.Column != "":
		out.Name = scene.Fill(x.Say().List, "first", s.Label, "second", s.Column)
	case start.Facts.Label == "":
		out.Name = s.Label
	}
	return out
}

// pageMenu returns a copy of a menu with the default words filled in, so that the page need not know them.
func pageMenu(s *scene.Scene, menu scene.Menu) scene.Menu {
	filled := scene.Menu{MaxRows: menu.MaxRows, Items: cloneItems(menu.Items)}
	for path, item := range filled.All() {
		if s.Selection != "" {
			item.Many = s.ManyLabel(menu, path)
		}
		if item.ChosenBy() == scene.EventRequest {
			item.OK, item.Cancel = s.Buttons(item)
		}
	}
	return filled
}

func cloneItems(items []scene.MenuItem) []scene.MenuItem {
	clone := slices.Clone(items)
	for i := range clone {
		clone[i].Items = cloneItems(clone[i].Items)
	}
	return clone
}
