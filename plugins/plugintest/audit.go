package plugintest

import (
	"testing"

	"github.com/ctxserve/ctxserve/internal/audit"
	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// AuditOptions narrow an Audit. The zero value audits every built-in task.
type AuditOptions struct {
	// Set is audited in place of the built-in tasks.
	Set *task.Set
	// Tasks lists ids or globs.
	Tasks []string
	// Out is a folder for screenshots and a contact sheet.
	Out string
}

// Audit does for r what `ctxserve audit` does for the built-in libraries: in
// Chromium it solves each task by mouse and by keyboard, plays its mistakes, and
// measures the page, in each engine that r has. It fails, rather than skips, if there is no Chromium.
func Audit(t *testing.T, r plugins.Renderer, o AuditOptions) {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	set := o.Set
	if set == nil {
		builtin, err := task.Builtin()
		must(err)
		set = builtin
	}
	tasks, err := set.Select(o.Tasks...)
	must(err)
	must(r.Prepare(t.Context()))
	site, err := server.New(server.Options{Tasks: set, Renderers: []plugins.Renderer{r}})
	must(err)
	defer site.Close()
	chromium, err := browser.Launch(t.Context(), browser.Options{})
	must(err)
	defer chromium.Close()

	engines := []string{plugins.EngineShared}
	if plugins.InEngine(r, plugins.EngineNative) != nil {
		engines = append(engines, plugins.EngineNative)
	}
	cases := audit.Grid{Tasks: tasks, Libraries: []string{r.Info().Name}, Engines: engines}.Cases()
	report, err := audit.Run(t.Context(), cases, audit.Options{Server: site, Browser: chromium, Out: o.Out})
	must(err)
	for _, result := range report.Results {
		for _, failure := range result.Failures {
			t.Errorf("%s: %s", result.Case, failure)
		}
	}
	t.Log(report.Summary())
}
