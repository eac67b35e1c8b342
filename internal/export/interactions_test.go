package export

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/grounding"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
)

func TestEachWayToHoldAKeyOrTypeWins(t *testing.T) {
	type way struct {
		task, dialect, mode string
		steps               int
	}
	f := setUp(t, "held-keys", "far-row")
	s := f.session()
	for _, c := range testsize.Sample(t, []way{
		{"held-keys", "qwen3", env.ModePixel, 7},
		{"held-keys", "uitars", env.ModePixel, 9},
		{"held-keys", "browsergym", env.ModeSoM, 7},
		{"far-row", "browsergym", env.ModeAXTree, 5},
	}, 1) {
		f.Rules = env.ResetOptions{Dialect: c.dialect, Mode: c.mode}
		key := results.Key{Task: c.task, Library: "mantine"}
		if h, err := f.trajectory(t.Context(), s, key); err != nil || len(h.rows)+len(h.leftOut) != c.steps {
			t.Errorf("%v: the teacher gave %d rows and %v", c, len(h.rows), err)
		}
		about, seen, err := s.Begin(t.Context(), f.ResetOptions(key))
		must(0, err)
		for oracle := (agent.Oracle{}).Start(about); seen.Verdict == nil; {
			seen = must(s.Step(t.Context(), must(oracle(t.Context(), eval.Observed(seen))).Step())).Observation
		}
		if !seen.Verdict.Success || s.State().Steps != c.steps {
			t.Errorf("%v: the oracle took %d steps to %+v", c, s.State().Steps, seen.Verdict)
		}
	}
}

func TestControlsAreToldByTheirRowsAndNoneByANamesakeOrBehindADialog(t *testing.T) {
	f := setUp(t, "far-row")
	var got []string
	for _, row := range f.examples(f.session(), results.Key{Task: "far-row", Library: "mantine"}) {
		if row.By != grounding.ByLabel {
			continue
		}
		_, thing, _ := strings.Cut(strings.Replace(row.Instruction, "three dots", "More actions button", 1), " the ")
		got = append(got, fmt.Sprint(row.step, " ", thing))
	}
	want := []string{
		"0 “Search trees” field.", "0 checkbox in the table's header.", "0 “Name” column heading.", "0 “Height” column heading.",
		"0 “Ash” row.", "0 checkbox of the “Ash” row.", "0 More actions button of the “Ash” row.",
		"0 “Birch” row.", "0 checkbox of the “Birch” row.", "0 More actions button of the “Birch” row.",
		"2 “Yew” row.", "2 checkbox of the “Yew” row.", "2 More actions button of the “Yew” row.",
		"3 menu item “Rename…”.",
		"4 dialog's text field.", "4 dialog's “Cancel” button.", "4 dialog's “Rename” button.",
		"10 “Tom's tree” row under “Trees”.", "10 checkbox of the “Tom's tree” row under “Trees”.", "10 More actions button of the “Tom's tree” row under “Trees”.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

// flail returns a call that clicks some control in sight, presses or holds a key, or types.
func flail(r *random.Rand, elements []env.Element) string {
	box := random.Pick(r, elements).Box
	click := fmt.Sprintf("mouse_click(%d, %d, ", box[0]+box[2]/2, box[1]+box[3]/2)
	return random.Pick(r, []string{
		click + "'left')", click + "'left')", click + "'left')", click + "'right')", click + "'right')",
		"keyboard_type('an')", "keyboard_press('Control+a')", "keyboard_press('Enter')", "keyboard_down('Shift')",
	})
}

// In these scenes everything can be undone, so no start is too bad.
func TestTheTeacherWinsAfterRandomInput(t *testing.T) {
	f := setUp(t, "tidy-the-inbox", "held-keys")
	s := f.session()
	for seed := range int64(testsize.Pick(1, 2)) {
		id := []string{"held-keys", "tidy-the-inbox"}[seed%2]
		about, seen, err := s.Begin(t.Context(), env.ResetOptions{Task: id, Library: "mantine", Elements: true, MaxSteps: 90})
		must(0, err)
		teacher := agent.Teacher{}.Start(about)
		var played []string
		for r := random.New(seed); seen.Verdict == nil; {
			advice := must(teacher(t.Context(), eval.Observed(seen)))
			call := advice.Action
			if len(played) < 24 && r.Below(2) == 0 && len(seen.Elements) > 0 {
				call = flail(r, seen.Elements)
			}
			played = append(played, call+" # "+advice.Reasoning)
			seen = must(s.Step(t.Context(), env.Action{Call: call})).Observation
		}
		if v := seen.Verdict; !v.Success || !v.Clean || v.Claim != scene.ClaimDone {
			t.Errorf("seed %d: %+v after\n%s", seed, v, strings.Join(played, "\n"))
		}
	}
}
