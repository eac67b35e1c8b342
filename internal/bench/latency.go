package main

import (
	"context"
	"time"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/plugins"
)

// timings are those of the floor or of one variant. cpu is what the browser and this process spent on resets and steps together.
type timings struct {
	name                 string
	resets, fresh, steps samples
	cpu                  time.Duration
}

func (t *timings) addCPU(work func() error) error {
	before := ownProcesses()
	err := work()
	t.cpu += ownProcesses().cpuSince(before)
	return err
}

func (t *timings) cpuPerCall() string {
	return ms(t.cpu / time.Duration(len(t.resets)+len(t.fresh)+len(t.steps)))
}

// measureLatency plays the same tasks in each library and both engines, in turn with the floor.
func measureLatency(ctx context.Context, b *bench) error {
	var variants []variant
	for _, r := range b.renderers {
		for _, engine := range []string{plugins.EngineNative, plugins.EngineShared} {
			variants = append(variants, variant{r.Info().Name + ", " + engine, env.ResetOptions{Library: r.Info().Name, Engine: engine}})
		}
	}
	return b.compareWithFloor(ctx, variants, b.size(8, 1))
}

// measureModes shows what each kind of observation costs, with each task in its own library.
func measureModes(ctx context.Context, b *bench) error {
	variants := []variant{{"pixel, as JPEG", env.ResetOptions{Engine: b.engine, ImageFormat: env.FormatJPEG}}}
	for _, mode := range []string{env.ModePixel, env.ModePixelGrid, env.ModeAXTree, env.ModeSoM} {
		variants = append(variants, variant{mode, env.ResetOptions{Engine: b.engine, Mode: mode}})
	}
	return b.compareWithFloor(ctx, variants, b.size(6, 1))
}

func (b *bench) compareWithFloor(ctx context.Context, variants []variant, episodes int) error {
	floor, products, err := b.timeInTurns(ctx, variants, episodes)
	if err != nil {
		return err
	}
	rows := [][]string{
		{"Page", "Step", "Ratio to the floor", "Step, 90th percentile", "Reset", "Reset to a new seed", "CPU per call"},
		{"floor", ms(floor.steps.median()), "", ms(floor.steps.quantile(0.9)), ms(floor.resets.median()), "", floor.cpuPerCall()},
	}
	for _, p := range products {
		rows = append(rows, []string{
			p.name, ms(p.steps.median()), times(p.steps.over(floor.steps)), ms(p.steps.quantile(0.9)),
			ms(p.resets.median()), ms(p.fresh.median()), p.cpuPerCall(),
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

// timeInTurns gives the floor and each variant one episode in turn, so that a busy moment slows them all alike.
func (b *bench) timeInTurns(ctx context.Context, variants []variant, episodes int) (floor *timings, products []*timings, err error) {
	bare, err := startFloor(ctx)
	if err != nil {
		return nil, nil, err
	}
	defer bare.close()
	tab, err := bare.newTab(ctx)
	if err != nil {
		return nil, nil, err
	}
	r, err := b.startProduct()
	if err != nil {
		return nil, nil, err
	}
	defer r.close()

	sessions, scripts := make([]*env.Env, len(variants)), make([][]script, len(variants))
	for i, v := range variants {
		scripts[i], err = r.recordScripts(ctx, v.reset, episodes)
		if err != nil {
			return nil, nil, err
		}
		pool := r.newPool()
		defer pool.Close()
		sessions[i], err = pool.Open(ctx)
		if err != nil {
			return nil, nil, err
		}
		for n, id := range someTasks(r.server.Tasks(), b.size(6, 1)) {
			warmUp := v.reset
			warmUp.Task, warmUp.Seed = id, int64(2*unscriptedSeed+n)
			_, err = r.playOracle(ctx, sessions[i], warmUp)
			if err != nil {
				return nil, nil, err
			}
		}
		products = append(products, &timings{name: v.name})
	}

	floor = &timings{name: "floor"}
	seed := int64(unscriptedSeed)
	for n := range episodes {
		for i, p := range products {
			if err := floor.addCPU(func() error { return tab.episode(ctx, &floor.resets, &floor.steps) }); err != nil {
				return nil, nil, err
			}
			s, unseen := scripts[i][n], scripts[i][(n+episodes/2)%episodes].reset
			seed++
			unseen.Seed = seed
			err := p.addCPU(func() error {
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
