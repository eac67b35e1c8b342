package bootstrap_test

import (
	"errors"
	"flag"
	"os"
	"reflect"
	"testing"

	"github.com/ctxserve/ctxserve/plugins/plugintest"
	"github.com/ctxserve/ctxserve/runtime"
	"github.com/ctxserve/ctxserve/task"

	"example.com/ctxserve-examples/bootstrap"
)

var out = flag.String("out", "", "a folder for the audit's contact sheet")

var renderer = bootstrap.New(runtime.Options{})

func TestConforms(t *testing.T) { plugintest.Run(t, renderer) }

// The folder must draw what the Go package does, so that one audit speaks for both.
func TestTheFolderIsTheSameLibrary(t *testing.T) {
	folder, err := runtime.Open(".", runtime.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := folder.Info(), renderer.Info(); got.Name != want.Name || got.Title != want.Title || got.Version != want.Version || !got.Native {
		t.Errorf("the folder is %+v, and the package %+v", got, want)
	}
	tasks, err := task.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	bookmarks, err := tasks.Get("context_menu-mui-v2-T08")
	if err != nil {
		t.Fatal(err)
	}
	got, gotErr := folder.Render(t.Context(), bookmarks.Scene, bookmarks.Scene.Initial())
	want, wantErr := renderer.Render(t.Context(), bookmarks.Scene, bookmarks.Scene.Initial())
	// A script's or a style sheet's name holds the digest of its contents.
	if err := errors.Join(gotErr, wantErr); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the folder's page has %v and %v, and the package's %v and %v (%v)", got.Scripts, got.Styles, want.Scripts, want.Styles, err)
	}
}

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
