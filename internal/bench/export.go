package main

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/export"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// measureExport times whole exports of fresh tasks, each with the start of its browser, against a run of the teacher that keeps no screenshots.
func measureExport(ctx context.Context, b *bench) error {
	srv, err := server.New(server.Options{Renderers: b.renderers})
	if err != nil {
		return err
	}
	defer srv.Close()
	fresh, err := task.Fresh(task.Filter{Split: "train"})
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "ctxserve-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	plan := eval.Plan{
		Agent: agent.Teacher{}, Tasks: []*task.Task{fresh}, Libraries: srv.Libraries(), Timeout: time.Hour,
		LibrariesOf: func(*task.Task) []string { return []string{"mantine"} },
	}
	for seed := range b.size(60, 2) {
		plan.Seeds = append(plan.Seeds, int64(seed+1))
	}
	options := func(name string) eval.Options {
		return eval.Options{Dir: filepath.Join(scratch, name), Shard: results.Whole, Server: srv, Parallel: 4, Screenshots: eval.KeepNone, Log: slog.New(slog.DiscardHandler)}
	}
	var times samples
	for _, name := range []string{"warm-up", "run"} { // the first makes the tasks, and renders their pages
		if err := times.time(func() error { _, err := eval.Run(ctx, &plan, options(name)); return err }); err != nil {
			return err
		}
	}
	base := times[1]
	perSecond := func(n int, d time.Duration) string { return fmt.Sprintf("%.1f", float64(n)/d.Seconds()) }
	rows := [][]string{
		{"Work", "Rows", "Rows a second", "Episodes a second", "Time, as a ratio to the run's", "Disk per row"},
		{"run --agent teacher", "", "", perSecond(len(plan.Seeds), base), "", ""},
	}
	for _, p := range []export.Plan{
		{Kind: dataset.Trajectories, Format: dataset.Parquet}, {Kind: dataset.Trajectories, Format: dataset.JSONL}, {Kind: dataset.Grounding, Format: dataset.Parquet},
	} {
		if p.Plan = plan; p.Kind == dataset.Trajectories {
			p.Rules = env.ResetOptions{Dialect: "qwen3"}
		}
		name, start := p.Kind+", "+p.Format, time.Now()
		totals, err := export.Run(ctx, &p, options(name))
		took := time.Since(start)
		if err != nil {
			return err
		} else if totals.Skipped > 0 {
			return fmt.Errorf("%s: %d episodes gave no rows", name, totals.Skipped)
		}
		size, err := diskUse(options(name).Dir)
		if err != nil {
			return err
		}
		rows = append(rows, []string{
			name, fmt.Sprint(totals.Rows), perSecond(totals.Rows, took), perSecond(totals.Episodes, took),
			fmt.Sprintf("%.2fx", took.Seconds()/base.Seconds()), fmt.Sprintf("%d kB", size/int64(totals.Rows)/1000),
		})
	}
	b.table(rows...)
	return nil
}

func diskUse(dir string) (size int64, err error) {
	err = filepath.Walk(dir, func(_ string, info fs.FileInfo, err error) error {
		if err == nil && !info.IsDir() {
			size += info.Size()
		}
		return err
	})
	return size, err
}
