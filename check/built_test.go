package check_test

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// built returns a task as a program would make it, with no goal.
func built(label string, predicate task.Predicate) *task.Task {
	predicate.Target = "My" + label
	return &task.Task{ID: "built", Predicate: predicate, Scene: &scene.Scene{
		Menus: map[string]scene.Menu{"m": {Items: []scene.MenuItem{{Label: "Rename"}, {Kind: scene.MenuCheck, Label: label}}}},
		Body:  []scene.Node{{Kind: scene.KindItem, Label: "My" + label, Owner: scene.Owner{Menu: "m"}}},
	}}
}

func TestATaskBuiltInGoGetsAGoalAndTheSameVerdict(t *testing.T) {
	p := newPolled(t)
	for _, label := range []string{"Pin\u00a0it", "Cafe\u0301"} {
		p.SetTasks(task.NewSet(built(label, task.Predicate{Shape: task.ShapeChecks, Checks: map[string]bool{label: true}})))
		episode, played := p.start(server.EpisodeRequest{Task: "built"})
		if !strings.Contains(episode.Goal, label) {
			t.Errorf("the goal is %q, and the task is valid unless: %v", episode.Goal, played.Validate())
		}
		p.send(episode, played.Solution()...)
		if got, err := p.Poll(t.Context(), episode.ID, 0); err != nil || !got.Verdict.Success {
			t.Errorf("%q: %+v, %v", label, got, err)
		}
	}
}

func TestAnInvalidTaskIsWarnedOf(t *testing.T) {
	var log bytes.Buffer
	bare := task.Task{ID: "bare", Scene: built("Pin", task.Predicate{}).Scene}
	srv, err := server.New(server.Options{
		Tasks:     task.NewSet(built("Pin", task.Predicate{Shape: task.ShapeActivate, Path: scene.Path{"Renmae"}}), &bare, &task.Task{ID: "empty"}),
		Renderers: []plugins.Renderer{testutil.Fake("fake")}, Log: slog.New(slog.NewTextHandler(&log, nil)),
	})
	if err != nil {
		t.Fatal(err)
	}
	defer srv.Close()
	if strings.Count(log.String(), "WARN") != 3 || !strings.Contains(log.String(), "Rename") {
		t.Errorf("the log is %q", &log)
	}
}
