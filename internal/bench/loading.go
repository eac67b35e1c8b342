package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/ctxserve/ctxserve/task"
)

// loadingTarget is ten times the work, with a fifth to spare.
const loadingTarget = 12

// measureLoading loads a file of generated tasks, and one ten times as long.
func measureLoading(ctx context.Context, b *bench) error {
	small := b.size(1000, 50)
	counts := []int{small, 10 * small}
	tasks, err := task.Generate(task.GenerateOptions{Count: counts[1], Seed: 1})
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "ctxserve-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	file := func(count int) string { return filepath.Join(dir, fmt.Sprintf("%d.yaml", count)) }
	for _, count := range counts {
		var text bytes.Buffer
		if err := task.Write(&text, tasks[:count]); err != nil {
			return err
		}
		if err := os.WriteFile(file(count), text.Bytes(), 0o600); err != nil {
			return err
		}
	}
	if _, err := task.Builtin(); err != nil { // Load includes them, and reads them only once
		return err
	}

	timings := make([]samples, len(counts))
	for range b.size(3, 1) {
		for i, count := range counts {
			runtime.GC()
			if err := timings[i].time(func() error { _, err := task.Load(file(count)); return err }); err != nil {
				return err
			}
			if err := ctx.Err(); err != nil {
				return err
			}
		}
	}
	b.table(
		[]string{"Tasks", "Load", fmt.Sprintf("Ratio (target: at most %dx)", loadingTarget)},
		[]string{fmt.Sprint(counts[0]), ms(timings[0].median()), ""},
		[]string{fmt.Sprint(counts[1]), ms(timings[1].median()), atMost(timings[1].over(timings[0]), loadingTarget)},
	)
	return nil
}
