package main

import (
	"context"
	"fmt"
	"os"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/env"
)

// measureMemory plays episodes on ever new seeds, with one session for each library.
func measureMemory(ctx context.Context, b *bench) error {
	r, err := b.startProduct()
	if err != nil {
		return err
	}
	defer r.close()
	sessions := make([]*env.Env, len(b.renderers))
	for i := range sessions {
		sessions[i], err = r.pool.Open(ctx)
		if err != nil {
			return err
		}
	}

	const rowCount = 5
	readings, between := b.size(20, 1), int64(b.size(50, 6))
	rows := [][]string{{"Episodes", "Mean memory, with the browser", "Ratio to the first row", "Without the browser"}}
	var played int64
	var first float64
	for row := range rowCount {
		// A tab grows until it is replaced, so a single reading would show little but the tabs' ages.
		var all, own float64
		for range readings {
			if err := b.playSeeds(ctx, r, sessions, played, played+between); err != nil {
				return err
			}
			played += between
			all += ownProcesses().memory() / float64(readings)
			own += processTree{os.Getpid(): 0}.memory() / float64(readings)
		}
		if row == 0 {
			first = all
		}
		rows = append(rows, []string{fmt.Sprint(played), megabytes(all), times(all / first), megabytes(own)})
	}
	b.table(rows...)
	return nil
}

// playSeeds has the sessions, one for each library, share out the seeds after from and up to to.
func (b *bench) playSeeds(ctx context.Context, r *product, sessions []*env.Env, from, to int64) error {
	var seed atomic.Int64
	seed.Store(from)
	group, ctx := errgroup.WithContext(ctx)
	for i, e := range sessions {
		group.Go(func() (err error) {
			for n := seed.Add(1); n <= to && err == nil; n = seed.Add(1) {
				err = r.playBriefly(ctx, e, env.ResetOptions{Library: b.renderers[i].Info().Name, Engine: b.engine, Seed: n})
			}
			return err
		})
	}
	return group.Wait()
}

// playBriefly resets, and at every fourth seed takes the oracle's first step, which opens a menu.
func (r *product) playBriefly(ctx context.Context, e *env.Env, reset env.ResetOptions) (err error) {
	reset.MaxSteps = 1
	if reset.Seed%4 == 0 {
		_, err = r.playOracle(ctx, e, reset)
	} else {
		_, err = e.Reset(ctx, reset)
	}
	return err
}
