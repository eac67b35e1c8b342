package generate

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/scene"
)

func TestDomainsHaveWhatComposingTakesForGranted(t *testing.T) {
	for _, of := range domain.All() {
		d := vocabularyOf(of)
		if len(d.Names) != 12 || len(d.Actions) != 5 || len(d.Checks) != 7 || len(d.Radios) != 2 || len(d.Confirms) != 3 || len(d.Columns) != 4 {
			t.Errorf("%s has a list of the wrong length", d.app)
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
				t.Errorf("%s: %q is part of other text too", d.app, label)
			}
		}
		for _, family := range d.Actions {
			for _, label := range family[1:] {
				if len(iconsFor(label)) == 0 {
					t.Errorf("%s: no icon suits %q", d.app, label)
				}
			}
		}
	}
}

func TestEveryIconExists(t *testing.T) {
	icons := slices.Concat(slices.Collect(maps.Keys(commonWords().Icons)), spareIcons)
	for _, d := range domain.All() {
		icons = append(icons, d.Vocabulary.Icon)
	}
	for _, icon := range icons {
		if scene.Icons()[icon] == "" {
			t.Errorf("there is no icon %q", icon)
		}
	}
}
