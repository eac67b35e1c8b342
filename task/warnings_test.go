package task_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/task"
)

func TestAKeyThatDoesNothingLoadsWithAWarning(t *testing.T) {
	const row, frame = "{kind: item, label: Access log, menu: log}", "    frame:"
	item := func(keys string) string { return strings.TrimSuffix(row, "}") + ", " + keys + "}" }
	for _, c := range []struct {
		edits []string
		want  string
	}{
		{[]string{"theme: dark", "theme: dark\n    lang: de"}, `"lang" on line 9 does nothing: it belongs in the scene`},
		{[]string{"theme: dark", "theme: dark\n    font: serif"}, `"font" on line 9 does nothing: ctxserve has no such key here`},
		{[]string{"  name:", "  timeout: 30\n  name:"}, `"timeout" on line 2`},
		{[]string{"      require_c", "      tolerance: 2\n      require_c"}, `"tolerance" on line 21`},
		{[]string{"  name:", "  format_version: 2\n  max_steps: 0\n  name:"}, `"max_steps" on line 3 does nothing: 0 is read as no value`},
		{[]string{"- id: sample", "scoring: dense\ntasks:\n- id: sample"}, `"scoring" on line 1 does nothing: it is beside the tasks`},
		{[]string{"label: Hide", "label: Hide, sets: {removed: false}"}, `"removed" on line 30 does nothing: what is removed stays removed`},
		{[]string{"label: Hide", "label: Hide, needs: {removed: false, badges: {New: true}, reason: x}"}, `"removed" on line 30`},
		{[]string{"disabled: true", "disabled: true, needs: {badges: {New: true}, reason: x}"}, `"needs" on line 29`},
		{[]string{"kind: radio", "kind: radio, icon: eye"}, `"icon" on line 36`},
		{[]string{"      log:", "      spare: {items: [Open]}\n      log:"}, `"spare" on line 26 does nothing: nothing in the body has this menu`},
		{[]string{"clutter: low", "clutter: none", frame, "    shell: {name: Acme}\n" + frame}, `"name" on line 24 does nothing: no shell is drawn`},
		{[]string{"clutter: low", "clutter: none", frame, "    shell: {nav: [Home]}\n" + frame}, `"nav" on line 24 does nothing: no shell is drawn`},
		{[]string{frame, "    shell: {nav: [Home, Paste]}\n" + frame}, `"nav" on line 24 does nothing: for 1 of its entries`},
		{[]string{row, item("look: chip, meta: Today")}, `"meta" on line 39 does nothing: an item of look chip`},
		{[]string{row, item("look: bubble, media: photo")}, `"media" on line 39`},
		{[]string{row, item("media: photo, icon: eye")}, `"icon" on line 39`},
		{[]string{row, item("media: code")}, `"media" on line 39`},
		{[]string{"label: 日志 <b>&,", "label: 日志 <b>&, width: 200,"}, `"width" on line 40`},
	} {
		if got := mustParse(t, sampleFile(t, c.edits...))[0].Warnings; len(got) != 1 || !strings.HasPrefix(got[0], "the key "+c.want) {
			t.Errorf("%q: got %q, want %s", c.edits, got, c.want)
		}
	}
}

func TestAClaimThatIsNotCheckedGivesAWarning(t *testing.T) {
	got := mustParse(t, sampleFile(t, sampleState, "infeasible: true"))[0].Warnings
	if len(got) != 2 || !strings.Contains(got[0], `"overlay_model" on line 14`) || !strings.Contains(got[1], `"internal_scroll_region" on line 15`) {
		t.Errorf("got %q", got)
	}
}

func TestOurOwnTasksGiveNoWarning(t *testing.T) {
	ours := slices.Concat(mustBuiltin(t).All(), mustGenerate(t, task.GenerateOptions{Count: 40}), challenges(t)[:18])
	for _, tk := range slices.Concat(ours, mustParse(t, written(t, ours[78:]...))) {
		if tk.Warnings != nil {
			t.Errorf("%s: %q", tk.ID, tk.Warnings)
		}
	}
}
