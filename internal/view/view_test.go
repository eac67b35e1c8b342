package view

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func TestEveryAppHasAWholeShell(t *testing.T) {
	if len(apps()) != len(scene.Apps()) {
		t.Errorf("apps.yaml has %d apps and scene.Apps %d", len(apps()), len(scene.Apps()))
	}
	for _, name := range scene.Apps() {
		app := apps()[name]
		if app.Name == "" || len(app.Nav) < 6 || len(app.Stats) < 4 || len(app.Charts) < 3 || len(app.Lists) < 6 {
			t.Errorf("%s lacks some of its content", name)
		}
		icons := []string{app.Icon}
		for _, item := range app.Nav {
			icons = append(icons, item.Icon)
		}
		for _, icon := range icons {
			if glyphs[icon] == "" {
				t.Errorf("%s: unknown icon %q", name, icon)
			}
		}
		for _, l := range app.Lists {
			if len(l.Rows) > 7 {
				t.Errorf("%s: %q has more rows than the style sheet knows how to hide", name, l.Title)
			}
		}
	}
}

func TestTheShellNeverRepeatsALabel(t *testing.T) {
	app := apps()["ops"]
	labels := []string{app.Name, app.Nav[1].Label, app.Stats[0].Label, app.Charts[0].Title, app.Lists[0].Title, app.Lists[1].Rows[0][0]}
	for _, label := range labels {
		asTarget := &scene.Scene{
			Shell: scene.Shell{App: "ops"},
			Body:  []scene.Node{{Kind: scene.KindItem, Label: strings.ToUpper(label), Owner: scene.Owner{Menu: "m"}}},
		}
		asItem := &scene.Scene{Shell: asTarget.Shell, Menus: map[string]scene.Menu{"m": {Items: []scene.MenuItem{{Label: label}}}}}
		for _, s := range []*scene.Scene{asTarget, asItem} {
			if shell, _ := json.Marshal(newShell(s)); strings.Contains(string(shell), `"`+label+`"`) {
				t.Errorf("the shell repeats %q", label)
			}
		}
	}
	if apps()["ops"].Lists[1].Rows[0][0] != labels[5] {
		t.Error("filtering changed the shared content")
	}
}

func TestOnlyTheTargetsTableSaysWhoOwnsAMenu(t *testing.T) {
	set, err := task.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, tk := range set.All() {
		var got struct {
			Body    json.RawMessage
			Targets map[string]target
		}
		if err := json.Unmarshal(Data(tk.Scene, tk.Scene.Initial()), &got); err != nil {
			t.Fatal(err)
		}
		if body := string(got.Body); strings.Contains(body, `"menu":`) || strings.Contains(body, `"state":`) {
			t.Errorf("%s: the body tells targets from decoys", tk.ID)
		}
		for i, surface := range tk.Scene.Surfaces() {
			entry, isTarget := got.Targets[ElementID(i)]
			drawn := strings.Count(string(got.Body), `"element":"`+ElementID(i)+`"`)
			if drawn != 1 || isTarget != (surface.Menu != "") || isTarget && entry.ID != surface.ID {
				t.Errorf("%s: %q is drawn %d times, with the entry %+v", tk.ID, surface.ID, drawn, entry)
			}
		}
	}
}
