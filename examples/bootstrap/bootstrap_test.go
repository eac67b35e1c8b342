package bootstrap_test

import (
	"flag"
	"os"
	"testing"

	"github.com/ctxserve/ctxserve/plugins/plugintest"
	"github.com/ctxserve/ctxserve/runtime"
	"github.com/ctxserve/ctxserve/task"

	"example.com/ctxserve-examples/bootstrap"
)

var out = flag.String("out", "", "a folder for the audit's contact sheet")

var renderer = bootstrap.New(runtime.Options{})

func TestConforms(t *testing.T) { plugintest.Run(t, renderer) }

// Arguments after -args name the tasks to audit.
func TestSolvesEveryTask(t *testing.T) {
	plugintest.Audit(t, renderer, plugintest.AuditOptions{Tasks: flag.Args(), Out: *out})
}

// The kit has no optional part, so the runtime draws this task's checkboxes, headings, search field, dialogs and toast.
func TestSolvesTheFileManagerWithPlainForms(t *testing.T) {
	const file = "../file-manager.yaml"
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	tasks, err := task.Parse(file, data)
	if err != nil {
		t.Fatal(err)
	}
	plugintest.Audit(t, renderer, plugintest.AuditOptions{Set: task.NewSet(tasks...)})
}
