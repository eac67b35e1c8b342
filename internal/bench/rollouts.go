package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/ctxserve/ctxserve/task"
)

var release = flag.String("release", "a99c979", "the `commit` that the section rollouts compares with")

const parallelRollouts = 8

// measureRollouts plays the same challenge tasks on a release's binary and on today's, a round on each in turn. No task comes twice.
func measureRollouts(ctx context.Context, b *bench) error {
	dir, err := os.MkdirTemp("", "ctxserve-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	var binaries [2]string
	for i, commit := range []string{*release, ""} {
		binaries[i], err = build(ctx, dir, commit)
		if err != nil {
			return err
		}
	}
	rows := [][]string{{"Library", "Steps a second, release", "Today", "Ratio", "CPU per step, release", "Today", "Memory per session, release", "Today"}}
	for _, r := range b.renderers {
		library := r.Info().Name
		if exec.CommandContext(ctx, "git", "cat-file", "-e", *release+":"+library).Run() != nil {
			fmt.Fprintf(b.out, "\nThe release has no %s to compare with.\n", library)
			continue
		}
		row, err := b.compareRollouts(ctx, binaries, library)
		if err != nil {
			return err
		}
		rows = append(rows, row)
	}
	b.table(rows...)
	return nil
}

func (b *bench) compareRollouts(ctx context.Context, binaries [2]string, library string) (row []string, err error) {
	warmUps, rounds := b.size(2, 0), b.size(4, 1)
	builtin, err := task.Builtin()
	if err != nil {
		return nil, err
	}
	suite, err := builtin.Suite(task.SuiteChallenge)
	if err != nil {
		return nil, err
	}
	tasks := someTasks(suite, (warmUps+rounds)*parallelRollouts)
	before, today := &contender{binary: binaries[0]}, &contender{binary: binaries[1]}
	both := []*contender{before, today}
	for _, c := range both {
		if err := c.record(ctx, tasks, library, b.engine); err != nil {
			return nil, err
		}
		defer c.stop()
		if err := c.start(ctx); err != nil {
			return nil, err
		}
	}
	for n := range warmUps + rounds {
		// Each round takes tasks from all over the list, so that the timed ones cover every kind.
		var round []string
		for i := n; i < len(tasks); i += warmUps + rounds {
			round = append(round, tasks[i])
		}
		for _, c := range both {
			if n == warmUps {
				c.steps, c.wall, c.cpu = 0, 0, 0
			}
			if err := c.play(ctx, round); err != nil {
				return nil, err
			}
		}
	}
	rate := func(c *contender) string { return fmt.Sprintf("%.1f", c.rate()) }
	cpu := func(c *contender) string { return ms(c.cpu / time.Duration(c.steps)) }
	memory := func(c *contender) string { return megabytes(c.processes().memory() / parallelRollouts) }
	return []string{library, rate(before), rate(today), times(today.rate() / before.rate()), cpu(before), cpu(today), memory(before), memory(today)}, nil
}
