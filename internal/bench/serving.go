package main

import (
	"context"
	"flag"
	"os"
	"strings"

	"github.com/ctxserve/ctxserve/task"
)

var peerURL = flag.String("peer", "", "the `URL` of a running ComponentBench site, to measure on the same tasks")

// measureServing measures the real binary in a process of its own, so that its
// start and its memory are those that a user gets.
func measureServing(ctx context.Context, b *bench) error {
	dir, err := os.MkdirTemp("", "ctxserve-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	s := &serving{bench: b, peer: strings.TrimRight(*peerURL, "/")}
	if s.binary, err = build(ctx, dir, ""); err != nil {
		return err
	}
	for _, r := range b.renderers {
		if err := r.Prepare(ctx); err != nil { // fills the cache that the binary reads
			return err
		}
		s.libraries = append(s.libraries, r.Info().Name)
	}
	if s.tasks, err = servingTasks(b.size(1, 16)); err != nil {
		return err
	}
	if err := s.measureStartUp(ctx); err != nil {
		return err
	}
	server, err := launch(ctx, s.binary, "/health")
	if err != nil {
		return err
	}
	defer server.stop()
	for _, measure := range []func(context.Context, *serverProcess) error{s.measurePages, s.measureStarts, s.measureMemory} {
		if err := measure(ctx, server); err != nil {
			return err
		}
	}
	return nil
}

type serving struct {
	*bench
	binary, peer     string
	libraries, tasks []string
}

// servingTasks returns every nth of the 48 harder tasks, which the peer also serves.
func servingTasks(nth int) (ids []string, err error) {
	set, err := task.Builtin()
	if err != nil {
		return nil, err
	}
	tasks, err := set.Select("*-v2-*")
	for i := 0; i < len(tasks); i += nth {
		ids = append(ids, tasks[i].ID)
	}
	return ids, err
}

// taskPath is what ComponentBench's harness asks for. An empty lib is the task's own.
func taskPath(id, lib string) string {
	path := "/task/" + id + "?mode=benchmark&bench=v2"
	if lib != "" {
		path += "&lib=" + lib
	}
	return path
}

func (s *serving) measureStartUp(ctx context.Context) error {
	rows := [][]string{{"Start to first page, warm cache", "Median", "Slowest"}}
	for _, lib := range append([]string{""}, s.libraries...) {
		name, args := "ctxserve", []string{}
		if lib != "" {
			name, args = "ctxserve --lib "+lib, []string{"--lib", lib}
		}
		var starts samples
		for i := range s.size(7, 1) {
			var server *serverProcess
			if err := starts.time(func() (err error) {
				server, err = launch(ctx, s.binary, taskPath(s.tasks[i*7%len(s.tasks)], ""), args...)
				return err
			}); err != nil {
				return err
			}
			server.stop()
		}
		rows = append(rows, []string{name, ms(starts.median()), ms(starts.quantile(1))})
	}
	s.table(rows...)
	return nil
}
