package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/plugins"
)

// The most that each may take.
const (
	stepTarget    = 0.9 // a step, of the floor's
	latencyTarget = 1.5 // a reset, of the floor's
	modeTarget    = 1.2 // a step with marks or a grid, of a plain one
	engineTarget  = 1.3 // a native step, of a shared one
)

// timings are one contender's. cpu is what the browser and this process spent on resets and steps together.
type timings struct {
	name                 string
	resets, fresh, steps samples
	cpu                  time.Duration
}

func (t *timings) spend(work func() error) error {
	before := readFamily()
	err := work()
	t.cpu += readFamily().cpuSince(before)
	return err
}

func (t *timings) cpuPerCall() string {
	return ms(t.cpu / time.Duration(len(t.resets)+len(t.fresh)+len(t.steps)))
}

// measureLatency plays the same tasks in each library, in turn with the floor.
func measureLatency(ctx context.Context, b *bench) error {
	var variants []variant
	for _, r := range b.renderers {
		variants = append(variants, variant{r.Info().Name, env.ResetOptions{Library: r.Info().Name}})
	}
	floor, products, err := b.race(ctx, variants, b.size(20, 2))
	if err != nil {
		return err
	}
	target := fmt.Sprintf("Ratio (at most %gx)", latencyTarget)
	rows := [][]string{
		{"Page", "Step", fmt.Sprintf("Ratio (at most %gx)", stepTarget), "Reset", target, "Reset to a new seed", target, "Step, 90th percentile", "CPU per call"},
		{"floor", ms(floor.steps.median()), "", ms(floor.resets.median()), "", "", "", ms(floor.steps.quantile(0.9)), floor.cpuPerCall()},
	}
	for _, p := range products {
		rows = append(rows, []string{
			p.name,
			ms(p.steps.median()), atMost(p.steps.over(floor.steps), stepTarget),
			ms(p.resets.median()), atMost(p.resets.over(floor.resets), latencyTarget),
			ms(p.fresh.median()), atMost(p.fresh.over(floor.resets), latencyTarget),
			ms(p.steps.quantile(0.9)), p.cpuPerCall(),
		})
	}
	b.table(rows...)
	return nil
}

// measureModes shows what each kind of observation costs, with each task in its own library.
func measureModes(ctx context.Context, b *bench) error {
	variants := []variant{{"pixel, as JPEG", env.ResetOptions{ImageFormat: env.FormatJPEG}}}
	for _, mode := range []string{env.ModePixel, env.ModePixelGrid, env.ModeAXTree, env.ModeSoM} {
		variants = append(variants, variant{mode, env.ResetOptions{Mode: mode}})
	}
	floor, products, err := b.race(ctx, variants, b.size(6, 1))
	if err != nil {
		return err
	}
	rows := [][]string{{"Mode", "Step", "Ratio to the floor", "Ratio to pixel", "Reset", "Ratio to the floor", "CPU per call"}}
	for _, p := range append([]*timings{floor}, products...) {
		toPixel := ""
		if p.name == env.ModePixelGrid || p.name == env.ModeSoM {
			toPixel = atMost(p.steps.over(products[1].steps), modeTarget)
		}
		rows = append(rows, []string{
			p.name, ms(p.steps.median()), fmt.Sprintf("%.2fx", p.steps.over(floor.steps)), toPixel,
			ms(p.resets.median()), fmt.Sprintf("%.2fx", p.resets.over(floor.resets)), p.cpuPerCall(),
		})
	}
	b.table(rows...)
	return nil
}

// measureEngines plays the same tasks in both engines. The environment skips a library's delays, so a step holds none.
func measureEngines(ctx context.Context, b *bench) error {
	var variants []variant
	for _, r := range b.renderers {
		for _, engine := range []string{plugins.EngineShared, plugins.EngineNative} {
			variants = append(variants, variant{r.Info().Name, env.ResetOptions{Library: r.Info().Name, Engine: engine}})
		}
	}
	_, products, err := b.race(ctx, variants, b.size(8, 1))
	if err != nil {
		return err
	}
	rows := [][]string{{"Library", "Shared step", "Native step", fmt.Sprintf("Ratio (at most %gx)", engineTarget), "Shared reset", "Native reset", "Shared CPU per call", "Native CPU per call"}}
	for pair := range slices.Chunk(products, 2) {
		shared, native := pair[0], pair[1]
		rows = append(rows, []string{
			shared.name, ms(shared.steps.median()), ms(native.steps.median()), atMost(native.steps.over(shared.steps), engineTarget),
			ms(shared.resets.median()), ms(native.resets.median()), shared.cpuPerCall(), native.cpuPerCall(),
		})
	}
	b.table(rows...)
	return nil
}

// A variant is one way to play the tasks.
type variant struct {
	name  string
	reset env.ResetOptions
}

// race gives the floor and each variant one episode in turn, so that a busy moment slows them all alike.
func (b *bench) race(ctx context.Context, variants []variant, episodes int) (floor *timings, products []*timings, err error) {
	bare, err := startFloor(ctx)
	if err != nil {
		return nil, nil, err
	}
	defer bare.close()
	tab, err := bare.newTab(ctx)
	if err != nil {
		return nil, nil, err
	}
	r, err := b.startRig()
	if err != nil {
		return nil, nil, err
	}
	defer r.close()

	sessions, scripts := make([]*env.Env, len(variants)), make([][]script, len(variants))
	for i, v := range variants {
		if scripts[i], err = r.rehearse(ctx, v.reset, episodes); err != nil {
			return nil, nil, err
		}
		pool := r.newPool()
		defer pool.Close()
		if sessions[i], err = pool.Open(ctx); err != nil {
			return nil, nil, err
		}
		for n, id := range r.someTasks(b.size(6, 1)) {
			warmUp := v.reset
			warmUp.Task, warmUp.Seed = id, int64(2*unscriptedSeed+n)
			if _, err = r.playOracle(ctx, sessions[i], warmUp); err != nil {
				return nil, nil, err
			}
		}
		products = append(products, &timings{name: v.name})
	}

	floor = &timings{name: "floor"}
	seed := int64(unscriptedSeed)
	for n := range episodes {
		for i, p := range products {
			if err := floor.spend(func() error { return tab.episode(ctx, &floor.resets, &floor.steps) }); err != nil {
				return nil, nil, err
			}
			s, unseen := scripts[i][n], scripts[i][(n+episodes/2)%episodes].reset
			seed++
			unseen.Seed = seed
			err := p.spend(func() error {
				if err := s.replay(ctx, sessions[i], &p.resets, &p.steps); err != nil {
					return err
				}
				return p.fresh.time(func() error { _, err := sessions[i].Reset(ctx, unseen); return err })
			})
			if err != nil {
				return nil, nil, err
			}
		}
	}
	return floor, products, nil
}
