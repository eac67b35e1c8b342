package view

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func TestOnlyTheListOfSurfacesSaysWhoOwnsAMenu(t *testing.T) {
	set, err := task.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, tk := range set.All() {
		var got struct {
			Body     json.RawMessage
			Surfaces []surface
		}
		if err := json.Unmarshal(Data(tk.Scene, tk.Scene.Initial()), &got); err != nil {
			t.Fatal(err)
		}
		if body := string(got.Body); strings.Contains(body, `"menu":`) || strings.Contains(body, `"state":`) {
			t.Errorf("%s: the body tells targets from decoys", tk.ID)
		}
		for i, surface := range tk.Scene.Surfaces() {
			entry := got.Surfaces[i]
			drawn := strings.Count(string(got.Body), `"element":"`+ElementID(i)+`"`)
			if drawn != 1 || entry.Menu != surface.Menu || entry.ID != surface.ID {
				t.Errorf("%s: %q is drawn %d times, with the entry %+v", tk.ID, surface.ID, drawn, entry)
			}
		}
	}
}

func TestBrandsThatAreDrawnDifferentlyHaveDifferentKeys(t *testing.T) {
	keys := map[string]bool{}
	all := []scene.Brand{
		{Accent: "#0055cc", Radius: 4, Font: scene.Font{Family: "own-1", Scale: 100}},
		{Accent: "#008844", Radius: 4, Font: scene.Font{Family: "own-1", Scale: 100}},
		{Accent: "#0055cc", Radius: 6, Font: scene.Font{Family: "own-1", Scale: 100}},
		{Accent: "#0055cc", Radius: 4, Font: scene.Font{Family: "own-2", Scale: 100}},
		{Accent: "#0055cc", Radius: 4, Font: scene.Font{Family: "own-1", Scale: 90}},
	}
	for _, b := range all {
		b.Name = "acme"
		keys[newLook(&scene.Scene{Look: scene.Look{Brand: b.Name}, OwnBrand: &b}).Brand.Key] = true
	}
	if len(keys) != len(all) {
		t.Errorf("%d brands have the keys %v", len(all), keys)
	}
}
