package main

import (
	"context"
	"fmt"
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

	episodes := int64(b.size(5000, 30))
	rows := [][]string{{"Episodes", "Memory, with the browser", "Ratio to the first row"}}
	var first float64
	for fifth := range int64(5) {
		var seed atomic.Int64
		seed.Store(fifth * episodes / 5)
		end := (fifth + 1) * episodes / 5
		group, ctx := errgroup.WithContext(ctx)
		for i, e := range sessions {
			group.Go(func() (err error) {
				for n := seed.Add(1); n <= end && err == nil; n = seed.Add(1) {
					err = r.playBriefly(ctx, e, env.ResetOptions{Library: b.renderers[i].Info().Name, Engine: b.engine, Seed: n})
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		memory := ownProcesses().memory()
		if fifth == 0 {
			first = memory
		}
		rows = append(rows, []string{fmt.Sprint(end), megabytes(memory), times(memory / first)})
	}
	b.table(rows...)
	return nil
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
