package main

import (
	"context"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/env"
)

// memoryTarget is the growth after the first fifth of the episodes that still counts as flat.
const memoryTarget = 1.15

// measureMemory plays episodes on ever new seeds, with one session for each library.
func measureMemory(ctx context.Context, b *bench) error {
	r, err := b.startRig()
	if err != nil {
		return err
	}
	defer r.close()
	sessions := make([]*env.Env, len(b.renderers))
	for i := range sessions {
		if sessions[i], err = r.pool.Open(ctx); err != nil {
			return err
		}
	}

	episodes := int64(b.size(5000, 30))
	rows := [][]string{{"Episodes", "Memory, with the browser", fmt.Sprintf("Ratio to the first row (at most %gx)", memoryTarget)}}
	var first float64
	for stage := range int64(5) {
		var seed atomic.Int64
		seed.Store(stage * episodes / 5)
		end := (stage + 1) * episodes / 5
		group, ctx := errgroup.WithContext(ctx)
		for i, e := range sessions {
			group.Go(func() (err error) {
				for n := seed.Add(1); n <= end && err == nil; n = seed.Add(1) {
					err = r.playBriefly(ctx, e, env.ResetOptions{Library: b.renderers[i].Info().Name, Seed: n})
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		memory := readFamily().memory()
		if stage == 0 {
			first = memory
		}
		rows = append(rows, []string{fmt.Sprint(end), megabytes(memory), atMost(memory/first, memoryTarget)})
	}
	b.table(rows...)
	return nil
}

// playBriefly resets, and at every fourth seed takes the oracle's first step, which opens a menu.
func (r *rig) playBriefly(ctx context.Context, e *env.Env, reset env.ResetOptions) (err error) {
	reset.MaxSteps = 1
	if reset.Seed%4 == 0 {
		_, err = r.playOracle(ctx, e, reset)
	} else {
		_, err = e.Reset(ctx, reset)
	}
	return err
}
