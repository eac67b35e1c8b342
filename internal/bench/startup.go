package main

import (
	"context"
	"strings"
	"time"
)

// measureStartUp times the real binary, from its start to the last byte of a task's page.
func measureStartUp(ctx context.Context, b *bench) error {
	binary, cleanUp, err := b.buildToday(ctx)
	if err != nil {
		return err
	}
	defer cleanUp()
	tasks, err := harderTasks(7)
	if err != nil {
		return err
	}
	commands := [][]string{{}}
	for _, r := range b.renderers {
		commands = append(commands, []string{"--lib", r.Info().Name})
	}
	rows := [][]string{{"Start to first page, warm cache", "Median", "Slowest"}}
	for _, args := range commands {
		var starts samples
		for _, id := range tasks[:b.size(len(tasks), 1)] {
			start := time.Now()
			server, err := launch(ctx, binary, b.taskPath(id), args...)
			if err != nil {
				return err
			}
			starts = append(starts, time.Since(start))
			server.stop()
		}
		rows = append(rows, []string{strings.TrimSpace("ctxserve " + strings.Join(args, " ")), ms(starts.median()), ms(starts.quantile(1))})
	}
	b.table(rows...)
	return nil
}
