package generate

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

func TestEachAppHasOneDomain(t *testing.T) {
	if got := slices.Sorted(slices.Values(Domains(""))); !slices.Equal(got, scene.Apps()) {
		t.Errorf("domains %v, apps %v", got, scene.Apps())
	}
}

func TestDomainsHaveWhatComposingTakesForGranted(t *testing.T) {
	for _, d := range content().domains {
		if len(d.Names) != 12 || len(d.Actions) != 5 || len(d.Checks) != 7 || len(d.Radios) != 2 || len(d.Confirms) != 3 || len(d.Columns) != 4 {
			t.Errorf("%s has a list of the wrong length", d.App)
		}
		w := d.Widgets
		words := slices.Concat(d.Titles, d.Names, d.Folders, d.Details, d.Badges, slices.Concat(d.Columns...), w.Chips, w.Buttons, w.Switches, w.Sliders, w.Notes[:])
		for _, stat := range w.Stats {
			words = append(words, stat[0])
		}
		text := strings.Join(words, "\n")
		labels := slices.Concat(d.Names, d.Folders)
		for _, column := range d.Columns[1:] {
			labels = append(labels, column[0])
		}
		for _, label := range labels {
			if strings.Count(text, label) != 1 {
				t.Errorf("%s: %q is part of other text too", d.App, label)
			}
		}
		for _, family := range d.Actions {
			for _, label := range family[1:] {
				if len(iconsFor(label)) == 0 {
					t.Errorf("%s: no icon suits %q", d.App, label)
				}
			}
		}
	}
}

func TestEveryIconExists(t *testing.T) {
	icons := slices.Concat(slices.Collect(maps.Keys(content().Icons)), spareIcons)
	for _, d := range content().domains {
		icons = append(icons, d.Icon)
	}
	for _, icon := range icons {
		if scene.Icons()[icon] == "" {
			t.Errorf("there is no icon %q", icon)
		}
	}
}
