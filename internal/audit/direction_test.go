package audit_test

import (
	"testing"

	"github.com/ctxserve/ctxserve/internal/audit"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func TestTheLanguageExamplesPass(t *testing.T) {
	set, err := task.Load("../../examples/languages")
	must(t, err)
	ids := []string{"talabat", "shiryou", "rechnungen"}
	examples, err := set.Select(ids...)
	must(t, err)
	// Each library gets the Arabic task in one engine, and another task in the other.
	var cases []audit.Case
	for i, library := range testutil.Renderers() {
		engines := []string{plugins.EngineNative, plugins.EngineShared}
		cases = append(cases,
			audit.Case{Task: ids[0], Library: library.Info().Name, Engine: engines[i%2]},
			audit.Case{Task: ids[1+i%2], Library: library.Info().Name, Engine: engines[1-i%2]})
	}
	report := run(t, testsize.Sample(t, cases, 1), audit.Options{Server: newServer(t, testutil.Renderers(), examples...), Quick: true})
	for _, result := range report.Results {
		if !result.Passed {
			t.Errorf("%+v: %q", result.Case, result.Failures)
		}
	}
}

func TestWrongDirectionsAreCaught(t *testing.T) {
	inHebrew := func(t *task.Task) { t.Scene.Lang = "he" }
	expectCaught(t, []breakage{
		{name: "mixed text with no lang", task: rowsTask, head: css(`* { unicode-bidi: normal !important }`),
			scene: func(t *task.Task) {
				t.Scene.Frame.Title = "דוח PDF שנתי"
				for name, menu := range t.Scene.Menus {
					menu.Items = append(menu.Items, scene.MenuItem{Label: "שמירה…"})
					t.Scene.Menus[name] = menu
				}
			}, want: []string{`text: "דוח PDF שנתי" is out of order`, `text: in a menu, "שמירה…" is out of order`}},
		{name: "not mirrored", task: submenuTask, scene: inHebrew, render: drawnAs(func(s *scene.Scene) { s.Lang = "" }),
			want: []string{`direction: lang is "en"`, "direction: the submenu", "direction: a row's label"}},
	})
}
