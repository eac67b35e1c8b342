package domain

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

func TestEachAppHasOneDomainFile(t *testing.T) {
	entries, err := files.ReadDir("builtin")
	if got := slices.Sorted(slices.Values(Names(""))); err != nil || !slices.Equal(got, scene.Apps()) || len(entries) != len(got) {
		t.Fatalf("%d files, the domains %v and the apps %v: %v", len(entries), got, scene.Apps(), err)
	}
	for _, name := range Names("") {
		if d := Named(name); d.Name != name || d.Split != SplitOf(name) || !slices.Contains(Names(d.Split), name) {
			t.Errorf("%s holds the domain %q of the split %q", fileOf(name), d.Name, d.Split)
		}
	}
}

func TestEveryAppHasAWholeShell(t *testing.T) {
	for _, name := range scene.Apps() {
		app := Named(name).Shell
		if app.Name == "" || len(app.Nav) < 6 || len(app.Stats) < 4 || len(app.Charts) < 3 || len(app.Lists) < 6 {
			t.Errorf("%s lacks some of its content", name)
		}
	}
}

func TestTheShellNeverRepeatsALabel(t *testing.T) {
	app := Named("ops").Shell
	labels := []string{app.Name, app.Nav[1].Label, app.Stats[0].Label, app.Charts[0].Title, app.Lists[0].Title, app.Lists[1].Rows[0][0]}
	for _, label := range labels {
		asTarget := &scene.Scene{
			Shell: scene.Shell{App: "ops"},
			Body:  []scene.Node{{Kind: scene.KindItem, Label: strings.ToUpper(label), Owner: scene.Owner{Menu: "m"}}},
		}
		asItem := &scene.Scene{Shell: asTarget.Shell, Menus: map[string]scene.Menu{"m": {Items: []scene.MenuItem{{Label: label}}}}}
		for _, s := range []*scene.Scene{asTarget, asItem} {
			if shell, _ := json.Marshal(ShellAround(s)); strings.Contains(string(shell), `"`+label+`"`) {
				t.Errorf("the shell repeats %q", label)
			}
		}
	}
	if Named("ops").Shell.Lists[1].Rows[0][0] != labels[5] {
		t.Error("filtering changed the shared content")
	}
}
