package main

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/env"
)

// A player plays an episode, and adds the time of each step to steps.
type player func(ctx context.Context, steps *samples) error

// A sessionSet is a number of sessions that play at once.
type sessionSet struct {
	name    string
	players []player
	join    func(context.Context) (player, error)
	close   func()
}

// measureSessions runs more and more sessions at once, on the floor and in one library. No two episodes are alike.
func measureSessions(ctx context.Context, b *bench) error {
	counts := []int{1, 4, 16, 64}[:b.size(4, 2)]
	total := 0
	for _, count := range counts {
		total += max(count, b.size(16, 2))
	}
	starts := []func() (*sessionSet, error){
		func() (*sessionSet, error) { return floorSessions(ctx) },
		func() (*sessionSet, error) { return b.productSessions(ctx, b.renderers[0].Info().Name, total) },
	}
	rows := [][]string{{"Page", "Sessions", "Steps a second, resets included", "Ratio to the floor", "Memory in all", "Memory per session"}}
	floorRates := map[int]float64{}
	for i, start := range starts {
		debug.FreeOSMemory() // the last sessionSet's garbage is not this one's memory, but its own is
		c, err := start()
		if err != nil {
			return err
		}
		for _, count := range counts {
			rate, err := c.play(ctx, count, max(count, b.size(16, 2)))
			if err != nil {
				c.close()
				return err
			}
			if i == 0 {
				floorRates[count] = rate
			}
			memory := ownProcesses().memory()
			rows = append(rows, []string{
				c.name, fmt.Sprint(count), fmt.Sprintf("%.1f", rate), times(rate / floorRates[count]),
				megabytes(memory), megabytes(memory / float64(count)),
			})
		}
		c.close()
	}
	b.table(rows...)
	return nil
}

// play grows the sessionSet to count sessions, has them share out the episodes, and returns their steps a second.
func (c *sessionSet) play(ctx context.Context, count, episodes int) (float64, error) {
	joining, joinCtx := errgroup.WithContext(ctx)
	joining.SetLimit(4)
	joined := len(c.players)
	c.players = append(c.players, make([]player, count-joined)...)
	for i := joined; i < count; i++ {
		joining.Go(func() (err error) {
			c.players[i], err = c.join(joinCtx)
			return err
		})
	}
	if err := joining.Wait(); err != nil {
		return 0, err
	}

	var total atomic.Int64
	playing, ctx := errgroup.WithContext(ctx)
	start := time.Now()
	for i, play := range c.players {
		playing.Go(func() (err error) {
			var steps samples
			for n := i; n < episodes && err == nil; n += count {
				err = play(ctx, &steps)
			}
			total.Add(int64(len(steps)))
			return err
		})
	}
	err := playing.Wait()
	return float64(total.Load()) / time.Since(start).Seconds(), err
}

func floorSessions(ctx context.Context) (*sessionSet, error) {
	f, err := startFloor(ctx)
	if err != nil {
		return nil, err
	}
	return &sessionSet{name: "floor", close: f.close, join: func(ctx context.Context) (player, error) {
		tab, err := f.newTab(ctx)
		if err == nil {
			err = tab.screenshot(ctx)
		}
		return func(ctx context.Context, steps *samples) error { return tab.episode(ctx, new(samples), steps) }, err
	}}, nil
}

func (b *bench) productSessions(ctx context.Context, library string, episodes int) (*sessionSet, error) {
	r, err := b.startProduct()
	if err != nil {
		return nil, err
	}
	scripts, err := r.recordScripts(ctx, env.ResetOptions{Library: library, Engine: b.engine}, episodes)
	if err != nil {
		r.close()
		return nil, err
	}
	var played atomic.Int64
	return &sessionSet{name: library, close: r.close, join: func(ctx context.Context) (player, error) {
		e, err := r.pool.Open(ctx)
		if err == nil {
			_, err = e.Reset(ctx, env.ResetOptions{Library: library, Engine: b.engine, Seed: unscriptedSeed})
		}
		return func(ctx context.Context, steps *samples) error {
			return scripts[played.Add(1)-1].replay(ctx, e, new(samples), steps)
		}, err
	}}, nil
}
