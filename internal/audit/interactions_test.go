package audit_test

import (
	"context"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/audit"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func interaction(t *testing.T, id string) *task.Task {
	t.Helper()
	found, err := testutil.Interactions(t).Get(id)
	must(t, err)
	return found
}

func TestEachInteractionHasItsMistakes(t *testing.T) {
	documented := documentedMistakes(t)
	for id, want := range map[string][]audit.Mistake{
		"select":  {audit.Selecting, audit.SelectedTooFew, audit.SelectedTooMany, audit.OutsideSelection, audit.CancelledDialog},
		"button":  {audit.RightClick},
		"dialogs": {audit.WrongName, audit.RefusedName, audit.CancelledDialog, audit.DismissedDialog},
		"paste":   {audit.DisabledItem, audit.NoPaste, audit.WrongNamesake, audit.CopyForCut, audit.WrongFolder},
		"undo":    {audit.UndoneMistake, audit.UndoneGoal},
		"lists":   {audit.Sorting, audit.Searching, audit.HiddenSelected},
	} {
		played := audit.Mistakes(interaction(t, id))
		for _, mistake := range want {
			if !slices.Contains(played, mistake) {
				t.Errorf("%s: the audit plays %s, and not %s", id, played, mistake)
			}
			if !documented[mistake] {
				t.Errorf("docs/audit.md has no row for %s", mistake)
			}
		}
	}
}

func TestInteractionsPass(t *testing.T) {
	cases := []audit.Case{
		{Task: "select", Library: "mui", Engine: plugins.EngineShared}, {Task: "button", Library: "antd"}, {Task: "undo", Library: "mantine"},
	}
	s := newServer(t, testutil.Renderers(), testutil.Interactions(t).All()...)
	for _, result := range run(t, testsize.Sample(t, cases, 1), audit.Options{Server: s}).Results {
		if want := audit.Mistakes(interaction(t, result.Task)); !result.Passed || !slices.Equal(result.Played, want) {
			t.Errorf("%s: played %s of %s, with the failures %q", result.Case, result.Played, want, result.Failures)
		}
	}
}

// whenever runs code after each change to the page.
func whenever(code string) string {
	return script(`new MutationObserver(() => {` + code + `}).observe(document, {childList: true, subtree: true, attributes: true})`)
}

// each runs code on every element e that a selector finds, now and later. The code must keep the selector from finding it again.
func each(selector, code string) string {
	return whenever(`if (document.documentElement.hasAttribute("data-ready")) for (const e of document.querySelectorAll('` + selector + `')) ` + code)
}

func TestBrokenInteractionsAreCaught(t *testing.T) {
	using := func(id string) func(*task.Task) { return func(broken *task.Task) { *broken = *interaction(t, id) } }
	// blames lists a side effect once the log has an event of that type.
	blames := func(kind scene.EventType) func(*check.Verdict, []scene.Event) {
		return func(v *check.Verdict, log []scene.Event) {
			if logHas(log, kind) {
				v.Clean, v.SideEffects = false, []check.SideEffect{{Target: "planted"}}
			}
		}
	}
	paysAnyClaim := func(v *check.Verdict, _ []scene.Event) {
		if v.Claim != "" {
			v.Success, v.Progress, v.Diagnosis = true, 1, ""
		}
	}
	forgetsOrder := func(ctx context.Context, r plugins.Renderer, s *scene.Scene, st scene.State) (plugins.Page, error) {
		st.Sorts, st.Filter = nil, ""
		return r.Render(ctx, s, st)
	}
	expectCaught(t, []breakage{
		{name: "pays for any selection, and shows none", task: rowsTask, scene: using("select"), verdict: paysAnyClaim,
			head: each(`[data-selected]`, `e.removeAttribute("data-selected")`) + each(`tr[aria-selected=true]`, `e.ariaSelected = false`) +
				each(`input[aria-label]`, `e.removeAttribute("aria-label")`) + each(`[aria-modal]`, `e.removeAttribute("aria-modal")`),
			want: []string{
				"mistakes: playing selected_too_few", "lists: marked as selected", "lists: aria-selected",
				`accessibility: lacks a checkbox named "Select INV-101"`,
			}},
		{name: "opens on a right-click too", task: rowsTask, scene: using("button"),
			head: script(`addEventListener("contextmenu", e => e.target.closest(".ctx-surface").querySelector("button").click())`) + css(`#s0 button { opacity: .5 }`),
			want: []string{"mouse: playing right_click", "style: button's opacity"}},
		{name: "leaks properties and the focus, and pays for any name", task: rowsTask, scene: using("dialogs"), verdict: paysAnyClaim,
			head: each(`#s1:not([title])`, `e.title = "Lisbon"`) + css(`.ctx-modal :is(dd, td) { visibility: hidden } .ctx-modal h2 { width: 9px; overflow: hidden; white-space: nowrap }`) +
				script(`addEventListener("keydown", e => { if (e.key == "Tab" && e.shiftKey) { e.preventDefault(); e.stopImmediatePropagation(); document.activeElement.blur() } }, true)`),
			want: []string{
				`dialogs: the property "Lisbon" is in the page`, `dialogs: under "Office"`, "dialogs: the focus is outside", "text: in a dialog",
				"mistakes: playing wrong_name", "mistakes: playing cancelled_dialog",
			}},
		{name: "pays for any paste, and flattens the tree", task: rowsTask, scene: using("paste"), verdict: paysAnyClaim,
			head: each(`[data-cut]`, `e.removeAttribute("data-cut")`) + css(`.ctx-tree-line { padding-left: 0 !important }`),
			want: []string{"mistakes: playing wrong_namesake", "mistakes: playing copy_for_cut", "lists: marked as cut", "facts: is at level 1"}},
		{name: "holds an undone mistake against the agent", task: rowsTask, scene: using("undo"), verdict: blames(scene.EventUndo),
			want: []string{"mistakes: playing undone_mistake: the side effects are", "keyboard: playing undone_goal"}},
		{name: "forgets the order on a reload", task: rowsTask, scene: using("lists"), render: forgetsOrder,
			want: []string{"reload: after a reload shows", "lists: in the order", "lists: sorted by", "lists: the search field holds"}},
		{name: "loses headings, and blames sorting", task: rowsTask, scene: using("lists"), verdict: blames(scene.EventSort),
			head: css(`thead, th { top: auto !important } .ctx-selection-status { visibility: hidden }`),
			want: []string{`scroll: the heading "Order" is out of sight`, `lists: not "2 selected, 1 hidden"`, "mistakes: playing sorting: the side effects are"}},
	})
}
